"""C++, one rule at a time."""

import pytest
from resolver import check

from graphify.extract.file import extract
from graphify.languages.registry import languages

_TWO = """
#- two.h
struct A { void go() {} void reset() {} int size() { return 0; } };
struct B { void go() {} };
#- a.cc
#include "two.h"
"""


@pytest.mark.parametrize(
    "body",
    [
        "void f(A a, B b) { a.go(); }",
        "void f(const A* const* a) { (*a)->go(); }",
        "void f(A* a) { a[1].go(); }",
        "void f(A a, B b) { (~a).go(); (a + b).go(); }",
        "struct T { A operator-(T); void go() {} };\nvoid f(T t) { (t - t).go(); }",
        "void f(class A* a) { a->go(); }",
        "void f(A a) { B* b = new (B);\na.go(); }",
        "void f(A a) { void (B::*b)() = 0; a.go(); }",
        "void f(A a) { if (long(n) > m) a.go(); }",
        "void f(std::unique_ptr<A>& a) { a->go(); a.reset(); }",
        "void f(std::weak_ptr<A> a) { if (auto b = a.lock()) b->go(); }",
        "void f(std::optional<std::shared_ptr<A>> a) { (*a)->go(); }",
        "void f(std::vector<A> lists[3]) { lists[0].size(); lists[0][1].go(); }",
        "void f(std::vector<A*>* all) { all->size(); for (auto* a : *all) a->go(); }",
        "void f(std::vector<A*> all) { std::vector<A*>::iterator a; (*a)->go(); }",
        "void f(std::map<B, A> all) { for (const auto& [b, a] : all) a.go(); }",
        "void f(std::unordered_map<B, A> all, B b) { all.find(b)->second.go(); }",
        "void f(std::tuple<B, A> both) { auto [b, a] = both; a.go(); }",
        "void f(std::function<A*(B)> make) { make({})->go(); }",
        "void f() { auto a = std::make_unique<A>();\nstd::move(a)->go(); }",
        "void f(B* b) { static_cast<A*>(b)->go(); }",
        "void f(B* b) { ((A*)b)->go(); }",
        "void f(B a) { [](A& a) { a.go(); }; }",
        "void f(A b, B a) { [a = b] { a.go(); }; }",
        "void f(std::list<A> l) { std::for_each(l.begin(), l.end(), [](auto& a) { a.go(); }); }",
        "void f(A a) { decltype(a) b; b.go(); }",
        "void f(A a) { { B a; }\na.go(); }",
        "void f(B a) { try {} catch (A& a) { a.go(); } }",
        "auto make(A a) { return a; }\nvoid f() { auto a = make({});\na.go(); }",
        "auto make() -> A*; void f() { make()->go(); }",
        "typedef A* Handle; using Same = Handle; void f(Same a) { a->go(); }",
        "template <int N, class T> T* get(); void f() { get<1, A>()->go(); }",
        "template <class T> T& same(T& t); void f(A a) { same(a).go(); }",
        "template <class T> struct Ref { T* operator->(); }; void f(Ref<A> a) { a->go(); }",
        "struct Box { template <class T> T as(); }; void f(Box* b) { b->as<A>().go(); }",
        "struct Box { union { A* a; B* b; }; void f() { a->go(); } };",
        "A pick(int); B pick(const char*); void f() { pick(1).go(); }",
        "B pick(B*); A pick(A*); void f(A* a) { pick(a).go(); }",
    ],
)
def test_a_receiver_has_its_type(body):
    check(f"{_TWO}{body}\n// ^ calls two.h:A.go\n")


def test_namespaces_and_using():
    check("""
        #- lib.h
        namespace a { inline namespace v2 { void f() {} } namespace b { void g() {} } }
        namespace z { void f() {} void g() {} }
        void g() {}
        #- other.cc
        #include "lib.h"
        using z::f;
        namespace { void hidden() {} }
        #- main.cc
        #include "lib.h"
        namespace a::b { void inner() { f(); g(); } }
        // ^ calls lib.h:a.f, lib.h:a.b.g
        namespace q = a::b;
        void aliased() { q::g(); }
        // ^ calls lib.h:a.b.g
        void directed() { using namespace z; f(); }
        // ^ calls lib.h:z.f
        void neither() { f(); hidden(); std::g(); }
        // ^ calls nothing
    """)


def test_a_function_is_found_beside_its_argument():
    check("""
        #- a.cc
        namespace a { struct Thing {}; void show(Thing*) {} }
        namespace b { void show(int) {} }
        void f(a::Thing* thing) { show(thing); }
        // ^ calls a.cc:a.show
    """)


