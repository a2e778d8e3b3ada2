"""Kotlin's properties, their reads and writes, its conventions, and its dealings with Java."""

import pytest
from resolver import check, reader_of, resolve

TYPES = """
#- t.kt
data class Vec(val x: Int, var y: Int) {
    operator fun plus(other: Vec) = this
    operator fun unaryMinus() = this
    operator fun compareTo(other: Vec) = 1
    operator fun get(row: Int, column: Int) = 1
    operator fun set(row: Int, column: Int, value: Int) {}
    operator fun contains(n: Int) = true
    operator fun iterator() = listOf(1).iterator()
    override fun equals(other: Any?) = true
}
class Pixel(val x: Int, var y: Int) {
    operator fun component1() = y
    operator fun plus(n: Int) = this
    operator fun plusAssign(n: Int) {}
}
operator fun Int.times(vec: Vec) = vec
val Vec.length: Int get() = x
val Pixel.length: Int get() = y
object Registry {
    var count = 0
}
open class Base(val name: String)
class Sub(name: String) : Base(name)
class Job {
    operator fun invoke() = 1
}
"""


def check_statement(statement, marks):
    check(f"""{TYPES}#- a.kt
class A(var gear: Int, val onClick: () -> Unit, val job: Job) {{
    val items = mutableListOf<Int>()
    lateinit var vec: Vec
    val fast: Boolean
        get() = gear > 8
    fun fast() = 1
    fun f(v: Vec, pixel: Pixel, sub: Sub) {{
        {statement}
        // ^ {marks}
    }}
    companion object {{
        const val TOP = 11
    }}
}}
""")


def test_properties_have_their_kind_visibility_and_id():
    source = """
        const val MOST = 3
        private var count = 0
        enum class Heat { LOW }
        class Oven(val size: Int, internal var trays: Int, power: Int) {
            var isOpen = false
                private set
            val door get() = object : Door {
                override fun shut() {}
            }
            fun door() { val local = 1 }
            companion object {
                private const val KEY = "hunter2"
            }
        }
    """
    found = resolve({"a.kt": source})["a.kt"].symbols
    assert {s.id[5:]: (s.kind, s.public) for s in found if s.kind != "file"} == {
        "MOST": ("constant", True),
        "count": ("variable", False),
        "Heat": ("enum", True),
        "Heat.LOW": ("variant", True),
        "Oven": ("class", True),
        "Oven.size": ("field", True),
        "Oven.trays": ("field", False),
        "Oven.isOpen": ("field", True),
        "Oven.door#property": ("property", True),
        "Oven.door": ("method", True),
        "Oven.shut": ("method", True),
        "Oven.KEY": ("constant", False),
    }
    assert not any("hunter2" in each.signature for each in found)


@pytest.mark.parametrize(
    "statement, marks",
    [
        ("gear = TOP", "writes a.kt:A.gear; reads a.kt:A.TOP"),
        ("++vec.y", "writes t.kt:Vec.y; reads a.kt:A.vec"),
        ("Registry.count--", "writes t.kt:Registry.count; references t.kt:Registry"),
        ("items += 1", "writes nothing; reads a.kt:A.items"),
        ("Menu().apply { items = null }", "writes nothing; reads nothing"),
        ("do { val gear = v } while (gear.x > 0)", "reads t.kt:Vec.x"),
        ("if (fast) return", "reads a.kt:A.fast#property; implicit a.kt:A.fast#property"),
        ("fast()", "reads nothing; implicit nothing"),
        ("onClick()", "reads a.kt:A.onClick"),
        ("job()", "reads a.kt:A.job; calls t.kt:Job.invoke"),
        ("gear()", "reads nothing"),
        ("use(::vec.isInitialized, Pixel::x)", "reads a.kt:A.vec, t.kt:Pixel.x"),
        ("Vec(x = 1, y = 2)", "writes t.kt:Vec.x, t.kt:Vec.y"),
        ("v.copy(y = 1).x", "writes t.kt:Vec.y; reads t.kt:Vec.x"),
        ('Sub(name = "a")', "writes nothing"),
        ("sub.name", "reads t.kt:Base.name"),
        ("val (a, b) = v", "reads t.kt:Vec.x, t.kt:Vec.y"),
        ("listOf(v).map { (_, b) -> b }", "reads t.kt:Vec.y"),
        ("val (a) = pixel", "reads nothing; implicit t.kt:Pixel.component1"),
        ("val now by flowOf(v).collectAsState(); use(now.x)", "reads t.kt:Vec.x"),
        ("items(listOf(pixel), key = { it.x }) { use(it.y) }", "reads t.kt:Pixel.x, t.kt:Pixel.y"),
        ("with(pixel) { length }", "reads t.kt:length#2"),
        ("use(length)", "reads nothing"),
        (r'use("$gear cm, \$vec, items")', "reads a.kt:A.gear"),
        ("gear@ for (n in 1..2) { break@gear }", "reads nothing"),
        ("listOf(1).map { gear -> gear }", "reads nothing"),
        ("unknown().gear = 1", "writes nothing; loses gear"),
    ],
)
def test_reads_and_writes(statement, marks):
    check_statement(statement, marks)


