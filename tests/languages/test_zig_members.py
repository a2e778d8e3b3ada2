"""Zig's fields, constants and variables, and `.name` as a member of the expected type."""

from resolver import check


def test_members():
    check("""
        #- oven.zig
        pub const MOST: u8 = 3;
        // ^ defines constant MOST
        pub const Heat = enum {
        // ^ defines enum Heat
            low,
            // ^ defines variant Heat.low
            high,
        };
        pub const Lamp = enum { low, high };
        pub const Door = struct { size: u8 };
        pub const Oven = struct {
            size: u8 = MOST,
            // ^ defines field Oven.size; reads oven.zig:MOST
            heat: Heat = .low,
            // ^ reads oven.zig:Heat.low
            door: Door,
        };
        #- main.zig
        const oven = @import("oven.zig");
        // ^ defines nothing
        const Oven = oven.Oven;
        // ^ defines nothing
        var count: u8 = 0;
        // ^ defines variable count
        const err = 1;
        fn set(heat: oven.Heat, door: oven.Door) void {}
        fn run(o: *Oven, thing: anytype) Oven {
            count += oven.MOST;
            // ^ writes main.zig:count; reads oven.zig:MOST
            o.door.size = o.size;
            // ^ writes oven.zig:Door.size; reads oven.zig:Oven.door, oven.zig:Oven.size
            if (o.heat == .low) o.heat = .high;
            // ^ reads oven.zig:Oven.heat, oven.zig:Heat.low, oven.zig:Heat.high
            set(.high, .{ .size = 1 });
            // ^ reads oven.zig:Heat.high; writes oven.zig:Door.size; loses nothing
            switch (o.heat) {
                .low, .high => {},
                // ^ reads oven.zig:Heat.low, oven.zig:Heat.high
            }
            thing.go(.low) catch |e| { err: { break :err; } };
            // ^ reads nothing; loses low
            return .{ .door = .{ .size = 2 } };
            // ^ writes oven.zig:Oven.door, oven.zig:Door.size
        }
    """)
