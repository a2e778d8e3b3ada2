"""C#: one rule a test, each with a decoy."""

import textwrap

import pytest
from prepared import prepared
from resolver import check, resolve

PETS = """
#- Pets.cs
namespace Zoo;
public class Cat { public Cat Feed() {} public Cat Pal { get; } public Action<Cat> Woke; }
public class Dog { public Dog Feed() {} public Cat Foe { get; } }
"""
CAT = "// ^ calls Pets.cs:Cat.Feed"


def check_types(text):
    check(f"{PETS}#- A.cs\nnamespace Zoo.Keepers;\n{textwrap.dedent(text)}")


@pytest.mark.parametrize(
    "statement",
    [
        "foreach (var each in cats) each.Feed();",
        "foreach (var (key, cat) in byDog) cat.Feed();",
        "byDog[dog].Feed();",
        "if (byDog.TryGetValue(dog, out var found)) found.Feed();",
        "byDog.TryGetValue(dog, out Cat found); found.Feed();",
        "dog?.Foe?.Pal!.Feed();",
        "cats?[0].Feed();",
        "(await later.ConfigureAwait(false)).Feed();",
        "byDog.Keys.Select(d => d.Foe).OrderBy(c => 1).First().Feed();",
        "cats.Count(c => c.Feed() != null);",
        "byDog.Keys.OfType<Cat>().Single().Feed();",
        "var q = from d in byDog.Keys let c = d.Foe select c.Feed();",
        "(from d in byDog.Keys select d.Foe).First().Feed();",
        "(any as Cat).Feed();",
        "if (any is not Cat pet) return; pet.Feed();",
        "if (any is Dog { Foe: var foe }) foe.Feed();",
        "if (dog.Foe is { } foe) foe.Feed();",
        "if (any is Pair(_, var cat)) cat.Feed();",
        "var n = any switch { Dog pet => null, Cat pet => pet.Feed() };",
        "pair.Second.Feed();",
        "var (first, second) = pair; second.Feed();",
        "named.cat.Feed();",
        "var (first, second) = named; second.Feed();",
        "var (first, second) = (dog, dog.Foe); second.Feed();",
        "rest[0].Feed();",
        "var row = new { dog = dog.Foe, Other = dog }; row.dog.Feed();",
        "var row = new { dog, dog.Foe }; row.Foe.Feed();",
        "byDog.Keys.Select(d => new { d, n = 1 }).Select(row => row.d.Foe.Feed());",
        "bound.Feed();",
        "dog.Foe.Woke += c => c.Feed();",
        "Func<Dog, Cat> find = d => null; find(dog).Feed();",
        "Expression<Func<Cat, object>> pick = c => c.Feed();",
        "using var pet = dog.Foe; pet.Feed();",
        "if (dog is { Foe: { Pal: var pal } }) pal.Feed();",
        "if (rest is [var first, ..]) first.Feed();",
        "switch (dog.Foe) { case var pet: pet.Feed(); break; }",
        "var n = (dog, dog.Foe) switch { (var a, { } b) => b.Feed() };",
        "var row = (dog: dog.Foe, n: 1); row.dog.Feed();",
        "byDog.Keys.Select(d => (d.Foe, N: 1)).First().Foe.Feed();",
        "(await Task.Run(async () => dog.Foe)).Feed();",
        "byDog.Keys.Join(cats, d => 1, c => 1, (d, c) => c).First().Feed();",
        "JsonSerializer.Deserialize<Cat>(dog).Feed();",
        "Cat* raw = null; raw->Feed();",
    ],
)
def test_a_receiver_is_typed(statement):
    check_types(f"""
        record Pair(Dog First, Cat Second);
        class A {{
            async void F<T>(List<Cat> cats, Dictionary<Dog, Cat> byDog, Dog dog, object any,
                    Task<Cat> later, Pair pair, (Dog dog, Cat cat) named, T bound,
                    params Cat[] rest) where T : Cat {{
                {statement}
                {CAT}
            }}
        }}
    """)


