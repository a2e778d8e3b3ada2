"""Scala's rules, each with a decoy."""

import pytest
from resolver import check, resolve

PARTS = """
        #- parts.scala
        package app
        class Oven { def heat: Int = 1 }
        class Kiln { def heat: Int = 2 }
        #- a.scala
        package app
"""


def test_imports_rename_hide_and_start_from_values():
    check("""
        #- units.scala
        package units
        object Metric { def size = 1; def name = "m"; object Small { def tiny = 1 } }
        object Imperial { def size = 2; def name = "ft" }
        class Ruler { def measure = 1 }
        #- a.scala
        package app
        import units.Imperial.size, units.Ruler
        // ^ imports units.scala
        import units.Metric.{size => _, name as label, *}
        import Small._
        class Desk(ruler: Ruler) {
          import ruler._
          def run = size + label
          // ^ calls units.scala:Imperial.size, units.scala:Metric.name
          def more = tiny + measure
          // ^ calls units.scala:tiny, units.scala:measure
          def local = {
            import units.Imperial.name
            name
            // ^ calls units.scala:Imperial.name
          }
        }
    """)


def test_only_written_packages_are_open_and_package_objects_add_to_them():
    check("""
        #- top.scala
        package shop
        object Till { def ring = 1 }
        #- package.scala
        package shop
        package object back extends Logging { def stock = 1 }
        // ^ defines object shop.back, method shop.back.stock
        #- logging.scala
        package shop.back
        trait Logging { def log(text: String) = () }
        #- chained.scala
        package shop
        package back
        object Chained { def run = { Till.ring; log("" + stock) } }
        // ^ calls top.scala:Till.ring, logging.scala:Logging.log, package.scala:stock
        #- user.scala
        import shop._
        object User { def run = back.Chained.run }
        // ^ calls chained.scala:Chained.run
        #- dotted.scala
        package shop.back
        object Dotted { def run = Till.ring }
        // ^ calls nothing
    """)


def test_applying_a_name_finds_apply_or_the_class():
    check("""
        #- a.scala
        case class Point(x: Int, y: Int) { def norm = x }
        object Point { def apply(text: String): Point = new Point(1, 2); def origin = Point(0, 0) }
        // ^ calls a.scala:Point
        class Grid(size: Int) {
          def this() = this(1)
          // ^ defines constructor Grid.this; calls a.scala:Grid
          def apply(at: Int) = Point.origin
        }
        object Main {
          def grid = new Grid
          // ^ calls a.scala:Grid.this
          def run = Point("1,2").copy(x = 1).norm
          // ^ calls a.scala:Point.apply, a.scala:Point.norm
          def cell = grid(1).norm
          // ^ calls a.scala:Main.grid, a.scala:Grid.apply, a.scala:Point.norm
        }
    """)


def test_a_method_with_parameters_is_passed_and_not_called():
    check(
        PARTS
        + """
        object Main {
          def twin(oven: Oven) = new Kiln
          def run(ovens: List[Oven]) = ovens map twin foreach (_.heat)
          // ^ calls parts.scala:Kiln.heat; references a.scala:Main.twin, parts.scala:Oven
        }
    """
    )


def test_placeholders_cases_and_curried_lists_type_their_parameters():
    check(
        PARTS
        + """
        object Main {
          def using[A, B](tool: A)(work: A => B)(implicit log: Kiln): B = work(tool)
          def run(ovens: Seq[Oven], kiln: Kiln, named: Map[String, Kiln]) = {
            ovens.filter(_.heat > 1)
            // ^ calls parts.scala:Oven.heat
            ovens.foldLeft(kiln)((k, oven) => { k.heat; k })
            // ^ calls parts.scala:Kiln.heat
            ovens.foldLeft(kiln) { case (_, oven) => oven.heat }
            // ^ calls parts.scala:Oven.heat
            named foreach { case (_, each) => each.heat }
            // ^ calls parts.scala:Kiln.heat
            named.map(_._2.heat)
            // ^ calls parts.scala:Kiln.heat
            using(kiln) { k => ovens.head }.heat
            // ^ calls a.scala:Main.using, parts.scala:Oven.heat
            for (each <- named.values; same = each if same.heat > 0) yield 1
            // ^ calls parts.scala:Kiln.heat
          }
        }
    """
    )


