import pytest
from prepared import prepared
from resolver import check

from graphify.extract.grammar import parse

TYPES = """
        #- lib.rs
        struct A;
        impl A { fn run(&self) {} }
        struct B;
        impl B { fn run(&self) {} }
"""


def test_modules_are_found_by_their_declarations():
    check("""
        #- src/lib.rs
        mod flat;
        // ^ imports src/flat.rs
        mod inline { pub mod deep; }
        #[path = "other/place.rs"]
        /// Elsewhere.
        mod moved;
        #[cfg_attr(unix, path = "os/unix.rs")]
        #[cfg_attr(windows, path = "os/windows.rs")]
        mod os;
        fn open() { os::open() }
        // ^ calls src/os/unix.rs:open, src/os/windows.rs:open
        fn top() {
            flat::child::run();
            // ^ calls src/flat/child.rs:run
            inline::deep::run();
            // ^ calls src/inline/deep.rs:run
            moved::run();
            // ^ calls src/other/place.rs:run
        }
        #- src/flat.rs
        pub mod child;
        fn top() {}
        #- src/flat/child.rs
        pub fn run() {
            super::top();
            // ^ calls src/flat.rs:top
            super::super::top();
            // ^ calls src/lib.rs:top
        }
        #- src/inline/deep.rs
        pub fn run() { crate::top() }
        // ^ calls src/lib.rs:top
        #- src/other/place.rs
        pub fn run() {}
        #- src/os/unix.rs
        pub fn open() {}
        #- src/os/windows.rs
        pub fn open() {}
        #- src/moved.rs
        pub fn run() {}
        #- src/child.rs
        pub fn run() {}
    """)


def test_a_library_and_a_program_in_one_folder():
    check("""
        #- Cargo.toml
        [package]
        name = "my-tool"
        edition = "2021"
        #- src/lib.rs
        pub fn run() {}
        #- src/main.rs
        mod cli;
        fn run() { my_tool::run() }
        // ^ calls src/lib.rs:run
        #- src/cli.rs
        fn start() { crate::run() }
        // ^ calls src/main.rs:run
        #- tests/it.rs
        mod common;
        fn run() { common::run() }
        // ^ calls tests/common/mod.rs:run
        #- tests/common/mod.rs
        pub fn run() {}
    """)


def test_a_workspace_with_renamed_and_inherited_dependencies():
    check("""
        #- Cargo.toml
        [workspace]
        members = ["crates/*"]
        dependencies = { base = { path = "crates/core", package = "app-core" } }
        #- crates/core/Cargo.toml
        package = { name = "app-core", edition = "2021" }
        lib = { path = "root.rs" }
        #- crates/core/root.rs
        mod parts;
        pub use parts::run;
        fn top() {}
        #- crates/core/parts.rs
        pub fn run() { crate::top() }
        // ^ calls crates/core/root.rs:top
        #- crates/log/Cargo.toml
        package = { name = "log", edition = "2021" }
        #- crates/log/src/lib.rs
        pub fn run() {}
        #- crates/app/Cargo.toml
        package = { name = "app", edition = "2021" }
        dependencies = { base = { workspace = true } }
        #- crates/app/src/main.rs
        use base::run;
        // ^ imports crates/core/root.rs
        fn main() {
            run();
            // ^ calls crates/core/parts.rs:run
            log::run();
            // ^ calls nothing
        }
    """)


def test_paths_of_the_first_edition_start_at_the_root():
    check("""
        #- Cargo.toml
        package = { name = "old" }
        #- src/lib.rs
        mod a; mod b;
        fn top() {}
        #- src/a.rs
        pub fn run() {}
        #- src/b.rs
        use a::run;
        use top;
        fn go() { run(); top() }
        // ^ calls src/a.rs:run, src/lib.rs:top
        fn again() { ::a::run() }
        // ^ calls src/a.rs:run
    """)


def test_scopes_within_a_function():
    check("""
        #- lib.rs
        fn run() {}
        mod a { pub fn run() {} pub fn r#type() {} }
        struct Task { run: fn() }
        impl Task {
            fn new() -> Self { Self { run } }
            // ^ calls lib.rs:Task; references lib.rs:run
            fn run(&self) { (self.run)() }
            // ^ flow lib.rs:run; calls lib.rs:run
            fn go(&self, items: Vec<Task>) {
                run(); a::r#type();
                // ^ calls lib.rs:run, lib.rs:r#type
                { use a::run; run() }
                // ^ calls lib.rs:a.run
                let run = || {};
                run();
                // ^ calls nothing
                items.iter().for_each(Self::run);
                // ^ references lib.rs:Task.run
            }
        }
    """)


