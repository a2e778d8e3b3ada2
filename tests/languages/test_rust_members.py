"""Rust's fields, constants, statics and variants, and the calls behind its operators."""

from resolver import check, resolve


def test_what_is_a_symbol_and_what_is_public():
    source = """
        pub const MOST: u8 = 1;
        const _: () = ();
        static mut COUNT: u8 = 0;
        pub struct Oven { pub size: u8, heat: u8 }
        pub struct Degrees(pub u8, bool);
        pub enum Mode { Off, Bake(u8), Grill { level: u8 } }
        pub trait Hot { const LIMIT: u8; }
        impl Oven { const COLD: u8 = 0; }
        fn f(size: u8) { const LOCAL: u8 = 1; let heat = size; }
    """
    symbols = resolve({"a.rs": source})["a.rs"].symbols
    data = ("field", "constant", "variable", "variant")
    assert {s.qualified_name: (s.kind, s.public) for s in symbols if s.kind in data} == {
        "MOST": ("constant", True),
        "COUNT": ("variable", False),
        "Oven.size": ("field", True),
        "Oven.heat": ("field", False),
        "Oven.COLD": ("constant", False),
        "Degrees.0": ("field", True),
        "Degrees.1": ("field", False),
        "Mode.Off": ("variant", True),
        "Mode.Bake": ("variant", True),
        "Mode.Grill": ("variant", True),
        "Mode.Grill.level": ("field", True),
        "Hot.LIMIT": ("constant", True),
    }


def test_fields_in_literals_and_patterns():
    check("""
        #- a.rs
        struct Oven { size: u8, heat: Degrees }
        struct Door { size: u8 }
        struct Degrees(u8);
        enum Mode { Grill { size: u8 }, Bake { size: u8 } }
        impl Oven {
            fn size(&self) -> u8 { self.size }
            // ^ reads a.rs:Oven.size#field; references nothing
            fn f(&mut self, size: u8, mode: Mode) -> Self {
                self.heat.0 += self.size();
                // ^ writes a.rs:Degrees.0; reads a.rs:Oven.heat
                let door = Door { size };
                // ^ writes a.rs:Door.size; reads nothing
                let Door { size: n } = door;
                // ^ reads a.rs:Door.size; references a.rs:Door
                match mode {
                    Mode::Grill { size } =>
                    // ^ reads a.rs:Mode.Grill, a.rs:Mode.Grill.size
                        Mode::Bake { size },
                        // ^ reads a.rs:Mode.Bake; writes a.rs:Mode.Bake.size
                };
                Self { size: 1, ..*self }
                // ^ writes a.rs:Oven.size#field
            }
        }
    """)


def test_constants_statics_and_variants():
    check("""
        #- src/lib.rs
        mod limits;
        use limits::{Mode::*, MOST as TOP, COUNT};
        // ^ names src/limits.rs:MOST, src/limits.rs:COUNT
        trait Hot { const LIMIT: u8; }
        struct Oven;
        struct Rack<const N: u8>;
        impl Hot for Oven {
            const LIMIT: u8 = TOP;
            // ^ reads src/limits.rs:MOST; overrides src/lib.rs:Hot.LIMIT
        }
        fn f<T: Hot>(n: u8, mode: Option<limits::Mode>) {
            let rack: Rack<TOP> = Rack;
            // ^ reads src/limits.rs:MOST
            match n { TOP | 0 => (), other => drop(other) }
            // ^ reads src/limits.rs:MOST
            if let Some(Off) = mode {}
            // ^ reads src/limits.rs:Mode.Off
            matches!(mode, Some(Bake(_) | Grill { .. }));
            // ^ reads src/limits.rs:Mode.Bake, src/limits.rs:Mode.Grill
            unsafe { COUNT += Oven::LIMIT }
            // ^ writes src/limits.rs:COUNT; reads src/lib.rs:Oven.LIMIT
            T::LIMIT;
            // ^ reads src/lib.rs:Hot.LIMIT
        }
        #- src/limits.rs
        pub const MOST: u8 = 1;
        pub static mut COUNT: u8 = 0;
        pub enum Mode { Off, Bake(u8), Grill { level: u8 } }
        pub enum Lamp { Off }
    """)


