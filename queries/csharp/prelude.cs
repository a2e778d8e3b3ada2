// Enough of the standard library to carry element types and to tell overloads apart.
// Only a sealed type is a class here: an unlisted library type may derive from any interface.

using Object = object; using String = string; using Boolean = bool; using Char = char;
using Byte = byte; using Int16 = short; using Int32 = int; using Int64 = long;
using UInt16 = ushort; using UInt32 = uint; using UInt64 = ulong;
using Single = float; using Double = double; using Decimal = decimal;

class object { string ToString(); int GetHashCode(); bool Equals(object other); Type GetType(); }
// Any value may be a nullable one.
interface ValueType { __Self Value { get; } __Self GetValueOrDefault(params object[] other); }
interface Enum : ValueType { T[] GetValues<T>(); T Parse<T>(params object[] x); }
interface __Number : ValueType { __Self Parse(params object[] x); string ToString(params object[] x); __Self MaxValue, MinValue; }
class bool : __Number {} class char : __Number {} class byte : __Number {} class sbyte : __Number {}
class short : __Number {} class ushort : __Number {} class int : __Number {} class uint : __Number {}
class long : __Number {} class ulong : __Number {}
class float : __Number {} class double : __Number {} class decimal : __Number {}
class Math { T Min<T>(T a, T b); T Max<T>(T a, T b); T Abs<T>(T a); }
class Nullable<T> { T Value; T GetValueOrDefault(params object[] other); }
class string : IEnumerable<char> {
    int Length; string Empty; char this[int i] { get; }
    string Substring(params int[] x); string Trim(params char[] x); string TrimStart(params char[] x);
    string TrimEnd(params char[] x); string Replace(object a, object b, params object[] x);
    string ToLower(params object[] x); string ToUpper(params object[] x);
    string ToLowerInvariant(); string ToUpperInvariant(); string PadLeft(params object[] x);
    string PadRight(params object[] x); string Remove(params int[] x); string Insert(int i, string s);
    string Format(params object[] x); string Join(params object[] x); string Concat(params object[] x);
    string[] Split(params object[] x); char[] ToCharArray(params int[] x);
    int IndexOf(params object[] x); int LastIndexOf(params object[] x); bool Contains(string s);
    bool StartsWith(string s); bool EndsWith(string s);
}
class StringBuilder {
    int Length; StringBuilder Append(params object[] x); StringBuilder AppendLine(params string[] x);
    StringBuilder AppendFormat(params object[] x);
}
class TimeSpan : ValueType {
    TimeSpan Zero; TimeSpan FromTicks(long n); TimeSpan FromMilliseconds(double n);
    TimeSpan FromSeconds(double n); TimeSpan FromMinutes(double n); TimeSpan FromHours(double n);
}
// Subtracting from a time gives a time or a span.
interface __Time : ValueType { __Self Now, UtcNow, MinValue, MaxValue; dynamic __Minus(); }
class DateTime : __Time {} class DateTimeOffset : __Time {}
class Guid : ValueType { Guid Empty; Guid NewGuid(); }
class CancellationToken : ValueType { CancellationToken None; }
interface Exception { string Message; Exception InnerException; }
class Activator { T CreateInstance<T>(); }
class Interlocked { T Exchange<T>(ref T place, T value); T CompareExchange<T>(ref T place, T value, T old); }
class Volatile { T Read<T>(ref T place); }
class Unsafe { T As<T>(object value); R As<T, R>(ref T value); T AsRef<T>(object place); T Add<T>(ref T place, object n); }
class Marshal { T PtrToStructure<T>(object place); T GetDelegateForFunctionPointer<T>(object place); }
class JsonSerializer { T Deserialize<T>(params object[] x); ValueTask<T> DeserializeAsync<T>(params object[] x); }
class JsonConvert { T DeserializeObject<T>(params object[] x); }
static class CustomAttributeExtensions {
    T GetCustomAttribute<T>(this object member, params bool[] inherit);
    IEnumerable<T> GetCustomAttributes<T>(this object member, params bool[] inherit);
}

