"""`django.conf.settings` stands for the module that `DJANGO_SETTINGS_MODULE` names."""

from collections.abc import Iterator
from typing import Final

from graphify.frameworks.python.django.classes import method_named
from graphify.languages.paths import folder_of, nearest
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.views import File
from graphify.resolve.frameworks.code import Call, Expr
from graphify.resolve.frameworks.names import type_of
from graphify.resolve.frameworks.rules import Lookup
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.context import AS_VARIABLE, Context
from graphify.resolve.infer.names.modules import locate
from graphify.resolve.infer.variables import variables_in
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import functions_in, known, union
from graphify.resolve.types.provenance import Reason
from graphify.resolve.types.values import Value

_REGISTERED: Final = facts.REGISTERED + "DJANGO_SETTINGS_MODULE"
_DEEPEST: Final = 8  # lists and dictionaries within one setting
# The settings that name code by dotted paths, with the methods that are called on such a class.
_HOOKS: Final = {
    "AUTHENTICATION_BACKENDS": "authenticate get_user has_perm",
    "AUTH_PASSWORD_VALIDATORS": "get_help_text validate",
    "CSRF_FAILURE_VIEW": "",
    "DATABASE_ROUTERS": "allow_migrate allow_relation db_for_read db_for_write",
    "EMAIL_BACKEND": "send_messages",
    "INSTALLED_APPS": "",
    "LOGGING": "emit filter format",
    "MIDDLEWARE": "__call__ process_exception process_template_response process_view",
    "REST_FRAMEWORK": "",
    "STORAGES": "",
    "TEMPLATES": "",
    "TEST_RUNNER": "",
}


def setting(lookup: Lookup) -> Value | None:
    """`settings.NAME`. Django takes only the module's upper-case names."""
    if not lookup.name.isupper():
        return None
    return _from_module(lookup.cx, lookup.name, lookup.want, lookup.file)


def override(site: Site, call: Call) -> None:
    """`@override_settings(DEBUG=True)`, and a test case's `self.settings(DEBUG=True)`."""
    for label, _ in call.labelled():
        found = _from_module(site.cx, label, AS_VARIABLE, site.file) if label.isupper() else None
        site.at(label).link(variables_in(site.cx, found), "writes")


def user_model_setting(cx: Context, file: File) -> str:
    """With no `manage.py` in the tree, the nearest `settings.py` tells."""
    found = variables_in(cx, _from_module(cx, "AUTH_USER_MODEL", AS_VARIABLE, file))
    for path in [] if found else nearest(cx.project.named("settings.py"), file.path)[:1]:
        module = v.Module(cx.project.file(path).top)
        found = variables_in(cx, cx.own_member(module, "AUTH_USER_MODEL", AS_VARIABLE, file))
    return Expr(cx, found[0].file, found[0].initial()).text() if found else ""


def named_code(site: Site) -> None:
    """`MIDDLEWARE = ["shop.middleware.Timing"]`."""
    cx, file = site.cx, site.file
    for name, hooks in _HOOKS.items():
        for entry in file.top.entries(name):
            if entry.symbol < 0:
                continue
            here = site.in_symbol(file.definition(entry.symbol))
            for written in strings_within(Expr(cx, file, entry.value)):
                module, _, last = written.text().rpartition(".")
                holder = locate(cx, module, file.top) if module[:1].isalpha() else None
                if not isinstance(holder, v.Module):
                    continue
                named = cx.member(holder, last, ex.AS_VALUE, file)
                called = [each.definition for each in functions_in(named)]
                cls = type_of(named) if isinstance(named, v.ClassObject) else None
                here.at(written).link([cls] if cls else called, "references")
                if cls is not None:
                    called = [
                        x for hook in hooks.split() for x in method_named(cx, cls, hook, file)
                    ]
                here.entry_point("lifecycle method", called)


def strings_within(written: Expr, depth: int = 0) -> Iterator[Expr]:
    """At any depth of lists, tuples and dictionaries."""
    if written.text():
        yield written
    elif depth < _DEEPEST:
        for each in written.items():
            if each is not written:
                yield from strings_within(each, depth + 1)


def has_settings(cx: Context, file: File) -> bool:
    return bool(_modules(cx, file))


def _from_module(cx: Context, name: str, want: int, file: File) -> Value | None:
    modules = _modules(cx, file)
    found = [value for each in modules if (value := known(cx.own_member(each, name, want, file)))]
    if not found:
        return None
    cx.note(Reason.CONFIGURED)
    return union(found)


def _modules(cx: Context, file: File) -> tuple[Value, ...]:
    none: tuple[Value, ...] = ()
    return cx.memo.get(("settings", folder_of(file.path)), none, _find_modules, cx, file)


def _find_modules(cx: Context, file: File) -> tuple[Value, ...]:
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