def test_members_out_of_line():
    check("""
        #- db.h
        namespace n {
        class DB { class Cursor; void open(); void open(int); ~DB(); operator bool(); };
        void open();
        }
        #- db.cc
        #include "db.h"
        class n::DB::Cursor { void next(); DB* db_; };
        void n::open() {}
        void n::DB::open() { open(1); }
        // ^ calls db.cc:DB.open(int)
        void n::DB::open(int) { n::open(); }
        // ^ calls db.cc:n.open
        namespace n {
        void DB::Cursor::next() { db_->open(); }
        // ^ calls db.cc:DB.open(); defines method DB.Cursor.next
        DB::~DB() = default;
        // ^ defines method DB.~DB
        inline DB::operator bool() { return true; }
        // ^ defines method DB.operator bool
        }
    """)


def test_inheritance_and_overriding():
    check("""
        #- a.cc
        namespace n { struct Base { virtual void run(int) = 0; void stop() {} void put(int) {} }; }
        void stop() {}
        struct Job : n::Base {
        // ^ inherits a.cc:Base
          void run(int) override { stop(); }
          // ^ overrides a.cc:Base.run; calls a.cc:Base.stop
          void run() { Base::put(1); }
          // ^ overrides nothing; calls a.cc:Base.put
          using Base::put;
          void put() { this->put(1); }
          // ^ calls a.cc:Base.put
        };
    """)


def test_a_pure_virtual_method_with_a_body_is_called_there():
    check("""
        #- db.h
        struct DB { virtual void put() = 0; };
        #- db.cc
        #include "db.h"
        void DB::put() {}
        void f(DB* db) { db->put(); }
        // ^ calls db.cc:DB.put
    """)


def test_constructions():
    check("""
        #- a.cc
        struct Lock { Lock(int* mutex) {} Lock(int, int) {} Lock(const Lock&) = delete; };
        struct Plain { int x; };
        void f(int* mutex) {
          Lock lock(mutex);
          // ^ calls a.cc:Lock.Lock(int); defines nothing
          Lock other{1, 2};
          // ^ calls a.cc:Lock.Lock(int,int)
          new Plain{1};
          // ^ calls a.cc:Plain
          Lock* pointer(nullptr); new Lock*[2];
          // ^ calls nothing
        }
    """)


def test_member_initialisers():
    check("""
        #- a.cc
        struct Lock { Lock(int) {} };
        typedef Lock* Handle;
        struct Base { Base(int) {} };
        struct Job : Base {
          Job(int own, Lock& other)
              : Base(1),
              // ^ calls a.cc:Base.Base
                own(own),
                // ^ calls a.cc:Lock.Lock
                shared(other), pointer(0), handle(0) {}
                // ^ calls nothing
          Lock own;
          Lock& shared;
          Lock* pointer;
          Handle handle;
        };
    """)


def test_macros_around_classes_and_members():
    check("""
        #- a.h
        struct Clock { void tick() {} };
        class API ALIGNED(8) Timer final {
        // ^ defines class Timer
          Q_OBJECT
         public:
          MY_CONSTEXPR Timer() MY_NOEXCEPT : clock_(0) {}
          // ^ defines constructor Timer.Timer
          MUST_USE int run() const LOCKS_EXCLUDED(mu_) { clock_->tick(); }
          // ^ defines method Timer.run; calls a.h:Clock.tick
          DISALLOW_COPY(Timer);
          // ^ defines nothing
          Clock* const clock_ GUARDED_BY(mu_);
        };
    """)


def test_macros_as_statements():
    check("""
        #- a.cc
        struct A { void go() {} int size() {} };
        std::vector<int> MY_API f() throw() MY_OVERRIDE {
          MY_TRY {
            A a; a.go();
            // ^ calls a.cc:A, a.cc:A.go
          }
          MY_CATCH(A().size())
          // ^ calls a.cc:A, a.cc:A.size
          UNREACHABLE(return A().size());
          // ^ calls a.cc:A, a.cc:A.size
        }
    """)


def test_qt_keywords():
    check("""
        #- a.cc
        class Button : public QObject {
          Q_OBJECT
         signals:
          void pressed(int times);
         public slots:
          void press() { emit pressed(count()); }
          // ^ defines method Button.press; calls a.cc:Button.count
          int count() { return 1; }
        };
    """)


