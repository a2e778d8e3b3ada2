"""C#'s fields, properties and events, their reads and writes, and its implicit calls."""

import pytest
from resolver import check, resolve

TYPES = """
#- T.cs
public enum Color { Red }
public class Door { public int Size { get; set; } public static Door Shut; }
public class Box<T> { public static T Empty; }
public class Lid { public int Size { get; set; } }
public class HotAttribute : Attribute { public int Size { get; set; } }
public record Point(int X, int Y) { public void Deconstruct(out int a, out int b, out int c) {} }
public struct Money {
    public static Money operator +(Money a, Money b) => a;
    public static Money operator *(int a, Money b) => b;
    public static Money operator -(Money a) => a;
    public static Money operator -(Money a, Money b) => a;
    public static explicit operator int(Money a) => 1;
    public static explicit operator Money(int a) => default;
    public static implicit operator decimal(Money a) => 1;
}
public class Cursor { public bool MoveNext() => true; public Door Current => null; }
public class Bag : IDisposable {
    public void Add(Door door) {}
    public void Add(int key, Door door) {}
    public Door this[int at] { get => null; set {} }
    public Door this[string key, int at] => null;
    public Cursor GetEnumerator() => null;
    void IDisposable.Dispose() {}
    public Task DisposeAsync() {}
}
"""


def check_statement(statement, marks):
    check(f"""{TYPES}#- A.cs
        class A {{
            const int Most = 3;
            int count;
            int Size {{ get => count; set {{ count = value; }} }}
            Color Color {{ get; set; }}
            Door Door {{ get; }}
            Bag Bag {{ get; }}
            Encoding Encoding {{ get; }}
            event Action Moved;
            void Fit(Door door, int count = 0) {{}}
            async void F(A a, Money m, Point p, Bag bag, object any, int n) {{
                {statement}
                // ^ {marks}
            }}
        }}
    """)


def test_members_have_their_kind_visibility_and_signature():
    source = """
        var local = int.TryParse("1", out var parsed);
        public class Oven(int power) {
            /// <summary>The hottest it gets.</summary>
            public const int Most = 300;
            static readonly string Key = "hunter2";
            bool isValid = int.TryParse("1", out var number);
            public int Trays { get; private set; }
            protected int Size => 1;
            public event Action Moved;
            event Action Shut { add {} remove {} }
            public enum Heat { Low }
            record Door(int Width);
            interface IRack { int Count { get; } }
        }
    """
    found = {each.name: each for each in resolve({"Oven.cs": source})["Oven.cs"].symbols}
    kinds = "field", "constant", "variant", "property", "variable"
    assert {name: (s.kind, s.public) for name, s in found.items() if s.kind in kinds} == {
        "Most": ("constant", True),
        "Key": ("constant", False),
        "isValid": ("field", False),
        "Trays": ("field", True),
        "Size": ("property", True),
        "Moved": ("field", True),
        "Shut": ("property", False),
        "Low": ("variant", True),
        "Width": ("field", True),
        "Count": ("field", True),
    }
    assert found["Most"].doc == "The hottest it gets."
    assert found["Key"].signature == "static readonly string Key"
    assert found["Size"].signature == "protected int Size"


def test_the_code_of_a_property_is_its_own():
    source = """class A {
        int count;
        int Size { get => Measure(); set { count = value; } }
        int Measure() => 1;
    }"""
    edges = resolve({"A.cs": source})["A.cs"].edges
    assert {(e.source, e.relation, e.target) for e in edges} == {
        ("A.cs:A.Size", "calls", "A.cs:A.Measure"),
        ("A.cs:A.Size", "writes", "A.cs:A.count"),
    }


