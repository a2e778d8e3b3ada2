"""PowerShell."""

import re

from graphify.languages.manifests import folder_of, joined, nearest
from graphify.languages.powershell_paths import TESTED
from graphify.languages.powershell_repairs import REPAIRS
from graphify.languages.powershell_text import MANIFEST, prepare
from graphify.model.language import (
    InFile,
    InFolder,
    Language,
    Location,
    Outside,
    Policy,
    Request,
    Syntax,
    Tree,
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


def _locate(request: Request, tree: Tree) -> Location:
    folder, specifier = folder_of(request.importer), request.specifier.replace("\\", "/")
    if specifier.endswith("/*"):
        return InFolder(joined(folder, specifier[:-2]))
    if specifier in (TESTED, MANIFEST):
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
        " in a file that loads nothing, a command is a possible call of the only function"
        " of its name",
        comments=("#", "<#"),
        prepare=prepare,
        repairs=REPAIRS,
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