def test_patterns():
    check(
        PARTS
        + """
        case class Pair(oven: Oven, kiln: Kiln)
        object Pair
        trait Timed { def start = 1 }
        object Hot { def unapply(text: String): Option[Kiln] = None }
        object Main {
          def run(thing: Any, maybe: Option[Oven], kilns: List[Kiln]) = {
            thing match {
              case Pair(_, second) => second.heat
              // ^ calls parts.scala:Kiln.heat
              case found: Oven => found.heat
              // ^ calls parts.scala:Oven.heat
              case Hot(found) => found.heat
              // ^ calls a.scala:Hot.unapply, parts.scala:Kiln.heat
            }
            maybe match { case all @ Some(found) => found.heat }
            // ^ calls parts.scala:Oven.heat
            kilns.head match { case both: Timed => both.start + both.heat }
            // ^ calls a.scala:Timed.start, parts.scala:Kiln.heat
            kilns match { case first :: _ => first.heat }
            // ^ calls parts.scala:Kiln.heat
          }
        }
    """
    )


def test_later_traits_come_first_and_self_types_lend_members():
    check("""
        #- a.scala
        class Base(size: Int) { def run = 0; def size = 1 }
        trait One extends Base { override def run = 1 }
        trait Two extends Base { override def run = 2 }
        trait Three
        trait Part { self: Whole =>
        // ^ inherits nothing
          def go = extra + self.run
          // ^ calls a.scala:Whole.extra, a.scala:Whole.run
        }
        class Whole extends Base(1) with Three with One with Two with Part {
        // ^ inherits a.scala:Base; mixes_in a.scala:One, a.scala:Two, a.scala:Three, a.scala:Part
          override def run = super.run + super[One].run
          // ^ calls a.scala:Two.run, a.scala:One.run
          def extra = (new Base(1) with Two with One).run
          // ^ calls a.scala:Base, a.scala:One.run
        }
        object Outer {
          def size = 2
          object Inner extends Base(size)
          // ^ calls a.scala:Base, a.scala:Outer.size
        }
    """)


def test_implicit_classes_and_conversions():
    check(
        PARTS
        + """
        class Tap[A](value: A) { def tap(f: A => Unit): A = value }
        object Syntax {
          implicit class OvenOps(oven: Oven) { def clean = 1; def heat = 0 }
          implicit class KilnOps(kiln: Kiln) { def clean = 2 }
          implicit def tapping[A](value: A): Tap[A] = new Tap(value)
        }
        object Main {
          def without(kiln: Kiln) = kiln.clean
          // ^ calls nothing
          def run(oven: Oven, kiln: Kiln) = {
            import Syntax._
            kiln.clean
            // ^ calls a.scala:KilnOps.clean
            oven.tap(_.heat).clean
            // ^ calls a.scala:Tap.tap, parts.scala:Oven.heat, a.scala:OvenOps.clean
          }
        }
        object Named {
          import Syntax.KilnOps
          def run(kiln: Kiln) = kiln.clean
          // ^ calls a.scala:KilnOps.clean
        }
    """
    )


def test_an_abstract_type_is_what_the_receiver_makes_it():
    check(
        PARTS
        + """
        trait Store {
          type Item
          val first: Item
          def each(work: Item => Unit): Item
        }
        object Ovens extends Store { type Item = Oven }
        object Kilns extends Store {
          type Item = Kiln
          def run = each(_.heat)
          // ^ calls a.scala:Store.each, parts.scala:Kiln.heat
          def other = Ovens.first.heat
          // ^ calls parts.scala:Oven.heat
        }
    """
    )


