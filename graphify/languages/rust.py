"""Rust."""

from graphify.languages.cargo import locate, package_of, submodule
from graphify.languages.rust_macros import expose_arguments
from graphify.languages.rust_repairs import REPAIRS
from graphify.model.language import Language, Policy, Syntax

LANGUAGES = [
    Language(
        name="rust",
        family="rust",
        extensions=(".rs",),
        syntax=Syntax("rust", ("rust/definitions.scm", "rust/expressions.scm")),
        prelude="rust/prelude.rs",
        manifests=r"Cargo\.toml",
        prepare=expose_arguments,
        repairs=REPAIRS,
        locate=locate,
        submodule=submodule,
        package_of=package_of,
        supports="Cargo workspaces, `mod` and `#[path]`, `use` trees and globs, every edition; "
        "traits, bounds, blanket impls and `Deref`; patterns; calls inside macro arguments",
        limits="macros are not expanded and `cfg` is not evaluated; operators, `?` and `into()` "
        "make no edge; a type that only later use reveals stays unknown",
        policy=Policy(
            private_by_default=True,
            names_are_modules=True,
            import_root="::",
            macro_root="crate",
            overloads=True,
            calls_through_traits=True,
            foreign_overloads=True,
            associated_types=True,
            calls_skip_fields=True,
            root_type="Derived",
            sequence="Slice",
            type_operators={"Self": "self", "_": "unknown"},
            operators={
                "element": (("next", "tried"), ("into_iter", "next", "tried")),
                "index": (("index",),),
                "range": (("ranged",),),
                "try": (("tried",),),
                "ready": (("readied",),),
                "gathered": (("gathered",),),
                "await": (("awaited",),),
                "delegate": (("deref",),),
                "dereference": (("pointee",),),
                "target": (("deref",),),
            },
            transparent=frozenset({"await", "dereference", "target", "range"}),
        ),
    )
]
