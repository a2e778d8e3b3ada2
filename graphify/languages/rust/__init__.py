"""Rust."""

from graphify.languages.rust.hashing import HASHING
from graphify.languages.rust.modules import locate, package_of, submodule
from graphify.languages.rust.policy import POLICY
from graphify.languages.rust.prepare import PREPARE
from graphify.languages.rust.repairs import REPAIRS
from graphify.model.language import Language, Manifest, Syntax
from graphify.model.macros import Macros


def _macros() -> Macros:
    from graphify.languages.rust.definitions import bodies, outline
    from graphify.languages.rust.expansion import expand
    from graphify.languages.rust.reach import dependents, reach

    return Macros(
        outline=outline, reach=reach, dependents=dependents, bodies=bodies, expand=expand, key="!{}"
    )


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
        macros=_macros,
        locate=locate,
        submodule=submodule,
        package_of=package_of,
        supports="Cargo workspaces, `mod` and `#[path]`, `use` trees and globs, every edition; "
        "traits, bounds, blanket impls and `Deref`; patterns; code inside macro arguments, and "
        "names in format strings; the project's own [`macro_rules!`](macros.md); operator traits, "
        "`Index` and `for`",
        limits="procedural macros and a library's are not expanded, and `cfg` is not evaluated; "
        "`?`, `into()`, `Drop` and "
        "an automatic `Deref` make no edge; of `impl Add for T` and `for &T`, either is only "
        "possible; a type that only later use reveals stays unknown",
        policy=POLICY,
        hashing=HASHING,
    )
]
