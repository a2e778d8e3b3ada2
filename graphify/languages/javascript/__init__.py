"""JavaScript. TSX is a superset of JavaScript, so one set of queries serves both."""

from graphify.languages.javascript import doc_comments, html_pages, modules
from graphify.languages.javascript.hashing import HASHING
from graphify.languages.javascript.policy import POLICY
from graphify.languages.javascript.repairs import REPAIRS
from graphify.model.language import Language, Syntax

_QUERIES = (
    "javascript/definitions.scm",
    "javascript/expressions.scm",
    "javascript/modules.scm",
    "javascript/options.scm",
    "javascript/flow.scm",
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
    "the globals of an HTML page's scripts, prototypes, JSDoc types, JSX and its attributes, "
    "the keys of a module's object literals, accessors, iteration and `using`",
    limits="globals of scripts that no one .html file lists "
    "together, computed aliases; what `Object.defineProperty` adds is no property; keys are no "
    "symbols if they are quoted or computed, or in a function's literal or one of over 500 keys",
    syntax=WITH_JSX,
    prelude="javascript/prelude.ts",
    manifests=(*modules.MANIFESTS, *html_pages.MANIFESTS),
    documented_types=doc_comments.documented_types,
    locate=modules.locate,
    package_of=modules.package_of,
    policy=POLICY,
    hashing=HASHING,
)

LANGUAGES = [JAVASCRIPT]
