"""Ruby."""

import re

from graphify.languages.manifests import folder_of, folders_above, joined, nearest
from graphify.languages.ruby_libraries import MANIFESTS, provenance
from graphify.languages.ruby_text import REPAIRS
from graphify.model.language import (
    InFile,
    Language,
    Location,
    Outside,
    Policy,
    Request,
    Syntax,
    Tree,
)

_LOAD_PATH = ("lib", "spec", "test", "")
_TAG = (
    r"@(param|return|generic|base|yieldparam|yieldreturn)\b"
    r" *([&*\w]*):? *(?:\[(.*?)\] *(\w*)|(<.*>))?"
)


def _locate(request: Request, tree: Tree) -> Location:
    written, here = request.specifier, folder_of(request.importer)
    if "__FILE__" in written or "__dir__" in written:
        return _file_at(tree, _computed_path(written, request.importer))
    if "#{" in written:
        return None
    if written.startswith("."):
        return _file_at(tree, joined(here, written)) or _file_at(tree, joined(written))
    for above in folders_above(request.importer):
        # Inside `lib`, a folder is a namespace: `require "json"` does not mean its json.rb.
        if "lib" not in above.split("/"):
            for folder in _LOAD_PATH:
                found = _file_at(tree, joined(above, folder, written))
                if found and found.path != request.importer:
                    return found
    return _elsewhere(tree, request.importer, written.removesuffix(".rb") + ".rb")


def _computed_path(written: str, importer: str) -> str:
    """The path that an expression such as `File.expand_path("../a", __FILE__)` spells."""
    written = re.sub(r"File\.dirname\(__FILE__\)", "__dir__", written)
    start = importer if "__FILE__" in written else folder_of(importer)
    written = re.sub(r"^#\{__dir__\}", '"', written)
    return joined(start, *re.findall(r"""["']([^"']*)["']?""", written))


def _elsewhere(tree: Tree, importer: str, path: str) -> Location:
    """A file in another gem of the repository, or under any root if its path has folders."""
    ending = f"/{path}" if "/" in path else f"/lib/{path}"
    named = tree.named(path.rpartition("/")[2])
    found = [each for each in named if each != importer and _is_rooted(each, ending)]
    return InFile(nearest(found, importer)[0]) if found else Outside()


def _is_rooted(path: str, ending: str) -> bool:
    root = f"/{path}".removesuffix(ending)
    return f"/{path}".endswith(ending) and "/lib/" not in root


def _file_at(tree: Tree, path: str) -> InFile | None:
    return next((InFile(each) for each in (path + ".rb", path) if tree.has(each)), None)


def _documented_types(comment: str) -> dict[str, str]:
    """The types of YARD tags."""
    types: dict[str, str] = {}
    yielded, result = [], "untyped"
    for tag, name, written, later, arguments in re.findall(_TAG, comment) if "@" in comment else ():
        type = _type(written)
        if tag == "yieldparam":
            yielded.append(type)
        elif tag == "yieldreturn":
            result = type
        elif tag == "generic":
            types[f"template {name}"] = ""
        elif tag == "base":
            types[f"base {name}"] = name + arguments
        elif type:
            types["return" if tag == "return" else (name or later).lstrip("*&")] = type
    if yielded:
        types["block"] = f"({', '.join(yielded)}) => {result}"
    return types


def _type(written: str) -> str:
    """`Hash{K => V}, nil` becomes `Hash<K, V> | nil`. A duck type, such as `#read`, is unknown."""
    if "#" in written:
        return ""
    return re.sub(r"\{(.*?)=>(.*)\}", r"<\1,\2>", written.replace(",", "|"))


LANGUAGES = [
    Language(
        name="ruby",
        family="ruby",
        extensions=(".rb", ".rake", ".gemspec", ".ru"),
        interpreters=("ruby", "jruby"),
        syntax=Syntax("ruby", ("ruby/expressions.scm", "ruby/definitions.scm")),
        prelude="ruby/prelude.rb",
        repairs=REPAIRS,
        supports="lexical and autoloaded constants, reopened classes, "
        "`include`/`extend`/`prepend`, concerns, aliases, instance variables, bare calls, "
        "YARD types, RSpec groups, additions to a library's classes, Active Record's finders",
        limits="a call on an unknown receiver is at best a possible call of the one method that "
        "fits how the receiver is used; setters are references; operators, `method_missing` and "
        "generated methods, such as associations and scopes, are not followed",
        comments=("#",),
        documented_types=_documented_types,
        manifests=MANIFESTS,
        locate=_locate,
        provenance=provenance,
        package_of=lambda name: name.partition("/")[0],
        policy=Policy(
            implicit_receiver=True,
            outer_members=False,
            lexical_types=True,
            static_body=True,
            assignment_declares=True,
            types_last=False,
            separate_callees=True,
            functions_are_values=False,
            types_are_values=True,
            merges_namespaces=True,
            imports_run=True,
            mixins_first=True,
            separate_statics=True,
            inherits_constructors=True,
            redefines=True,
            calls_construct=False,
            infers_returns=True,
            unique_methods=True,
            root_type="Object",
            sequence="Array",
            type_operators={"self": "self", "untyped": "unknown", "Class": "class"},
            operators={"element": (("first",),), "index": (("[]",),), "delegate": (("__model",),)},
        ),
    )
]
