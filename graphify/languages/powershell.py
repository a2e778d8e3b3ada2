"""PowerShell.

The grammar stumbles over much everyday syntax, so `_prepare` respells it. Every way to load a file
becomes `. 'path'` or `Import-Module 'path'`, and exports are listed once more at the end.
"""

import re

from graphify.languages.manifests import folder_of, joined, nearest
from graphify.model.language import (
    InFile,
    InFolder,
    Language,
    Location,
    Outside,
    Parse,
    Policy,
    Prepared,
    Request,
    Syntax,
    Tree,
)

_STATEMENT = rb"(?im)(?:^|(?<=[{;]))([ \t]*)"
_ARGUMENTS = rb"[ \t]+((?:[^\n;#{}|]|\$\{\w+\})+)"
_WORD = rb"'[^'\n]*'|\"[^\"\n]*\"|[^\s'\"(),@`]+"
# The script's own folder, and the variables that usually hold it.
_HERE = rb"(?i)\$\(?\{?\$?(?:here\b|\w*(?:script|module)_?(?:dir|path|root)\w*)\}?\)?"
_EXPORT = rb"(?im)^[ \t]*Export-ModuleMember((?:.*[`,(][ \t]*\n)*.*(?:\n\))?)"
_RESPELLINGS = (
    (rb"(?im)^([ \t]*(?:function|filter)[ \t]+)(?:global|script|local|private):", rb"\1"),
    (rb"(?i)\$(?:global|script|local|private|using):(?=\w)", b"$"),
    (rb"(?i)\)(\s*):\s*base[ \t]*\(([^{}\n]*)\)(\s*)\{", rb")\1{ $base.new(\2);\3"),
    (rb"(?im)^[ \t]*using[ \t]+(?:namespace|assembly)\b.*", b""),
    (rb"(?im)^#Requires[ \t]+-Modules?[ \t]+(?=[\w.])", b"Import-Module "),
    (rb"(?<=\w)`\d(?=\[)", b""),
    (rb"(\[[\w.]+)\+(?=[A-Z]\w*\])", rb"\1."),
    (rb" \?\?(=?) ", lambda match: b" = " if match[1] else b" -or "),
    (rb"(?<=[\w})\]])\?(?=[.\[])", b""),
    (rb" \? ([^\n:?]+) : ", rb" -and \1 -or "),
)


def _prepare(source: bytes, parse: Parse) -> Prepared:
    for pattern, replacement in _RESPELLINGS:
        source = re.sub(pattern, replacement, source)
    source = re.sub(
        _STATEMENT + rb"(\.|Import-Module|using[ \t]+module)" + _ARGUMENTS, _load, source
    )
    for name in re.findall(
        rb"(?im)^\s*(?:RootModule|ModuleToProcess)\s*=\s*['\"](.+?)['\"]", source
    ):
        source += b"Import-Module './%s'\n" % name
    exports = b"".join(b"$exported = '%s'\n" % name for name in _exported(source))
    return Prepared(re.sub(_EXPORT, lambda match: b"\n" * match[0].count(b"\n"), source) + exports)


def _load(match: re.Match[bytes]) -> bytes:
    indent, verb, arguments = match.groups()
    words = [word.strip(b"'\"") for word in re.findall(_WORD, re.sub(_HERE, b".", arguments))]
    if b"join-path" in (word.lower() for word in words):
        path = b"/".join(word for word in words if not re.match(rb"(?i)-|\$$|join-path", word))
    else:
        path = next((word for word in words if not word.startswith(b"-")), b"")
    if verb == b"." and re.fullmatch(
        rb"(?i)[$(\s]*\$(?:_|\w+\.(?:FullName|PSPath))[)\s]*", arguments
    ):
        path = b"./*"  # each file that a listing found
    if not path or re.search(rb"[$'`]", path):
        return match[0]
    return b"%s%s '%s' " % (indent, b"." if verb == b"." else b"Import-Module", path)


def _exported(source: bytes) -> list[bytes]:
    """The names that a module lists as its exports. With a pattern among them, all are."""
    statements = re.findall(_EXPORT, source)
    lists = [re.split(rb"(?i)-(?:Alias|Cmdlet|Variable)\b[^-]*", each) for each in statements]
    text = b" ".join(part for parts in lists for part in parts)
    text += b" ".join(
        re.findall(rb"(?im)^\s*FunctionsToExport\s*=\s*(@\([^)]*|(?:.*,\s*\n)*.*)", source)
    )
    names = [word.strip(b"'\"") for word in re.findall(_WORD, text) if not word.startswith(b"-")]
    if not names or any(re.search(rb"[*$']", name) for name in names):
        return []
    return names + re.findall(rb"(?im)^[ \t]*(?:class|enum)[ \t]+(\w+)", source)


def _locate(request: Request, tree: Tree) -> Location:
    folder, specifier = folder_of(request.importer), request.specifier.replace("\\", "/")
    if specifier == "./*":
        return InFolder(folder)
    name = specifier.rstrip("/").rpartition("/")[2]
    if "/" not in specifier and not name.lower().endswith((".ps1", ".psm1", ".psd1")):
        found = tree.named(f"{name}.psd1") or tree.named(f"{name}.psm1")
        closest = nearest([each for each in found if each != request.importer], request.importer)
        return InFile(closest[0]) if len(closest) == 1 else None if closest else Outside()
    path = joined(folder, specifier)
    for candidate in (
        path + end for end in ("", ".psd1", ".psm1", f"/{name}.psd1", f"/{name}.psm1")
    ):
        for spelling in (candidate, *tree.named(candidate.rpartition("/")[2])):
            if spelling.lower() == candidate.lower() and tree.has(spelling):
                return InFile(spelling)
    return None


LANGUAGES = [
    Language(
        name="powershell",
        family="powershell",
        extensions=(".ps1", ".psm1", ".psd1"),
        interpreters=("pwsh",),
        syntax=Syntax("tree_sitter_powershell", ("powershell/powershell.scm",)),
        supports="dot-sourcing (of a whole folder too), modules, manifests and their exports,"
        " classes, names in any letter case",
        limits="aliases, paths that are computed, modules that load automatically, `$_`",
        comments=("#", "<#"),
        prepare=_prepare,
        locate=_locate,
        policy=Policy(
            any_arity=True,
            ignores_case=True,
            assignment_declares=True,
            textual_inclusion=True,
            imports_run=True,
            calls_construct=False,
            infers_returns=True,
            overloads=True,
            inherits_overloads=True,
            implicit_conversions=True,
            transparent=frozenset({"element", "index"}),  # one value and an array of them are alike
        ),
    )
]
