"""Java's fields, constants and components, their reads and writes, and its implicit calls."""

import pytest
from resolver import check, resolve


def test_data_has_its_kind_visibility_and_signature():
    source = """
        public class Oven {
            /** The hottest it gets. */
            public static final int MOST = 300;
            protected String key = "hunter2";
            int trays[], racks;
            boolean isNamed = door instanceof String text && text.isEmpty();
            interface Limits { int LEAST = 50; }
            enum Heat { LOW }
            record Door(int width, int... hinges) {}
            void heat(int degrees) { int local = degrees; }
        }
    """
    found = {each.name: each for each in resolve({"Oven.java": source})["Oven.java"].symbols}
    kinds = "field", "constant", "variant"
    assert {name: (s.kind, s.public) for name, s in found.items() if s.kind in kinds} == {
        "MOST": ("constant", True),
        "key": ("field", True),
        "trays": ("field", False),
        "racks": ("field", False),
        "isNamed": ("field", False),
        "LEAST": ("constant", True),
        "LOW": ("variant", True),
        "width": ("field", True),
        "hinges": ("field", True),
    }
    assert found["MOST"].signature == "public static final int MOST"
    assert found["MOST"].doc == "The hottest it gets."
    assert found["key"].signature == "protected String key"


@pytest.mark.parametrize(
    "statement, marks",
    [
        ("size = other.size;", "writes A.java:A.size; reads A.java:B.size"),
        ("other.size += 1;", "writes A.java:B.size; reads nothing"),
        ("--(this.size);", "writes A.java:A.size; reads nothing"),
        ("cells[size] = 1;", "writes nothing; reads A.java:A.cells, A.java:A.size"),
        ("size();", "reads nothing"),
        ("size: for (;;) { break size; }", "reads nothing"),
        ("try {} catch (Exception size) { use(size); }", "reads nothing"),
        ("for (int size : new int[0]) size++;", "reads nothing; writes nothing"),
        ("run(size -> size + 1);", "reads nothing"),
        ("if (any instanceof B size) use(size);", "reads nothing"),
        ("unknown().size = 1;", "writes nothing; loses size"),
    ],
)
def test_reads_and_writes(statement, marks):
    check(f"""
        #- A.java
        class B {{ int size; }}
        class A {{
            int size, cells[];
            int size() {{ return 1; }}
            void f(B other, Object any) {{
                {statement}
                // ^ {marks}
            }}
        }}
    """)


def test_a_case_label_is_a_constant_of_the_selectors_enum_or_else_of_the_scope():
    check("""
        #- p/Heat.java
        package p;
        public enum Heat { LOW, HIGH }
        #- p/Tide.java
        package p;
        public enum Tide { LOW; public static final int MOST = 2; }
        #- p/A.java
        package p;
        import static p.Tide.*;
        class A {
            void f(Heat heat, int n) {
                switch (heat) { case LOW, HIGH -> {} }
                // ^ reads p/Heat.java:Heat.LOW, p/Heat.java:Heat.HIGH
                switch (n) { case MOST: break; }
                // ^ reads p/Tide.java:Tide.MOST
                switch (unknown()) { case HIGH: break; }
                // ^ reads nothing; loses HIGH
            }
        }
    """)


def test_a_records_accessor_reads_its_component_unless_it_is_written_out():
    check("""
        #- A.java
        class Pixel { int x; }
        record Point(int x, int y) {
            Point { x = Math.abs(x); }
            // ^ reads nothing; writes nothing
            public int y() { return y; }
            // ^ reads A.java:Point.y
            int sum(Point other) { return other.x() + other.y(); }
            // ^ reads A.java:Point.x; calls A.java:Point.y
            void each() { use(Point::x); }
            // ^ reads A.java:Point.x
        }
    """)


def test_initialisers_and_annotations_start_from_their_field():
    source = """
        @interface Range { int most(); }
        class A {
            static final int MOST = 3, most = 4;
            @Range(most = MOST) int size = make();
            static int make() { return 1; }
        }
    """
    edges = resolve({"A.java": source})["A.java"].edges
    assert {(e.source, e.relation, e.target) for e in edges} == {
        ("A.java:A.size", "references", "A.java:Range"),
        ("A.java:A.size", "references", "A.java:Range.most"),
        ("A.java:A.size", "reads", "A.java:A.MOST"),
        ("A.java:A.size", "calls", "A.java:A.make"),
    }


def test_an_anonymous_class_has_fields_and_a_field_only_hides_another():
    check("""
        #- A.java
        class Base { int count; }
        class A extends Base {
            int count;
            // ^ overrides nothing
            Object make() {
                return new Object() {
                    int count;
                    // ^ defines field A.make.count
                    int next() { return count++; }
                    // ^ writes A.java:A.make.count
                };
            }
        }
    """)


def test_resources_loops_and_enum_constants_make_implicit_calls():
    check("""
        #- A.java
        class Lid { public void close() {} }
        class Cursor { public boolean hasNext() {} public Lid next() {} }
        class Rack { public void close() {} public Cursor iterator() {} }
        enum Heat {
            LOW(1),
            // ^ implicit A.java:Heat.Heat(int)
            HIGH("hot");
            // ^ implicit A.java:Heat.Heat(String)
            Heat(int degrees) {}
            Heat(String name) {}
        }
        class A {
            void f(Rack rack, Lid[] lids) {
                try (var opened = open()) {}
                // ^ implicit A.java:Rack.close
                try (rack) {}
                // ^ implicit A.java:Rack.close
                for (Lid lid : rack) {}
                // ^ implicit A.java:Rack.iterator, A.java:Cursor.hasNext, A.java:Cursor.next
                for (Lid lid : lids) lid.close();
                // ^ implicit nothing
            }
            Rack open() {}
        }
    """)
