"""The macros of C, C++ and Objective-C: what their bodies call, and what they expand to."""

from resolver import check, resolve, split_files


def test_a_macro_calls_what_its_body_calls_but_not_its_parameters_or_pasted_names():
    check("""
        #- log.c
        void flush(void) {}
        void hook(void) {}
        void log_(void) {}
        void level(void) {}
        int now(void) { return 0; }
        #- log.h
        void flush(void); void hook(void); void log_(void); void level(void); int now(void);
        #define LOG(level, hook) do { log_##level(); hook(); flush(); } while (0)
        // ^ calls log.c:flush; made nothing; unresolved hook
        #define DECLARE(type) type flush(void);
        // ^ calls nothing
        #define MEMBER(box) (box)->flush()
        // ^ calls nothing
        #define STARTED now()
        // ^ calls log.c:now
        #define QUOTED(a) puts("flush()")
        // ^ calls nothing
    """)


def test_a_body_is_read_in_the_namespace_of_its_definition():
    check("""
        #- a.cpp
        namespace decoy { void note(int) {} }
        namespace app {
        void note(int) {}
        void note(int, int) {}
        #define NOTE(a) note(a)
        // ^ calls a.cpp:app.note(int)
        }
    """)


def test_a_header_defines_functions_in_the_file_that_uses_its_macro():
    check("""
        #- stack.h
        void overflow(void);
        #define STACK(type) \\
            static void type##_grow(void) { overflow(); } \\
            void type##_push(type item) { type##_grow(); }
        #- decoy.h
        #define STACK(type) void type##_pop(void) {}
        #- all.h
        #include "stack.h"
        #- ints.c
        #include "all.h"
        STACK(int)
        // ^ defines function int_grow, function int_push; made ints.c:int_grow, main.c:overflow
        // ^ calls stack.h:STACK, ints.c:int_grow, main.c:overflow; unresolved nothing
        /* STACK(char) */
        // ^ defines nothing
        #if 0
        STACK(long)
        // ^ defines nothing
        #endif
        #- main.c
        void int_push(int);
        void overflow(void) { int_push(1); }
        // ^ calls ints.c:int_push; made nothing
        STACK(short)
        // ^ defines nothing
    """)


def test_only_calls_that_are_not_written_out_are_made():
    check("""
        #- a.c
        #define TWICE(run, value) (run(value), run(value))
        int size(void) { return 1; }
        int show(int a) { return a; }
        void f(void) {
            TWICE(
            // ^ calls a.c:TWICE; made nothing
                show,
                // ^ calls a.c:show; made a.c:show
                size());
                // ^ calls a.c:size; made nothing
            size();
            // ^ calls a.c:size; made nothing
        }
    """)


def test_a_body_in_an_argument_or_after_a_use_belongs_to_the_made_function():
    [found] = resolve(
        split_files("""
            #- a.c
            #define TEST(name) int run_##name(void)
            #define TASK(name, body) void name(void) body
            #define IN_RAM(name) name
            void one(void) {} void two(void) {} void three(void) {}
            TEST(adds) { one(); }
            TASK(tick, { two(); })
            void IN_RAM(open)(int size) { three(); }
        """)
    ).values()
    functions = {each.name for each in found.symbols if each.kind == "function"}
    assert functions == {"one", "two", "three", "run_adds", "tick", "open"}
    calls = {(e.source, e.target, e.mechanism) for e in found.edges if e.relation == "calls"}
    assert calls == {
        ("a.c:run_adds", "a.c:one", ""), ("a.c", "a.c:TEST", ""),
        ("a.c:tick", "a.c:two", ""), ("a.c", "a.c:TASK", ""),
        ("a.c:open", "a.c:three", ""), ("a.c", "a.c:IN_RAM", ""),
    }  # fmt: skip


def test_one_macro_opens_a_function_and_another_closes_it():
    check("""
        #- a.cpp
        #define OPEN(name) namespace name {
        #define BEGIN(name) static void test_##name() {
        #define END }
        void check(int) {}
        OPEN(app)
        BEGIN(adds)
        // ^ defines function test_adds
            if (1) check(1);
            // ^ calls a.cpp:check; made nothing
        END
        void after() { test_adds(); }
        // ^ defines function after; calls a.cpp:test_adds
        END
    """)


def test_a_function_that_a_use_hid_from_the_grammar_is_found():
    check("""
        #- a.c
        #define define_get(type, name) type get_##name(void) { return 0; }
        define_get(unsigned long, size)
        // ^ defines function get_size
        define_get(char *, name)
        // ^ defines function get_name
        struct box { int size; };
        // ^ defines struct box, field box.size
        define_get(int, count)
        void after(void) { get_size(); }
        // ^ defines function after; calls a.c:get_size
    """)


def test_arguments_are_expanded_unless_they_are_pasted():
    check("""
        #- a.c
        #define PREFIX uart
        #define CAT(a, b) a##b
        #define JOIN(a, b) CAT(a, b)
        #define PICK(a, b, name, ...) name
        #define SAY(...) PICK(__VA_ARGS__, say2, say1)(__VA_ARGS__)
        #define CALL(run, ...) run(0 __VA_OPT__(,) __VA_ARGS__)
        #define GNU(run, rest...) run(0, ## rest)
        #define shut uart_open
        void uart_open(void) {} void PREFIX_open(void) {}
        void say1(int a) {} void say2(int a, int b) {}
        void f(void) {
            JOIN(PREFIX, _open)();
            // ^ made a.c:uart_open
            CAT(PREFIX, _open)();
            // ^ made a.c:PREFIX_open
            SAY(1);
            // ^ made a.c:say1
            SAY(1, (2, 3));
            // ^ made a.c:say2
            CALL(say1); GNU(say2, 1);
            // ^ made a.c:say1, a.c:say2; stops nothing
            shut();
            // ^ made a.c:uart_open
        }
    """)