@pytest.mark.parametrize(
    "statement, marks",
    [
        ("a.Size += 1;", "writes A.cs:A.Size; reads nothing; implicit A.cs:A.Size"),
        ("Door.Size++;", "writes T.cs:Door.Size; reads A.cs:A.Door; implicit nothing"),
        ("(a.count, Door.Size) = (1, 2);", "writes A.cs:A.count, T.cs:Door.Size"),
        ('int.TryParse("1", out count);', "writes A.cs:A.count; reads nothing"),
        ("Moved += () => Moved?.Invoke();", "writes A.cs:A.Moved; reads A.cs:A.Moved"),
        ("Fit(null, count: 1);", "writes nothing; reads nothing"),
        ("var (count, other) = p;", "reads nothing; writes nothing"),
        ("any = Box<int>.Empty;", "reads T.cs:Box.Empty; references T.cs:Box"),
        ("count: goto count;", "reads nothing"),
        ("any = new Door { Size = 1 };", "writes T.cs:Door.Size; reads nothing"),
        ("Fit(new() { Size = 1 });", "writes T.cs:Door.Size"),
        ("any = new A { Door = { Size = 1 } };", "writes T.cs:Door.Size; reads A.cs:A.Door"),
        ("any = new Unknown { Size = 1 };", "writes nothing; reads nothing"),
        ("any = new { count = 1 };", "writes nothing; reads nothing"),
        ("any = p with { X = 1 };", "writes T.cs:Point.X"),
        ("any = new Point(1, Y: 2);", "writes T.cs:Point.Y"),
        ("[Hot(Size = 1)] void Local() {}", "writes T.cs:HotAttribute.Size; reads nothing"),
        ("if (any is Lid { Size: var count }) n = count;", "reads T.cs:Lid.Size"),
        ("if (a is { Door.Size: 1 } or null) {}", "reads A.cs:A.Door, T.cs:Door.Size"),
        ("if (n is Most) {}", "reads A.cs:A.Most"),
        ("any = ((DbSet<Lid>)any).Include(lid => lid.Size);", "reads T.cs:Lid.Size"),
        ("n = (await ((DbSet<Lid>)any).FindAsync(1)).Size;", "reads T.cs:Lid.Size"),
        ("n = ((IOptionsMonitor<Lid>)any).CurrentValue.Size;", "reads T.cs:Lid.Size"),
        ("any = nameof(Size);", "reads A.cs:A.Size; calls nothing"),
    ],
)
def test_reads_and_writes(statement, marks):
    check_statement(statement, marks)


@pytest.mark.parametrize(
    "statement, marks",
    [
        ("any = Color.Red;", "reads T.cs:Color.Red; references T.cs:Color"),
        ("any = Door.Shut;", "reads T.cs:Door.Shut; references T.cs:Door"),
        ("any = Door.Size;", "reads A.cs:A.Door, T.cs:Door.Size; references nothing"),
        ("if (any is Door or Color) {}", "reads nothing; references T.cs:Door, T.cs:Color"),
        ("if (any is Color.Red) {}", "reads T.cs:Color.Red; references T.cs:Color"),
        ("any = (Door)any;", "reads nothing; references T.cs:Door"),
        ("any = Encoding.UTF8;", "reads nothing; may read A.cs:A.Encoding"),
    ],
)
def test_a_property_may_have_the_name_of_its_type(statement, marks):
    check_statement(statement, marks)


@pytest.mark.parametrize(
    "statement, targets",
    [
        ("m += m;", "T.cs:Money.operator+"),
        ("m = 2 * m;", "T.cs:Money.operator*"),
        ("m = -m;", "T.cs:Money.operator-(Money)"),
        ("m = m - m;", "T.cs:Money.operator-(Money,Money)"),
        ('any = "Total: " + m;', "nothing"),
        ("n = n + Unknown();", "nothing"),
        ("n = (int)m;", "T.cs:Money.explicit operator int"),
        ("m = (Money)n;", "T.cs:Money.explicit operator Money"),
        ("m = (Money)any;", "nothing"),
        ("bag[1] = null;", "T.cs:Bag.this[](int)"),
        ('any = bag["a", 1];', "T.cs:Bag.this[](string,int)"),
        ("any = new Bag { [1] = null };", "T.cs:Bag.this[](int)"),
        ("any = new Bag { Door };", "T.cs:Bag.Add(Door)"),
        ("any = new A { Bag = { { 1, Door } } };", "T.cs:Bag.Add(int,Door)"),
        ("foreach (var each in bag) {}", "T.cs:GetEnumerator, T.cs:MoveNext, T.cs:Current"),
        ("using (bag) {}", "T.cs:Bag.Dispose"),
        ("using var other = new Bag();", "T.cs:Bag.Dispose"),
        ("await using (var other = bag) {}", "T.cs:Bag.DisposeAsync"),
        ("var other = new Bag();", "nothing"),
        ("var (x, y, z) = p;", "T.cs:Point.Deconstruct"),
        ("var (x, y) = p;", "nothing"),
    ],
)
def test_implicit_calls(statement, targets):
    check_statement(statement, f"implicit {targets}")


def test_properties_override_and_fields_only_hide():
    check("""
        #- A.cs
        interface IShape { int Area { get; } }
        class Base { protected int count; public virtual int Size => 1; public int Rank { get; } }
        class A : Base, IShape {
            public int Area => 1;
            // ^ overrides A.cs:IShape.Area
            public override int Size { get; }
            // ^ overrides A.cs:Base.Size
            public new int Rank { get; }
            // ^ overrides nothing
            protected int count;
            // ^ overrides nothing
        }
    """)


def test_a_lambda_takes_its_types_from_the_overload_with_fewer_type_parameters():
    check("""
        #- A.cs
        class Plan { public int Size; }
        class Draft<R> { public int Size; }
        class A {
            void Add<K, R>(K key, Action<Draft<R>> fill) {}
            void Add<K>(K key, Action<Plan> fill) {}
            void F() => Add("a", plan => plan.Size = 1);
            // ^ writes A.cs:Plan.Size
        }
    """)
