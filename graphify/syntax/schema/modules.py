"""Captures for imports, exports and a file as a whole."""

from graphify.syntax.schema.entries import Capture, Part, Property, Section
from graphify.syntax.schema.shared import DEFERRED, HAS_NAME, NAME, NO_EDGE, SCHEME

_IMPORT = (
    Part("module", "A specifier, for the language's `locate`.", "python: from «oven» import heat"),
    Part("path", "In place of `@module`: an expression.", "java: import «kitchen.Oven»;"),
    *NAME,
    Part("alias", "The name that it binds.", "python: import oven as «stove»"),
    Part("only", "A name that a wildcard is limited to.", "dart: import 'a.dart' show «Oven»;"),
    Part("hidden", "A name that a wildcard leaves out.", "dart: import 'a.dart' hide «Oven»;"),
    SCHEME,
    NO_EDGE,
    DEFERRED,
    Property("wildcard", "Imports every name: a glob import.", "java: «import kitchen.*;»"),
    Property("include", "Includes the file's text.", "dart: «part 'oven.dart';»"),
    Property("reexport", "The file's importers see it too.", "dart: «export 'oven.dart';»"),
    Property(
        "export",
        "Exports the name, and does not bind it.",
        'javascript: export { «heat» } from "./oven"',
    ),
    Property(
        "internal",
        "Invisible outside its file and the files that include it.",
        "cpp: «using geo::Box;»",
    ),
    Property("everywhere", "Holds for the whole project.", "csharp: «global using Kitchen;»"),
    Property("absolute", "Its `@path` starts at the global namespace.", "java: «import a.Oven;»"),
    Property("unbound", "Binds no name.", "elixir: «require Logger»"),
    Property("as_type", "Names a type, and never a function.", "php: <?php use «Kitchen\\Oven»;"),
    Property("lexical", "Is no member of its scope.", "elixir: «alias My.Oven»"),
    Property(
        "hoist", "Belongs to the file, wherever it is written.", "ruby: «config.include Helpers»"
    ),
    Property(
        "default_name",
        "Binds the name that the language's `import_name` gives.",
        'go: import «"net/http"»',
    ),
    Property(
        "binds_root", "Binds the module `@name`, a parent of `@module`.", "python: import «os.path»"
    ),
    Property(
        "imports_member",
        "The last name of its `@path` is no part of a package's name.",
        "kotlin: «import kitchen.heat»",
    ),
    Property(
        "group_itself",
        "Imports the prefix of the `@import_group` around it.",
        "rust: use oven::{«self»};",
    ),
    Property(
        "distinct",
        "An alias for a type's instances, or with `static` for the type, but not for both.",
        "ruby: «alias warm heat»",
    ),
    Property("static", "See `distinct`.", "ruby: class << self; «alias warm heat»; end"),
)

_EXPORT = (
    *NAME,
    Part("value", "What is exported.", "javascript: exports.heat = «warm»"),
    Property(
        "whole_module",
        "The value is what importing the file gives.",
        "javascript: «module.exports = Oven»",
    ),
    Property(
        "keeps_name",
        "A named function or an object literal does not take the export's name.",
        "javascript: «export default {}»",
    ),
)

MODULES = Section(
    "Imports and exports",
    "",
    (
        Capture(
            "import",
            "An import. A name beside `@module` is the member that it takes.",
            "python: from oven import «heat»",
            _IMPORT,
            ("@module or @path or @name or wildcard",),
        ),
        Capture(
            "import_group",
            "A group of imports whose paths share a prefix.",
            "rust: use oven::«{Door, Tray}»;",
            (Part("value", "The prefix.", "rust: use «oven»::{Door, Tray};"),),
            ("@value",),
        ),
        Capture(
            "export",
            "An export. With the prefix `<tag>`, any file may look it up, as a Vue component is.",
            "javascript: «exports.heat = warm»",
            _EXPORT,
            ("@value", f"{HAS_NAME} or whole_module"),
        ),
        Capture("public", "A name that wildcard imports take.", 'python: __all__ = [«"Oven"»]'),
        Capture("entry", "Marks the file as a program.", "c: «int main(void) {}»"),
        Capture("entry.doc", "The file's docstring.", 'python: «"Ovens."»'),
    ),
)
