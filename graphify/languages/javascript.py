"""JavaScript and TypeScript. TSX is a superset of JavaScript, so one set of queries serves both."""

from msgspec.structs import replace

from graphify.languages import html_pages, jsdoc, node_modules
from graphify.languages.javascript_text import REPAIRS, TYPESCRIPT_REPAIRS, prepare
from graphify.model.language import Language, Policy, Syntax

_QUERIES = (
    "javascript/definitions.scm",
    "javascript/expressions.scm",
    "javascript/modules.scm",
    "javascript/options.scm",
)
WITH_JSX = Syntax("tsx", (*_QUERIES, "javascript/jsx.scm"))
WITHOUT_JSX = Syntax("typescript", (*_QUERIES, "javascript/assertions.scm"))


JAVASCRIPT = Language(
    name="javascript",
    family="javascript",
    extensions=(".js", ".jsx", ".mjs", ".cjs"),
    interpreters=("node", "nodejs", "bun", "zx"),
    repairs=REPAIRS,
    supports="ES modules and CommonJS, package.json `exports`, `imports` and dependencies, npm, "
    "Yarn and pnpm workspaces, barrels, bundlers' aliases, React Native's platform files, workers, "
    "the globals of an HTML page's scripts, prototypes, JSDoc types, JSX",
    limits="parameters with no JSDoc type, globals of scripts that no one .html file lists "
    "together, computed aliases",
    syntax=WITH_JSX,
    prelude="javascript/prelude.ts",
    manifests=node_modules.MANIFESTS,
    documented_types=jsdoc.types_in,
    locate=node_modules.locate,
    loaded_with=html_pages.loaded_with,
    package_of=node_modules.package_of,
    policy=Policy(
        types_are_values=True,
        is_private=lambda name: name.startswith("#"),
        imports_run=True,
        explicit_exports=True,
        global_objects=("window", "globalThis"),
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
    supports="all of JavaScript; the tsconfig that includes a file, with its `paths`, `extends`, "
    "references and `outDir`; generics, overloads, namespaces, contextual types, TSX",
    limits="mapped types, which branch of a conditional type holds, `declare global`",
    syntax=WITHOUT_JSX,
    dialects={"tsx": WITH_JSX},
    extension_dialects={".tsx": "tsx"},
    recognises={".ts": lambda text: not text.lstrip().startswith(b"<?xml")},  # a Qt translation
    documented_types=None,
    prepare=prepare,
    repairs=TYPESCRIPT_REPAIRS,
    policy=replace(JAVASCRIPT.policy, elides_type_imports=True, any_arity=False),
)

LANGUAGES = [JAVASCRIPT, TYPESCRIPT]
