"""PHP."""

import re
from collections.abc import Iterator, Sequence

from graphify.languages import composer
from graphify.languages.manifests import folder_of, folders_above, joined
from graphify.languages.php_text import REPAIRS
from graphify.model.language import InFile, Language, Location, Policy, Request, Syntax, Tree

_TAG = (
    r"@(?:psalm-|phpstan-)?(?:template-(?=extends|implements))?"
    r"(param|return|var|template|extends|implements|property|method)[\w-]*[ \t]+([^\n]*)"
)
_KEYED = (
    "array|iterable|Traversable|Iterator|IteratorAggregate|ArrayAccess|ArrayIterator|ArrayObject"
    "|Generator"
)
# From the notation of PHPStan and Psalm to the one that the extractor reads.
_REWRITES = (
    (r"\$this\b", "static"),
    (r"\bclass-string\b", "class"),
    (r"\b(?:non-empty-)?(?:list|array)\b(?!\\)", "array"),
    (r"\barray\{((?:\d+:|[^{}:])*)\}", r"[\1]"),
    (r"\bGenerator<([^<>,]*,[^<>,]*),[^<>]*>", r"Generator<\1>"),
    (rf"\\?\b({_KEYED})<(?:[\w|\\ -]+(?:<[^<>]*>)?,)?", r"\1<"),
    (r"\\?\b(?:callable|Closure)(\([^()]*\)):", r"\1 =>"),
    (r"\\?\b(?:callable|Closure)(\([^()]*\))", r"\1 => mixed"),
    (r"\$\w+", ""),
)
_DIRECTORY = r"__DIR__|dirname\((?:__FILE__|__DIR__)(?:,\d)?\)"


def _documented_types(comment: str) -> dict[str, str]:
    """The types of a docblock."""
    return dict(_declarations(comment)) if "/*" in comment and "@" in comment else {}


def _declarations(comment: str) -> Iterator[tuple[str, str]]:
    for tag, line in re.findall(_TAG, comment):
        if tag == "var":  # the variable may come first
            line = re.sub(r"^(\$\w+)\s+([\w\\|\[\]]+)", r"\2 \1", line)
        type, rest = _split_type(line[:1000].removeprefix("static " * (tag == "method")))
        variable = re.match(r"\s*[&.]*(\$\w+)", rest)
        if tag == "template":
            bound = re.match(r"\s*(?:of|as)\s+(.*)", rest)
            yield f"template {type}", _split_type(bound[1])[0] if bound else ""
        elif tag in ("extends", "implements"):
            yield f"base {type}", type
        elif tag == "method" and (name := re.match(r"\s*(\w+)\(", rest)):
            yield f"member {name[1]}", f"() => {type}"
        elif tag == "return" or (tag == "var" and not variable):
            yield "return" if tag == "return" else "", type
        elif variable:
            yield f"member {variable[1]}" if tag == "property" else variable[1], type
            if tag == "var":
                yield f"variable {variable[1]}", type


def _split_type(text: str) -> tuple[str, str]:
    """The type at the start of a tag, and what follows it."""
    depth, end = 0, len(text)
    for mark in re.finditer(r"[<({\[]|[>)}\]]|(?<![|:\s])\s(?!\s*\|)|\*/", text):
        depth += (mark[0] in "<({[") - (mark[0] in ">)}]")
        if depth <= 0 and mark[0] not in ">)}]":
            end = mark.start()
            break
    type = text[:end]
    for pattern, replacement in _REWRITES:
        type = re.sub(pattern, replacement, type)
    return type, text[end:]


def _locate(request: Request, tree: Tree) -> Location:
    """The file of a `require`, whose specifier is the expression as written."""
    written = re.sub(r"\s", "", request.specifier)
    match = re.fullmatch(rf"""\(?(?:({_DIRECTORY}|[A-Z_]+)\.)?['"]?([^'"$]+?)['"]?\)?""", written)
    if match is None:
        return None
    start, path = match[1] or "", match[2].lstrip("/")
    if "__" in start:
        levels = int(start[-2]) if "," in start else start.startswith("dirname")
        folders = [joined(folder_of(request.importer), *[".."] * (levels - ("FILE" in start)))]
    else:  # the include path, or a constant that holds some root
        folders = list(folders_above(request.importer))
    return next((InFile(p) for each in folders if tree.has(p := joined(each, path))), None)


def _autoloaded(files: Sequence[str], name: tuple[str, ...], origin: str, tree: Tree) -> list[str]:
    """A name that the file defines or requires itself never reaches the autoloader."""
    loaded = tree.cached(_required, origin)
    if found := [each for each in files if each in loaded]:
        return found
    ranks = [composer.rank(tree, each, name, origin) for each in files]
    best = max(ranks)
    return [each for each, rank in zip(files, ranks, strict=True) if rank == best]


def _required(tree: Tree, path: str) -> set[str]:
    places = (_locate(Request(specifier, path, ()), tree) for specifier, _ in tree.imports(path))
    return {path, *(each.path for each in places if isinstance(each, InFile))}


LANGUAGES = [
    Language(
        name="php",
        family="php",
        extensions=(".php", ".phtml"),
        interpreters=("php",),
        syntax=Syntax("php", ("php/expressions.scm", "php/definitions.scm")),
        prelude="php/prelude.php",
        repairs=REPAIRS,
        supports="namespaces, `use`, traits with aliases, enums, promoted properties, "
        "`static`/`self`/`parent`, docblock types and templates, `instanceof`, `require`; "
        "Composer's autoload rules, where two files define one name",
        limits="`__call`, facades, variable method names and array shapes with named keys are "
        "not followed",
        comments=("//", "/*", "*", "#"),
        documented_types=_documented_types,
        manifests=r"composer\.json",
        locate=_locate,
        autoloaded=_autoloaded,
        package_of=lambda name: name.partition(".")[0] if "." in name else "",
        policy=Policy(
            assignment_declares=True,
            assignment_reaches_out=False,
            types_last=False,
            functions_are_values=False,
            ignores_case=True,
            merges_namespaces=True,
            global_functions=True,
            types_are_namespaces=True,
            mixins_first=True,
            inherits_constructors=True,
            redefines=True,
            calls_construct=False,
            infers_returns=True,
            sequence="array",
            generator="generator",
            type_operators={
                **dict.fromkeys(("self", "static"), "self"),
                **dict.fromkeys(("mixed", "object", "null", "false", "void", "never"), "unknown"),
                "class": "class",
            },
            operators={
                "element": (("current",), ("getiterator", "@element"), ("__element",)),
                "index": (("offsetget",),),
                "call": (("__invoke",),),
            },
        ),
    )
]
