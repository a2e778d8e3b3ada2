"""Dart: fields, properties, constants and enum values, and the calls that are not written."""

from resolver import check

from graphify.extract.file import extract
from graphify.languages.registry import languages


def test_data_and_properties_are_symbols():
    check("""
        #- a.dart
        const most = 3;
        // ^ defines constant most
        int count = 0, other;
        // ^ defines variable count, variable other
        enum Heat { low, high }
        // ^ defines enum Heat, variant Heat.low, variant Heat.high
        class Oven {
          Oven(this.size);
          // ^ defines constructor Oven.Oven
          final int size;
          // ^ defines field Oven.size
          static const least = most;
          // ^ defines constant Oven.least; reads a.dart:most
          set degrees(int to) {}
          // ^ defines property Oven.degrees
          void heat() { const local = 1; }
          // ^ defines method Oven.heat
        }
    """)


def test_reads_and_writes():
    check("""
        #- a.dart
        class Kiln { int size = 0; int doors = 0; }
        class Door { bool open = false; }
        class Oven {
          int size = 0;
          Door door = Door();
          int get degrees => 1;
          set degrees(int to) {}
          String heat(int degrees) {
            size += degrees;
            // ^ writes a.dart:Oven.size; reads nothing
            return '$size ${door.open}';
            // ^ reads a.dart:Oven.size, a.dart:Oven.door, a.dart:Door.open
          }
        }
        void bake(Oven oven, dynamic any) {
          oven.door.open = true;
          // ^ writes a.dart:Door.open; reads a.dart:Oven.door
          oven.degrees++;
          // ^ writes a.dart:Oven.degrees; implicit a.dart:Oven.degrees
          oven..size = 1..door.open = false;
          // ^ writes a.dart:Oven.size, a.dart:Door.open; reads a.dart:Oven.door
          any.doors = 1;
          // ^ writes nothing; loses doors
        }
    """)


def test_constructors_set_fields():
    check("""
        #- a.dart
        class Oven {
          Oven({required this.size, this._trays = 1, int doors = 1})
          // ^ writes a.dart:Oven.size, a.dart:Oven._trays; reads nothing
              : doors = doors + 1 {
              // ^ writes a.dart:Oven.doors; reads nothing
            print(size);
            // ^ reads a.dart:Oven.size
          }
          final int size, doors, _trays;
        }
        class Stove extends Oven {
          Stove.cold({super.size});
          // ^ writes a.dart:Oven.size
        }
        void heat({int size = 0}) {}
        void bake() {
          Oven(
            size: 1,
            // ^ writes a.dart:Oven.size
            trays: 2,
            // ^ writes a.dart:Oven._trays
            doors: 2,
            // ^ writes nothing
          );
          const Stove.cold(size: 1);
          // ^ writes a.dart:Oven.size
          heat(size: 1);
          // ^ writes nothing
        }
    """)


def test_labels_and_locals_read_no_field():
    check("""
        #- a.dart
        class Oven {
          int size = 0;
          void Function(int size)? onHot;
          // ^ reads nothing
          void heat(List<int> all, Object any) {
            var pair = (size: 1, 2);
            // ^ reads nothing
            for (final size in all) print(size);
            // ^ reads nothing
            all.map((size) => size);
            // ^ reads nothing
            try {} catch (size) { print(size); }
            // ^ reads nothing
            if (any case (size: 1)) {}
            // ^ reads nothing
            if (any case {'a': final size}) print(size);
            // ^ reads nothing
          }
          void cool((int, int) pair) {
            final (size, _) = pair;
            print(size);
            // ^ reads nothing
          }
        }
    """)


def test_patterns_and_enum_values():
    check("""
        #- a.dart
        enum Heat { low, high }
        enum Tide { low, high }
        class Kiln { int size = 0; }
        class Oven { int size = 0; Heat? heat; }
        void set(Heat heat) {}
        void bake(Object any, Heat heat) {
          switch (any) {
            case Heat.low:
            // ^ reads a.dart:Heat.low
            case Oven(size: 1):
            // ^ reads a.dart:Oven.size
            case Oven(:final size, :final heat?):
            // ^ reads a.dart:Oven.size, a.dart:Oven.heat
          }
          set(.high);
          // ^ reads a.dart:Heat.high
          if (heat == .low) {}
          // ^ reads a.dart:Heat.low
          heat = .high;
          // ^ reads a.dart:Heat.high
          final n = switch (heat) { .low => 1, _ => 2 };
          // ^ reads a.dart:Heat.low
        }
    """)


