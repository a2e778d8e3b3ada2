"""C, one rule at a time."""

import pytest
from prepared import prepared
from resolver import check, reader_of

from graphify.extract.file import extract
from graphify.languages.registry import languages


def test_a_static_function_belongs_to_its_file():
    check("""
        #- lexer.c
        static int reset(void) { return 0; }
        static int remove(int count) { return reset(); }
        // ^ calls lexer.c:reset
        #- clock.c
        int reset(void) { return 0; }
        #- main.c
        int reset(void);
        int main(void) { return reset() + remove("lock"); }
        // ^ calls clock.c:reset
    """)


def test_a_prototype_leads_to_the_nearest_bodies():
    check("""
        #- include/io.h
        int poll_once(void);
        #- unix/linux.c
        #include "io.h"
        int poll_once(void) { return 1; }
        #- unix/bsd.c
        #include "io.h"
        int poll_once(void) { return 2; }
        #- win/poll.c
        #include "io.h"
        int poll_once(void) { return 3; }
        #- other/tool.c
        int poll_once(void) { return 4; }
        #- unix/loop.c
        #include "io.h"
        void run(void) { poll_once(); }
        // ^ calls unix/linux.c:poll_once, unix/bsd.c:poll_once
        #- main.c
        #include "io.h"
        int main(void) { return poll_once(); }
        // ^ calls unix/linux.c:poll_once, unix/bsd.c:poll_once, win/poll.c:poll_once
    """)


def test_a_macro_in_one_branch_does_not_hide_the_function_of_another():
    check("""
        #- close.c
        void finish(int fd) {}
        #- unseen.h
        #define finish(fd) 0
        #- loop.c
        #ifdef _WIN32
        #define finish(fd) \\
            end_game(fd)
        #else
        void finish(int fd);
        #endif
        void stop(void) { finish(1); }
        // ^ calls close.c:finish, loop.c:finish
    """)


def test_variables_hide_functions_and_a_local_prototype_does_not():
    check("""
        #- a.c
        int step(void) { return 0; }
        struct ops { int (*step)(void); };
        int by_parameter(int (*step)(void)) { return step(); }
        // ^ calls nothing
        int by_field(struct ops *ops) { return ops->step(); }
        // ^ calls nothing; unresolved step
        int declared(void) { extern int step(void); return step(); }
        // ^ calls a.c:step
        int in_block(void) { { int (*step)(void) = 0; } return step(); }
        // ^ calls a.c:step
    """)


def test_functions_in_tables_are_references():
    check("""
        #- a.c
        static void open_it(void) {}
        static void close_it(void) {}
        struct ops table = { .open = open_it, &close_it };
        // ^ references a.c:open_it, a.c:close_it
        void hook(struct ops *ops) { ops->open = open_it; }
        // ^ references a.c:open_it
    """)


def test_a_struct_may_share_its_name_with_a_function_or_a_typedef():
    check("""
        #- a.c
        typedef struct { int x; } point;
        // ^ defines struct point, field point.x
        typedef struct node { struct node *next; } node;
        // ^ defines struct node, field node.next
        typedef void (*handler)(node *);
        // ^ defines type handler
        struct stat { int size; };
        int size(void) { return stat("file", 0); }
        // ^ calls nothing
    """)


def test_includes_are_found_beside_the_file_then_on_likely_paths():
    check("""
        #- CMakeLists.txt
        target_include_directories(app PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/vendor/b)
        #- vendor/a/zip.h
        #- vendor/b/zip.h
        #- lib/string.h
        #- lib/util.h
        #- x/config.h
        #- y/config.h
        #- include/app/api.h
        #- app/util.h
        #- app/main.c
        #include "util.h"
        // ^ imports app/util.h
        #include "../lib/util.h"
        // ^ imports lib/util.h
        #include <app/api.h>
        // ^ imports include/app/api.h
        #include <zip.h>
        // ^ imports vendor/b/zip.h
        #include <string.h>
        // ^ imports nothing
        #include "config.h"
        // ^ imports nothing
    """)


