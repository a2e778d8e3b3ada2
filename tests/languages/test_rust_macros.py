"""Rust's `macro_rules!`: what their bodies call, and what they expand to."""

import pytest
from resolver import check

from graphify.languages.rust.expansion import expand


def test_a_macro_calls_what_its_rules_call_but_not_its_variables():
    check("""
        #- src/lib.rs
        mod audit { pub fn write() {} pub fn hook() {} }
        pub fn write() {}
        pub fn hook() {}
        pub enum Kind { Odd(u8) }
        macro_rules! audit {
            ($hook:ident) => { $hook(); $crate::audit::write() };
            // ^ calls src/lib.rs:audit.write; made nothing
            (@ $kind:expr) => { match $kind { Kind::Odd(_) => (), } };
            // ^ calls nothing
            (# $name:ident) => { fn $name() { fn hook() {} hook() } };
            // ^ calls nothing
        }
    """)


def test_only_the_rule_that_matches_is_expanded():
    check("""
        #- src/lib.rs
        fn up(a: u8) {} fn down(a: u8) {} fn plain(a: u8) {} fn size() -> u8 { 1 }
        macro_rules! round {
            ($value:expr) => { plain($value) };
            (up $value:expr) => { up($value) };
            (down $value:expr) => { down($value) };
        }
        fn f() {
            round!(down size());
            // ^ calls src/lib.rs:round, src/lib.rs:down, src/lib.rs:size; made src/lib.rs:down
            // ^ unresolved nothing
            let a = 1 + round!(size() - 1);
            // ^ made src/lib.rs:plain
            round!(sideways 1);
            // ^ made nothing; stops round
            stringify!(round!(up 1));
            // ^ made nothing
        }
    """)


def test_repetitions_and_nested_macros_define_methods_and_implementations():
    check("""
        #- src/lib.rs
        pub trait Named { fn name(&self); }
        pub struct Oven; pub struct Kiln; pub struct Decoy;
        impl Decoy { fn name(&self) {} fn heat(&self) {} }
        fn power() {}
        macro_rules! method { ($name:ident) => { pub fn $name(&self) { power() } }; }
        macro_rules! device {
            ($($type:ty => [$($name:ident),*]);+ $(;)?) => {$(
                impl $type { $(method!($name);)* }
                impl Named for $type { fn name(&self) {} }
            )+};
        }
        device! {
        // ^ defines method Oven.name, method Kiln.name; implements src/lib.rs:Named
            Oven => [heat, cool];
            // ^ defines method Oven.heat, method Oven.cool
            Kiln => [];
        }
        fn f(oven: Oven, kiln: Kiln) { oven.heat(); kiln.name(); }
        // ^ calls src/lib.rs:Oven.heat, src/lib.rs:Kiln.name; made nothing
    """)


def test_textual_scope():
    check("""
        #- Cargo.toml
        [package]
        name = "shop"
        edition = "2021"
        #- src/lib.rs
        #[macro_use]
        mod shared;
        mod private;
        mod cart;
        #- src/shared.rs
        macro_rules! make { ($name:ident) => { pub fn $name() {} }; }
        #- src/private.rs
        macro_rules! make { ($name:ident) => { pub struct $name; }; }
        macro_rules! hidden { ($name:ident) => { pub fn $name() {} }; }
        macro_rules! passed { ($name:ident) => { pub fn $name() {} }; }
        pub(crate) use passed;
        #- src/cart.rs
        use crate::private::passed;
        make!(one);
        // ^ defines function one
        hidden!(two);
        // ^ defines nothing
        passed!(three);
        // ^ defines function three
        mod inner {
            macro_rules! make { ($name:ident) => { pub struct $name; }; }
            make!(Four);
            // ^ defines struct inner.Four
        }
        make!(five);
        // ^ defines function five
        other::make!(six);
        // ^ defines nothing
    """)