def test_extension_properties():
    check("""
        #- a.dart
        class Oven {}
        extension Heating on Oven {
          set degrees(int to) {}
          set door(Oven to) {}
          Oven get door => this;
        }
        void bake(Oven oven) {
          oven.door.degrees = 1;
          // ^ writes a.dart:Heating.degrees; reads a.dart:Heating.door
          degrees = 1;
          // ^ writes nothing
        }
    """)


def test_operators_subscripts_loops_and_callable_objects():
    check("""
        #- a.dart
        class Mass { Mass operator -(Mass other) => this; }
        class Size {
          Size operator +(Object other) => this;
          Size operator -(Size other) => this;
          Size operator -() => this;
          bool operator ==(Object other) => true;
        }
        class Walk { bool moveNext() => true; Size get current => Size(); }
        class Rack {
          Size operator [](int at) => Size();
          void operator []=(int at, Size size) {}
          Walk get iterator => Walk();
          void call() {}
        }
        void bake(Size a, Mass mass, Rack rack) {
          a + mass - a;
          // ^ implicit a.dart:Size.+, a.dart:Size.-
          -a;
          // ^ implicit a.dart:Size.-#2
          a != a;
          // ^ implicit a.dart:Size.==
          a == null;
          // ^ calls nothing
          rack[0] = a;
          // ^ implicit a.dart:Rack.[]=
          rack[0] += a;
          // ^ implicit a.dart:Rack.[], a.dart:Rack.[]=, a.dart:Size.+
          for (final each in rack) {}
          // ^ implicit a.dart:Rack.iterator, a.dart:Walk.moveNext, a.dart:Walk.current
          rack();
          // ^ implicit a.dart:Rack.call
        }
    """)


def test_fields_override_and_statics_do_not():
    check("""
        #- a.dart
        abstract class Hot {
          int get size;
          static const most = 1;
          static void make() {}
        }
        class Oven extends Hot {
          final int size = 1;
          // ^ overrides a.dart:Hot.size
          static const most = 2;
          // ^ overrides nothing
          static void make() {}
          // ^ overrides nothing
        }
    """)


def test_a_member_of_a_librarys_variable_is_unresolved():
    check("""
        #- a.dart
        import 'dart:math' as math;
        class Oven { int size = 0; }
        class Panel extends Notifier<Oven> {
          int show() => state.size;
          // ^ loses size
          int hide() => Screen.size + math.size;
          // ^ loses nothing
        }
    """)


def test_a_signature_has_the_type_and_not_the_value():
    source = b"final Oven? oven = Oven.cold(1);\nclass A { late int size = a.b; }"
    found = extract(source, languages()["dart"]).definitions
    assert [each.signature for each in found[1:]] == ["final Oven? oven", "late int size"]


def test_a_bare_name_in_a_pattern():
    check("""
        #- a.dart
        const most = 1, least = 0;
        int count = 0;
        int heat(int n) => switch (n) { most => 1, _ => 2 };
        // ^ reads a.dart:most
        void cool(any) {
          (count, _) = any;
          // ^ writes a.dart:count
          final (_, [most]) = any;
          final {'a': least} = any;
          // ^ reads nothing
          print(most + least);
          // ^ reads nothing
        }
        void bake(any) {
          for (final (most, least) in any) print(most + least);
          // ^ reads nothing
          final (:most, a: least) = any;
          // ^ reads nothing
          print(most + least);
          // ^ reads nothing
        }
    """)


def test_imports_and_annotations_name_constants():
    check("""
        #- a.dart
        const most = 1, tested = 2;
        int count = 0;
        #- b.dart
        import 'a.dart' show tested;
        // ^ names a.dart:tested
        import 'a.dart' as a;
        @tested
        // ^ reads a.dart:tested
        void heat([int to = a.most]) {
        // ^ reads a.dart:most
          a.count = 1;
          // ^ writes a.dart:count
        }
    """)