def test_use_trees():
    check("""
        #- lib.rs
        mod parse;
        pub use parse::parse;
        mod scan;
        pub use scan::*;
        fn top() { scan() }
        // ^ calls scan.rs:scan
        mod a {
            pub fn one() {}
            pub mod b { pub fn two() {} pub fn three() {} }
            pub enum Shape { Round(u8) }
        }
        mod user {
            use crate::a::{self, b::{two as deux, *}, Shape::*};
            fn go() {
                a::one(); deux(); three();
                // ^ calls lib.rs:a.one, lib.rs:two, lib.rs:three
                Round(1);
                // ^ calls lib.rs:Shape
                crate::parse();
                // ^ calls parse.rs:parse
            }
        }
        #- scan.rs
        pub fn scan() {}
        #- parse.rs
        pub fn parse() {}
    """)


def test_a_glob_leaves_private_items_unless_they_are_a_parents():
    check("""
        #- lib.rs
        mod a { pub fn run() {} }
        mod b { fn run() {} }
        mod c { use std::process::run; }
        use a::*;
        use b::*;
        use c::*;
        fn hidden() { run() }
        // ^ calls lib.rs:a.run
        mod tests {
            use super::*;
            fn go() { hidden() }
            // ^ calls lib.rs:hidden
        }
    """)


def test_traits():
    check("""
        #- lib.rs
        trait Named { fn name(&self); fn greet(&self) { self.name() } }
        // ^ calls lib.rs:Named.name
        trait Pet: Named + Send {}
        // ^ inherits lib.rs:Named
        struct Dog { greet: u8 }
        impl Named for Dog {
        // ^ implements lib.rs:Named
            fn name(&self) {}
            // ^ overrides lib.rs:Named.name
        }
        fn go<T: Pet, U>(dog: Dog, t: T, u: &U, boxed: Box<dyn Pet + Send>, it: impl Named)
        where U: Clone + Named {
            dog.name(); dog.greet();
            // ^ calls lib.rs:Dog.name, lib.rs:Named.greet
            t.name();
            // ^ calls lib.rs:Named.name
            u.clone().name();
            // ^ calls lib.rs:Named.name
            boxed.name();
            // ^ calls lib.rs:Named.name
            it.name();
            // ^ calls lib.rs:Named.name
            <Dog as Named>::name(&dog);
            // ^ calls lib.rs:Dog.name
        }
    """)


def test_a_call_through_a_trait_reaches_the_implementation():
    check("""
        #- lib.rs
        trait Named { fn name(&self); }
        struct Dog { age: Age }
        struct Age(u8);
        impl Default for Age { fn default() -> Self {} }
        impl Default for Dog { fn default() -> Self {} }
        impl Dog { fn name(&self) {} }
        impl Named for Dog { fn name(&self) {} }
        impl fmt::Debug for Dog { fn fmt(&self, f: Formatter) {} }
        impl fmt::Display for Dog { fn fmt(&self, f: Formatter) {} }
        fn go(dog: Dog, any: &dyn Named) {
            Named::name(&dog);
            // ^ calls lib.rs:Dog.name()#2
            Named::name(any);
            // ^ calls lib.rs:Named.name
            fmt::Display::fmt(&dog, f);
            // ^ calls lib.rs:Dog.fmt(Formatter)#2
            Dog { age: Default::default() };
            // ^ calls lib.rs:Dog, lib.rs:Age.default
            Dog { ..Default::default() };
            // ^ calls lib.rs:Dog, lib.rs:Dog.default
        }
    """)