def test_namespaces_that_macros_open():
    check("""
        #- core.h
        #define LIB_BEGIN_NAMESPACE namespace lib {
        LIB_BEGIN_NAMESPACE
        void print() {}
        LIB_END_NAMESPACE
        #- a.cc
        #include "core.h"
        #define OPEN_IMPL namespace impl {
        #define CLOSE_IMPL }
        OPEN_IMPL
        void print() {}
        CLOSE_IMPL
        void f() { lib::print(); std::print(); }
        // ^ calls core.h:print
        void g() { impl::print(); }
        // ^ calls a.cc:impl.print
        #undef OPEN_IMPL
        #undef CLOSE_IMPL
    """)


def test_a_test_sees_its_fixture():
    check("""
        #- free.h
        void fill() {}
        #- a.cc
        #include "free.h"
        struct Store { void fill() {} };
        TEST_F(Store, fill) { fill(); }
        // ^ calls a.cc:Store.fill; defines method TEST_F(Store,fill)
        TEST(Store, Empty) { fill(); }
        // ^ calls free.h:fill; defines function TEST(Store,Empty)
        TEST_CASE("it fills", "[store]") { Store store; store.fill(); }
        // ^ calls a.cc:Store, a.cc:Store.fill; defines function TEST_CASE(it_fills_store)
    """)


def test_a_member_of_a_template_parameter_is_not_guessed():
    check(_TWO + "template <class A> void f(A a) { a.go(); }\n// ^ calls nothing; unresolved go\n")


def test_modern_syntax():
    check(
        _TWO
        + "template <class T> concept Goes = requires(T t) { t.size(); };\n"
        + "template <Goes T> requires true Task f(A a, B b = {}) { co_await a.go(); }\n"
        + "// ^ calls two.h:A.go; defines function f\n"
        + "struct C { auto operator<=>(const C&) const = default; };\n"
        + "// ^ defines struct C, method C.operator<=>\n"
    )


def test_c_and_cpp_call_each_other():
    check("""
        #- api.h
        #ifdef __cplusplus
        extern "C" {
        #endif
        void from_c(void);
        void from_cpp(int n);
        #ifdef __cplusplus
        }
        #endif
        #- a.c
        #include "api.h"
        void from_c(void) { from_cpp(1); }
        // ^ calls b.cc:from_cpp
        #- b.cc
        #include "api.h"
        extern "C" void from_cpp(int n) { from_c(); }
        // ^ calls a.c:from_c
    """)


def test_a_macro_after_a_types_name():
    check("""
        #- a.cc
        struct Base { void go() {} };
        struct Decoy { void go() {} };
        class MY_API Leaf MY_FINAL : Base { void run() { go(); } };
        // ^ defines class Leaf, method Leaf.run; calls a.cc:Base.go
        enum Slot MY_UNDERLYING { first };
        // ^ defines enum Slot, variant Slot.first
    """)


def test_macros_that_wrap_or_constrain_members():
    check("""
        #- a.h
        struct Box {
          static ALWAYS_INLINE(Box* make(int size)) { return 0; }
          // ^ defines method Box.make
          template <class T, REQUIRES("a number", is_number<T>)> void put(T) {}
          // ^ defines method Box.put
          void fill(MY_BOUND Item (&items)[2]) {}
          // ^ defines method Box.fill
          operator View<int>() MY_BOUND { make(1); }
          // ^ calls a.h:Box.make
        };
    """)


@pytest.mark.parametrize(
    "code",
    [
        "IF_SOME(x, a.size()) { first(); } else { second(); }",
        "if (x) {} else MY_IF_SOME(x, a.size()) { first(); } else { second(); }",
        'TRACE("tag", for (int i : all) log(i, a.size()); flush(););',
        "auto x = MY_MAP(each, all) { return a.size(); };",
        "return use(MY_MAP(each, all) { return a.size(); }, 1);",
        "return typename T::Reader(a.size());",
    ],
)
def test_macros_with_syntax_of_their_own(code):
    source = f"void f(A a, B b) {{\n  {code}\n  // ^ calls two.h:A.size\n}}\n"
    check(_TWO + source)
    assert not extract(source.encode(), languages()["cpp"]).has_errors


def test_a_macro_defined_among_an_enums_cases():
    check("""
        #- a.h
        enum Kind {
        // ^ defines enum Kind
        #define CASE(name) name,
          ALL_KINDS(CASE)
        #undef CASE
        };
    """)


def test_a_body_outside_its_namespace():
    check("""
        #- net.h
        namespace net { void send(); struct Socket { void flush(); }; }
        namespace mail { void send(); }
        #- net.cc
        #include "net.h"
        void net::send() {}
        void mail::send() {}
        #- socket.cc
        #include "net.h"
        void net::Socket::flush() { send(); }
        // ^ calls net.cc:net.send
    """)


