from resolver import check

PETS = """
        #- pets.dart
        class Cat { void feed() {} Dog toy() => Dog(); Dog get friend => Dog(); }
        class Dog { void feed() {} }
"""


def test_definitions():
    check("""
        #- a.dart
        class Box {
          Box();
          // ^ defines constructor Box.Box
          const Box.empty();
          // ^ defines constructor Box.empty
          shake() {}
          // ^ defines method Box.shake
          int get size => 1;
          // ^ defines property Box.size
          int operator [](int at) => 1;
          // ^ defines method Box.[]
        }
        mixin Loud {}
        // ^ defines trait Loud
        typedef Boxes = List<Box>;
        // ^ defines type Boxes
        typedef int Compare(Box a);
        // ^ defines type Compare
    """)


def test_packages_prefixes_and_combinators():
    check("""
        #- kit/pubspec.yaml
        name: tools
        #- kit/lib/tools.dart
        export 'src/saw.dart' show cut, join;
        import 'src/glue.dart';
        #- kit/lib/src/saw.dart
        void cut() {} void join() {} void sand() {} void _own() {}
        #- kit/lib/src/glue.dart
        void join() {} void stick() {} class Pot { Pot.open(); }
        #- app/lib/main.dart
        import 'package:tools/tools.dart' hide join;
        // ^ imports kit/lib/tools.dart
        import 'package:tools/src/glue.dart' as glue;
        import 'package:other/tools.dart';
        // ^ imports nothing
        void main() {
          cut(); join(); sand(); stick();
          // ^ calls kit/lib/src/saw.dart:cut
          glue.join(); new glue.Pot.open();
          // ^ calls kit/lib/src/glue.dart:join, kit/lib/src/glue.dart:Pot.open
        }
    """)


def test_parts_share_their_librarys_names():
    check(
        PETS
        + """
        #- lib.dart
        import 'pets.dart';
        part 'a.dart';
        part 'b.dart';
        void _top() { _first(); }
        // ^ calls a.dart:_first
        #- a.dart
        part of 'lib.dart';
        void _first() { _top(); second(); Dog(); }
        // ^ calls lib.dart:_top, b.dart:second, pets.dart:Dog
        #- b.dart
        part of 'lib.dart';
        void second() {}
        #- decoy.dart
        void _first() {}
        void second() {}
        #- user.dart
        import 'lib.dart';
        void use() { second(); _first(); }
        // ^ calls b.dart:second
    """
    )


def test_constructors():
    check("""
        #- a.dart
        Box parse() => const Box.empty();
        // ^ calls a.dart:Box.empty
        class Base { Base(); Base.sized(int n); }
        class Box extends Base {
          Box() : super.sized(1);
          // ^ calls a.dart:Base.sized
          Box.empty() : this();
          // ^ calls a.dart:Box.Box
          Box.full() : this.empty();
          // ^ calls a.dart:Box.empty
          Box.plain() : super() { this.open(); }
          // ^ calls a.dart:Base.Base, a.dart:Box.open
          factory Box.parse() => parse();
          // ^ calls a.dart:parse
          factory Box.other() = Crate;
          // ^ calls a.dart:Crate
          void open() {}
          void fill() { Box.full().open(); }
          // ^ calls a.dart:Box.full, a.dart:Box.open
        }
        class Crate implements Box {}
        enum Size {
          small(1),
          // ^ calls a.dart:Size.Size
          large(2);
          const Size(int n);
          void show() {}
        }
        void use() { Size.small.show(); }
        // ^ calls a.dart:Size.show
        void all() { for (final size in Size.values) size.show(); }
        // ^ calls a.dart:Size.show
    """)


def test_own_members_then_the_library_then_inherited_ones():
    check("""
        #- a.dart
        void log() {}
        void run() {}
        class Base { void log() {} void rest() {} }
        mixin First { void rest() {} }
        mixin Second on Base { void rest() { super.rest(); } }
        // ^ calls a.dart:Base.rest
        class Job extends Base with First, Second {
        // ^ inherits a.dart:Base; mixes_in a.dart:First, a.dart:Second
          static void run() {}
          void use() { log(); run(); rest(); }
          // ^ calls a.dart:log, a.dart:Job.run, a.dart:Second.rest
        }
    """)