def test_impls_for_standard_types_and_for_all_of_a_bound():
    check(f"""{TYPES}
        trait Shout {{ fn shout(&self); }}
        impl Shout for str {{ fn shout(&self) {{}} }}
        impl Shout for [u8] {{ fn shout(&self) {{}} }}
        trait Twice {{ fn twice(self) {{}} }}
        impl<I: Iterator> Twice for I {{}}
        impl From<A> for String {{ fn from(a: A) -> String {{}} }}
        fn go(text: String, bytes: Vec<u8>, a: A) {{
            text.shout();
            // ^ calls lib.rs:str.shout
            bytes.shout();
            // ^ calls lib.rs:Slice.shout
            bytes.iter().twice();
            // ^ calls lib.rs:Twice.twice
            String::from(a);
            // ^ calls lib.rs:String.from
            String::from("a"); String::from(mystery());
            // ^ calls nothing
        }}
    """)


def test_methods_are_found_through_deref_and_pointers():
    check(f"""{TYPES}
        struct Wrapper(A);
        impl std::ops::Deref for Wrapper {{ type Target = A; fn deref(&self) -> &Self::Target; }}
        fn go(wrapper: Wrapper, shared: Arc<Mutex<B>>, cell: Rc<RefCell<A>>) {{
            wrapper.run();
            // ^ calls lib.rs:A.run
            wrapper.0.run();
            // ^ calls lib.rs:A.run
            shared.clone().lock().unwrap().run();
            // ^ calls lib.rs:B.run
            cell.borrow_mut().run();
            // ^ calls lib.rs:A.run
            Arc::new(B).run();
            // ^ calls lib.rs:B.run
        }}
    """)


def test_a_constructor_learns_its_type_arguments():
    check(f"""{TYPES}
        struct Holder<T: Debug> {{ held: T }}
        impl<X: Debug> Holder<X> {{ fn new(held: X) -> Self {{}} }}
        fn go(a: A, b: B) {{
            Holder::new(a).held.run();
            // ^ calls lib.rs:Holder.new, lib.rs:A.run
            Holder {{ held: b }}.held.run();
            // ^ calls lib.rs:Holder, lib.rs:B.run
        }}
    """)


def test_patterns():
    check(f"""{TYPES}
        enum Either<'a, T> {{ Left(A, &'a T), Right {{ inner: B }} }}
        struct Both {{ a: A, b: B }}
        fn go(it: Either<'_, B>, both: Option<Both>, rows: &[(A, B)]) {{
            match it {{
                Either::Left(/* any */ _, ref x) => x.run(),
                // ^ calls lib.rs:B.run
                Either::Left(x, _) if true => x.run(),
                // ^ calls lib.rs:A.run
                Either::Right {{ inner: x }} => x.run(),
                // ^ calls lib.rs:B.run
            }}
            let Some(Both {{ a, .. }}) = both else {{ return }};
            a.run();
            // ^ calls lib.rs:A.run
            for (_, a) in rows {{ a.run() }}
            // ^ calls lib.rs:B.run
            let [_, rest @ ..] = &[A, A];
            rest.run();
            // ^ calls nothing
            if let [(_, a), ..] = rows {{
                a.run()
                // ^ calls lib.rs:B.run
            }} else {{
                a.run()
                // ^ calls lib.rs:A.run
            }}
        }}
    """)


def test_iterators_and_closures():
    check(f"""{TYPES}
        struct Source;
        impl Iterator for Source {{ type Item = A; fn next(&mut self) -> Option<Self::Item> {{}} }}
        fn with<F>(visit: F) where F: FnOnce(&B) {{}}
        fn go(source: Source, table: HashMap<A, Vec<B>>) {{
            source.for_each(|x| x.run());
            // ^ calls lib.rs:A.run
            let all: Vec<_> = source.map(|_| B).collect();
            all[0].run();
            // ^ calls lib.rs:B.run
            table.values().flatten().for_each(|x| x.run());
            // ^ calls lib.rs:B.run
            source.map(|_| Ok(B)).collect::<Result<Vec<_>, _>>()?[0].run();
            // ^ calls lib.rs:B.run
            with(|x| x.run());
            // ^ calls lib.rs:with, lib.rs:B.run
        }}
    """)


def test_results_futures_and_aliases():
    check(f"""{TYPES}
        type Result<T> = std::result::Result<T, B>;
        async fn load() -> Result<A> {{}}
        async fn go() {{
            load().await?.run();
            // ^ calls lib.rs:load, lib.rs:A.run
            load().await.map_err(|e| e.run());
            // ^ calls lib.rs:load, lib.rs:B.run
        }}
    """)


