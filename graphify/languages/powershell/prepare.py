"""Respell PowerShell, whose grammar stumbles over much everyday syntax.

Every way to load a file becomes `. 'path'`, `& 'path'` or `Import-Module 'path'`, and exports are
listed again at the end.
"""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import partial

from graphify.languages.powershell.paths import TESTED, Paths
from graphify.syntax.edits import Edit, Edited, Parse, Replacement

_STATEMENT = rb"(?im)(?:^|(?<=[{;]))([ \t]*)"
_ARGUMENTS = rb"[ \t]+((?:[^\n;#{}|]|\$\{\w+\})+)"
_WORD = rb"'[^'\n]*'|\"[^\"\n]*\"|[^\s'\"(),@`]+"
_LOAD = _STATEMENT + rb"(\.|&|Import-Module|ipmo|using[ \t]+module)" + _ARGUMENTS
_LISTED_FILE = r"(?i)[$(\s]*\$(?:_|\w+\.(?:FullName|PSPath))[)\s]*"
MANIFEST = "<manifest>"  # the one beside a module
_EXPORT = rb"(?im)^[ \t]*Export-ModuleMember((?:.*[`,(][ \t]*\n)*.*(?:\n\))?)"
# A tuple holds what to write before, between and after the groups, which stay.
_RESPELLINGS: tuple[tuple[bytes, Replacement | tuple[bytes, ...]], ...] = (
    (rb"(?im)^([ \t]*(?:function|filter)[ \t]+)(?:global|script|local|private):", rb"\1"),
    (rb"(?i)\$(?:global|script|local|private|using):(?=\w)", b"$"),
    (rb"(?i)\)(\s*):\s*base[ \t]*\(([^{}\n]*)\)(\s*)\{", (b")", b"{ $base.new(", b");", b"")),
    (rb"(?im)^[ \t]*using[ \t]+(?:namespace|assembly)\b.*", b""),
    (rb"(?im)^#Requires[ \t]+-Modules?[ \t]+(.*)", lambda match: _imports(match[1])),
    (rb"(?im)^([ \t]*)(?=\.\.?[\\/][\w./\\-]+\.ps1\b)", rb"\1& "),
    (rb"(?i)\b((?:Set|New)-Alias)[ \t]+([^\n;#}]+)", lambda match: _alias(*match.groups())),
    (rb"(?i)\$PSItem\b", b"$_"),
    (rb"(?<=\w)`\d(?=\[)", b""),
    (rb"(\[[\w.]+)\+(?=[A-Z]\w*\])", rb"\1."),
    (rb" \?\?(=?) ", lambda match: b" = " if match[1] else b" -or "),
    (rb"(?<=[\w})\]])\?(?=[.\[])", b""),
    (rb" \? ([^\n:?]+) : ", (b" -and ", b" -or ")),
)


def prepare(source: bytes, parse: Parse) -> Edited:
    text = Edited.of(source)
    for pattern, replacement in _RESPELLINGS:
        if isinstance(replacement, tuple):
            text = text.apply(_around_groups(text.source, pattern, replacement))
        else:
            text = text.sub(pattern, replacement)
    script = text.source.decode(errors="replace")
    paths = Paths(script)
    text = text.sub(_LOAD, partial(_load, paths, _listed_folders(script, paths)))
    # The last import wins, so a manifest's own module comes last.
    for key in b"RequiredModules", b"NestedModules", b"(?:RootModule|ModuleToProcess)":
        text = _appended(text, _imports(_setting(text.source, key)) + b"\n")
    if re.search(rb"(?i)\bfunction\b", text.source):
        text = _appended(text, b". '%s'\n" % MANIFEST.encode())
    exports = b"".join(b"$exported = '%s'\n" % name for name in _exported(text.source))
    return _appended(text.sub(_EXPORT, lambda match: b"\n" * match[0].count(b"\n")), exports)


def _around_groups(source: bytes, pattern: bytes, texts: tuple[bytes, ...]) -> Iterator[Edit]:
    for found in re.finditer(pattern, source):
        inner = (at for group in range(1, len(texts)) for at in found.span(group))
        cuts = [found.start(), *inner, found.end()]
        yield from zip(cuts[::2], cuts[1::2], texts, strict=True)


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
    """Where a script lists files. If any such place is unknown, it may be all of its folder."""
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
    if verb != "&" and re.search(r"(?i)\s-Prefix\b", arguments):  # its names are others here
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