def test_chains_and_cascades():
    check(
        PETS
        + """
        #- a.dart
        import 'pets.dart';
        T find<T>(int id) => throw id;
        Future<void> use(Cat? cat, Map<String, List<Dog>> dogs, Future<Cat> later) async {
          final same = Cat()
            ..toy().feed()
            // ^ calls pets.dart:Cat.toy, pets.dart:Dog.feed
            ..feed();
            // ^ calls pets.dart:Cat.feed
          same.friend.feed();
          // ^ calls pets.dart:Cat.friend, pets.dart:Dog.feed
          cat!.feed(); cat?.toy();
          // ^ calls pets.dart:Cat.feed, pets.dart:Cat.toy
          dogs['a']![0].feed();
          // ^ calls pets.dart:Dog.feed
          (await later).feed();
          // ^ calls pets.dart:Cat.feed
          final found = find<Dog>(1);
          // ^ calls a.dart:find
          found.feed();
          // ^ calls pets.dart:Dog.feed
          <Cat>[].map((each) => each.toy()).first.feed();
          // ^ calls pets.dart:Cat.toy, pets.dart:Dog.feed
          dogs.forEach((name, all) { for (final dog in all) dog.feed(); });
          // ^ calls pets.dart:Dog.feed
        }
    """
    )


def test_callbacks_take_their_types_from_fields():
    check(
        PETS
        + """
        #- a.dart
        import 'pets.dart' as p;
        typedef Walk = void Function(p.Dog dog);
        class Bowl {
          final void Function(p.Cat)? onCat;
          Walk? onDog;
          final p.Cat cat;
          Bowl({this.onCat, this.onDog, required this.cat}) { cat.feed(); }
          // ^ calls pets.dart:Cat.feed
        }
        void each(void visit(p.Dog dog)) {}
        void use(Bowl bowl) {
          Bowl(onDog: (it) => it.feed(),
          // ^ calls a.dart:Bowl.Bowl, pets.dart:Dog.feed
            onCat: (it) => it.feed());
          // ^ calls pets.dart:Cat.feed
          bowl.onDog = (it) => it.feed();
          // ^ calls pets.dart:Dog.feed
          each((it) => it.feed());
          // ^ calls a.dart:each, pets.dart:Dog.feed
        }
        class BowlState extends State<Bowl> { void build() { widget.cat.feed(); } }
        // ^ calls pets.dart:Cat.feed
    """
    )


def test_extensions_need_an_import_and_a_fitting_receiver():
    check(
        PETS
        + """
        #- cats.dart
        import 'pets.dart';
        extension Tricks on Cat {
          void roll() { feed(); }
          // ^ calls pets.dart:Cat.feed
          static void teach() {}
        }
        extension Lists<T> on List<T> { T get second => this[1]; }
        #- dogs.dart
        import 'pets.dart';
        extension Games on Dog { void roll() {} }
        #- unseen.dart
        extension on Object { void beg() {} }
        #- a.dart
        import 'cats.dart';
        import 'dogs.dart';
        import 'pets.dart';
        void use(List<Cat> cats) {
          cats.second.roll(); cats.first.beg(); Tricks.teach();
          // ^ calls cats.dart:Lists.second, cats.dart:Tricks.roll, cats.dart:Tricks.teach
        }
        class Puppy extends Dog { void play() { roll(); } }
        // ^ calls dogs.dart:Games.roll
        extension on Navigator { void showDialog() {} }
        class Page extends Widget { void open() { showDialog(); } }
        // ^ calls nothing
    """
    )


def test_promotion_and_patterns():
    check(
        PETS
        + """
        #- a.dart
        import 'pets.dart';
        void use(Object pet, (Cat, Dog) pair, dynamic any, Cat? maybe) {
          if (pet is Cat && pet.feed()) {}
          // ^ calls pets.dart:Cat.feed
          final (cat, dog) = pair;
          dog.feed(); any.feed();
          // ^ calls pets.dart:Dog.feed
          switch (pet) {
            case Cat(friend: final it): it.feed();
            // ^ calls pets.dart:Cat.friend, pets.dart:Dog.feed
            case Cat it: it.feed();
            // ^ calls pets.dart:Cat.feed
          }
          final Cat(:friend) = cat;
          friend.feed();
          // ^ calls pets.dart:Dog.feed
          if (maybe case final it?) it.feed();
          // ^ calls pets.dart:Cat.feed
          try {} on Cat catch (error) { error.feed(); }
          // ^ calls pets.dart:Cat.feed
          if (pet is! Dog) return;
          pet.feed();
          // ^ calls pets.dart:Dog.feed
        }
    """
    )