def test_an_included_file_sees_its_includer():
    check("""
        #- main.c
        static int helper(void) { return 0; }
        #include "part.h"
        #- other.c
        static int helper(void) { return 1; }
        #- part.h
        static int part(void) { return helper(); }
        // ^ calls main.c:helper
    """)


def test_conditionals_that_split_a_function():
    check("""
        #- a.c
        void one(void) {}
        void two(void) {}
        #ifdef WIDE
        int run(long n) {
        // ^ defines function run
        #else
        int run(int n) {
        #endif
        #if A
            one();
            // ^ calls a.c:one
        #else
            two();
            // ^ calls a.c:two
        #endif
        #if 0
            one();
            // ^ calls nothing
        #endif
        }
    """)


@pytest.mark.parametrize(
    "head",
    [
        "API int f(void)",
        "API FILE *f(void)",
        "BOOL WINAPI f(void)",
        "int ZEXPORT f(void)",
        "PUBLIC(char *) f(void)",
        "UNUSED(static int f(void))",
        "local int f(void)",
        "my_inline node *f(void)",
        "API node *(f) (void)",
        "BEGIN_DECLS static int f(void)",
        "__attribute__((noreturn)) void f(void)",
        "int f(a) int a;",
        "void (*f(int n))(int)",
        "TEST_IMPL(f)",
    ],
)
def test_macros_and_old_styles_in_a_functions_head(head):
    check(f"#- a.c\nvoid g(void) {{}}\n{head} {{ g(); }}\n// ^ defines function f; calls a.c:g\n")


def test_a_macro_as_a_loop_defines_nothing():
    check("""
        #- a.c
        int first(void) { return 0; }
        void walk(void) {
            QUEUE_FOREACH(item, first()) {
            // ^ defines nothing; calls a.c:first
                first();
                // ^ calls a.c:first
            }
        }
    """)


@pytest.mark.parametrize("language", ["c", "cpp", "objc"])
@pytest.mark.parametrize(
    "source",
    [
        b"FILE *out = OPEN(name);\nDWORD const LIMIT = MAX_SIZE;\nstruct GUID id;\n",
        b'char *text = "#if API int x";\n// class API Thing {\nint n = (int)SOME_VALUE;\n',
        b"BOOL\nready(void) { if (x) RETURN_NOW; return A * B; }\n",
    ],
)
def test_ordinary_code_is_left_as_it_is(source, language):
    assert prepared(source, language).source == source


@pytest.mark.parametrize(
    "source", [b"#endif\n#else\n#if\n", b"API(((\n", b"/* X", b'R"(', b"A) B;"]
)
def test_broken_code_keeps_its_lines(source):
    mended = prepared(source, "cpp").source
    assert (len(mended), mended.count(b"\n")) == (len(source), source.count(b"\n"))


def test_directives_with_comments_parse_in_full():
    source = b'#include <a.h>  // why\n#include "b.h" /* and\n why */\n#define F(x)  \nint n;\n'
    assert not extract(source, languages()["c"]).has_errors


def test_a_header_is_told_by_its_text():
    headers = {
        "c.h": "/* a class of its own */\nint f(int flags);\n",
        "cpp.h": "namespace a { int f(); }\n",
        "methods.h": "struct A { int f() { return 1; } };\n",
        "objc.h": "@interface A\n@end\n",
        "coq.v": "Definition f (x : nat) := x.\n",
        "matlab.m": "function y = f(x)\n  y = x;\nend\n",
    }
    expected = {"c.h": "c", "cpp.h": "cpp", "methods.h": "cpp", "objc.h": "objc"}
    assert reader_of(headers).languages == expected


def test_a_lower_case_attribute_with_numbers():
    check("""
        #- a.c
        #include <stdarg.h>
        static void printflike(1, 2)
        say(const char *format, ...) {}
        void f(void) { if (1) say("x"); }
        // ^ calls a.c:say
    """)