def test_a_namespace_that_is_not_included_hides_nothing():
    check("""
        #- flac.h
        namespace flac { inline void parse() {} }
        #- ogg_flac.h
        namespace ogg::flac { inline void parse() {} }
        #- ogg.cc
        #include "flac.h"
        namespace ogg { void read() { flac::parse(); } }
        // ^ calls flac.h:parse
    """)


def test_an_alias_for_debugging_gives_way():
    check("""
        #- a.cc
        struct Checked { void go() {} };
        struct Plain { void go() {} };
        #ifdef MY_DEBUG_TYPES
        using Count = Checked;
        #else
        using Count = Plain;
        #endif
        #ifdef _WIN32
        using Handle = Checked;
        #else
        using Handle = Plain;
        #endif
        void f(Count count) { count.go(); }
        // ^ calls a.cc:Plain.go
        void g(Handle handle) { handle.go(); }
        // ^ calls a.cc:Checked.go, a.cc:Plain.go
    """)


def test_code_for_doxygen_is_not_read():
    check("""
        #- a.cc
        #ifdef DOXYGEN
        namespace shown {
        #endif
        void real() {}
        // ^ defines function real
        #ifdef DOXYGEN
        }
        #endif
        void f() { ::real(); }
        // ^ calls a.cc:real
    """)


def test_converting_to_an_enum_is_no_call():
    check("""
        #- a.cc
        enum Colour { red };
        struct Shade {};
        void f() { use(Colour(1), Shade(1)); }
        // ^ calls a.cc:Shade
    """)


def test_a_field_is_copied_unless_it_is_a_reference():
    check("""
        #- a.cc
        struct Text { Text(const Text& other) {} };
        struct Plain { Plain(int size) {} };
        struct Note {
          Note(const Text& text, const Plain& plain)
            : own_(text),
            // ^ calls a.cc:Text.Text
              shared_(text),
            // ^ calls nothing
              plain_(plain),
            // ^ calls nothing
              made_(make()) {}
            // ^ calls nothing
          static Text make();
          Text made_;
          Text own_;
          const Text& shared_;
          Plain plain_;
        };
    """)


def test_a_specialisation_is_chosen_by_its_arguments():
    check("""
        #- codec.h
        struct B {}; struct C {};
        template <class T> struct Codec { static void write() {} };
        #- special.h
        #include "codec.h"
        template <> struct Codec<B> { static void write() {} };
        #- list.h
        #include "special.h"
        template <class T> struct Codec<std::vector<T>> { static void write() {} };
        #- a.cc
        #include "list.h"
        template <class T> void f() {
          Codec<B>::write();
          // ^ calls special.h:Codec.write
          Codec<C>::write();
          // ^ calls codec.h:Codec.write
          Codec<std::vector<B>>::write();
          // ^ calls list.h:Codec.write
          Codec<T>::write();
          // ^ calls nothing
          // ^ may call codec.h:Codec.write, special.h:Codec.write, list.h:Codec.write
        }
    """)


def test_a_macro_for_an_access_label():
    source = "class A {\n  enum : long { first };\n MY_PRIVATE:\n  void go() {}\n};\n"
    assert not extract(source.encode(), languages()["cpp"]).has_errors


def test_an_addition_to_std_is_for_its_own_type():
    check("""
        #- a.cc
        struct Path {};
        namespace std { template <> void swap(Path& a, Path& b) {} }
        void f(Path a, int n) {
          std::swap(a, a);
          // ^ calls a.cc:std.swap
          std::swap(n, n);
          // ^ calls nothing
        }
    """)


def test_an_override_hides_what_using_brings():
    check("""
        #- a.cc
        struct Base { virtual void end() {} virtual void end(int code) {} };
        struct Leaf : Base { using Base::end; void end(int code) override {} };
        void f(Leaf leaf) {
          leaf.end(1);
          // ^ calls a.cc:Leaf.end
          leaf.end();
          // ^ calls a.cc:Base.end()
        }
    """)


def test_an_export_macro_in_mixed_case():
    check("""
        #- a.h
        class myLib_API Thing { bool empty() { return type() == typeid(void); } void type() {} };
        // ^ defines class Thing, method Thing.empty, method Thing.type
        class Leaf final : Thing {};
        // ^ defines class Leaf
    """)


def test_a_body_for_each_branch():
    check("""
        #- a.h
        struct Var {
          Var(int n)
        #ifdef MY_NO_SMALL
            : held_(n) {}
        #else
          { small(); }
          // ^ calls a.h:Var.small
        #endif
          void small() {}
          // ^ defines method Var.small
        };
    """)