def test_dart_3():
    check(
        PETS
        + """
        #- a.dart
        import 'pets.dart';
        sealed class Shape { void draw() {} }
        base mixin class Round {}
        // ^ defines class Round
        abstract interface class Port {}
        // ^ defines interface Port
        final class Ring = Shape with Round;
        // ^ inherits a.dart:Shape; mixes_in a.dart:Round
        extension type Owner(Cat cat) { void care() { cat.feed(); } }
        // ^ calls pets.dart:Cat.feed
        ({Cat cat, Dog dog}) both() => throw 1;
        void use(Ring ring, Map<String, Dog> dogs, int n, (Cat, Dog) pair) {
          ring.draw(); both().dog.feed();
          // ^ calls a.dart:Shape.draw, a.dart:both, pets.dart:Dog.feed
          final pet = switch (n) { 1 => Cat(), _ => throw n };
          pet.feed();
          // ^ calls pets.dart:Cat.feed
          for (final MapEntry(:value) in dogs.entries) value.feed();
          // ^ calls pets.dart:Dog.feed
          [for (final dog in dogs.values) dog.feed()];
          // ^ calls pets.dart:Dog.feed
          final [first, ...] = <Cat>[];
          first.feed();
          // ^ calls pets.dart:Cat.feed
          final text = '${pet.toy()}';
          // ^ calls pets.dart:Cat.toy
          dogs.values.forEach(both);
          // ^ references a.dart:both
        }
    """
    )


def test_a_field_pattern_binds_its_variable_not_the_fields_name():
    check(
        PETS
        + """
        #- a.dart
        import 'pets.dart';
        void use(Cat cat, Cat friend) {
          final Cat(friend: other) = cat;
          other.feed();
          // ^ calls pets.dart:Dog.feed
          friend.feed();
          // ^ calls pets.dart:Cat.feed
        }
    """
    )


def test_variables_that_are_set_later_and_asynchronous_values():
    check(
        PETS
        + """
        #- a.dart
        import 'pets.dart';
        final shared = Cat(), spare = Dog();
        late Dog guard;
        Future<Cat> adopt() async => Cat();
        class Home {
          static final instance = Home._();
          Home._();
          late final _cats = <String, Cat>{};
          Stream<Dog> get dogs async* {}
          Future<void> open() async {
            spare.feed(); guard.feed();
            // ^ calls pets.dart:Dog.feed
            Home.instance._cats['tom']?.feed();
            // ^ calls pets.dart:Cat.feed
            await for (final dog in dogs) dog.feed();
            // ^ calls a.dart:Home.dogs, pets.dart:Dog.feed
            adopt().then((cat) => cat.toy()).then((dog) { dog.feed(); });
            // ^ calls a.dart:adopt, pets.dart:Cat.toy, pets.dart:Dog.feed
            final cat = await adopt();
            Dog walk(Dog shared) => shared..feed();
            // ^ calls pets.dart:Dog.feed
            (null ?? cat).feed();
            // ^ calls pets.dart:Cat.feed
          }
        }
    """
    )


def test_patterns_and_casts_promote():
    check("""
        #- a.dart
        class Card { void pay() {} }
        class Bank { void pay() {} }
        void run(Object a, Object b, Object c, Object d, Card? card) {
          switch (a) {
            case Card(): a.pay();
            // ^ calls a.dart:Card.pay
            case Bank(): a.pay();
            // ^ calls a.dart:Bank.pay
          }
          if (b case Bank()) b.pay();
          // ^ calls a.dart:Bank.pay
          while (c is Card) { c.pay(); }
          // ^ calls a.dart:Card.pay
          var bank = d as Bank;
          d.pay();
          // ^ calls a.dart:Bank.pay
          var paid = switch (card) { null => 0, final given => given.pay() };
          // ^ calls a.dart:Card.pay
        }
    """)


def test_newer_ways_to_hold_a_value():
    check("""
        #- a.dart
        class Card { void pay() {} }
        class Bank { void pay() {} }
        abstract class Wallet {
          abstract Card card;
          Bank? _bank;
          void run(({Bank bank, Card card}) both, Future<Bank> later) {
            card.pay();
            // ^ calls a.dart:Card.pay
            final cached = _bank ??= Bank();
            cached.pay();
            // ^ calls a.dart:Bank.pay
            final (:bank, card: other) = both;
            other.pay();
            // ^ calls a.dart:Card.pay
            [?_bank].first.pay();
            // ^ calls a.dart:Bank.pay
            FutureBuilder(future: later, builder: (_, snapshot) => snapshot.data!.pay());
            // ^ calls a.dart:Bank.pay
          }
        }
    """)
