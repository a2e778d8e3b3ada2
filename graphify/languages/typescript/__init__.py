"""TypeScript. It shares its queries and its module lookup with JavaScript."""

from msgspec.structs import replace

from graphify.languages.javascript import JAVASCRIPT, WITH_JSX, WITHOUT_JSX
from graphify.languages.typescript.policy import POLICY
from graphify.languages.typescript.prepare import PREPARE
from graphify.languages.typescript.repairs import REPAIRS

TYPESCRIPT = replace(
    JAVASCRIPT,
    name="typescript",
    extensions=(".ts", ".tsx", ".mts", ".cts"),
    interpreters=("deno", "tsx"),
    supports="all of JavaScript; the tsconfig that includes a file, with its `paths`, `extends`, "
    "references and `outDir`; generics, overloads, namespaces, contextual types, TSX, "
    "enums, parameter properties, ambient globals, discriminated unions",
    limits="mapped types that change their members' types, `Omit` and `Pick` other than in what a "
    "type inherits, which branch of a conditional type holds, unions of more than 40 types, types "
    "in `declare global` other than `Window`; the fields of an inline type inside a function's "
    "body are no symbols",
    syntax=WITHOUT_JSX,
    variants={"tsx": WITH_JSX},
    extension_variants={".tsx": "tsx"},
    recognises={".ts": lambda text: not text.lstrip().startswith(b"<?xml")},  # a Qt translation
    documented_types=None,
    prepare=PREPARE,
    repairs=REPAIRS,
    policy=POLICY,
)

LANGUAGES = [TYPESCRIPT]
