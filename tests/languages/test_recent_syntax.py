"""Recent syntax parses without errors, and the calls in and around it keep their edges."""

from resolver import check_files, reader_of, split_files

from graphify.model.facts import decode_facts


def check(text):
    files = split_files(text)
    encoded = reader_of(files).encoded
    assert [path for path, facts in encoded.items() if decode_facts(facts).has_errors] == []
    check_files(files)


def test_c23():
    check("""
        #- a.c
        enum level : unsigned char { LOW [[deprecated]], HIGH };
        // ^ defines enum level, variant level.LOW, variant level.HIGH
        _BitInt(7) heat(unsigned _BitInt(3) a) { return a; }
        // ^ defines function heat
        int cool(int a [[maybe_unused]]) [[unsequenced]] { return heat(1'0); }
        // ^ defines function cool; calls a.c:heat
        void bake(int *p) {
          const char bytes[] = { 1,
        #embed "crust.bin"
            , heat(2) };
            // ^ calls a.c:heat
          typeof(*p + 1) a = cool(1);
          // ^ calls a.c:cool
          auto b = heat((static int){3});
          // ^ calls a.c:heat
        done:
        }
    """)


def test_cpp26():
    check("""
        #- a.cpp
        struct Tray { void slide() {} };
        struct Pan { void slide() {} };
        bool fits(int a) { return a; }
        Tray take(int a) pre(fits(a)) post(r: true) { return {}; }
        // ^ defines function take; unresolved fits
        template <class... T> void bake(T... a) {
          if consteval { take(a...[0]).slide(); } else { fits(1); }
          // ^ calls a.cpp:take, a.cpp:Tray.slide, a.cpp:fits
          auto [first, ...rest] = take(1);
          // ^ calls a.cpp:take
          Pan pan{.size{fits(2)}};
          // ^ calls a.cpp:fits, a.cpp:Pan
          pan.slide();
          // ^ calls a.cpp:Pan.slide
        }
    """)


def test_cpp_explicit_object_parameter():
    check("""
        #- a.cpp
        struct Oven {
          void heat(this Oven& self) { self.heat(1); }
          // ^ calls a.cpp:Oven.heat(int)
          void heat(this Oven& self, int a) {}
          template <class Self> void cool(this Self&& self, int a) {}
        };
        void bake(Oven oven) {
          oven.heat();
          // ^ calls a.cpp:Oven.heat()
          oven.heat(1);
          // ^ calls a.cpp:Oven.heat(int)
          oven.cool(1);
          // ^ calls a.cpp:Oven.cool
        }
    """)


def test_cpp_modules():
    check("""
        #- oven.cppm
        export module kitchen.oven;
        import std;
        export void heat() {}
        export namespace kitchen { struct Oven { void open() {} }; }
        #- main.cpp
        import kitchen.oven;
        int main() {
          heat();
          // ^ calls oven.cppm:heat
          kitchen::Oven oven;
          oven.open();
          // ^ calls oven.cppm:Oven.open
        }
    """)


def test_csharp_14():
    check("""
        #- A.cs
        #:package Humanizer@2.14.1
        class Tray { public void Slide() {} public Tray Next { get; set; } }
        class Pan { public void Slide() {} }
        static class Trays {
            extension(Tray tray) {
                public void Empty() => tray.Slide();
                // ^ calls A.cs:Tray.Slide
                public Pan Top => new Pan();
                public static Tray Make() => null;
            }
        }
        class Oven {
            Tray Held { get; set { field = Take(); } }
            // ^ calls A.cs:Oven.Take
            Tray Take() => null;
            void Bake(Tray tray) {
                tray?.Next = Take();
                // ^ calls A.cs:Oven.Take
                tray.Empty();
                // ^ calls A.cs:Trays.Empty
                tray.Top.Slide();
                // ^ calls A.cs:Trays.Top, A.cs:Pan.Slide
                Tray.Make().Slide();
                // ^ calls A.cs:Trays.Make, A.cs:Tray.Slide
            }
        }
    """)


def test_rust_2024():
    check("""
        #- lib.rs
        unsafe extern "C" { pub safe fn heat(a: *const u8); safe static LIMIT: u8; }
        struct Tray { size: u8 }
        impl Tray { fn slide(&self) -> bool { true } }
        struct Pan;
        impl Pan { fn slide(&self) -> bool { true } }
        fn take<'a>() -> Option<Tray> { None }
        fn all<'a>() -> impl Sized + use<'a> { take() }
        // ^ calls lib.rs:take
        fn bake(size: u8) {
            if let Some(tray) = take() && tray.slide() { heat(&raw const size); }
            // ^ calls lib.rs:take, lib.rs:Tray.slide, lib.rs:heat
            let later = async |pan: Pan| pan.slide();
            // ^ calls lib.rs:Pan.slide
            Tray { size, .. } =
                take().unwrap();
            // ^ calls lib.rs:take
        }
    """)


def test_lua_5_5():
    check("""
        #- a.lua
        global <const> *
        global print, Oven
        global function heat(...rest) end
        -- ^ defines function heat
        global Tray <const> = {}
        function Tray.slide() end
        local <const> level, limit = heat(), 2
        -- ^ calls a.lua:heat
        local function bake()
          local door <close> = Tray.slide()
          -- ^ calls a.lua:Tray.slide
          local global = heat()
          -- ^ calls a.lua:heat
        end
    """)


def test_julia_1_12():
    check("""
        #- a.jl
        module Ovens
        public heat
        heat() = 1
        end
        using .Ovens
        function @main(args)
            public = Ovens.heat()
            # ^ calls a.jl:heat
            heat()
            # ^ calls nothing
        end
    """)


def test_zig_0_15():
    check("""
        #- a.zig
        const Empty = struct {};
        // ^ defines struct Empty
        const Pan = struct { fn init() Pan { return .{}; } };
        const Tray = struct { fn init() Tray { return .{}; } };
        fn heat() u8 { return 1; }
        fn bake() void {
            asm volatile ("" : : [n] "{rax}" (heat()) : .{ .memory = true });
            // ^ calls a.zig:heat
            state: switch (heat()) { 0 => continue :state 1, else => {} }
            // ^ calls a.zig:heat
            const tray: Tray = .init();
            // ^ calls a.zig:Tray.init
        }
    """)


def test_systemverilog_2023():
    check("""
        #- a.sv
        class Base; function new(int a); endfunction endclass
        class :final Oven extends Base;
          function :initial void heat(); endfunction
          function new(default); super.new(default);
            heat();
            // ^ calls a.sv:Oven.heat
          endfunction
        endclass
    """)


def test_objective_c_keyword_macros():
    check("""
        #- a.m
        #import <Foundation/Foundation.h>
        void heat(void) {}
        void bake(id self) {
          @weakify(self)
          if (@available(iOS 17.0, *)) { heat(); }
          // ^ calls a.m:heat
        }
    """)
