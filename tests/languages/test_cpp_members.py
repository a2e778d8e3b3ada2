"""C++'s data members, constants and enumerators, and the calls that are not written out."""

from resolver import check, resolve


def test_what_is_a_symbol_and_what_is_public():
    source = """
        namespace geo { constexpr int kMost = 1; int count; extern int other; }
        class Oven {
          int heat_ = 0;
         public:
          static constexpr int kTrays = 2;
          static int made;
          const int size;
          enum Mode { OFF };
          virtual void Run() = 0;
         private:
          void (*done_)(int);
        };
        int Oven::made = 0;
    """
    symbols = resolve({"a.cc": source})["a.cc"].symbols
    data = ("field", "constant", "variable", "variant")
    assert {s.qualified_name: (s.kind, s.public) for s in symbols if s.kind in data} == {
        "geo.kMost": ("constant", True),
        "geo.count": ("variable", True),
        "Oven.heat_": ("field", False),
        "Oven.kTrays": ("constant", True),
        "Oven.made": ("field", True),
        "Oven.size": ("field", True),
        "Oven.Mode.OFF": ("variant", True),
        "Oven.done_": ("field", False),
    }


def test_members_statics_and_enumerators():
    check("""
        #- a.hpp
        enum class Lamp { Off };
        enum Power { Off };
        const int kMost = 1;
        struct Base { int heat; };
        struct Door { int size; Door(int); };
        struct Oven : Base {
          enum Mode { Bake };
          Oven(int size);
          static int made;
          int size;
          std::unique_ptr<Door> door;
        };
        #- a.cc
        #include "a.hpp"
        int Oven::made = kMost;
        // ^ writes a.hpp:Oven.made; reads a.hpp:kMost; defines nothing
        Oven::Oven(int size) : Base(), size(size) {
        // ^ writes a.hpp:Oven.size; reads nothing
          heat = this->size + size;
          // ^ writes a.hpp:Base.heat; reads a.hpp:Oven.size
          door->size = Bake;
          // ^ writes a.hpp:Door.size; reads a.hpp:Oven.door, a.hpp:Oven.Mode.Bake
          Door other(made);
          // ^ reads a.hpp:Oven.made
          [&](int heat) { return heat + Off; };
          // ^ reads a.hpp:Power.Off
        }
        Base f(Oven* oven) {
          ++Oven::made;
          // ^ writes a.hpp:Oven.made; reads nothing
          use(Lamp::Off, Oven::Bake, &Oven::size);
          // ^ reads a.hpp:Lamp.Off, a.hpp:Oven.Mode.Bake, a.hpp:Oven.size
          std::array<int, kMost> all;
          // ^ reads a.hpp:kMost
          return {.heat = 1};
          // ^ writes a.hpp:Base.heat
        }
    """)


def test_a_namespaces_variable_may_be_defined_outside_it():
    check("""
        #- a.hpp
        namespace geo { extern int size; }
        namespace art { extern int size; }
        #- a.cc
        #include "a.hpp"
        int geo::size = 1;
        // ^ defines variable geo.size
        int art::size = 1;
        #- b.cc
        #include "a.hpp"
        int f() { return geo::size; }
        // ^ reads a.cc:geo.size
    """)


def test_member_and_free_operators():
    check("""
        #- a.cc
        namespace geo {
        struct Step { int x; Step operator-() const {} Step& operator+=(Step) {} };
        struct Point {
          int x;
          Step operator-(Point) const {}
          Point operator-(Step) const {}
          bool operator==(const Point&) const {}
          Point& operator=(const char*) {}
          friend bool operator<(Point, Point) {}
        };
        Step operator*(double, Step) {}
        std::ostream& operator<<(std::ostream&, const Step&) {}
        std::ostream& operator<<(std::ostream&, const Point&) {}
        }
        void f(geo::Point a, geo::Step step, int n) {
          (a - a).x;
          // ^ implicit a.cc:Point.operator-(Point); reads a.cc:Step.x
          step += 2.0 * -step;
          // ^ implicit a.cc:Step.operator+=, a.cc:geo.operator*, a.cc:Step.operator-
          a != a || a < a;
          // ^ implicit a.cc:Point.operator==, a.cc:Point.operator<
          std::cout << n << step << n;
          // ^ implicit a.cc:geo.operator<<(ostream,Step)
          a = "here";
          // ^ implicit a.cc:Point.operator=
          a = a;
          // ^ calls nothing
          n * n - n == unknown();
          // ^ calls nothing; unresolved nothing
          a - unknown();
          // ^ calls nothing; may call a.cc:Point.operator-(Point), a.cc:Point.operator-(Step)
        }
    """)


def test_what_is_done_to_a_pointer_runs_no_operator():
    check("""
        #- a.cc
        struct Rack {
          int size;
          int operator[](int) {}
          bool operator==(const Rack& other) { return this == &other; }
          // ^ calls nothing
          Rack* operator->() {}
          explicit operator bool() const {}
          Rack* next;
        };
        Rack* Find();
        void f(Rack rack, Rack* pointer, std::unique_ptr<Rack> held) {
          auto found = Find(); auto made = new Rack; auto taken = &rack;
          pointer[0]; found[0]; made[0]; taken[0]; rack.next[0]; held.get()[0];
          // ^ calls nothing
          if (found) pointer == rack.next || held == held || !made->size;
          // ^ calls nothing
          if (rack) rack->size == (*pointer)[0];
          // ^ implicit a.cc:Rack.operator bool, a.cc:Rack.operator->, a.cc:Rack.operator[]
        }
    """)


def test_a_null_pointer_has_an_overload_of_its_own():
    check("""
        #- a.cc
        struct Handle {
          template <class T> bool operator==(const T* other) const {}
          bool operator==(std::nullptr_t) const {}
        };
        bool f(Handle handle) { return handle == nullptr; }
        // ^ implicit a.cc:Handle.operator==(nullptr_t)
    """)


def test_loops_and_increments():
    check("""
        #- a.cc
        struct Cursor { int operator*() {} Cursor& operator++() {} Cursor operator++(int) {} };
        struct Rack { Cursor begin() {} Cursor end() {} };
        void f(Rack rack, Cursor at, std::vector<Rack> racks) {
          for (int each : rack) {}
          // ^ implicit a.cc:begin, a.cc:end, a.cc:Cursor.operator*, a.cc:Cursor.operator++()
          for (auto& each : racks) {}
          // ^ calls nothing
          at++;
          // ^ implicit a.cc:Cursor.operator++(int)
        }
    """)


def test_construction_that_is_not_written_as_a_call():
    check("""
        #- plain.h
        typedef struct { int size; } info_t;
        #- a.cc
        #include "plain.h"
        namespace geo { struct Oven { Oven() {} Oven(int, int) {} }; }
        using geo::Oven;
        struct Plain { Oven oven; };
        // ^ calls nothing
        enum Mode { Off };
        extern Oven shared;
        // ^ calls nothing
        void f() {
          geo::Oven a;
          // ^ implicit a.cc:Oven.Oven(); references a.cc:geo.Oven
          Oven b = {1, 2};
          // ^ implicit a.cc:Oven.Oven(int,int)
          Plain c[2];
          // ^ implicit a.cc:Plain
          Oven* d; Mode e; info_t info; std::vector<Oven> g;
          // ^ calls nothing
          auto h = std::make_unique<Oven>(1, 2);
          // ^ implicit a.cc:Oven.Oven(int,int)
          Oven i(1, 2);
          // ^ calls a.cc:Oven.Oven(int,int); implicit nothing
        }
    """)
