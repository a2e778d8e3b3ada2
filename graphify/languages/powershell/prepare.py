"""Edit every PowerShell file, since the grammar rejects or misreads much everyday syntax.

Every way to load a file becomes `. 'path'`, `& 'path'` or `Import-Module 'path'`, and exports are
listed again at the end.
"""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import partial

from graphify.languages.powershell.paths import MANIFEST, TESTED, Paths
from graphify.syntax.edits import Edit, Edited, Parse
from graphify.syntax.repairs import Editor, Repair, Rewrite, Steps

_STATEMENT = rb"(?im)(?:^|(?<=[{;]))([ \t]*)"
_ARGUMENTS = rb"[ \t]+((?:[^\n;#{}|]|\$\{\w+\})+)"
_WORD = rb"'[^'\n]*'|\"[^\"\n]*\"|[^\s'\"(),@`]+"
_LOAD = _STATEMENT + rb"(\.|&|Import-Module|ipmo|using[ \t]+module)" + _ARGUMENTS
_LISTED_FILE = r"(?i)[$(\s]*\$(?:_|\w+\.(?:FullName|PSPath))[)\s]*"
_EXPORT = rb"(?im)^[ \t]*Export-ModuleMember((?:.*[`,(][ \t]*\n)*.*(?:\n\))?)"


def _around_groups(pattern: bytes, *texts: bytes) -> Editor:
    """Keep a pattern's groups where they are, and write the texts before, between and after."""

    def edits(source: bytes) -> Iterator[Edit]:
        for found in re.finditer(pattern, source):
            inner = (at for group in range(1, len(texts)) for at in found.span(group))
            cuts = [found.start(), *inner, found.end()]
            yield from zip(cuts[::2], cuts[1::2], texts, strict=True)

    return lambda text, _: text.apply(edits(text.source))


def _literal_paths(text: Edited, parse: Parse) -> Edited:
    script = text.source.decode(errors="replace")
    paths = Paths(script)
    return text.sub(_LOAD, partial(_load, paths, _listed_folders(script, paths)))


def _import_listed_modules(text: Edited, parse: Parse) -> Edited:
    """The last import wins, so a manifest's own module comes last."""
    for key in b"RequiredModules", b"NestedModules", b"(?:RootModule|ModuleToProcess)":
        text = _appended(text, _imports(_setting(text.source, key)) + b"\n")
    return text


def _load_own_manifest(text: Edited, parse: Parse) -> Edited:
    """A module's functions can call what the manifest beside it loads."""
    has_functions = re.search(rb"(?i)\bfunction\b", text.source)
    return _appended(text, b". '%s'\n" % MANIFEST.encode()) if has_functions else text


def _list_exports(text: Edited, parse: Parse) -> Edited:
    exports = b"".join(b"$exported = '%s'\n" % name for name in _exported(text.source))
    return _appended(text.sub(_EXPORT, lambda match: b"\n" * match[0].count(b"\n")), exports)


def _appended(text: Edited, last: bytes) -> Edited:
    return text.apply([(len(text.source), len(text.source), last)])


def _words(text: bytes) -> list[bytes]:
    return [word.strip(b"'\"") for word in re.findall(_WORD, text) if not word.startswith(b"-")]


def _setting(manifest: bytes, key: bytes) -> bytes:
    found = re.search(rb"(?im)^[ \t]*%s\s*=\s*(@\([^)]*|(?:.*,\s*\n)*.*)" % key, manifest)
    return re.sub(rb"#.*", b"", found[1]) if found else b""


def _imports(modules: bytes) -> bytes:
    """Statements that load a list of modules, each perhaps a table with a `ModuleName`."""
    plain = re.sub(rb"(?i)@\{[^{}]*?ModuleName\s*=\s*([^\s;}]+)[^{}]*\}", rb"\1", modules)
    return b"; ".join(
        b"%s '%s'" % (b"." if name.lower().endswith(b".ps1") else b"Import-Module", name)
        for name in _words(plain)
        if re.fullmatch(rb"[\w ./\\-]+", name)
    )