interface Delegate {}
delegate void Action(); delegate void Action<A>(A a); delegate void Action<A, B>(A a, B b);
delegate void Action<A, B, C>(A a, B b, C c); delegate void Action<A, B, C, D>(A a, B b, C c, D d);
delegate R Func<R>(); delegate R Func<A, R>(A a); delegate R Func<A, B, R>(A a, B b);
delegate R Func<A, B, C, R>(A a, B b, C c); delegate R Func<A, B, C, D, R>(A a, B b, C c, D d);
delegate bool Predicate<T>(T item); delegate int Comparison<T>(T a, T b);
delegate R Converter<T, R>(T item); delegate void EventHandler<T>(object sender, T e);


interface IEnumerable {}
interface IEnumerator<T> { T Current { get; } }
interface IEnumerable<T> : IEnumerable { IEnumerator<T> GetEnumerator(); }
interface IAsyncEnumerable<T> { IEnumerator<T> GetAsyncEnumerator(); __Self ConfigureAwait(bool b); __Self WithCancellation(object token); }
interface IOrderedEnumerable<T> : IEnumerable<T> {}
interface IQueryable<T> : IEnumerable<T> {}
interface IGrouping<K, T> : IEnumerable<T> { K Key; }
interface ILookup<K, T> : IEnumerable<IGrouping<K, T>> { IEnumerable<T> this[K key] { get; } }
interface IReadOnlyCollection<T> : IEnumerable<T> { int Count { get; } }
interface IReadOnlyList<T> : IReadOnlyCollection<T> { T this[int i] { get; } }
interface ICollection<T> : IEnumerable<T> {
    int Count { get; } void Add(T item); bool Remove(T item); bool Contains(T item); void Clear();
}
interface IList<T> : ICollection<T> { T this[int i] { get; } int IndexOf(T item); void Insert(int i, T item); }
interface ISet<T> : ICollection<T> {}
interface IReadOnlySet<T> : IReadOnlyCollection<T> {}
interface ICollection : IEnumerable {}
interface IList : ICollection {}
interface IDictionary : ICollection {}
interface Array : IList {
    T[] Empty<T>(); void Sort<T>(T[] items, Comparison<T> order);
    T Find<T>(T[] items, Predicate<T> test); void ForEach<T>(T[] items, Action<T> action);
    bool Exists<T>(T[] items, Predicate<T> test); bool TrueForAll<T>(T[] items, Predicate<T> test);
    T[] FindAll<T>(T[] items, Predicate<T> test); int FindIndex<T>(T[] items, Predicate<T> test);
    R[] ConvertAll<T, R>(T[] items, Converter<T, R> f);
}
class __Array<T> : IList<T>, IReadOnlyList<T>, Array { int Length; }
class Span<T> { T this[int i] { get; } int Length; IEnumerator<T> GetEnumerator(); __Self Slice(params int[] x); T[] ToArray(); }
class ReadOnlySpan<T> : Span<T> {}
class Memory<T> { Span<T> Span; int Length; __Self Slice(params int[] x); T[] ToArray(); }
class ReadOnlyMemory<T> { ReadOnlySpan<T> Span; int Length; __Self Slice(params int[] x); T[] ToArray(); }
class ArraySegment<T> : IList<T>, IReadOnlyList<T>, ValueType { T[] Array; }
interface ArrayPool<T> { ArrayPool<T> Shared; T[] Rent(int n); }
interface Comparer<T> { Comparer<T> Create(Comparison<T> order); }
interface List<T> : IList<T>, IReadOnlyList<T>, IList {
    void AddRange(IEnumerable<T> items); void ForEach(Action<T> action); T Find(Predicate<T> test);
    T FindLast(Predicate<T> test); List<T> FindAll(Predicate<T> test); int FindIndex(Predicate<T> test);
    bool Exists(Predicate<T> test); bool TrueForAll(Predicate<T> test); int RemoveAll(Predicate<T> test);
    void Sort(Comparison<T> order); List<R> ConvertAll<R>(Converter<T, R> f); List<T> GetRange(int a, int n);
    T[] ToArray(); ReadOnlyCollection<T> AsReadOnly();
}
interface Collection<T> : IList<T>, IReadOnlyList<T>, IList { IList<T> Items; }
interface ReadOnlyCollection<T> : Collection<T> {}
interface ObservableCollection<T> : Collection<T> {}
interface BindingList<T> : Collection<T> {}
interface KeyedCollection<K, T> : Collection<T> { IDictionary<K, T> Dictionary; }
interface IImmutableList<T> : IReadOnlyList<T> {
    __Self Empty; __Self Add(T item); __Self AddRange(params object[] x); __Self Remove(T item);
    List<T> ToBuilder();
}
class ImmutableArray { ImmutableArray<T> Create<T>(params T[] items); List<T> CreateBuilder<T>(params int[] n); }
class ImmutableList { ImmutableList<T> Create<T>(params T[] items); List<T> CreateBuilder<T>(); }
class ImmutableArray<T> : IImmutableList<T>, IList<T> { int Length; }
class ImmutableList<T> : IImmutableList<T>, IList<T> {}
class ImmutableHashSet<T> : ISet<T>, IReadOnlySet<T> {}
interface HashSet<T> : ISet<T>, IReadOnlySet<T> { int RemoveWhere(Predicate<T> test); }
interface SortedSet<T> : ISet<T>, IReadOnlySet<T> { T Min, Max; }
interface Queue<T> : IReadOnlyCollection<T> {
    T Dequeue(); T Peek(); bool TryDequeue(out T item); bool TryPeek(out T item);
}
interface Stack<T> : IReadOnlyCollection<T> { T Pop(); T Peek(); bool TryPop(out T item); bool TryPeek(out T item); }
interface PriorityQueue<T, P> { T Dequeue(); T Peek(); bool TryDequeue(out T item, out P priority); }
interface ConcurrentQueue<T> : Queue<T> {}
interface ConcurrentStack<T> : Stack<T> {}
interface ConcurrentBag<T> : IReadOnlyCollection<T> { bool TryTake(out T item); }
interface BlockingCollection<T> : ConcurrentBag<T> { T Take(); IEnumerable<T> GetConsumingEnumerable(params object[] x); }
class LinkedListNode<T> { T Value; LinkedListNode<T> Next, Previous; }
interface LinkedList<T> : ICollection<T>, IReadOnlyCollection<T> {
    LinkedListNode<T> First, Last; LinkedListNode<T> AddFirst(T item); LinkedListNode<T> AddLast(T item);
}

