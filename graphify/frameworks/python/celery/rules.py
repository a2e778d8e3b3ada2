"""Sending a task is a call of its function."""

from graphify.model import expressions as ex
from graphify.model.expressions import AS_CALLEE
from graphify.resolve.db.views import Definition
from graphify.resolve.frameworks.code import Call, Expr, decorator
from graphify.resolve.frameworks.names import declared_instance
from graphify.resolve.frameworks.rules import Lookup, Rules
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.context import Context
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import functions_in, known
from graphify.resolve.types.values import UNKNOWN, Value

RULES = Rules()

_TASKS = "celery.shared_task", "celery.Celery.task"
_SENDERS = frozenset(
    "apply apply_async apply_async_on_commit chunks delay delay_on_commit map run s si signature"
    " starmap subtask".split()
)
_CHANNEL = "celery task"


@RULES.member(*_TASKS, "celery.Task")
def _sender(lookup: Lookup) -> Value | None:
    """`resize.delay(photo)`."""
    if lookup.name not in _SENDERS or known(lookup.found) is not None:
        return None
    task: Value | None = lookup.owner
    if not isinstance(task, v.Overloads):
        task = lookup.cx.own_member(lookup.owner, "run", AS_CALLEE, lookup.file)
    return v.Generated(tuple(each.definition for each in functions_in(task)[-1:]), UNKNOWN)


@RULES.decorator(*_TASKS)
def _name(site: Site, made: Call, task: Definition) -> None:
    if name := made.option("name").text():
        site.provide(_CHANNEL, name, [task])
    else:
        _provide_by_place(site, task, [task])


def _provide_by_place(site: Site, named: Definition, targets: list[Definition]) -> None:
    """A task's name is its module's and its own. Any folder may be the root of that module."""
    module = site.file.path.removesuffix(".py").removesuffix("/__init__").split("/")
    for start in range(len(module)):
        site.provide(_CHANNEL, ".".join([*module[start:], named.name]), targets)


@RULES.subtype("celery.Task")
def _name_of_class(site: Site, cls: Definition) -> None:
    run = functions_in(site.cx.own_member(v.Instance(cls), "run", AS_CALLEE, site.file))
    targets = [each.definition for each in run[-1:]]
    if not (names := cls.scope.entries("name")):
        _provide_by_place(site, cls, targets)
    for each in names:
        site.provide(_CHANNEL, Expr(site.cx, site.file, each.value).text(), targets)


@RULES.parameter()
def _bound_task(cx: Context, function: Definition, position: int) -> Value | None:
    """With `bind=True, base=Audited`, the first parameter is an `Audited`."""
    made = decorator(cx, function, *_TASKS) if position == 0 else None
    if made is None or made.option("bind").text() != "True":
        return None
    base = made.option("base").named_type()
    return v.Instance(base) if base else declared_instance(cx, function.file, "celery", "Task")


@RULES.call("celery.signals.Signal.connect")
def _connect(site: Site, call: Call) -> None:
    site.entry_point("listener", call.argument(0, "receiver").functions())


@RULES.file()
def _schedule(site: Site) -> None:
    """`{"task": "shop.tasks.purge", "schedule": 60}`, under whichever setting holds it."""
    for index, each in enumerate(site.subject.expressions):
        if isinstance(each, ex.Builtin) and each.name == "dict" and each.items:
            entry = Expr(site.cx, site.file, index)
            if (task := entry.option("task")) and entry.option("schedule"):
                for line in _lines_of_task(site, entry, task):
                    site.at(line).consume(_CHANNEL, task.text(), takes_nearest=True)


def _lines_of_task(site: Site, entry: Expr, task: Expr) -> set[int]:
    """Equal strings are one expression, so only the key beside it tells where this one stands."""
    lines = site.subject.string_lines()
    keys = {n for key, _ in entry.pairs() if key.text() == "task" for n in lines.get(key.index, [])}
    return keys.intersection(lines.get(task.index, [])) or {min(keys, default=1)}


@RULES.call("celery.Celery.send_task", "celery.Celery.signature", "celery.signature")
def _send_by_name(site: Site, call: Call) -> None:
    site.consume(_CHANNEL, call.argument(0, "name").text(), takes_nearest=True)