def test_format_strings_read_names_and_attributes_and_labels_do_not():
    check("""
        #- a.rs
        const MOST: u8 = 1;
        const WIDTH: usize = 1;
        fn outer() {}
        #[cfg(MOST)]
        // ^ reads nothing
        fn f() {
            println!("{MOST:>0WIDTH$}");
            // ^ reads a.rs:MOST, a.rs:WIDTH
            println!("{{MOST}} {WIDTH}", WIDTH = 2);
            // ^ reads nothing; writes nothing
            route("{MOST}");
            // ^ reads nothing
            'outer: loop { break 'outer; }
            // ^ references nothing
        }
    """)


def test_an_operator_runs_the_method_of_its_trait():
    check("""
        #- a.rs
        use std::ops::{self, Add, Mul, Sub};
        struct Point { x: f32 }
        struct Step { x: f32 }
        struct Basket;
        impl Basket { fn add(self, other: Basket) {} }
        impl Add<Step> for Point { type Output = Point; fn add(self, by: Step) -> Self::Output {} }
        impl Sub for Point { type Output = Step; fn sub(self, to: Point) -> Self::Output {} }
        impl Mul<Step> for Step { type Output = f32; fn mul(self, by: Step) -> f32 {} }
        impl Mul<f32> for Step { type Output = Step; fn mul(self, by: f32) -> Step {} }
        impl Mul<Step> for f32 { type Output = Step; fn mul(self, by: Step) -> Step {} }
        impl ops::AddAssign for Step { fn add_assign(&mut self, by: Step) {} }
        impl ops::Neg for Step { type Output = Step; fn neg(self) -> Step {} }
        fn f(a: Point, b: Point, mut step: Step, n: f32, basket: Basket) {
            (a - b).x;
            // ^ implicit a.rs:Point.sub; reads a.rs:Step.x
            a + step * 2.0;
            // ^ implicit a.rs:Point.add, a.rs:Step.mul(f32)
            step += -step;
            // ^ implicit a.rs:Step.add_assign, a.rs:Step.neg
            n * step;
            // ^ implicit a.rs:f32.mul
            n * n + basket + basket;
            // ^ calls nothing; unresolved nothing
            basket + basket;
            // ^ calls nothing
            step * unknown();
            // ^ calls nothing
        }
    """)


def test_comparisons_indexing_and_loops():
    check("""
        #- a.rs
        #[derive(PartialEq)]
        struct Id;
        impl PartialEq<str> for Id { fn eq(&self, other: &str) -> bool {} }
        struct Rack;
        struct Trays;
        impl PartialEq for Rack { fn eq(&self, other: &Self) -> bool {} }
        impl PartialOrd for Rack { fn partial_cmp(&self, other: &Self) -> Option<Ordering> {} }
        impl Index<usize> for Rack { type Output = Id; fn index(&self, at: usize) -> &Id {} }
        impl IndexMut<usize> for Rack { fn index_mut(&mut self, at: usize) -> &mut Id {} }
        impl IntoIterator for &Rack { type Item = Id; fn into_iter(self) -> Trays {} }
        impl Iterator for Trays { type Item = Id; fn next(&mut self) -> Option<Id> {} }
        fn f(id: Id, mut rack: Rack, trays: Trays, racks: Vec<Rack>) {
            id == id;
            // ^ calls nothing
            id == "a";
            // ^ implicit a.rs:Id.eq
            rack != load() && rack < rack;
            // ^ implicit a.rs:Rack.eq, a.rs:Rack.partial_cmp
            let first = &rack[0];
            // ^ implicit a.rs:Rack.index
            rack[0] = id;
            // ^ implicit a.rs:Rack.index_mut
            for each in &rack {}
            // ^ implicit a.rs:Rack.into_iter, a.rs:Trays.next
            for each in trays {}
            // ^ implicit a.rs:Trays.next
            for each in &racks[1..] {}
            // ^ calls nothing
        }
    """)
