"""PowerShell: a script that loads nothing has its functions from whatever runs it."""

import re
from typing import Final

from graphify.model import expressions as ex
from graphify.resolve.db.views import File
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.dialect import Dialect
from graphify.resolve.infer.names.includes import includers
from graphify.resolve.infer.names.modules import is_public, module_member
from graphify.resolve.types import values as v
from graphify.resolve.types.values import UNKNOWN, Value

_CMDLET_NOUNS: Final = frozenset(
    """acl alias archive authenticodesignature childitem clipboard clixml command computer
    computerinfo connection content counter credential csv culture custom date debug error event
    eventlog executionpolicy expression file filecatalog filehash formatdata gridview guid help hex
    history host hotfix html information item itemproperty itempropertyvalue job json list location
    mailmessage markdown member module modulemanifest modulemember null object output package path
    process progress random restmethod script securestring securerandom service sleep strictmode
    string stringdata table temporaryfile threadjob timespan timezone transcript type typedata
    unique uptime variable verb verbose volume warning webrequest wide winevent xml""".split()
)
_CMDLET_PREFIXES: Final = tuple("cim disk dns local net ps scheduled windows wmi".split())


class PowerShell(Dialect):
    def guesses(self) -> bool:
        return True

    def refine_name(
        self, cx: Context, file: File, name: ex.Name, found: Value | None
    ) -> Value | None:
        if found is None and cx.memo.guessing and name.want == ex.AS_CALLEE:
            return _only_function(cx, name.name, file)
        return found

    def missing_namespace_member(
        self, cx: Context, path: tuple[str, ...], name: str, want: int, file: File
    ) -> Value | None:
        """`$script:size` means what `$size` does at the top of the file."""
        if path or not name.startswith("$"):
            return None
        return cx.name(file, ex.Name(name, file.top.index, want))


def _only_function(cx: Context, name: str, file: File) -> Value | None:
    paths = cx.exports.binding(file, (), name)
    if len(paths) != 1 or _may_imitate_cmdlet(name, paths[0]):
        return None
    if cx.memo.get(("loads", file), True, _loads_or_is_loaded, cx, file):
        return None
    module = v.Module(cx.project.file(paths[0]).top)
    if not is_public(cx, module, name, file):
        return None
    return module_member(cx, module, name, ex.AS_CALLEE, file)


def _may_imitate_cmdlet(name: str, path: str) -> bool:
    """A project's `Get-Date` is a test's stub or a shim, and most calls mean the real one."""
    noun = name.partition("-")[2]
    is_standard = noun in _CMDLET_NOUNS or noun.startswith(_CMDLET_PREFIXES)
    return not noun or is_standard or bool(re.search(r"(?i)test|mock|stub", path))


def _loads_or_is_loaded(cx: Context, file: File) -> bool:
    loads = any(cx.evaluate(file, index) is not UNKNOWN for index in file.modules())
    return loads or bool(includers(cx, file))


DIALECT = PowerShell