def test_associated_types_follow_the_argument():
    check(f"""{TYPES}
        trait Make {{ type Made; fn make(&self) -> Self::Made; }}
        impl Make for A {{ type Made = B; fn make(&self) -> B {{}} }}
        fn drive<M: Make>(maker: M) -> Option<M::Made> {{}}
        fn go() {{ drive(A).unwrap().run() }}
        // ^ calls lib.rs:drive, lib.rs:B.run
    """)


def test_a_variable_typed_by_what_follows():
    check(f"""{TYPES}
        fn go() {{
            let late;
            late = A;
            late.run();
            // ^ calls lib.rs:A.run
            let mut all = Vec::new();
            all.push(B);
            for each in all {{ each.run() }}
            // ^ calls lib.rs:B.run
            let mut last = None;
            last = Some(A);
            last.unwrap().run();
            // ^ calls lib.rs:A.run
        }}
    """)


def test_a_variable_that_a_loop_feeds_back_spoils_nothing():
    check(f"""{TYPES}
        fn step(before: Option<A>) -> A {{}}
        fn go() {{
            let mut before = None;
            loop {{
                let now = step(before);
                before = Some(now);
                now.run();
                // ^ calls lib.rs:A.run
            }}
        }}
    """)


def test_calls_inside_macro_arguments():
    check(f"""{TYPES}
        enum Kind {{ One(u8) }}
        fn write() {{}}
        fn go(a: A, b: B, kind: Kind) {{
            write!(out, "{{}} {{x}}", a.run(), x = format!("{{}}", b.run()));
            // ^ calls lib.rs:A.run, lib.rs:B.run
            vec![A; 2][0].run();
            // ^ calls lib.rs:A.run
            assert!(matches!(kind, Kind::One(x) if b.run()));
            // ^ calls lib.rs:B.run
            table! {{ "key" => a.run() }}
            // ^ calls lib.rs:A.run
            quote! {{ a.run() }};
            // ^ calls nothing
        }}
    """)


def test_items_inside_macros():
    check(f"""{TYPES}
        cfg_if! {{
            if #[cfg(unix)] {{ mod unix; use unix as os; }} else {{ mod other; use other as os; }}
        }}
        lazy_static! {{ static ref SHARED: A = A; }}
        fn go() {{
            os::open();
            // ^ calls unix.rs:open, other.rs:open
            SHARED.run();
            // ^ calls lib.rs:A.run
        }}
        #- unix.rs
        pub fn open() {{}}
        #- other.rs
        pub fn open() {{}}
    """)


def test_a_macro_is_known_in_its_crate_and_beyond_only_if_exported():
    check("""
        #- a/lib.rs
        #[macro_use] mod macros;
        fn inner() { inner!(1) }
        // ^ calls a/macros.rs:inner
        #- a/macros.rs
        macro_rules! inner { ($x:expr) => {} }
        #[macro_export]
        macro_rules! outer { () => {} }
        #- b/lib.rs
        fn go() { inner!(1); a::outer!() }
        // ^ calls a/macros.rs:outer
    """)


def test_code_amid_a_macros_own_syntax():
    check(f"""{TYPES}
        struct Wrapper(A);
        rule!(word() -> Vec<u8>, {{ A.run() }});
        // ^ calls lib.rs:A.run
        fn go(a: A, b: B) {{
            select! {{ biased; Wrapper(x) = a.run(), if ok => {{ b.run() }} else => {{}} }}
            // ^ calls lib.rs:A.run, lib.rs:B.run
        }}
        tree! {{ #full enum Node {{ Wrapper(A) }} }}
        // ^ calls nothing
    """)


def test_an_impl_beside_a_member_of_its_types_name():
    check("""
        #- lib.rs
        mod more;
        pub struct Value;
        fn go(value: Value) { value.kind() }
        // ^ calls more.rs:Value.kind
        #- more.rs
        use crate::Value;
        enum Token { Value(u8) }
        impl Token { fn kind(&self) {} }
        impl Value { pub fn kind(&self) {} }
    """)


def test_a_type_that_a_macro_defines_has_its_impl():
    check("""
        #- lib.rs
        mod flags;
        use flags::{Flags, Other};
        fn go(flags: Flags, other: Other) {
            flags.check();
            // ^ calls flags.rs:Flags.check
            other.check();
            // ^ calls nothing
        }
        #- flags.rs
        flags!(Flags; Other);
        impl Flags { pub fn check(&self) {} }
    """)


