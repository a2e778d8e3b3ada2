"""Sending a task is a call of its function."""

from graphify.model.expressions import AS_CALLEE
from graphify.resolve.db.views import Definition
from graphify.resolve.frameworks.code import Call
from graphify.resolve.frameworks.rules import Lookup, Rules
from graphify.resolve.frameworks.site import Site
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
def _name(site: Site, decorator: Call, task: Definition) -> None:
    """A task's name is its module's and its own. Any folder may be the root of that module."""
    if name := decorator.option("name").text():
        site.provide(_CHANNEL, name, [task])
        return
    module = site.file.path.removesuffix(".py").removesuffix("/__init__").split("/")
    for start in range(len(module)):
        site.provide(_CHANNEL, ".".join([*module[start:], task.name]), [task])


@RULES.call("celery.Celery.send_task", "celery.Celery.signature", "celery.signature")
def _send_by_name(site: Site, call: Call) -> None:
    site.consume(_CHANNEL, call.argument(0, "name").text(), takes_nearest=True)