record KeyValuePair<K, V>(K Key, V Value);
class Tuple<A, B> { A Item1; B Item2; }
class Tuple<A, B, C> { A Item1; B Item2; C Item3; }
class Tuple<A, B, C, D> { A Item1; B Item2; C Item3; D Item4; }
class KeyValuePair { KeyValuePair<K, V> Create<K, V>(K key, V value); }
class Tuple { Tuple<A, B> Create<A, B>(A a, B b); Tuple<A, B, C> Create<A, B, C>(A a, B b, C c); }
interface __Keyed<K, V> {
    V this[K key] { get; } ICollection<K> Keys; ICollection<V> Values;
    bool TryGetValue(K key, out V value); bool ContainsKey(K key);
}
interface IReadOnlyDictionary<K, V> : __Keyed<K, V>, IReadOnlyCollection<KeyValuePair<K, V>> {}
interface IDictionary<K, V> : __Keyed<K, V>, ICollection<KeyValuePair<K, V>> {
    void Add(K key, V value); bool Remove(K key);
}
interface Dictionary<K, V> : IDictionary<K, V>, IReadOnlyDictionary<K, V>, IDictionary { bool Remove(K key, out V value); }
interface SortedDictionary<K, V> : Dictionary<K, V> {}
interface SortedList<K, V> : Dictionary<K, V> {}
interface ReadOnlyDictionary<K, V> : Dictionary<K, V> {}
interface ImmutableDictionary<K, V> : Dictionary<K, V> {}
interface ConcurrentDictionary<K, V> : Dictionary<K, V> {
    V GetOrAdd(K key, Func<K, V> make); V GetOrAdd(K key, V value); bool TryRemove(K key, out V value);
    V AddOrUpdate(K key, object add, Func<K, V, V> update);
}
class ConditionalWeakTable<K, V> { bool TryGetValue(K key, out V value); V GetValue(K key, Func<K, V> make); V GetOrCreateValue(K key); }

