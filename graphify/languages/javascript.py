"""JavaScript and TypeScript. TSX is a superset of JavaScript, so one set of queries serves both."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from graphify.languages import jsdoc, node_modules
from graphify.languages.rewriting import Edit, damage, edited
from graphify.model.language import Language, Parse, Policy, Prepared, Syntax

_QUERIES = (
    "javascript/definitions.scm",
    "javascript/expressions.scm",
    "javascript/modules.scm",
    "javascript/options.scm",
)
WITH_JSX = Syntax("tsx", (*_QUERIES, "javascript/jsx.scm"))
WITHOUT_JSX = Syntax("typescript", (*_QUERIES, "javascript/assertions.scm"))

_LONGEST_TYPE = 10_000  # bytes
_VARIANCE = rb"(?m)(<\s*|,\s*|^[ \t]+)(?:in out|in|out)(?= [A-Z]\w*(?: extends| =|[,>]))"
_GENERIC_SIGNATURE = rb"<(?:\n|[A-Z].{0,500}?(?:>\(|<\n))"


def _mended(source: bytes, parse: Parse) -> Prepared:
    """Work around valid TypeScript that the grammar rejects."""
    source = re.sub(rb"(?m)^export type \*", b"export      *", source)
    source = re.sub(_VARIANCE, rb"\1", source)
    if b"import(" in source:
        source = _without_imported_arguments(source)
    if re.search(rb"\n[ \t]+" + _GENERIC_SIGNATURE, source):
        parted = edited(source, _missing_semicolons(source))
        if parted != source and (before := damage(parse("typescript", source))):
            source = parted if damage(parse("typescript", parted)) < before else source
    return Prepared(source)


def _missing_semicolons(source: bytes) -> Iterator[Edit]:
    """Without one, a generic call signature runs into the member above it."""
    ends_member, signature = re.compile(rb"[\w\])}\"']|(?<!=)>"), re.compile(_GENERIC_SIGNATURE)
    for gap in re.finditer(rb"(?:\s+|//.*|/\*(?s:.*?)(?:\*/|\Z))++", source):
        start, end = gap.span()
        if (
            signature.match(source, end)
            and b"\n" in gap[0]
            and ends_member.match(source, start - 1)
        ):
            yield start, start, b";"


def _without_imported_arguments(source: bytes) -> bytes:
    """`import("x").Box<T>` becomes `import("x").Box`."""
    text = bytearray(source)
    for match in re.finditer(rb"import\([^()\n]*\)(?:\.[\w$]+)+(?=<)", source):
        start, depth = match.end(), 0
        if text[start] != source[start]:
            continue  # inside the arguments of another
        for bracket in re.compile(rb"<|(?<!=)>").finditer(source, start, start + _LONGEST_TYPE):
            depth += 1 if bracket[0] == b"<" else -1
            if not depth:
                text[start : bracket.end()] = re.sub(rb"[^\n]", b" ", text[start : bracket.end()])
                break
    return bytes(text)


JAVASCRIPT = Language(
    name="javascript",
    family="javascript",
    extensions=(".js", ".jsx", ".mjs", ".cjs"),
    interpreters=("node", "nodejs", "bun", "zx"),
    supports="ES modules and CommonJS, package.json `exports`, `imports` and workspaces, barrels,"
    " bundlers' aliases, prototypes, JSDoc types, JSX",
    limits="parameters with no JSDoc type, globals shared by scripts, computed aliases",
    syntax=WITH_JSX,
    prelude="javascript/prelude.ts",
    manifests=node_modules.MANIFESTS,
    documented_types=jsdoc.types_in,
    locate=node_modules.locate,
    package_of=node_modules.package_of,
    policy=Policy(
        types_are_values=True,
        is_private=lambda name: name.startswith("#"),
        imports_run=True,
        explicit_exports=True,
        default_export="default",
        separate_statics=True,
        lambda_receivers=True,
        inherits_constructors=True,
        infers_returns=True,
        any_arity=True,
        function_members={"call": "call", "apply": "call", "bind": "bind"},
        sequence="Array",
        future="Promise",
        generator="Iterator",
        type_operators={
            **dict.fromkeys(
                ("Exclude Extract NoInfer NonNullable Omit Partial Pick Readonly Required").split(),
                "first",
            ),
            **dict.fromkeys(("any", "unknown", "never"), "unknown"),
            "Awaited": "awaited",
            "InstanceType": "instance",
            "ReturnType": "result",
        },
        operators={
            "element": (
                ("[Symbol.iterator]", "next", "value"),
                ("[Symbol.asyncIterator]", "next", "value"),
            ),
            "index": (("[]",),),
            "any_member": (("[name]",),),
            "await": (("[awaited]",),),
            "call": (("()",),),
        },
        transparent=frozenset({"await"}),
    ),
)

TYPESCRIPT = replace(
    JAVASCRIPT,
    name="typescript",
    extensions=(".ts", ".tsx", ".mts", ".cts"),
    interpreters=("deno", "tsx"),
    supports="all of JavaScript; tsconfig `paths`, `baseUrl` and `extends`, generics, overloads,"
    " namespaces, contextual types, TSX",
    limits="mapped types, which branch of a conditional type holds, `declare global`",
    syntax=WITHOUT_JSX,
    dialects={"tsx": WITH_JSX},
    extension_dialects={".tsx": "tsx"},
    recognises={".ts": lambda text: not text.lstrip().startswith(b"<?xml")},  # a Qt translation
    documented_types=None,
    prepare=_mended,
    policy=replace(JAVASCRIPT.policy, elides_type_imports=True, any_arity=False),
)

LANGUAGES = [JAVASCRIPT, TYPESCRIPT]