def test_crate_means_the_crate_that_defines_the_macro():
    check("""
        #- base/Cargo.toml
        [package]
        name = "base"
        edition = "2021"
        #- base/src/lib.rs
        pub fn register() {}
        #[macro_export]
        macro_rules! plugin { ($name:ident) => { pub fn $name() { $crate::register() } }; }
        #- app/Cargo.toml
        [package]
        name = "app"
        edition = "2021"
        [dependencies]
        core_lib = { path = "../base", package = "base" }
        #- app/src/lib.rs
        mod foreign;
        use core_lib::plugin;
        pub fn register() {}
        plugin!(one);
        // ^ defines function one; made base/src/lib.rs:register
        core_lib::plugin!(two);
        // ^ defines function two
        #- app/src/foreign.rs
        use registry::plugin;
        plugin!(three);
        // ^ defines nothing
    """)


def test_conditional_definitions_are_rivals():
    check("""
        #- src/lib.rs
        fn fast() {} fn slow() {}
        #[cfg(feature = "fast")]
        macro_rules! task { ($name:ident) => { fn $name() { fast() } }; }
        #[cfg(not(feature = "fast"))]
        macro_rules! task { ($name:ident) => { fn $name() { slow() } }; }
        task!(one);
        // ^ defines nothing; made nothing; stops task
        macro_rules! task { ($name:ident) => { fn $name() { slow() } }; }
        task!(two);
        // ^ defines function two; made src/lib.rs:slow
    """)


def test_a_variable_of_the_body_does_not_capture_an_argument():
    check("""
        #- src/lib.rs
        struct Oven; impl Oven { fn heat(&self) {} }
        struct Decoy; impl Decoy { fn heat(&self) {} }
        macro_rules! heat { ($what:expr) => {{ let it = Decoy; $what.heat() }}; }
        fn f(it: Oven) { heat!(it); }
        // ^ made src/lib.rs:Oven.heat
    """)


@pytest.mark.parametrize(
    ("pattern", "arguments", "matched"),
    [
        ("$a:expr, $b:expr", "f::<A, B>(1) >> 2, 0", "(f::<A,B>(1)>>2)"),
        ("$a:expr, $b:expr", "|x, y| x + y, 0", "(|x,y|x+y)"),
        ("$a:expr => $b:expr", "if x { 1 } else { 2 } => 0", "(ifx{1}else{2})"),
        ("$a:expr; $b:expr", "x as Map<A, B>; 0", "(xasMap<A,B>)"),
        ("$a:ty, $b:ty", "&'a Map<A, Vec<B>>, u8", "&'aMap<A,Vec<B>>"),
        ("$a:ty = $b:expr", "fn(A) -> B = f", "fn(A)->B"),
        ("Box<$a:ty>", "Box<Vec<u8>>", "Vec<u8>"),
        ("$a:pat => $b:expr", "A(x) | B(x) => 0", "A(x)|B(x)"),
        ("|$a:pat| $b:expr", "|(x, y)| x", "(x,y)"),
        ("$a:item $b:item", "pub const A: B = B { c: 1 }; fn g() {}", "pubconstA:B=B{c:1};"),
        ("$a:vis struct $b:ident", "pub(crate) struct A", "pub(crate)"),
        ("$a:vis struct $b:ident", "struct A", ""),
        ("$a:literal $b:lifetime", "-1 'a", "-1"),
        ("#[$a:meta] $b:ident", "/// Heats.\n heat", "doc"),
        ('"on" $a:tt', '"on" [1 /* ] */]', "[1]"),
        ('"on" $a:tt', '"off" 1', None),
        ("$a:ident", "a::b", None),
        ("$a:block", "(1)", None),
    ],
)
def test_where_a_fragment_ends(pattern, arguments, matched):
    source = f"macro_rules! m {{ ({pattern}) => {{ fn $a fn }} }} m!({arguments});"
    uses, stops = expand(source.encode(), lambda name: ())
    found = [b"".join(token.text for token in use.tokens[1:-1]).decode() for use in uses]
    assert (found, len(stops)) == (([], 1) if matched is None else ([matched], 0))
