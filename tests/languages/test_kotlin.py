"""Kotlin's rules, each with a decoy."""

import pytest
from resolver import check, resolve

from graphify.extract.file import extract
from graphify.languages.kotlin import LANGUAGES

PARTS = """
        #- parts.kt
        package app
        class Oven {
            fun heat() {}
        }
        class Kiln {
            fun heat() {}
        }
        #- a.kt
        package app
"""


def test_imports_aliases_and_private_functions():
    check("""
        #- one.kt
        package one
        fun bake() {}
        fun rest() {}
        class Oven
        #- two.kt
        package two
        fun bake() {}
        fun cool() {}
        val oven = one.Oven()
        #- hidden.kt
        package app
        private fun cool() {}
        #- a.kt
        package app
        import one.bake as roast
        // ^ imports one.kt
        import two.*
        import two.oven
        // ^ imports two.kt
        fun run() {
            roast()
            // ^ calls one.kt:bake
            bake(); cool()
            // ^ calls two.kt:bake, two.kt:cool
            one.rest()
            // ^ calls one.kt:rest
        }
    """)


def test_companions_are_seen_through_their_class_and_from_subclasses():
    check("""
        #- a.kt
        package app
        open class Pool {
            fun open(size: Int) = open()
            // ^ calls a.kt:Pool.open()
            companion object {
                fun open() = Pool()
                fun limit() = 3
            }
        }
        class Lake : Pool() {
        // ^ inherits a.kt:Pool; calls a.kt:Pool
            fun depth() = limit()
            // ^ calls a.kt:Pool.limit
            companion object Factory {
                operator fun invoke(name: String) = Lake()
            }
        }
        fun limit() = 4
        fun Pool.Companion.shared() = open()
        // ^ calls a.kt:Pool.open()
        fun run() {
            Pool.open().open(1)
            // ^ calls a.kt:Pool.open(), a.kt:Pool.open(Int)
            Pool.Companion.limit()
            // ^ calls a.kt:Pool.limit
            Pool.shared()
            // ^ calls a.kt:shared
            Lake("Erie")
            // ^ calls a.kt:Lake.Factory.invoke
        }
    """)


def test_scope_functions_give_this_and_it():
    check(
        PARTS
        + """
        fun heat() {}
        fun run(oven: Oven?, kiln: Kiln) {
            oven?.let { it.heat() }
            // ^ calls parts.kt:Oven.heat
            with(kiln) { heat() }
            // ^ calls parts.kt:Kiln.heat
            oven?.also { kiln.apply { it.heat() } }
            // ^ calls parts.kt:Oven.heat
            kiln.run { oven }?.heat()
            // ^ calls parts.kt:Oven.heat
            kiln.let { heat() }
            // ^ calls a.kt:heat
        }
    """
    )


def test_builders_have_receivers_and_labelled_this():
    check(
        PARTS
        + """
        fun oven(watts: Int = 1, setUp: Oven.() -> Unit) {}
        class Shop {
            fun heat() {}
            fun open() = oven(2) {
                heat()
                // ^ calls parts.kt:Oven.heat
                this@Shop.heat()
                // ^ calls a.kt:Shop.heat
            }
            fun Kiln.fire() = oven {
                this@fire.heat()
                // ^ calls parts.kt:Kiln.heat
            }
            fun mix(kiln: Kiln) = kiln.apply { oven { this@apply.heat() } }
            // ^ calls a.kt:oven, parts.kt:Kiln.heat
        }
    """
    )


def test_extensions_are_chosen_by_receiver_and_yield_to_members():
    check(
        PARTS
        + """
        fun Oven.clean(hard: Boolean) {}
        fun Kiln.clean(tool: String) {}
        fun Oven.heat() {}
        fun Oven.heat(degrees: Int) {}
        fun Library.polish() {}
        fun OtherLibrary.polish() {}
        val Oven.twin: Kiln get() = Kiln()
        infix fun Oven.beside(other: Kiln) = other
        fun Kiln.reset() = clean(unknown())
        // ^ calls a.kt:clean(Kiln,String)
        fun run(oven: Oven, library: Library) {
            oven.heat()
            // ^ calls parts.kt:Oven.heat
            oven.heat(200)
            // ^ calls a.kt:heat(Oven,Int)
            oven.twin.heat()
            // ^ calls a.kt:twin, parts.kt:Kiln.heat
            (oven beside Kiln()).reset()
            // ^ calls a.kt:beside, parts.kt:Kiln, a.kt:reset
            library.polish()
            // ^ calls a.kt:polish(Library)
            library.reset()
            // ^ calls nothing
            fun Oven.dust() = twin
            oven.dust().heat()
            // ^ calls a.kt:dust, parts.kt:Kiln.heat
        }
    """
    )


def test_a_variable_hides_a_function_only_if_it_can_be_called():
    check("""
        #- a.kt
        fun done() {}
        fun size() = 1
        class Task {
            operator fun invoke() {}
        }
        class Job(val task: Task) {
            fun run(done: () -> Unit, size: Int) {
                done(); size()
                // ^ calls a.kt:size
                task()
                // ^ calls a.kt:Task.invoke
            }
        }
    """)