def _alias(verb: bytes, arguments: bytes) -> bytes:
    """Spell it with its name and its value in that order, and with no flags."""
    named = [re.search(rb"(?i)-%s\s+(\S+)" % flag, arguments) for flag in (b"Name", b"Value")]
    plain = iter(_words(re.sub(rb"(?i)-(?:Name|Value|Scope|Option)\s+\S+", b"", arguments)))
    words = [found[1].strip(b"'\"") if found else next(plain, b"") for found in named]
    is_plain = all(re.fullmatch(rb"[\w-]+", word) for word in words)
    return b"Set-Alias %s %s" % tuple(words) if is_plain else b"%s %s" % (verb, arguments)


def _listed_folders(source: str, paths: Paths) -> list[str | None]:
    """The folders that `Get-ChildItem` lists. If one is unknown, take the script's own."""
    listings = re.findall(r"(?i)\b(?:Get-ChildItem|gci)[ \t]+([^\n;|]+)", source)[:16]
    found = [path for each in listings for path in paths.arguments(each) or [None]]
    folders = [re.sub(r"[\\/]?[^\\/]*\*.*", "", each) for each in found if each]
    return [f"{each or '.'}/*" for each in folders] if found and all(found) else ["./*"]


def _load(paths: Paths, folders: list[str | None], match: re.Match[bytes]) -> bytes:
    indent, verb, arguments = (each.decode(errors="replace") for each in match.groups())
    is_listed = verb == "." and re.fullmatch(_LISTED_FILE, arguments)
    found = folders if is_listed else paths.arguments(arguments)
    known = [each for each in found if each and not re.search(r"[$'`]", each)]
    if verb in (".", "&") and not is_listed:
        known = [each for each in known if each.lower().endswith((".ps1", ".psm1", TESTED))]
    if not known:
        return match[0]
    if verb != "&" and re.search(r"(?i)\s-Prefix\b", arguments):  # it renames what it imports
        return match[1]
    if verb == "&":  # its arguments may hold calls
        return b"%s& '%s'; %s" % (match[1], known[0].encode(), match[0])
    verb = "." if verb == "." else "Import-Module"
    return (indent + "; ".join(f"{verb} '{each}' " for each in known)).encode()


def _exported(source: bytes) -> list[bytes]:
    """The names that a module lists as its exports. If they cannot all be told, none is listed."""
    functions = _words(_setting(source, b"FunctionsToExport"))
    aliases = _words(_setting(source, b"AliasesToExport"))
    for statement in re.findall(_EXPORT, source):
        first, *rest = re.split(rb"(?i)(?<!\w)-(Function|Alias|Cmdlet|Variable)\b", statement)
        for flag, listed in zip([b"function", *rest[::2]], [first, *rest[1::2]], strict=True):
            {b"function": functions, b"alias": aliases}.get(flag.lower(), []).extend(_words(listed))
    has_pattern = any(b"*" in name for name in functions)
    has_parts = re.search(rb"(?m)(?:^|[{;])[ \t]*\. '(?!<)|FunctionsToExport", source)
    if not functions or re.search(rb"[$']", b"".join(functions)) or (has_pattern and has_parts):
        return []
    own = re.findall(rb"(?im)^[ \t]*(?:function|filter)[ \t]+([\w-]+)", source)
    aliases = [name for name in aliases if name not in own]
    own_aliases = re.findall(rb"Set-Alias ([\w-]+)", source)
    own_aliases += _words(b" ".join(re.findall(rb"(?i)\[Alias\(([^()]*)\)\]", source)))
    types = re.findall(rb"(?im)^[ \t]*(?:class|enum)[ \t]+(\w+)", source)
    return _matching(functions, own) + _matching(aliases, own_aliases) + types


def _matching(patterns: list[bytes], names: list[bytes]) -> list[bytes]:
    wild = [each.lower() for each in patterns if b"*" in each][:16]
    plain = [each for each in patterns if not re.search(rb"[*$']", each)]
    return plain + [name for name in names if any(fnmatchcase(name.lower(), w) for w in wild)]


