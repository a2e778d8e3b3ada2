"""Java: one rule a test, each with a decoy."""

import textwrap

import pytest
from resolver import check, resolve

from graphify.languages.java.modules import package_of

PETS = """
#- p/Cat.java
package p;
public class Cat { public Cat feed() {} public int age() {} }
#- p/Dog.java
package p;
public class Dog { public Dog feed() {} public int age() {} }
"""
CAT = "// ^ calls p/Cat.java:Cat.feed"
DOG = "// ^ calls p/Dog.java:Dog.feed"


def check_types(text):
    check(f"{PETS}#- p/A.java\npackage p;\nimport java.util.*;\n{textwrap.dedent(text)}")


@pytest.mark.parametrize(
    "statement",
    [
        "for (var each : cats) each.feed();",
        "for (Map.Entry<Dog, Cat> e : byDog.entrySet()) e.getValue().feed();",
        "byDog.forEach((dog, cat) -> cat.feed());",
        "cats.stream().filter(c -> true).findFirst().orElseThrow().feed();",
        "byDog.keySet().stream().map(d -> cats.get(0)).collect(Collectors.toList()).get(0).feed();",
        "cats.sort(Comparator.comparing(c -> c.feed()));",
        "cats.stream().collect(Collectors.toMap(c -> c.feed(), c -> 1));",
        "Arrays.asList(grid[0]).get(0).feed();",
        "grid[0][1].feed();",
        "Collector.of(Cat::new, (cat, item) -> cat.feed(), (a, b) -> a);",
        "byDog.entrySet().stream().map(Map.Entry::getValue).forEach(c -> c.feed());",
        "Stream.of(cats, cats).flatMap(List::stream).forEach(c -> c.feed());",
        "cats.stream().map(Optional::of).map(Optional::get).forEach(c -> c.feed());",
        "StreamSupport.stream(cats.spliterator(), false).forEach(c -> c.feed());",
        "any.getClass().getAnnotation(Cat.class).feed();",
        "Cat old[][] = null; old[0][0].feed();",
        "var cube = new Cat[1][2][]; cube[0][0][0].feed();",
        "rest[0].feed();",
        "((Cat) any).feed();",
        "Cat.class.cast(any).feed();",
        "if (any instanceof Dog pet) {} else if (any instanceof Cat pet) pet.feed();",
        "if (!(any instanceof Cat pet)) return; pet.feed();",
        "switch (any) { case Dog pet -> {} case Cat pet -> pet.feed(); }",
        "if (any instanceof Pair(var dog, var cat)) cat.feed();",
        "switch (any) { case Pair(Dog dog, Cat cat) -> cat.feed(); }",
        "pair.cat().feed();",
        "try (var pet = cats.get(0)) { pet.feed(); }",
        "{ Dog cats = null; } cats.get(0).feed();",
        "java.util.function.Consumer<Cat> action = c -> c.feed();",
        "handler = c -> c.feed();",
        "(switch (1) { case 1 -> cats.get(0); default -> null; }).feed();",
    ],
)
def test_a_receiver_is_typed(statement):
    check_types(f"""
        record Pair(Dog dog, Cat cat) {{}}
        interface Handler {{ void handle(Cat cat); }}
        class A {{
            Handler handler;
            void f(List<Cat> cats, Map<Dog, Cat> byDog, Cat[][] grid, Object any, Pair pair,
                   Cat... rest) {{
                {statement}
                {CAT}
            }}
        }}
    """)


def test_imports_hide_the_package_which_hides_wildcards():
    check(f"""{PETS}
#- q/Cat.java
package q;
public class Cat {{ public static Cat feed() {{}} public static final p.Dog PAL = null; }}
#- q/Dog.java
package q;
public class Dog {{ public static Dog feed() {{}} }}
#- q/A.java
package q;
import p.*;
import p.Cat;
import static q.Cat.PAL;
// ^ imports q/Cat.java
class A {{
    void f(Cat cat, Dog dog) {{
        cat.feed();
        {CAT}
        dog.feed();
        // ^ calls q/Dog.java:Dog.feed
        q.Cat.feed();
        // ^ calls q/Cat.java:Cat.feed
        PAL.feed();
        {DOG}
    }}
}}
""")