def test_properties_delegates_and_destructuring():
    check(
        PARTS
        + """
        data class Pair2(val oven: Oven, val kiln: Kiln)
        class Shop(private val pairs: Map<String, Pair2>) {
            val lazy by lazy { Oven() }
            val computed get() = Kiln()
            fun run() {
                lazy.heat()
                // ^ calls parts.kt:Oven.heat
                computed.heat()
                // ^ calls a.kt:Shop.computed, parts.kt:Kiln.heat
                for ((_, pair) in pairs) pair.oven.heat()
                // ^ calls parts.kt:Oven.heat
                pairs.values.forEach { (_, second) -> second.heat() }
                // ^ calls parts.kt:Kiln.heat
                pairs["a"]!!.copy().kiln.heat()
                // ^ calls parts.kt:Kiln.heat
            }
        }
    """
    )


def test_every_default_and_vararg_counts_for_overloads():
    check("""
        #- a.kt
        fun mix(a: String, b: Int = 1, c: Int = 2, d: Int = 3) {}
        fun mix(a: Int, b: Int, vararg rest: Int) {}
        fun run() {
            mix("a", c = 1)
            // ^ calls a.kt:mix(String,Int,Int,Int)
            mix(1, 2, 3, 4, 5)
            // ^ calls a.kt:mix(Int,Int,Int...)
        }
    """)


def test_smart_casts():
    check(
        PARTS
        + """
        sealed interface Reply<T>
        class Ok<T>(val body: T) : Reply<T>
        fun Any.warm() {
            if (this is Kiln) heat()
            // ^ calls parts.kt:Kiln.heat
        }
        fun run(thing: Any, reply: Reply<Kiln>) {
            when (thing) {
                is Oven -> thing.heat()
                // ^ calls parts.kt:Oven.heat
                is Kiln -> { thing.heat() }
                // ^ calls parts.kt:Kiln.heat
            }
            if (reply is Ok) reply.body.heat()
            // ^ calls parts.kt:Kiln.heat
            if (thing !is Oven) return
            thing.heat()
            // ^ calls parts.kt:Oven.heat
        }
    """
    )


def test_a_smart_cast_to_an_interface_keeps_the_own_type():
    check(
        PARTS
        + """
        interface Timed {
            fun start()
        }
        fun run(oven: Oven) {
            if (oven is Timed) { oven.start(); oven.heat() }
            // ^ calls a.kt:Timed.start, parts.kt:Oven.heat
        }
    """
    )


def test_alternatives_have_their_common_type():
    check("""
        #- a.kt
        interface Shape {
            fun draw()
        }
        class Disc : Shape {
        // ^ implements a.kt:Shape
            override fun draw() {}
            // ^ overrides a.kt:Shape.draw
        }
        class Box : Shape {
            override fun draw() {}
        }
        fun run(disc: Disc, box: Box, round: Boolean) {
            listOf(disc, box).forEach { it.draw() }
            // ^ calls a.kt:Shape.draw
            (if (round) disc else box).draw()
            // ^ calls a.kt:Shape.draw
        }
    """)


def test_constructors_enums_and_functional_interfaces():
    check(
        PARTS
        + """
        open class Base(size: Int) {
            constructor() : this(1)
            // ^ defines constructor Base.Base; calls a.kt:Base
            open fun size() = 1
        }
        fun Base(name: String) = Base(2)
        // ^ calls a.kt:Base
        enum class Mode {
            FAST { override fun tool() = Oven() };
            // ^ overrides a.kt:Mode.tool
            open fun tool() = Oven()
        }
        fun interface Listener {
            fun on(kiln: Kiln)
        }
        class Shop {
            fun size() = 2
            val base = object : Base(size()) {}
            // ^ calls a.kt:Base, a.kt:Shop.size
        }
        fun run() {
            Listener { it.heat() }
            // ^ calls a.kt:Listener, parts.kt:Kiln.heat
            Mode.valueOf("FAST").tool()
            // ^ calls a.kt:Mode.tool
            listOf(Oven()).forEach(Oven::heat)
            // ^ references parts.kt:Oven, parts.kt:Oven.heat
        }
    """
    )


@pytest.mark.parametrize(
    "code",
    [
        "fun run() { val made = 1 + make<Oven>(1).heat() }",
        "fun run() = make<Oven> { }.heat()",
        "fun run() = !make<Oven>(1).heat()",
        "class One { val x = make<Oven>(1).heat() }",
        "fun run(x: Any) = when (x) {\nis Int if x > 1 -> 2\nelse -> make<Oven>(1).heat() }",
        "context(log: Log)\nfun run() = make<Oven>(1).heat()",
        'fun run() = $$"a" + make<Oven>(1).heat()',
        "fun run(dynamic: Int) = make<Oven>(dynamic.size).heat()",
        "class One\nprivate constructor(x: Int) { init { make<Oven>(1).heat() } }",
    ],
)
def test_syntax_that_the_grammar_misreads(code):
    code = code.replace("\n", "\n        ")
    check(f"""{PARTS}
        fun <T> make(x: Any): T = TODO()
        {code}
        // ^ calls a.kt:make, parts.kt:Oven.heat
    """)


