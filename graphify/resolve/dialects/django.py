"""Django: `django.conf.settings` stands for the module that `DJANGO_SETTINGS_MODULE` names."""

from typing import Final

from graphify.languages.paths import folder_of
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.views import File
from graphify.resolve.infer.context import AS_VARIABLE, Context
from graphify.resolve.infer.variables import variables_in
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Accessed
from graphify.resolve.types.operations import known, union
from graphify.resolve.types.provenance import Reason
from graphify.resolve.types.values import EXTERNAL, Value

_REGISTERED: Final = facts.REGISTERED + "DJANGO_SETTINGS_MODULE"
_OVERRIDERS: Final = ("override_settings", "modify_settings")


def setting(cx: Context, name: str, want: int, file: File) -> Value | None:
    """`settings.NAME`. Django takes only the module's upper-case names."""
    if name.isupper() and cx.memo.get(("django", file), False, _imports_settings, file):
        return _from_module(cx, name, want, file)
    return None


def overridden_setting(cx: Context, file: File, call: ex.Call, label: str) -> Accessed | None:
    """`@override_settings(DEBUG=True)`, and a test case's `self.settings(DEBUG=True)`."""
    named = file.expression(call.callee)
    if not label.isupper() or not isinstance(named, (ex.Name, ex.Member)):
        return None
    callee = cx.evaluate(file, call.callee)
    is_function = isinstance(callee, v.External) and callee.name in _OVERRIDERS
    is_method = (
        callee is EXTERNAL
        and isinstance(named, ex.Member)
        and named.name in ("settings", "modify_settings")
        and isinstance(file.expression(named.object), ex.This)
    )
    if not is_function and not is_method:
        return None
    return Accessed(variables_in(cx, _from_module(cx, label, AS_VARIABLE, file)), "writes", [])


def _imports_settings(file: File) -> bool:
    return ("django.conf", "settings") in file.imports()


def _from_module(cx: Context, name: str, want: int, file: File) -> Value | None:
    none: tuple[Value, ...] = ()
    modules = cx.memo.get(("settings", folder_of(file.path)), none, _modules, cx, file)
    found = [value for each in modules if (value := known(cx.own_member(each, name, want, file)))]
    if not found:
        return None
    cx.note(Reason.CONFIGURED)
    return union(found)


def _modules(cx: Context, file: File) -> tuple[Value, ...]:
    """A tree may hold several sites. A file belongs to the nearest `manage.py` above it."""
    paths = cx.exports.binding(file, (), _REGISTERED)
    above = [each for each in paths if file.path.startswith(_prefix(each))]
    if above:
        site = max(map(_prefix, above), key=len)
        paths = tuple([each for each in above if _prefix(each) == site])
    files = [cx.project.file(each) for each in paths]
    values = [cx.evaluate(f, entry.value) for f in files for entry in f.exported(_REGISTERED)]
    modules = tuple(dict.fromkeys([each for each in values if isinstance(each, v.Module)]))
    return modules if above or len(modules) == 1 else ()


def _prefix(path: str) -> str:
    return path[: path.rfind("/") + 1]
