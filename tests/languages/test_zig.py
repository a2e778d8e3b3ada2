from resolver import check

TYPES = """
        #- types.zig
        pub const A = struct {
            pub fn init() A {}
            pub fn run(_: A) void {}
        };
        pub const B = struct {
            pub fn init() !B {}
            pub fn run(_: B) void {}
        };
        #- main.zig
        const std = @import("std");
        const t = @import("types.zig");
"""


def test_a_file_is_a_struct():
    check("""
        #- Lexer.zig
        const Lexer = @This();
        inner: ?*Lexer,
        pub fn init() Lexer {}
        pub fn next(self: *@This()) void { self.inner.?.next(); self.skip(); }
        // ^ calls Lexer.zig:next, Lexer.zig:skip
        fn skip(lexer: Lexer) void {}
        fn read(lexer: Lexer, comptime T: type) T {}
        #- main.zig
        const Lexer = @import("Lexer.zig");
        fn next() void {
            var lexer = Lexer.init();
            lexer.next();
            // ^ calls Lexer.zig:next
            (Lexer{}).read(Lexer).skip();
            // ^ calls Lexer.zig:read, Lexer.zig:skip
        }
    """)


def test_a_container_lends_its_declarations_but_not_its_fields():
    check(f"""{TYPES}
        const Outer = struct {{
            t: t.B,
            const Self = @This();
            fn helper() void {{}}
            const Inner = struct {{
                fn outer(_: Inner) Self {{}}
                fn helper2(inner: Inner) void {{
                    helper(); t.A.init();
                    // ^ calls main.zig:Outer.helper, types.zig:A.init
                    inner.outer().t.run();
                    // ^ calls main.zig:Inner.outer, types.zig:B.run
                }}
            }};
        }};
        const Other = struct {{
            fn helper() void {{}}
        }};
    """)


def test_error_unions_optionals_and_payloads():
    check(f"""{TYPES}
        const Either = union(enum) {{ a: t.A, b: t.B }};
        fn go(maybe: ?*t.A, as: []const t.A, bs: [2]t.B, either: Either) !void {{
            (try t.B.init()).run();
            // ^ calls types.zig:B.init, types.zig:B.run
            const caught = // or give up
                t.B.init() catch return;
            caught.run();
            // ^ calls types.zig:B.run
            if (maybe) |x| x.run();
            // ^ calls types.zig:A.run
            if (!maybe.?.run()) return;
            // ^ calls types.zig:A.run
            for (as[1..], bs) |x, *y| {{
                x.run();
                // ^ calls types.zig:A.run
                y.run();
                // ^ calls types.zig:B.run
            }}
            switch (either) {{
                .a => |x| x.run(),
                // ^ calls types.zig:A.run
                .b => |*x| x.run(),
                // ^ calls types.zig:B.run
            }}
        }}
    """)


def test_generic_containers():
    check(f"""{TYPES}
        fn Stack(comptime T: type) type {{
            return struct {{
                const Self = @This();
                fn init() Self {{}}
                fn pop(self: *Self) ?T {{}}
                fn other(self: Self, comptime U: type) U {{}}
            }};
        }}
        fn go(gpa: std.mem.Allocator, table: std.StringHashMap(t.B)) void {{
            var stack = Stack(t.A).init();
            // ^ calls main.zig:Stack, main.zig:Stack.init
            stack.pop().?.run();
            // ^ calls main.zig:Stack.pop, types.zig:A.run
            stack.other( // which
                t.B).run();
            // ^ calls types.zig:B.run
            (try gpa.create(t.A)).run();
            // ^ calls types.zig:A.run
            (try foreign.allocator.create(t.B)).run();
            // ^ calls types.zig:B.run
            table.get("b").?.run();
            // ^ calls types.zig:B.run
        }}
    """)


def test_a_column_of_rows():
    check(f"""{TYPES}
        const Row = struct {{ a: t.A, b: t.B }};
        fn go(rows: std.MultiArrayList(Row).Slice) void {{ rows.items(.b)[0].run(); }}
        // ^ calls types.zig:B.run
    """)


def test_a_quoted_name():
    check("""
        #- set.zig
        fn @"union"() void {}
        fn @"and"() void { @"union"(); }
        // ^ calls set.zig:@"union"
    """)


def test_a_leading_dot_names_a_member_of_the_expected_type():
    check(f"""{TYPES}
        const Both = struct {{ a: t.A = .init(), b: t.B }};
        // ^ calls types.zig:A.init
        fn take(b: t.B) void {{}}
        fn go(both: *Both) !Both {{
            const b: t.B = try .init();
            // ^ calls types.zig:B.init
            both.a = .init();
            // ^ calls types.zig:A.init
            take(try .init());
            // ^ calls main.zig:take, types.zig:B.init
            return .{{ .a = .init() }};
            // ^ calls types.zig:A.init
        }}
    """)


def test_the_value_of_a_labelled_block_and_of_destructuring():
    check(f"""{TYPES}
        fn pair() struct {{ t.A, t.B }} {{}}
        fn go() void {{
            const made = blk: {{
                if (ready) {{ break :blk t.A.init(); }} else unreachable;
            }};
            made.run();
            // ^ calls types.zig:A.run
            const a, const b = pair();
            b.run();
            // ^ calls types.zig:B.run
        }}
    """)


def test_modules_of_the_build_script():
    check("""
        #- build.zig
        pub fn build(b: *std.Build) void {
            _ = b.addModule("core", .{ .root_source_file = b.path("lib/root.zig") });
            const made = b.createModule(.{ .root_source_file = b.path("lib/extra.zig") });
            exe.root_module.addImport("more", made);
        }
        #- lib/root.zig
        pub usingnamespace @import("inner.zig");
        #- lib/inner.zig
        pub fn run() void {}
        #- lib/extra.zig
        pub fn run() void {}
        #- src/core.zig
        pub fn run() void {}
        #- src/main.zig
        fn main() void {
            @import("core").run();
            // ^ calls lib/inner.zig:run; imports lib/root.zig
            @import("more").run();
            // ^ calls lib/extra.zig:run
            @import("elsewhere").run();
            // ^ calls nothing
        }
    """)


def test_a_module_without_a_build_script_is_the_file_of_its_name():
    check("""
        #- main.zig
        const walk = @import("walk");
        const std = @import("std");
        fn go() void { walk.start(); std.log(); }
        // ^ calls walk.zig:start
        #- walk.zig
        pub fn start() void {}
        #- std.zig
        pub fn log() void {}
    """)