interface Lazy<T> { T Value; }
interface ThreadLocal<T> { T Value; }
class AsyncLocal<T> { T Value; }
class WeakReference<T> { bool TryGetTarget(out T target); }
interface IOptions<T> { T Value; }
interface Task {
    Task<T> FromResult<T>(T value); Task<T> Run<T>(Func<Task<T>> work, params object[] token);
    Task<T[]> WhenAll<T>(IEnumerable<Task<T>> tasks); Task<T[]> WhenAll<T>(Task<T> first, params Task<T>[] more);
}
interface Task<T> : Task {
    T Result; __Self ConfigureAwait(object option); __Self GetAwaiter(); T GetResult();
    __Self WaitAsync(params object[] x); Task<R> ContinueWith<R>(Func<Task<T>, R> then, params object[] x);
}
class ValueTask<T> : Task<T> { Task<T> AsTask(); }
interface TaskCompletionSource<T> { Task<T> Task; }
interface ChannelReader<T> {
    ValueTask<T> ReadAsync(params object[] token); bool TryRead(out T item);
    IAsyncEnumerable<T> ReadAllAsync(params object[] token);
}
interface Channel<T> { ChannelReader<T> Reader; }
class Channel { Channel<T> CreateUnbounded<T>(params object[] x); Channel<T> CreateBounded<T>(params object[] x); }
interface Progress<T> { Progress(Action<T> report); }
class Parallel { void ForEach<T>(IEnumerable<T> items, Action<T> action); }

