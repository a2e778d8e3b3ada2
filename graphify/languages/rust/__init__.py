"""Rust."""

from graphify.languages.rust.hashing import HASHING
from graphify.languages.rust.modules import locate, package_of, submodule
from graphify.languages.rust.policy import POLICY
from graphify.languages.rust.prepare import PREPARE
from graphify.languages.rust.repairs import REPAIRS
from graphify.model.language import Language, Manifest, Syntax

LANGUAGES = [
    Language(
        name="rust",
        family="rust",
        extensions=(".rs",),
        syntax=Syntax("rust", ("rust/definitions.scm", "rust/expressions.scm")),
        prelude="rust/prelude.rs",
        manifests=(Manifest(r"Cargo\.toml"),),
        prepare=PREPARE,
        repairs=REPAIRS,
        locate=locate,
        submodule=submodule,
        package_of=package_of,
        supports="Cargo workspaces, `mod` and `#[path]`, `use` trees and globs, every edition; "
        "traits, bounds, blanket impls and `Deref`; patterns; code inside macro arguments, and "
        "names in format strings; operator traits, `Index` and `for`",
        limits="macros are not expanded and `cfg` is not evaluated; `?`, `into()`, `Drop` and "
        "an automatic `Deref` make no edge; of `impl Add for T` and `for &T`, either is only "
        "possible; a type that only later use reveals stays unknown",
        policy=POLICY,
        hashing=HASHING,
    )
]
