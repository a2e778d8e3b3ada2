"""PowerShell."""

from graphify.languages.powershell.hashing import HASHING
from graphify.languages.powershell.modules import locate
from graphify.languages.powershell.policy import POLICY
from graphify.languages.powershell.prepare import PREPARE
from graphify.languages.powershell.repairs import REPAIRS
from graphify.model.language import Language, Syntax

LANGUAGES = [
    Language(
        name="powershell",
        family="powershell",
        extensions=(".ps1", ".psm1", ".psd1"),
        interpreters=("pwsh",),
        syntax=Syntax("tree_sitter_powershell", ("powershell/powershell.scm",)),
        supports="dot-sourcing (of a whole folder too), modules, manifests and their exports,"
        " aliases, classes, `$_` in pipelines, names in any letter case; properties, enums,"
        " script and global variables, hashtable casts; operators and `ToString` as calls",
        limits="paths that do not follow from the script's own, imports with a `-Prefix`;"
        " a caller's variables, `Set-Variable` and `Add-Member`;"
        " in a file that loads nothing, a command is a possible call of the only function"
        " of its name",
        comments=("#", "<#"),
        prepare=PREPARE,
        repairs=REPAIRS,
        locate=locate,
        policy=POLICY,
        hashing=HASHING,
    )
]