def test_an_impl_is_only_for_its_type_arguments():
    check(f"""{TYPES}
        trait Source {{ fn load(&self); }}
        trait Cache {{ fn load(&self); }}
        impl<T: Source> Source for Box<T> {{ fn load(&self) {{}} }}
        struct Door<S>(S);
        impl Door<A> {{ fn turn(self) -> A {{}} }}
        impl Door<B> {{ fn turn(self) -> B {{}} }}
        fn go(source: Box<dyn Source>, cache: Box<dyn Cache>, door: Door<B>) {{
            source.load();
            // ^ calls lib.rs:Box.load
            cache.load();
            // ^ calls lib.rs:Cache.load
            door.turn().run();
            // ^ calls lib.rs:Door.turn()#2, lib.rs:B.run
        }}
    """)


def test_a_module_for_each_of_many_platforms():
    modules = "".join(f"#[cfg(os{n})] mod sys {{ pub fn open() {{}} }}\n" for n in range(4))
    check(f"""#- lib.rs\n{modules}
        fn open() {{ sys::open() }}
        // ^ calls lib.rs:sys.open(), lib.rs:sys.open()#2, lib.rs:sys.open()#3, lib.rs:sys.open()#4
    """)


def test_default_as_a_result():
    check(f"""{TYPES}
        impl Default for A {{ fn default() -> A {{}} }}
        impl Default for B {{ fn default() -> B {{}} }}
        impl A {{ fn other() -> B {{ Default::default() }} }}
        // ^ calls lib.rs:B.default
    """)


@pytest.mark.parametrize(
    "body",
    [
        "fn f(a: A) { let x = loop { break a; }; x.run(); }",
        "fn f(a: A) { let x = loop { if ok { break a; } }; x.run(); }",
        "fn f(a: Option<A>) { let x = loop { match a { Some(y) => break y, _ => B } }; x.run(); }",
        "fn f(a: A) { let x = loop { match a { _ => { break a; } } }; x.run(); }",
        "fn f(a: Arc<Mutex<A>>) { Arc::clone(&a).lock().unwrap().run(); }",
        "fn f(a: Mutex<A>) { if let Ok(x) = a.lock() { x.run(); } }",
        "fn f(a: Mutex<Vec<A>>) { for x in &*a.lock() { x.run(); } }",
        "fn f(a: Rc<Vec<A>>) { a[0].run(); }",
        "fn f(a: &[A]) { for x in Vec::from(a) { x.run(); } }",
        "fn f(a: Option<Result<A, B>>) { a.transpose()?.unwrap().run(); }",
        "fn f(a: Poll<Result<A, B>>) { ready!(a)?.run(); }",
        "fn f(a: Poll<Result<A, B>>) { ready!(a?).run(); }",
        "fn f(a: SmallVec<[A; 2]>) { a[0].run(); }",
        "fn f() { let mut m = HashMap::new(); m.insert(B, A); m[0].run(); }",
        "fn f() { let mut s = BTreeSet::new(); s.insert(A); for x in s { x.run(); } }",
    ],
)
def test_a_receiver_has_its_type(body):
    check(f"{TYPES}\n        {body}\n        // ^ calls lib.rs:A.run")


@pytest.mark.parametrize(
    "code",
    [
        "m!(a -> b,\n{ c }\n@ => d,\ne e);",
        "a::b!\n{\nx\n=> y }\nlet z = 1;",
        "m!(\"n!(\", '(' /* o!( */);",
        "cfg_if! { if #[cfg(\na)] { fn f() {} }\n else { fn f() {} } }",
        "matches!(a,\nB(_) | C,\n)",
        "m!(1 + + @);",
        "let x: Vec<T![a]> = m!(f::<T![,]>());",
        "if let p!(a) | p!(b) = x {}",
        "macro_rules! m { () => { n!($x, 1) } }",
    ],
)
def test_rewriting_macros_keeps_the_lines_and_the_syntax(code):
    source = f"fn f() {{\n{code}\n}}\n".encode()
    text = prepared(source, "rust").source
    assert text.count(b"\n") == source.count(b"\n")
    assert not parse("rust", text).has_error
