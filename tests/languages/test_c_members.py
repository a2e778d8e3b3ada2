"""C's fields, variables, enumerators and macro constants, and what reads and writes them."""

from resolver import check

from graphify.extract.file import extract
from graphify.extract.fingerprints import fingerprints
from graphify.languages.c import C


def test_what_is_a_symbol():
    check("""
        #- a.c
        static const int most = 1, least = 0;
        // ^ defines constant most, constant least
        const char *name, *const title = "a";
        // ^ defines variable name, constant title
        extern int elsewhere;
        // ^ defines nothing
        void (*on_done)(int name);
        // ^ defines variable on_done; reads nothing
        enum heat { LOW, HIGH = LOW + 1 };
        // ^ defines enum heat, variant heat.LOW, variant heat.HIGH; reads a.c:heat.LOW
        enum { TRAYS = 3 };
        // ^ defines variant TRAYS
        struct oven {
            union { int gas; int volts; };
            // ^ defines field oven.gas, field oven.volts
            struct { int size; } door;
            // ^ defines field oven.door, field oven.door.size
            unsigned lit : 1;
            // ^ defines field oven.lit
        };
        #define HEAT(name) name
        // ^ reads nothing
        void f(void) { static int count; enum { INNER }; }
        // ^ defines function f
    """)


def test_reads_and_writes():
    check("""
        #- a.h
        typedef enum { LOW } heat;
        enum { TRAYS = 3 };
        typedef struct oven_s oven_t;
        struct lid { int size; };
        struct oven_s { int size; int *all; struct { int size; } doors[2]; void (*done)(void); };
        oven_t *find(void);
        #- a.c
        #include "a.h"
        int size;
        void f(oven_t *oven, struct lid lid, void *data) {
            oven->size += lid.size;
            // ^ writes a.h:oven_s.size; reads a.h:lid.size
            *oven->all = oven->all[TRAYS] = LOW;
            // ^ reads a.h:oven_s.all, a.h:TRAYS, a.h:heat.LOW; writes nothing
            (oven + 1)->doors[0].size++;
            // ^ writes a.h:oven_s.doors.size; reads a.h:oven_s.doors
            ((struct lid *) data)->size = find()->size;
            // ^ writes a.h:lid.size; reads a.h:oven_s.size
            oven->done();
            // ^ reads a.h:oven_s.done
            size = offsetof(struct lid, size);
            // ^ writes a.c:size; reads a.h:lid.size
            use(container_of(data, struct lid, size));
            // ^ reads a.h:lid.size
            for (int size = 0; size < 2; size++) {}
            // ^ reads nothing; writes nothing
            unknown()->size = 1;
            // ^ writes nothing; loses size
        }
    """)


def test_designators_write_fields():
    check("""
        #- a.c
        enum { LEFT };
        int size;
        struct door { int size; };
        struct oven { int size; struct door door, doors[2]; };
        struct oven a = { .size = size };
        // ^ writes a.c:oven.size; reads a.c:size
        struct oven b = { .door.size = 1 };
        // ^ writes a.c:door.size; reads a.c:oven.door
        struct oven c = { .door = { .size = 1 } };
        // ^ writes a.c:oven.door, a.c:door.size
        struct oven d = { .doors = { { .size = 1 } } };
        // ^ writes a.c:oven.doors, a.c:door.size
        struct door e[] = { { .size = 1 } };
        // ^ writes a.c:door.size
        struct door g[] = { [LEFT] = { .size = 1 } };
        // ^ writes a.c:door.size; reads a.c:LEFT
        void f(void) { use((struct door){ .size = 1 }); }
        // ^ writes a.c:door.size
    """)


def test_an_extern_declaration_leads_to_the_one_definition():
    check("""
        #- lib/oven.h
        extern int count;
        OVEN_EXPORT int limit;
        // ^ defines nothing
        #- lib/oven.c
        #include "oven.h"
        int count, limit = 2, hidden, inner;
        static int own;
        #- other/tool.c
        static int count;
        #- app/main.c
        #include "../lib/oven.h"
        void f(void) {
            count = limit;
            // ^ writes lib/oven.c:count; reads lib/oven.c:limit
            use(own, hidden);
            // ^ reads nothing
            extern int inner;
            use(inner);
            // ^ reads lib/oven.c:inner
        }
    """)


def test_code_for_one_platform_does_not_mean_the_other_platforms_header():
    check("""
        #- include/all.h
        #ifdef _WIN32
        #include "win.h"
        #else
        #include "unix.h"
        #endif
        #- include/win.h
        #define SIGKILL 9
        struct buffer { int size; };
        #- include/unix.h
        struct buffer { int size; };
        #- src/unix/kill.c
        #include "all.h"
        int f(struct buffer b) { return b.size + SIGKILL; }
        // ^ reads include/unix.h:buffer.size
        #- src/win/kill.c
        #include "all.h"
        int f(struct buffer b) { return b.size + SIGKILL; }
        // ^ reads include/win.h:buffer.size, include/win.h:SIGKILL
    """)


def test_a_macro_with_a_value_is_a_constant():
    check("""
        #- a.h
        #ifndef A_H
        #define A_H
        // ^ defines nothing
        #define MOST 10
        // ^ defines constant MOST
        #define NAME "MOST"
        // ^ defines constant NAME; reads nothing
        #define TWICE (2 * MOST + oven.NAME)
        // ^ defines constant TWICE; reads a.h:MOST
        #define FIELDS int MOST;
        // ^ defines nothing; reads nothing
        /*
        #define OLD 1
        */
        #if 0
        #define DEAD 1
        // ^ defines nothing
        #endif
        #endif
        #- b.h
        #define MOST 20
        #define OTHER 20
        #- a.c
        #include "a.h"
        int verbose;
        int all[MOST];
        // ^ reads a.h:MOST
        int f(void) {
        #if TWICE > 1 && defined(verbose)
        // ^ reads a.h:TWICE
            return OLD + DEAD + OTHER;
            // ^ reads nothing
        #endif
        }
    """)


def test_a_macros_value_is_part_of_its_own_fingerprint_alone():
    def digests(value):
        source = b"int size;\n#define NAME %b\n#define MOST 1\nvoid f(void) {}\n" % value
        ids = [each.id for each in extract(source, C).definitions]
        return {id: each.digest for id, each in fingerprints(source, C, "", ids).items()}

    before, after = digests(b'"a"'), digests(b'"b"')
    assert {id for id in before if before[id] != after[id]} == {"NAME"}
    assert digests(b'"a" /* as before */') == before