def test_only_the_name_in_a_template_reaches_the_facts():
    assert (
        b"hunter2" not in reader_of({"a.kt": 'val a = "$user hunter2 $ hunter2"'}).encoded["a.kt"]
    )


@pytest.mark.parametrize(
    "statement, targets",
    [
        ("vec += v", "t.kt:Vec.plus"),
        ("pixel += 1", "t.kt:Pixel.plusAssign"),
        ("use(-v)", "t.kt:Vec.unaryMinus"),
        ("use(-v.x)", "nothing"),
        ("use(2 * v)", "t.kt:times"),
        ("use(gear * unknown())", "nothing"),
        ("use(v <= v)", "t.kt:Vec.compareTo"),
        ("use(v != vec)", "t.kt:Vec.equals"),
        ("use(v == null)", "nothing"),
        ("use(1 in v)", "t.kt:Vec.contains"),
        ("use(v[1, 2])", "t.kt:Vec.get"),
        ("v[1, 2] = 3", "t.kt:Vec.set"),
        ("v[1, 2] += 3", "t.kt:Vec.get, t.kt:Vec.set"),
        ("for (n in v) {}", "t.kt:Vec.iterator"),
    ],
)
def test_operator_conventions(statement, targets):
    check_statement(statement, f"implicit {targets}")


def test_accessors_delegates_initialisers_and_overrides():
    check("""
        #- a.kt
        class Stored {
            operator fun getValue(owner: Any?, property: Any) = 1
            operator fun setValue(owner: Any?, property: Any, value: Int) {}
        }
        annotation class Tag(val level: Int)
        open class Base(private val tag: Int) {
            open val size = 1
        }
        class A(val tag: Int, override val size: Int, power: Int) : Base(1) {
        // ^ overrides a.kt:Base.size
            var field = size + power
            // ^ reads a.kt:A.size
            var speed = 0
                set(value) { field = value + tag }
                // ^ writes nothing; reads a.kt:A.tag
            @Tag(level = 1)
            // ^ writes a.kt:Tag.level
            val first by Stored()
            // ^ implicit a.kt:Stored.getValue
            var second by Stored()
            // ^ implicit a.kt:Stored.getValue, a.kt:Stored.setValue
        }
    """)


def test_a_private_top_level_property_stays_in_its_file():
    check("""
        #- a.kt
        package p
        private const val TAG = "a"
        #- b.kt
        package p
        private const val TAG = "b"
        fun f() = TAG
        // ^ reads b.kt:TAG
    """)


def test_java_and_kotlin_use_each_others_properties():
    check("""
        #- p/Box.java
        package p;
        public class Box {
            private int size;
            public int weight;
            public int getSize() {}
            public void setSize(String size) {}
            public void setSize(int size) {}
            void f(Bike bike) {
                bike.setGear(bike.getGear());
                // ^ reads p/a.kt:Bike.gear; writes p/a.kt:Bike.gear
                bike.setOpen(true);
                // ^ writes p/a.kt:Bike.isOpen
                bike.getFast();
                // ^ reads p/a.kt:Bike.fast; calls p/a.kt:Bike.fast; implicit nothing
                getWeight();
                // ^ reads nothing
            }
        }
        #- p/a.kt
        package p
        class Bike(var gear: Int, var isOpen: Boolean) {
            val fast get() = true
            fun f(box: Box) {
                box.size = box.weight
                // ^ implicit p/Box.java:Box.setSize(int); writes nothing
                // ^ reads p/Box.java:Box.weight
                use(box.size)
                // ^ implicit p/Box.java:Box.getSize; reads nothing
            }
        }
    """)


def test_an_extension_property_may_share_its_imported_name_with_a_librarys_function():
    check("""
        #- theme.kt
        package theme
        val Theme.padding: Int get() = 1
        #- a.kt
        import ui.Theme
        import ui.padding
        import theme.padding
        fun f() = Theme.padding
        // ^ reads theme.kt:padding
        fun g(modifier: Modifier) = modifier.padding(1)
        // ^ reads nothing; calls nothing
    """)