def test_kotlin_calls_java():
    check("""
        #- Shop.java
        package app;
        import java.util.List;
        public class Shop {
            public static Shop open() { return null; }
            public List<Till> getTills() { return null; }
            public boolean isOpen() { return true; }
            public void setOpen(boolean open) {}
            public String getName() { return ""; }
            public void put(int count) {}
            public void put(Object thing) {}
        }
        #- Till.java
        package app;
        public class Till { public void ring() {} }
        #- a.kt
        package app
        fun String.shout() {}
        class Branch : Shop() {
            fun count() = tills.size
            // ^ calls Shop.java:Shop.getTills
        }
        fun run(name: Int) {
            val shop = Shop.open()
            // ^ calls Shop.java:Shop.open
            shop.tills.map { it.ring() }
            // ^ calls Shop.java:Shop.getTills, Till.java:Till.ring
            if (shop.isOpen) shop.isOpen = false
            // ^ calls Shop.java:Shop.isOpen, Shop.java:Shop.setOpen
            shop.getName().shout()
            // ^ calls Shop.java:Shop.getName, a.kt:shout
            shop.put(1)
            // ^ calls Shop.java:Shop.put(int)
            shop.put(shop)
            // ^ calls Shop.java:Shop.put(Object)
            shop.apply { println(name) }
            // ^ calls nothing
        }
    """)


def test_java_calls_kotlin():
    check("""
        #- tools.kt
        package app
        class Till(val drawer: Drawer) {
            companion object {
                @JvmStatic fun make() = Till(Drawer)
            }
        }
        object Drawer {
            fun open() {}
        }
        fun Till.ring(times: Int) {}
        fun close() {}
        #- named.kt
        @file:JvmName("Doors")
        package app
        fun close(hard: Boolean = true) {}
        #- Shop.java
        package app;
        class Shop {
            void run(Till till) {
                Till.Companion.make();
                // ^ calls tools.kt:Till.make
                Till.make().getDrawer().open();
                // ^ calls tools.kt:Till.make, tools.kt:Drawer.open
                Drawer.INSTANCE.open();
                // ^ calls tools.kt:Drawer.open
                ToolsKt.ring(till, 2);
                // ^ calls tools.kt:ring
                Doors.close();
                // ^ calls named.kt:close
            }
        }
    """)


def test_an_imported_function_is_not_a_package():
    source = "import kotlinx.coroutines.launch\nimport okio.*\nimport java.util.Map.Entry\n"
    imports = resolve({"a.kt": source})["a.kt"].external_imports
    assert [name for _, name in imports] == ["kotlinx.coroutines", "okio", "java.util"]


@pytest.mark.parametrize(
    "code",
    [
        "fun inline() {}\nfun g() {\n    inline()\n    inline()\n}",
        "fun g(a: A) {\n    a.let { override -> override.x }\n}",
        "class B {\n    var x = 1; private set\n    val y = 2\n}",
        "class B {\n    val x\n        @Input get() = 1\n}",
        "class B { companion object { const val X = 1 } }",
        'enum class B {\n    C { override fun toString() = "${1}" };\n}',
        "fun g() {\n    val a = 1\n    set(a, 2)\n}",
        "val g = suspend {\n}",
        "fun g() {\n    try {\n    }\n    catch (e: A) {\n    }\n    catch (e: B) {\n    }\n}",
    ],
)
def test_syntax_that_the_grammar_rejects(code):
    source = f"{code}\n".encode()
    assert not extract(source, LANGUAGES[0]).has_errors


@pytest.mark.parametrize(
    "statement",
    [
        "ovens.forEach(fun(oven) { oven.heat() })",
        "ovens.mapTo(HashSet()) { it.heat() }",
        "ovens.sortedWith(compareBy { it.heat() })",
        "kilns.zip(ovens) { _, oven -> oven.heat() }",
        "kilns.zip(ovens).toMap().forEach { _, oven -> oven.heat() }",
        "any as Oven; any.heat()",
        "val oven = any as Oven; any.heat()",
        "any as? Oven ?: return; any.heat()",
        'if (any !is Oven) error(""); any.heat()',
    ],
)
def test_a_receiver_is_typed(statement):
    check(f"""{PARTS}
        fun run(ovens: List<Oven>, kilns: List<Kiln>, any: Any) {{
            {statement}
            // ^ calls parts.kt:Oven.heat
        }}
    """)


def test_an_argument_widens_the_variable_of_an_extension():
    check(f"""{PARTS}
        interface Part
        class Door : Part
        fun <T : Part> T.copyFrom(other: T) {{}}
        fun run(door: Door, part: Part, oven: Oven) {{
            door.copyFrom(part)
            // ^ calls a.kt:copyFrom
            door.copyFrom(oven)
            // ^ calls nothing
        }}
    """)


def test_a_secondary_constructor_calls_an_empty_primary_one():
    check("""
        #- a.kt
        class Tray() {
            constructor(size: Int) : this()
            // ^ calls a.kt:Tray
        }
    """)