def test_a_method_hides_no_variable():
    check_types(f"""
        class Base {{ Cat pet; }}
        class A extends Base {{
            Dog pet() {{}}
            void f(Cat held) {{
                pet.feed();
                {CAT}
                Runnable later = this::pet;
                // ^ references p/A.java:A.pet
                new Object() {{ Dog held() {{ held.feed(); }} }};
                {CAT}
            }}
        }}
    """)


def test_overloads_go_by_number_then_type():
    check_types("""
        class Base { void put(Dog dog) {} }
        class A extends Base {
            void put(Object any) {}
            void put(long n) {}
            void put(long... many) {}
            void put(Integer n) {}
            void put(String text, Object... more) {}
            void f(Dog dog, Cat cat) {
                put(dog);
                // ^ calls p/A.java:Base.put
                put(cat);
                // ^ calls p/A.java:A.put(Object)
                put(1);
                // ^ calls p/A.java:A.put(long)
                put("a" + 1, cat, dog);
                // ^ calls p/A.java:A.put(String,Object...)
            }
        }
    """)


def test_a_call_that_fits_nothing_here_is_the_library_s():
    check_types("""
        interface Closing { void close(); }
        class A extends java.io.PrintWriter implements Closing {
            void print(Cat cat) {}
            public void close() {
                print("text");
                // ^ calls nothing
                print();
                // ^ calls nothing
                super.close();
                // ^ calls nothing
            }
        }
    """)


def test_constructors_call_each_other():
    check_types("""
        interface Marked {}
        class Base implements Marked {
            Base(int n) { super(); }
            // ^ calls nothing
        }
        class A extends Base {
            A() { this(1); }
            // ^ calls p/A.java:A.A(int)
            A(int n) { super(n); }
            // ^ calls p/A.java:Base.Base
        }
    """)


def test_inner_and_anonymous_classes_see_their_bases_then_what_is_around():
    check_types(f"""
        class A {{
            void feed() {{}}
            void rest() {{}}
            Object pet = new Cat() {{
                public int age() {{
                    // ^ overrides p/Cat.java:Cat.age
                    feed();
                    {CAT}
                    A.this.feed(); rest();
                    // ^ calls p/A.java:A.feed, p/A.java:A.rest
                }}
            }};
        }}
    """)


def test_an_inner_class_is_made_on_its_outer_object():
    check_types("""
        class Home { class Cat {} }
        class A { void f(Home home) { home.new Cat(); } }
        // ^ calls p/A.java:Home.Cat
    """)


def test_a_class_s_method_comes_before_its_interface_s():
    check_types("""
        interface Feeder<T> { void feed(T pet); }
        class Base<T extends Cat> implements Feeder<T> { public void feed(T pet) {} }
        class Kitten extends Cat {}
        interface KittenFeeder extends Feeder<Kitten> {}
        class Middle extends Base<Kitten> implements KittenFeeder {}
        class A extends Middle { void f(Kitten cat) { super.feed(cat); } }
        // ^ calls p/A.java:Base.feed
    """)


def test_enums():
    check_types("""
        enum A {
            ONE { void run() {} };
            // ^ overrides p/A.java:A.run; defines method A.ONE.run, variant A.ONE
            void run() {}
            void stop() {}
            static void f() {
                for (var each : values()) each.run();
                // ^ calls p/A.java:A.run
                A.ONE.stop();
                // ^ calls p/A.java:A.stop
            }
        }
    """)


def test_a_self_bounded_builder_chains():
    check_types("""
        class A<T extends A<T>> {
            T first() {} T second() {} T third() {}
            void f(A<?> other) {
                first().second().third();
                // ^ calls p/A.java:A.first, p/A.java:A.second, p/A.java:A.third
                other.first().second().third();
                // ^ calls p/A.java:A.first, p/A.java:A.second, p/A.java:A.third
            }
        }
    """)


def test_annotations_are_references():
    check_types("""
        @interface Keeps { Class<?> value(); }
        @Keeps(Cat.class)
        // ^ references p/A.java:Keeps, p/Cat.java:Cat
        class A {}
    """)


def test_an_import_is_of_the_package_before_the_type():
    assert package_of("java.util.Map.Entry") == package_of("java.util") == "java.util"


def test_a_summary_keeps_the_names_that_it_links():
    resolved = resolve({"A.java": "/** Feeds a {@link Cat}. */\nclass A {}"})
    assert resolved["A.java"].symbols[-1].doc == "Feeds a Cat."