static class Enumerable {
    IEnumerable<T> Empty<T>(); IEnumerable<int> Range(int a, int n); IEnumerable<T> Repeat<T>(T item, int n);
    IEnumerable<T> Cast<T>(this IEnumerable s); IEnumerable<T> OfType<T>(this IEnumerable s);
    IEnumerable<R> Select<T, R>(this IEnumerable<T> s, Func<T, R> f);
    IEnumerable<R> SelectMany<T, R>(this IEnumerable<T> s, Func<T, IEnumerable<R>> f);
    IEnumerable<R> SelectMany<T, U, R>(this IEnumerable<T> s, Func<T, IEnumerable<U>> f, Func<T, U, R> g);
    IEnumerable<R> Zip<T, U, R>(this IEnumerable<T> s, IEnumerable<U> other, Func<T, U, R> f);
    IEnumerable<(T, U)> Zip<T, U>(this IEnumerable<T> s, IEnumerable<U> other);
    IEnumerable<IGrouping<K, T>> GroupBy<T, K>(this IEnumerable<T> s, Func<T, K> key);
    IEnumerable<IGrouping<K, V>> GroupBy<T, K, V>(this IEnumerable<T> s, Func<T, K> key, Func<T, V> value);
    IEnumerable<R> Join<T, U, K, R>(this IEnumerable<T> s, IEnumerable<U> other, Func<T, K> key, Func<U, K> otherKey, Func<T, U, R> f);
    IEnumerable<R> GroupJoin<T, U, K, R>(this IEnumerable<T> s, IEnumerable<U> other, Func<T, K> key, Func<U, K> otherKey, Func<T, IEnumerable<U>, R> f);
    IEnumerable<T[]> Chunk<T>(this IEnumerable<T> s, int n);
    Dictionary<K, T> ToImmutableDictionary<T, K>(this IEnumerable<T> s, Func<T, K> key);
    Dictionary<K, V> ToImmutableDictionary<T, K, V>(this IEnumerable<T> s, Func<T, K> key, Func<T, V> value);
    bool Contains<T>(this IEnumerable<T> s, T item, object c = null);
    bool SequenceEqual<T>(this IEnumerable<T> s, IEnumerable<T> other, object c = null);
    ILookup<K, T> ToLookup<T, K>(this IEnumerable<T> s, Func<T, K> key);
    Dictionary<K, T> ToDictionary<T, K>(this IEnumerable<T> s, Func<T, K> key, IEqualityComparer<K> c = null);
    Dictionary<K, V> ToDictionary<T, K, V>(this IEnumerable<T> s, Func<T, K> key, Func<T, V> value, object c = null);
    V GetValueOrDefault<K, V>(this __Keyed<K, V> s, K key, V other = default);
    A Aggregate<T, A>(this IEnumerable<T> s, A first, Func<A, T, A> f);
    T Aggregate<T>(this IEnumerable<T> s, Func<T, T, T> f);
    List<T> ToList<T>(this IEnumerable<T> s); T[] ToArray<T>(this IEnumerable<T> s);
    HashSet<T> ToHashSet<T>(this IEnumerable<T> s, object c = null);
    ImmutableArray<T> ToImmutableArray<T>(this IEnumerable<T> s);
    ImmutableList<T> ToImmutableList<T>(this IEnumerable<T> s);
    Span<T> AsSpan<T>(this IEnumerable<T> s, params int[] range);
    T ElementAt<T>(this IEnumerable<T> s, int i); T ElementAtOrDefault<T>(this IEnumerable<T> s, int i);
    IEnumerable<T> Where<T>(this IEnumerable<T> s, Func<T, object> f, object c = null);
    IEnumerable<T> TakeWhile<T>(this IEnumerable<T> s, Func<T, object> f, object c = null);
    IEnumerable<T> SkipWhile<T>(this IEnumerable<T> s, Func<T, object> f, object c = null);
    IOrderedEnumerable<T> OrderBy<T>(this IEnumerable<T> s, Func<T, object> f, object c = null);
    IOrderedEnumerable<T> OrderByDescending<T>(this IEnumerable<T> s, Func<T, object> f, object c = null);
    IOrderedEnumerable<T> ThenBy<T>(this IEnumerable<T> s, Func<T, object> f, object c = null);
    IOrderedEnumerable<T> ThenByDescending<T>(this IEnumerable<T> s, Func<T, object> f, object c = null);
    IEnumerable<T> DistinctBy<T>(this IEnumerable<T> s, Func<T, object> f, object c = null);
    IEnumerable<T> Take<T>(this IEnumerable<T> s, params object[] x);
    IEnumerable<T> Skip<T>(this IEnumerable<T> s, params object[] x);
    IEnumerable<T> TakeLast<T>(this IEnumerable<T> s, params object[] x);
    IEnumerable<T> SkipLast<T>(this IEnumerable<T> s, params object[] x);
    IEnumerable<T> Order<T>(this IEnumerable<T> s, params object[] x);
    IEnumerable<T> OrderDescending<T>(this IEnumerable<T> s, params object[] x);
    IEnumerable<T> ToImmutable<T>(this IEnumerable<T> s, params object[] x);
    IEnumerable<T> Distinct<T>(this IEnumerable<T> s, params object[] x);
    IEnumerable<T> Reverse<T>(this IEnumerable<T> s, params object[] x);
    IEnumerable<T> Concat<T>(this IEnumerable<T> s, params object[] x);
    IEnumerable<T> Union<T>(this IEnumerable<T> s, params object[] x);
    IEnumerable<T> Except<T>(this IEnumerable<T> s, params object[] x);
    IEnumerable<T> Intersect<T>(this IEnumerable<T> s, params object[] x);
    IEnumerable<T> Append<T>(this IEnumerable<T> s, params object[] x);
    IEnumerable<T> Prepend<T>(this IEnumerable<T> s, params object[] x);
    IEnumerable<T> DefaultIfEmpty<T>(this IEnumerable<T> s, params object[] x);
    IEnumerable<T> AsEnumerable<T>(this IEnumerable<T> s, params object[] x);
    IEnumerable<T> AsQueryable<T>(this IEnumerable<T> s, params object[] x);
    IEnumerable<T> AsParallel<T>(this IEnumerable<T> s, params object[] x);
    T First<T>(this IEnumerable<T> s, Func<T, object> f = null);
    T FirstOrDefault<T>(this IEnumerable<T> s, Func<T, object> f = null);
    T Last<T>(this IEnumerable<T> s, Func<T, object> f = null);
    T LastOrDefault<T>(this IEnumerable<T> s, Func<T, object> f = null);
    T Single<T>(this IEnumerable<T> s, Func<T, object> f = null);
    T SingleOrDefault<T>(this IEnumerable<T> s, Func<T, object> f = null);
    T MinBy<T>(this IEnumerable<T> s, Func<T, object> f = null);
    T MaxBy<T>(this IEnumerable<T> s, Func<T, object> f = null);
    bool Any<T>(this IEnumerable<T> s, Func<T, bool> f = null);
    bool All<T>(this IEnumerable<T> s, Func<T, bool> f = null);
    int Count<T>(this IEnumerable<T> s, Func<T, bool> f = null);
    T Min<T>(this IEnumerable<T> s); T Max<T>(this IEnumerable<T> s);
    R Min<T, R>(this IEnumerable<T> s, Func<T, R> f);
    R Max<T, R>(this IEnumerable<T> s, Func<T, R> f);
    R Sum<T, R>(this IEnumerable<T> s, Func<T, R> f);
    R Average<T, R>(this IEnumerable<T> s, Func<T, R> f);
}
// Microsoft's dependency injection, options and JSON, which so much code uses.
static class Services {
    T GetService<T>(this IServiceProvider s); T GetRequiredService<T>(this IServiceProvider s);
    IEnumerable<T> GetServices<T>(this IServiceProvider s);
    T GetKeyedService<T>(this IServiceProvider s, object key); T GetRequiredKeyedService<T>(this IServiceProvider s, object key);
    IEnumerable<T> GetKeyedServices<T>(this IServiceProvider s, object key);
    IServiceCollection Configure<T>(this IServiceCollection s, Action<T> configure);
    IServiceCollection Configure<T>(this IServiceCollection s, string name, Action<T> configure);
    IServiceCollection PostConfigure<T>(this IServiceCollection s, Action<T> configure);
    OptionsBuilder<T> AddOptions<T>(this IServiceCollection s, string name = null);
    T Get<T>(this IConfiguration section); T GetValue<T>(this IConfiguration section, string key, T other = default);
    Task<T> GetFromJsonAsync<T>(this HttpClient client, params object[] x);
    Task<T> ReadFromJsonAsync<T>(this HttpContent content, params object[] x);
}
interface IOptionsSnapshot<T> : IOptions<T> { T Get(string name); }
interface IOptionsMonitor<T> { T CurrentValue; T Get(string name); object OnChange(Action<T> listener); }
interface OptionsBuilder<T> {
    __Self Bind(params object[] x); __Self BindConfiguration(params object[] x); __Self Configure(Action<T> configure);
    __Self PostConfigure(Action<T> configure); __Self Validate(Func<T, bool> test, string message = null);
    __Self ValidateDataAnnotations(); __Self ValidateOnStart();
}
class ActivatorUtilities { T CreateInstance<T>(params object[] x); T GetServiceOrCreateInstance<T>(object s); }