@pytest.mark.parametrize(
    "member",
    [
        "Cat _cat = new();",
        "Cat Made { get; } = new();",
        "Cat Made => new();",
        "async Task<Cat> F() { return new(); }",
        "void F(Cat cat) { cat = new(); }",
        "void F(Dictionary<Dog, Cat> byDog) { byDog.Add(null, new()); }",
        "object _all = new List<Cat> { new() };",
    ],
)
def test_new_without_a_type_makes_what_is_expected(member):
    check_types(f"class A {{\n{member}\n// ^ calls Pets.cs:Cat\n}}")


def test_accessors_know_their_value():
    check_types(f"""
        class A {{
            Cat Pet {{ set => value.Feed(); }}
            {CAT}
            Cat this[Dog dog] {{ set {{ value.Feed(); }} }}
            {CAT}
            void F() {{ this[null].Feed(); }}
            {CAT}, A.cs:A.this[]
        }}
    """)


def test_the_number_of_type_parameters_tells_types_apart():
    check("""
        #- Box.cs
        partial class Box { public static void Open() {} }
        #- BoxOfT.cs
        partial class Box<T> : Box { public static new void Open() {} }
        // ^ inherits Box.cs:Box
        #- A.cs
        class A {
            void F() {
                Box.Open();
                // ^ calls Box.cs:Box.Open
                Box<int>.Open();
                // ^ calls BoxOfT.cs:Box.Open
            }
        }
    """)


def test_type_arguments_choose_an_overload():
    check_types(f"""
        class A {{
            Dog Read(string text) {{}}
            T Read<T>(string text) {{}}
            void F() {{
                var cat = this.Read<Cat>("");
                // ^ calls A.cs:A.Read(string)#2
                cat.Feed();
                {CAT}
                var dog = Read("");
                dog.Feed();
                // ^ calls Pets.cs:Dog.Feed
            }}
        }}
    """)


def test_a_reference_parameter_takes_only_a_marked_argument():
    check_types("""
        class A {
            void Swap(ref Cat cat) {}
            void Swap(object any) {}
            void F(Cat cat) {
                Swap(cat);
                // ^ calls A.cs:A.Swap(object)
                Swap(ref cat);
                // ^ calls A.cs:A.Swap(Cat&)
            }
        }
    """)


def test_extensions():
    check("""
        #- Far.cs
        namespace Far;
        public static class Outer {
            public static void Pet(this Near.Cat cat) {}
            public static void Feed(this Near.Cat cat, string food) {}
            public static void Write(this Stream stream, Near.Cat cat) {}
            public static int IndexOf<T>(this IEnumerable<T> items, T item, int from) {}
        }
        #- Near.cs
        using Far;
        namespace Near;
        public class Cat { public void Feed(int grams) {} }
        public class Dog {}
        static class Inner {
            public static void Pet(this Dog dog) {}
            public static void Pet(this Cat cat, int times) {}
        }
        class A : Library.Control {
            void F(Cat cat, Dog dog, Stream stream) {
                cat.Pet();
                // ^ calls Far.cs:Outer.Pet
                dog.Pet();
                // ^ calls Near.cs:Inner.Pet
                cat.Feed(1);
                // ^ calls Near.cs:Cat.Feed
                cat.Feed("fish");
                // ^ calls Far.cs:Outer.Feed
                Outer.Feed(cat, "fish");
                // ^ calls Far.cs:Outer.Feed
                Pet(dog); Array.IndexOf(null, 1); "text".Pet(); stream.Write(1);
                // ^ calls nothing
            }
        }
    """)


def test_an_explicit_implementation_is_reached_only_through_its_interface():
    check_types("""
        interface IKeeper { void Work(); }
        class A : IKeeper {
            A() : base() {}
            // ^ calls nothing
            void IKeeper.Work() { Work(); }
            // ^ overrides A.cs:IKeeper.Work; calls A.cs:A.Work()#2
            public void Work() { ((IKeeper)this).Work(); }
            // ^ calls A.cs:IKeeper.Work
        }
        class B : IKeeper {
            void IKeeper.Work() { Work(); }
            // ^ calls A.cs:B.Work(int[])
            void Work(params int[] hours) {}
        }
    """)


def test_a_declared_conversion_lets_an_argument_fit():
    check_types("""
        struct Tag { public static implicit operator Tag(Cat cat) => default; }
        class A : Library.Control {
            void Show(Tag tag) {}
            void Hide(Dog dog) {}
            void F(Cat cat) { Show(cat); Hide(cat); }
            // ^ calls A.cs:A.Show
        }
    """)