PREPARE: Steps = (
    Repair(
        "a scope before a function's name",
        example=b"function global:Get-A { 1 }",
        pattern=rb"(?im)^([ \t]*(?:function|filter)[ \t]+)(?:global|script|local|private):",
        replacement=rb"\1",
        is_silent=True,
    ),
    Repair(
        "a scope before a variable's name",
        example=b"$script:box = [Box]::new()\n$box.Open()",
        pattern=rb"(?i)\$(?:global|script|local|private|using):(?=\w)",
        replacement=b"$",
        is_silent=True,
    ),
    Rewrite(
        "a call of the base's constructor",
        example=b"class A : B { A($size) : base($size) { } }",
        rule=_around_groups(
            rb"(?i)\)(\s*):\s*base[ \t]*\(([^{}\n]*)\)(\s*)\{", b")", b"{ $base.new(", b");", b""
        ),
    ),
    Repair(
        "`using namespace` and `using assembly`",
        example=b"using namespace System.IO\nparam($a)\nGet-A",
        pattern=rb"(?im)^[ \t]*using[ \t]+(?:namespace|assembly)\b.*",
        replacement=b"",
        is_silent=True,
    ),
    Repair(
        "modules that a script requires",
        example=b"#Requires -Modules Tools\nGet-A",
        pattern=rb"(?im)^#Requires[ \t]+-Modules?[ \t]+(.*)",
        replacement=lambda found: _imports(found[1]),
        is_silent=True,
    ),
    Repair(
        "a script that is run by its path alone",
        example=b"./build.ps1",
        pattern=rb"(?im)^([ \t]*)(?=\.\.?[\\/][\w./\\-]+\.ps1\b)",
        replacement=rb"\1& ",
    ),
    Repair(
        "an alias with named arguments",
        example=b"New-Alias -Value Get-Thing -Name gt -Scope Global",
        pattern=rb"(?i)\b((?:Set|New)-Alias)[ \t]+([^\n;#}]+)",
        replacement=lambda found: _alias(*found.groups()),
        is_silent=True,
    ),
    Repair(
        "`$PSItem` for `$_`",
        example=b"Get-Box | ForEach-Object { $PSItem.Open() }",
        pattern=rb"(?i)\$PSItem\b",
        replacement=b"$_",
        is_silent=True,
    ),
    Repair(
        "a generic type's arity",
        example=b"$a = [List`1[string]]::new()",
        pattern=rb"(?<=\w)`\d(?=\[)",
        replacement=b"",
    ),
    Repair(
        "a nested type",
        example=b"$a = [Environment+SpecialFolder]::Desktop",
        pattern=rb"(\[[\w.]+)\+(?=[A-Z]\w*\])",
        replacement=rb"\1.",
    ),
    Repair(
        "null coalescing",
        example=b"$a = $b ?? (Get-A)\n$a ??= 1",
        pattern=rb" \?\?(=?) ",
        replacement=lambda found: b" = " if found[1] else b" -or ",
    ),
    Repair(
        "null-conditional access",
        example=b"${box}?.Open()",
        pattern=rb"(?<=[\w})\]])\?(?=[.\[])",
        replacement=b"",
    ),
    Rewrite(
        "a conditional expression",
        example=b"$a = $b ? (Get-A) : (Get-B)",
        rule=_around_groups(rb" \? ([^\n:?]+) : ", b" -and ", b" -or "),
    ),
    Rewrite(
        "a computed path to load",
        example=b". (Join-Path $PSScriptRoot 'tools.ps1')",
        rule=_literal_paths,
        is_silent=True,
    ),
    Rewrite(
        "the modules that a manifest lists",
        example=b"@{\n  RootModule = 'Tools.psm1'\n}",
        rule=_import_listed_modules,
        is_silent=True,
    ),
    Rewrite(
        "the manifest beside a module",
        example=b"function Get-A { Get-B }",
        rule=_load_own_manifest,
        is_silent=True,
    ),
    Rewrite(
        "a module's exports",
        example=b"function Get-A { 1 }\nfunction Get-B { 2 }\nExport-ModuleMember -Function Get-A",
        rule=_list_exports,
        is_silent=True,
    ),
)
