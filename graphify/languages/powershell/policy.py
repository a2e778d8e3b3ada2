"""How PowerShell behaves, as far as shared code needs to know."""

import re

from graphify.model.language import Policy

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


def _is_ambient(name: str, path: str) -> bool:
    """Not if it may stand in for a cmdlet: by its noun, or as a test's stub."""
    noun = name.partition("-")[2]
    is_standard = noun in _STANDARD_NOUNS or noun.startswith(_STANDARD_PREFIXES)
    return bool(noun) and not is_standard and not re.search(r"(?i)test|mock|stub", path)


POLICY = Policy(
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
)