// The queries that Entity Framework and other data libraries have in common.
interface DbSet<T> : IQueryable<T> {
    T Find(params object[] keys); ValueTask<T> FindAsync(params object[] keys); ICollection<T> Local;
}
static class Queries {
    DbSet<T> Set<T>(this DbContext context);
    IQueryable<T> Include<T>(this IEnumerable<T> s, Func<T, object> f); IQueryable<T> Include<T>(this IEnumerable<T> s, string path);
    IQueryable<T> AsNoTracking<T>(this IEnumerable<T> s);
    IAsyncEnumerable<T> AsAsyncEnumerable<T>(this IEnumerable<T> s);
    Task<List<T>> ToListAsync<T>(this IEnumerable<T> s, params object[] token);
    Task<T[]> ToArrayAsync<T>(this IEnumerable<T> s, params object[] token);
    Task<HashSet<T>> ToHashSetAsync<T>(this IEnumerable<T> s, params object[] token);
    Task<Dictionary<K, T>> ToDictionaryAsync<T, K>(this IEnumerable<T> s, Func<T, K> key, CancellationToken token = default);
    Task<Dictionary<K, V>> ToDictionaryAsync<T, K, V>(this IEnumerable<T> s, Func<T, K> key, Func<T, V> value, params object[] token);
    Task ForEachAsync<T>(this IEnumerable<T> s, Action<T> action, params object[] token);
    Task<T> FirstAsync<T>(this IEnumerable<T> s, Func<T, bool> f, params object[] token);
    Task<T> FirstAsync<T>(this IEnumerable<T> s, CancellationToken token = default);
    Task<T> FirstOrDefaultAsync<T>(this IEnumerable<T> s, Func<T, bool> f, params object[] token);
    Task<T> FirstOrDefaultAsync<T>(this IEnumerable<T> s, CancellationToken token = default);
    Task<T> LastAsync<T>(this IEnumerable<T> s, Func<T, bool> f, params object[] token);
    Task<T> LastAsync<T>(this IEnumerable<T> s, CancellationToken token = default);
    Task<T> LastOrDefaultAsync<T>(this IEnumerable<T> s, Func<T, bool> f, params object[] token);
    Task<T> LastOrDefaultAsync<T>(this IEnumerable<T> s, CancellationToken token = default);
    Task<T> SingleAsync<T>(this IEnumerable<T> s, Func<T, bool> f, params object[] token);
    Task<T> SingleAsync<T>(this IEnumerable<T> s, CancellationToken token = default);
    Task<T> SingleOrDefaultAsync<T>(this IEnumerable<T> s, Func<T, bool> f, params object[] token);
    Task<T> SingleOrDefaultAsync<T>(this IEnumerable<T> s, CancellationToken token = default);
    Task<bool> AnyAsync<T>(this IEnumerable<T> s, Func<T, bool> f, params object[] token);
    Task<bool> AnyAsync<T>(this IEnumerable<T> s, CancellationToken token = default);
    Task<int> CountAsync<T>(this IEnumerable<T> s, Func<T, bool> f, params object[] token);
    Task<int> CountAsync<T>(this IEnumerable<T> s, CancellationToken token = default);
    Task<long> LongCountAsync<T>(this IEnumerable<T> s, Func<T, bool> f, params object[] token);
    Task<long> LongCountAsync<T>(this IEnumerable<T> s, CancellationToken token = default);
    Task<bool> AllAsync<T>(this IEnumerable<T> s, Func<T, bool> f, params object[] token);
    Task<R> MinAsync<T, R>(this IEnumerable<T> s, Func<T, R> f, params object[] token);
    Task<R> MaxAsync<T, R>(this IEnumerable<T> s, Func<T, R> f, params object[] token);
    Task<R> SumAsync<T, R>(this IEnumerable<T> s, Func<T, R> f, params object[] token);
    Task<R> AverageAsync<T, R>(this IEnumerable<T> s, Func<T, R> f, params object[] token);
}