def test_a_library_overload_and_a_value_are_not_the_method():
    check("""
        #- a.scala
        class Printer extends LibraryPrinter {
          def print(text: String) = print(text, 1)
          // ^ calls nothing
          def width = 1
        }
        class Wide extends Printer {
          override val width = Library.width
          def run = print("" + width)
          // ^ calls a.scala:Printer.print
        }
    """)


def test_scala_2_may_use_the_keywords_of_scala_3_as_names():
    check("""
        #- a.scala
        class Parser {
          def inline(end: Boolean) = 1
          def export(enum: Int) = 2
          def run = { val text = export(inline(end = false)) }
          // ^ calls a.scala:Parser.inline, a.scala:Parser.export
        }
    """)


def test_scala_3():
    check(
        PARTS
        + """
        enum Fuel:
          case Gas, Wood
          case Mixed(kiln: Kiln)
          def price = 1
        object Fuel:
          def best = Gas
        extension (oven: Oven)
          def clean = oven.heat
          // ^ calls parts.scala:Oven.heat
          def twice(times: Int) = clean
        extension [A](items: List[A]) def second: A = items.head
        trait Show[A]:
          def show(value: A): String
          extension (value: A) def shown: String = show(value)
        given plain: Show[Oven] with
          def show(value: Oven) = ""
          // ^ overrides a.scala:Show.show
        class Shop(oven: Oven, kiln: Kiln):
          export oven.heat
        @main def run(oven: Oven, kilns: List[Kiln])(using shop: Shop) =
          Fuel.best.price
          // ^ calls a.scala:Fuel.best, a.scala:Fuel.price
          Fuel.Mixed(Kiln()).price
          // ^ calls a.scala:Fuel.Mixed, parts.scala:Kiln, a.scala:Fuel.price
          oven.clean + kilns.second.heat
          // ^ calls a.scala:clean, a.scala:second, parts.scala:Kiln.heat
          kilns.foreach: kiln =>
            kiln.heat
            // ^ calls parts.scala:Kiln.heat
          kilns.foreach:
            case kiln => kiln.heat
            // ^ calls parts.scala:Kiln.heat
          shop.heat
          // ^ calls parts.scala:Oven.heat
          summon[Show[Oven]].show(oven)
          // ^ calls a.scala:Show.show
          plain.show(oven)
          // ^ calls a.scala:plain.show
    """
    )


def test_scala_3_without_braces():
    check(
        PARTS
        + """
        opaque type Heat = Int
        object Heat:
          def apply(degrees: Int): Heat = degrees
          extension (heat: Heat) def isHigh = heat > 200
        end Heat
        trait Warm[A]:
          extension (value: A) def warm: Kiln
        trait Task:
          def run(): Oven
        def run[A: Warm](thing: A, ovens: List[Oven]) =
          if Heat(1).isHigh then 1 else 2
          // ^ calls a.scala:Heat.apply, a.scala:isHigh
          thing.warm.heat
          // ^ calls a.scala:Warm.warm, parts.scala:Kiln.heat
          val task = new Task:
            def run() = Oven()
            // ^ overrides a.scala:Task.run
          for
            oven <- ovens
            if oven.heat > 1
            // ^ calls parts.scala:Oven.heat
          do println(1)
          try ovens.head.heat
          // ^ calls parts.scala:Oven.heat
          catch case kiln: Kiln => kiln.heat
          // ^ calls parts.scala:Kiln.heat
          ovens.headOption match
            case Some(oven) if oven.heat > 1 => 1
            // ^ calls parts.scala:Oven.heat
            case None => 2
          val (one, _) = (Kiln(), 2)
          while one.heat > 1 do s"${ovens(0).heat}"
          // ^ calls parts.scala:Kiln.heat, parts.scala:Oven.heat
    """
    )