def test_a_list_is_expanded_with_the_definition_that_holds_at_each_use():
    check("""
        #- a.c
        #define STATES(X) X(idle) X(busy)
        #define X(name) STATE_##name,
        enum state { STATES(X) };
        // ^ defines enum state, variant state.STATE_idle, variant state.STATE_busy
        #undef X
        #define X(name) void on_##name(void) {}
        STATES(X)
        // ^ defines function on_idle, function on_busy
        #undef X
        X(gone);
        // ^ defines nothing
        #define FIELDS int flags;
        struct box { FIELDS; };
        int f(struct box *box) { return box->flags + STATE_busy; }
        // ^ reads a.c:box.flags, a.c:state.STATE_busy
    """)


def test_rival_definitions_make_no_edge_unless_the_branch_settles_it():
    check("""
        #- a.c
        void fast_run(void) {} void slow_run(void) {} void KIND_run(void) {}
        #define CAT(a, b) a##b
        #define JOIN(a, b) CAT(a, b)
        #ifdef FAST
        #define DO(name) fast_##name()
        #define KIND fast
        #define SAME(name) fast_##name()
        void f(void) { DO(run); }
        // ^ made a.c:fast_run
        #else
        #define DO(name) slow_##name()
        #define KIND slow
        #define SAME(name)  fast_##name() /* alike */
        void g(void) { DO(run); }
        // ^ made a.c:slow_run
        #endif
        void h(void) {
            DO(run);
            // ^ made nothing; stops DO
            JOIN(KIND, _run)();
            // ^ made nothing; stops JOIN
            SAME(run);
            // ^ made a.c:fast_run; stops nothing
        }
    """)


def test_two_headers_are_rivals_and_the_file_itself_overrules_them():
    check("""
        #- unix.h
        #define OPEN(what) unix_##what()
        #- win.h
        #define OPEN(what) win_##what()
        #- a.c
        #ifdef _WIN32
        #include "win.h"
        #else
        #include "unix.h"
        #endif
        void unix_door(void) {} void win_door(void) {} void own_door(void) {}
        void f(void) { OPEN(door); }
        // ^ made nothing; stops OPEN
        #undef OPEN
        #define OPEN(what) own_##what()
        void g(void) { OPEN(door); }
        // ^ made a.c:own_door
    """)


def test_a_function_that_stands_in_for_a_macro_keeps_its_name():
    check("""
        #- a.h
        #ifdef TRACING
        #define trace(kind) trace_##kind()
        #endif
        #- a.c
        #include "a.h"
        #ifndef TRACING
        void trace(kind) {}
        // ^ defines function trace
        #endif
    """)


def test_a_macro_is_not_expanded_within_itself():
    check("""
        #- a.c
        void ping(void (*run)(void)) {}
        void tick(void) {}
        #define ping(run) (run(), pong(run))
        #define pong(run) ping(run)
        void f(void) { pong(tick); }
        // ^ stops nothing; made a.c:tick
    """)


def test_an_expansion_that_does_not_parse_costs_only_itself():
    check("""
        #- a.c
        #define BROKEN(name) void name##_a(void) { ] @ ) }
        #define WHOLE(name) void name##_b(void) {}
        void kept(void) {}
        BROKEN(one)
        // ^ defines nothing; stops BROKEN
        WHOLE(two)
        // ^ defines function two_b
        void f(void) { kept(); two_b(); }
        // ^ defines function f; calls a.c:kept, a.c:two_b
    """)


def test_made_members_and_classes():
    check("""
        #- a.hpp
        #define GETTER(type, name) type get_##name() const { return name##_; }
        #define CASE(name) struct name##Case : Base { void run(); }; void name##Case::run()
        struct Lid { void lift() {} };
        struct Base { void check() {} };
        #- a.cpp
        #include "a.hpp"
        void check() {}
        namespace app {
        struct Decoy { void lift() {} };
        class Box {
            Lid lid_;
          public:
            GETTER(Lid, lid)
            // ^ defines method Box.get_lid; reads a.cpp:Box.lid_
        };
        CASE(Lifts) {
        // ^ defines struct LiftsCase, method LiftsCase.run; inherits a.hpp:Base
            Box box; box.get_lid().lift();
            // ^ calls a.cpp:Box, a.cpp:Box.get_lid, a.hpp:Lid.lift; made nothing
            check();
            // ^ calls a.hpp:Base.check
        }
        }
    """)


def test_a_function_that_an_expansion_stores_flows_to_its_call():
    check("""
        #- a.c
        struct task { void (*run)(void); void (*stop)(void); };
        #define BIND(task, name) ((task)->run = name##_run, (task)->stop = name##_stop)
        void tick_run(void) {} void tick_stop(void) {}
        void start(struct task *task) { BIND(task, tick); }
        void step(struct task *task) { task->run(); }
        // ^ flow a.c:tick_run
    """)


def test_objective_c_methods():
    check("""
        #- a.m
        #import <Foundation/Foundation.h>
        #define SEND(target, message) [target message]
        @interface Oven : NSObject
        - (void)heat;
        @end
        @implementation Oven
        - (void)heat {}
        - (void)cool {}
        @end
        void f(Oven *oven) { SEND(oven, heat); }
        // ^ made a.m:Oven.heat
    """)
