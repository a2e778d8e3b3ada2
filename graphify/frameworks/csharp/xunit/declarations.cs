//-
namespace Xunit;

class FactAttribute {}
class TheoryAttribute : FactAttribute {}
interface IAsyncLifetime { Task InitializeAsync(); Task DisposeAsync(); }
class Assert {
    T Single<T>(IEnumerable<T> items, Predicate<T> test = null);
    T IsType<T>(object value, bool isExact = true); T IsAssignableFrom<T>(object value);
    T Throws<T>(params object[] x); Task<T> ThrowsAsync<T>(params object[] x);
    void All<T>(IEnumerable<T> items, Action<T> check); void Collection<T>(IEnumerable<T> items, params Action<T>[] checks);
    void Contains<T>(IEnumerable<T> items, Predicate<T> test); void DoesNotContain<T>(IEnumerable<T> items, Predicate<T> test);
}