def test_calls_to_and_from_java():
    check("""
        #- Shop.java
        package app;
        public class Shop {
            public static Shop open() { return null; }
            public int size() { return Till.make().drawer().pull(); }
            // ^ calls a.scala:Till.make, a.scala:Drawer.pull
        }
        #- a.scala
        package app
        class Drawer { def pull = 1 }
        class Till(val drawer: Drawer) extends Shop
        // ^ inherits Shop.java:Shop
        object Till {
          def make() = new Till(null)
          def run = Shop.open().size
          // ^ calls Shop.java:Shop.open, Shop.java:Shop.size
        }
    """)


def test_only_packages_count_as_outside_imports():
    source = (
        "import cats.syntax.all\nimport zio._\nimport Clock.now\nobject A { import global._ }\n"
    )
    imports = resolve({"a.scala": source})["a.scala"].external_imports
    assert [name for _, name in imports] == ["cats.syntax", "zio"]


@pytest.mark.parametrize(
    "statement",
    [
        "ovens match { case first :: second :: _ => second.heat }",
        "ovens match { case _ :+ last => last.heat }",
        "any match { case pair @ Pair(_, _) => pair.oven.heat }",
        "for (oven ← ovens) yield oven.heat",
        "val curried: Kiln => Oven => Int = kiln => oven => oven.heat",
        "(Nil ++ ovens).head.heat",
        "(ovens.head :: Nil).head.heat",
        "(if (ovens.isEmpty) Nil else ovens).map(_.heat)",
        "ovens.sliding(2).foreach(_.head.heat)",
    ],
)
def test_a_receiver_is_typed(statement):
    check(f"""{PARTS}
        case class Pair(kiln: Kiln, oven: Oven)
        def run(ovens: List[Oven], any: Any) = {{
          {statement}
          // ^ calls parts.scala:Oven.heat
        }}
    """)


def test_what_runs_apply():
    check(f"""{PARTS}
        trait Show[A] {{ def show: Int }}
        object Show {{ def apply[A](implicit found: Show[A]): Show[A] = found }}
        case class Row(cells: List[(Int, Int)])
        object Row {{ def apply(cells: (Int, Int)*): Row = ??? }}
        class Rack {{
          def apply(at: Int): Oven = ???
          def run(cells: List[(Int, Int)]) = {{
            Show[Oven].show
            // ^ calls a.scala:Show.apply, a.scala:Show.show
            this(1).heat
            // ^ calls a.scala:Rack.apply, parts.scala:Oven.heat
            this(1) = null
            // ^ calls nothing
            Row(1 -> 2)
            // ^ calls a.scala:Row.apply
            Row(cells)
            // ^ calls a.scala:Row
          }}
        }}
    """)


def test_a_name_for_self_means_the_type_that_declares_it():
    check("""
        #- a.scala
        trait Named[A]
        trait Format { self =>
          def name = ""
          def copy = new Format {
            override val name = self.name
            // ^ calls a.scala:Format.name
          }
          def named = new Named[Int] with Format
          // ^ calls a.scala:Named
        }
    """)


def test_a_body_comes_before_a_later_mixin_s_declaration():
    check("""
        #- a.scala
        trait Sends { def send(n: Int) = n }
        trait Channel { def send(n: Int): Int }
        class Actor extends Sends with Channel {
          def run = send(1)
          // ^ calls a.scala:Sends.send
        }
    """)


def test_an_anonymous_class_has_the_type_of_its_base():
    check("""
        #- a.scala
        trait Ops { def twice: Int }
        object Syntax {
          def ops = new Ops { def twice = 2 }
          def run = ops.twice
          // ^ calls a.scala:Syntax.ops, a.scala:Ops.twice
        }
    """)


def test_a_library_s_object_is_not_converted():
    check("""
        #- a.scala
        class Codec { def wrap(n: Int) = n }
        object Codec {
          implicit def fromName(name: String): Codec = ???
          def run = {
            java.nio.ByteBuffer.wrap(1)
            // ^ calls nothing
            "utf8".wrap(1)
            // ^ calls a.scala:Codec.wrap
          }
        }
    """)
