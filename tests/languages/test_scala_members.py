"""Scala's values, variables and cases, their reads and writes, and its implicit calls."""

import pytest
from resolver import check, resolve

TYPES = """
#- t.scala
case class Vec(x: Int, var y: Int) {
  def +(other: Vec) = this
  def unary_- = this
  def update(at: Int, value: Int) = ()
  def apply(at: Int) = 1
  def map(f: Int => Int) = this
  def flatMap(f: Int => Vec) = this
  def foreach(f: Int => Unit) = ()
  def withFilter(f: Int => Boolean) = this
  override def equals(other: Any) = true
}
class Pixel(val x: Int, var y: Int)
enum Heat { case Low }
case object Idle
object Even { def unapply(n: Int): Option[Int] = None }
object Limits { final val Most = 3 }
class Base(val name: String)
class Sub(name: String) extends Base(name)
"""


def check_statement(statement, marks):
    check(f"""{TYPES}#- a.scala
class A {{
  val items = ListBuffer[Int]()
  var vec: Vec = null
  val s = 1
  def size = 1
  def size_=(n: Int): Unit = ()
  def f(v: Vec, a: A, sub: Sub, any: Any) = {{
    {statement}
    // ^ {marks}
  }}
}}
""")


def test_data_has_its_kind_and_visibility():
    source = """
        val top = 1
        enum Heat { case Low }
        case class Door(width: Int)(implicit hinge: Hinge)
        class Oven(val size: Int, private var trays: Int, power: Int) {
          final val Most = 3
          private lazy val (left, right) = halves
          def heat(degrees: Int) = { val local = degrees }
        }
    """
    found = resolve({"a.scala": source})["a.scala"].symbols
    kinds = "field", "constant", "variant", "variable"
    assert {s.name: (s.kind, s.public) for s in found if s.kind in kinds} == {
        "top": ("variable", True),
        "Low": ("variant", True),
        "width": ("field", True),
        "size": ("field", True),
        "trays": ("field", False),
        "Most": ("constant", True),
        "left": ("field", False),
        "right": ("field", False),
    }


@pytest.mark.parametrize(
    "statement, marks",
    [
        ("v.y = v.x", "writes t.scala:Vec.y; reads t.scala:Vec.x"),
        ("v.y += 1", "writes t.scala:Vec.y; reads nothing"),
        ("v.y <= 1", "writes nothing; reads t.scala:Vec.y"),
        ("items += 1", "writes nothing; reads a.scala:A.items"),
        ("vec(1)", "reads a.scala:A.vec; calls t.scala:Vec.apply"),
        ("Vec(x = 1, y = 2)", "writes t.scala:Vec.x, t.scala:Vec.y"),
        ("v.copy(y = 1).x", "writes t.scala:Vec.y; reads t.scala:Vec.x"),
        ("use(vec = 1)", "writes nothing; reads nothing"),
        ("sub.name", "reads t.scala:Base.name"),
        ('use(s"$vec")', "reads a.scala:A.vec"),
        ("{ import Limits._; Most }", "reads t.scala:Limits.Most"),
        ("any match { case (Heat.Low, Idle) => 1 }", "references t.scala:Heat, t.scala:Idle"),
        ("any match { case Heat.Low | `s` => 1 }", "reads t.scala:Heat.Low, a.scala:A.s"),
        ("any match { case Some(vec) => vec }", "reads nothing"),
        ("unknown().y = 1", "writes nothing; loses y"),
    ],
)
def test_reads_and_writes(statement, marks):
    check_statement(statement, marks)


@pytest.mark.parametrize(
    "statement, marks",
    [
        ("a.size = 1", "implicit a.scala:A.size_=; calls a.scala:A.size_="),
        ("vec += v", "implicit t.scala:Vec.+; writes a.scala:A.vec"),
        ("v + v", "implicit nothing; calls t.scala:Vec.+"),
        ("use(-v)", "implicit t.scala:Vec.unary_-"),
        ("v == vec", "implicit t.scala:Vec.equals"),
        ("v(1) = 2", "implicit t.scala:Vec.update; calls t.scala:Vec.update"),
        ("any match { case Even(half) => half }", "implicit t.scala:Even.unapply"),
        ("for (n <- v) use(n)", "implicit t.scala:Vec.foreach"),
        ("for (n <- v) yield n", "implicit t.scala:Vec.map"),
        ("for (n <- v; m <- List(1)) yield n", "implicit t.scala:Vec.flatMap"),
        ("for (n <- v if n > 1) yield n", "implicit t.scala:Vec.withFilter"),
    ],
)
def test_implicit_calls(statement, marks):
    check_statement(statement, marks)


def test_a_val_overrides_a_val_or_a_def_unless_it_is_private():
    check("""
        #- a.scala
        trait Named { def name: String; val id: Int; private val cache = 1 }
        class A extends Named {
          val name = "a"
          // ^ overrides a.scala:Named.name
          val id = 1
          // ^ overrides a.scala:Named.id
          val cache = 2
          // ^ overrides nothing
        }
    """)


def test_an_export_adds_to_its_package_and_an_import_does_not():
    check("""
        #- side.scala
        package chess
        enum Side { case King, Queen, Rook }
        #- exports.scala
        package chess
        export Side.{ King, Queen }
        import Side.Rook
        #- a.scala
        package chess
        def f = List(Queen, Rook)
        // ^ reads side.scala:Side.Queen
    """)
