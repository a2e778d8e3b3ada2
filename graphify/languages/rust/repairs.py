"""Rust that its grammar rejects."""

from graphify.syntax.patterns import all_blanked
from graphify.syntax.repairs import Repair

_ATTRIBUTE = rb"#\[[^\[\]\n]*+\]"


REPAIRS = (
    Repair(
        "`safe` and `unsafe` items of an `extern` block",
        example=b'unsafe extern "C" { pub safe fn f(); safe static A: u8; unsafe static B: u8; }',
        pattern=rb"\b(?:safe(?= +fn\b)|(?:un)?safe(?= +static\b))",
        replacement=all_blanked,
    ),
    Repair(
        "the macro `try!`",
        example=b"fn f() { let a = try!(g()); }",
        pattern=rb"(?<![\w#])try!(?= *\()",
        replacement=b"r#try",
    ),
    Repair(
        "a macro with the name of a type",
        example=b"fn f() { str![1]; }",
        pattern=rb"\b(?=(?:str|bool|char|[iuf]\d+|[iu]size)![(\[{])",
        replacement=b"r#",
    ),
    Repair(
        "a negative number as a generic argument",
        example=b"fn f() { g::<1, -1>(); }",
        pattern=rb"(?:(?<=<)|(?<=, ))-(?=\d++(?:, *+-?\w++){0,8}>)",
        replacement=b"",
    ),
    Repair(
        "`..` in an assignment to a struct's fields",
        example=b"fn f() { A { b, .. } = g(); }",
        pattern=rb"\.\.(?=\s*+\} *+=[^=>])",
        replacement=b"",
    ),
    Repair(
        "a lifetime as the first bound of `dyn`",
        example=b"fn f(a: &(dyn 'static + A)) {}",
        pattern=rb"(?<=dyn )'\w++ *+\+",
        replacement=all_blanked,
    ),
    Repair(
        "a bound on the unit type",
        example=b"fn f() where (): A {}",
        pattern=rb"(?<=\s)\(\)(?=: )",
        replacement=b"(_,)",
    ),
    Repair(
        "an `async` or `const` bound",
        example=b"fn f<T: [const] A + ~const B>(g: impl async Fn()) {}",
        pattern=rb"(?:\[const\]|~const|\basync(?= +Fn))(?= +\w)",
        replacement=all_blanked,
    ),
    Repair(
        "a `const` trait or implementation",
        example=b"const trait A {}\nimpl<T> const A for T {}",
        pattern=rb"const(?= trait\b)|(?:(?<=impl )|(?<=> ))const(?= [\w:<>, ']{1,200} for )",
        replacement=all_blanked,
    ),
    Repair(
        "lifetimes bound by a closure",
        example=b"fn f() { let g = for<'a> |a: &'a u8| -> u8 { 1 }; }",
        pattern=rb"\bfor *<[\w', ]*+>(?= *(?:move *)?\|)",
        replacement=all_blanked,
    ),
    Repair(
        "a script's front matter",
        example=b'#!/usr/bin/env cargo\n---\n[dependencies]\na = "1"\n---\nfn main() {}',
        pattern=rb"(?s)\A(?:#![^\n]*+)?\s*+(-{3,}+).*?\n\1",
        replacement=all_blanked,
    ),
    Repair(
        "`~` or a lone `$` among a macro's tokens",
        example=b"macro_rules! m { ($) => { a ~ b }; }",
        pattern=rb"~|\$(?=\s*+[)\]}])",
        replacement=b"@",
    ),
    Repair(
        "an attribute on a pattern's field, a closure or its parameter",
        example=b"fn f() { let A { #[cfg(b)] c, .. } = g(|#[allow(d)] e| 1); }",
        pattern=rb"(?:(?<=[|(])|(?<=[{,=] ))%b|%b(?=\s*+(?:ref |mut )*+[a-z_]\w*+ *+[,}])"
        % (_ATTRIBUTE, _ATTRIBUTE),
        replacement=all_blanked,
    ),
)
