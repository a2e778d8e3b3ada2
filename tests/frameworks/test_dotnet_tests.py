"""xUnit.net, NUnit and MSTest."""

from resolver import check


def test_attributes_make_tests_and_fixtures():
    check("""
        #- X.cs
        using Xunit;
        class SlowFactAttribute : FactAttribute {}
        class Boat { public void Moor() {} }
        class X : IAsyncLifetime {
            [Fact] public void A(List<Boat> all) => Assert.Single(all).Moor();
            // ^ entry test; calls X.cs:Boat.Moor
            [Theory, InlineData(1)] public void B(int n) {}
            // ^ entry test
            [SlowFact] public void C() {}
            // ^ entry test
            public Task InitializeAsync() => null;
            // ^ entry fixture
        }
        #- N.cs
        using NUnit.Framework;
        class N {
            [TestCase(1)] public void A(int n) {}
            // ^ entry test
            [SetUp] public void B() {}
            // ^ entry fixture
        }
        #- Other.cs
        using Trivia;
        class Other {
            [Fact] public void A() {}
            // ^ entry nothing
        }
    """)


def test_a_project_may_import_the_attributes():
    check("""
        #- T.csproj
        <Project Sdk="MSTest.Sdk/3.6.0"><ItemGroup><Using Include="Xunit" /></ItemGroup></Project>
        #- M.cs
        [TestClass] class M {
            [TestMethod] public void A() {}
            // ^ entry test
            [TestInitialize] public void B() {}
            // ^ entry fixture
            [Fact] public void C() {}
            // ^ entry test
        }
    """)
