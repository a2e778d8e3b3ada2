"""PowerShell.

The grammar stumbles over much everyday syntax, so `_prepare` respells it. Every way to load a file
becomes `. 'path'`, `& 'path'` or `Import-Module 'path'`, and exports are listed again at the end.
"""

import re
from fnmatch import fnmatchcase
from functools import partial

from graphify.languages.manifests import folder_of, joined, nearest
from graphify.languages.powershell_paths import TESTED, Paths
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
_LOAD = _STATEMENT + rb"(\.|&|Import-Module|ipmo|using[ \t]+module)" + _ARGUMENTS
_LISTED_FILE = r"(?i)[$(\s]*\$(?:_|\w+\.(?:FullName|PSPath))[)\s]*"
_MANIFEST = "<manifest>"  # the one beside a module
_EXPORT = rb"(?im)^[ \t]*Export-ModuleMember((?:.*[`,(][ \t]*\n)*.*(?:\n\))?)"
_RESPELLINGS = (
    (rb"(?im)^([ \t]*(?:function|filter)[ \t]+)(?:global|script|local|private):", rb"\1"),
    (rb"(?i)\$(?:global|script|local|private|using):(?=\w)", b"$"),
    (rb"(?i)\)(\s*):\s*base[ \t]*\(([^{}\n]*)\)(\s*)\{", rb")\1{ $base.new(\2);\3"),
    (rb"(?im)^[ \t]*using[ \t]+(?:namespace|assembly)\b.*", b""),
    (rb"(?im)^#Requires[ \t]+-Modules?[ \t]+(.*)", lambda match: _imports(match[1])),
    (rb"(?im)^([ \t]*)(?=\.\.?[\\/][\w./\\-]+\.ps1\b)", rb"\1& "),
    (rb"(?i)\b((?:Set|New)-Alias)[ \t]+([^\n;#}]+)", lambda match: _alias(*match.groups())),
    (rb"(?i)\$PSItem\b", b"$_"),
    (rb"(?<=\w)`\d(?=\[)", b""),
    (rb"(\[[\w.]+)\+(?=[A-Z]\w*\])", rb"\1."),
    (rb" \?\?(=?) ", lambda match: b" = " if match[1] else b" -or "),
    (rb"(?<=[\w})\]])\?(?=[.\[])", b""),
    (rb" \? ([^\n:?]+) : ", rb" -and \1 -or "),
)
_STANDARD_NOUNS = frozenset(
    """acl alias archive authenticodesignature childitem clipboard clixml command computer
    computerinfo connection content counter credential csv culture custom date debug error event
    eventlog executionpolicy expression file filecatalog filehash formatdata gridview guid help hex
    history host hotfix html information item itemproperty itempropertyvalue job json list location
    mailmessage markdown member module modulemanifest modulemember null object output package path
    process progress random restmethod script securestring securerandom service sleep strictmode
    string stringdata table temporaryfile threadjob timespan timezone transcript type typedata
    unique uptime variable verb verbose volume warning webrequest wide winevent xml""".split()
)
_STANDARD_PREFIXES = ("cim", "disk", "dns", "local", "net", "ps", "scheduled", "windows", "wmi")


def _prepare(source: bytes, parse: Parse) -> Prepared:
    for pattern, replacement in _RESPELLINGS:
        source = re.sub(pattern, replacement, source)
    text = source.decode(errors="replace")
    paths = Paths(text)
    source = re.sub(_LOAD, partial(_load, paths, _listed_folders(text, paths)), source)
    # The last import wins, so a manifest's own module comes last.
    for key in b"RequiredModules", b"NestedModules", b"(?:RootModule|ModuleToProcess)":
        source += _imports(_setting(source, key)) + b"\n"
    if re.search(rb"(?i)\bfunction\b", source):
        source += b". '%s'\n" % _MANIFEST.encode()
    exports = b"".join(b"$exported = '%s'\n" % name for name in _exported(source))
    return Prepared(re.sub(_EXPORT, lambda match: b"\n" * match[0].count(b"\n"), source) + exports)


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


def _locate(request: Request, tree: Tree) -> Location:
    folder, specifier = folder_of(request.importer), request.specifier.replace("\\", "/")
    if specifier.endswith("/*"):
        return InFolder(joined(folder, specifier[:-2]))
    if specifier in (TESTED, _MANIFEST):
        ending, other = (r"\.tests\.ps1", ".ps1") if specifier == TESTED else (r"\.psm1", ".psd1")
        path, count = re.subn(rf"(?i){ending}$", other, request.importer)
        return InFile(path) if count and tree.has(path) else None
    name = specifier.rstrip("/").rpartition("/")[2]
    if "/" not in specifier and not name.lower().endswith((".ps1", ".psm1", ".psd1")):
        found = _named(tree, f"{name}.psd1") or _named(tree, f"{name}.psm1")
        closest = nearest([each for each in found if each != request.importer], request.importer)
        return InFile(closest[0]) if len(closest) == 1 else None if closest else Outside()
    path = joined(folder, specifier)
    for end in "", ".psd1", ".psm1", f"/{name}.psd1", f"/{name}.psm1":
        candidate = path + end
        for spelling in (candidate, *_named(tree, candidate.rpartition("/")[2])):
            if spelling.lower() == candidate.lower() and tree.has(spelling):
                return InFile(spelling)
    return None


def _named(tree: Tree, name: str) -> tuple[str, ...]:
    """Windows ignores the case of a file's name. These are its likely spellings."""
    stem, dot, extension = name.lower().rpartition(".")
    spellings = (each + dot + extension for each in (stem, stem.capitalize(), stem.title()))
    return tree.named(name) or next(filter(None, map(tree.named, spellings)), ())


def _is_ambient(name: str, path: str) -> bool:
    """Not if it may stand in for a cmdlet: by its noun, or as a test's stub."""
    noun = name.partition("-")[2]
    is_standard = noun in _STANDARD_NOUNS or noun.startswith(_STANDARD_PREFIXES)
    return bool(noun) and not is_standard and not re.search(r"(?i)test|mock|stub", path)


LANGUAGES = [
    Language(
        name="powershell",
        family="powershell",
        extensions=(".ps1", ".psm1", ".psd1"),
        interpreters=("pwsh",),
        syntax=Syntax("tree_sitter_powershell", ("powershell/powershell.scm",)),
        supports="dot-sourcing (of a whole folder too), modules, manifests and their exports,"
        " aliases, classes, `$_` in pipelines, names in any letter case",
        limits="paths that do not follow from the script's own, imports with a `-Prefix`;"
        " in a file that loads nothing, a command is taken for the only function of its name",
        comments=("#", "<#"),
        prepare=_prepare,
        locate=_locate,
        policy=Policy(
            any_arity=True,
            ignores_case=True,
            assignment_declares=True,
            runs_in_order=True,
            textual_inclusion=True,
            imports_run=True,
            calls_construct=False,
            infers_returns=True,
            names_are_modules=True,  # `Module\Command`
            redefines=True,
            is_ambient=_is_ambient,
            overloads=True,
            inherits_overloads=True,
            implicit_conversions=True,
            transparent=frozenset({"element", "index"}),  # one value and an array of them are alike
        ),
    )
]