def test_attributes_and_handlers_are_references():
    check_types("""
        class TameAttribute : Attribute {}
        class A {
            [Tame]
            // ^ references A.cs:TameAttribute
            void Wake(Cat cat) {
                cat.Woke += Greet;
                // ^ references A.cs:A.Greet
            }
            void Greet(Cat cat) { var name = nameof(Wake); }
            // ^ calls nothing
        }
    """)


def test_every_branch_of_whole_statements_is_read():
    check_types(f"""
        class A {{
            void F(Cat cat, Dog dog) {{
        #if OLD
                dog.Feed();
                // ^ calls Pets.cs:Dog.Feed
        #else
                cat.Feed();
                {CAT}
        #endif
            }}
        }}
    """)


@pytest.mark.parametrize(
    ("condition", "kept"),
    [("OLD", b"b"), ("!OLD", b"a"), ("!(A || B) && true", b"a"), ("!A || B && C", b"a")],
)
@pytest.mark.parametrize("branch", ["using {};", "if ({}) {{"])
def test_of_rival_branches_the_default_is_kept(condition, kept, branch):
    source = f"#if {condition}\n{branch.format('a')}\n#else\n{branch.format('b')}\n#endif\n"
    text = prepared(source.encode(), "csharp").source
    assert text.strip() == branch.format(kept.decode()).encode()
    assert text.count(b"\n") == source.count("\n")


def test_a_summary_keeps_the_names_that_it_links():
    resolved = resolve({"A.cs": '/// <summary>Feeds a <see cref="Cat"/>.</summary>\nclass A {}'})
    assert resolved["A.cs"].symbols[-1].doc == "Feeds a Cat."


def test_a_name_may_start_from_the_alias_of_a_namespace():
    check("""
        #- Pets.cs
        namespace Zoo { class Cat { public static void Feed() {} } }
        class Cat { public static void Feed() {} }
        #- A.cs
        using z = global::Zoo;
        class A : z::Cat {
        // ^ inherits Pets.cs:Zoo.Cat
            void F() {
                z::Cat.Feed();
                // ^ calls Pets.cs:Zoo.Cat.Feed
            }
        }
    """)


@pytest.mark.parametrize(
    "member",
    [
        "void F() { List<Cat> cats = [new()]; }",
        "void F() { Cat[] cats = { new() }; }",
        "void F() { var byDog = new Dictionary<Dog, Cat> { [dog] = new() }; }",
        "void F() { var byDog = new Dictionary<Dog, Cat> { { dog, new() } }; }",
        "void F() { var cat = dog.Foe ?? new(); }",
        "Cat F() => dog == null ? new() : null;",
        "List<Cat> F() => [new()];",
    ],
)
def test_new_inside_an_expression_makes_what_is_expected(member):
    check_types(f"""
        class A {{
            Dog dog;
            {member}
            // ^ calls Pets.cs:Cat
        }}
    """)


def test_a_member_that_cannot_take_a_function_or_a_time_gives_way_to_an_extension():
    check("""
        #- A.cs
        class Clock { public void Run(Action a) {} public void At(TimeSpan t) {} }
        static class More {
            public static void Run(this Clock c, Action<int> a) {}
            public static void At(this Clock c, DateTime t) {}
        }
        class A {
            void Tick(int n) {}
            void F(Clock clock, DateTime then) {
                clock.Run(() => {});
                // ^ calls A.cs:Clock.Run
                clock.Run(n => {});
                // ^ calls A.cs:More.Run
                clock.Run(Tick);
                // ^ calls A.cs:More.Run
                clock.At(then);
                // ^ calls A.cs:More.At
                clock.At(DateTime.Now - then);
                // ^ calls A.cs:Clock.At
            }
        }
    """)


def test_in_doubt_a_standard_name_is_no_call_of_an_extension():
    check_types("""
        static class More { public static Cat First(this Dog dog) {} }
        class A {
            void F(Dog dog) {
                Directory.GetFiles(".").First();
                // ^ calls nothing
                dog.First();
                // ^ calls A.cs:More.First
            }
        }
    """)
