"""Queueing a job is a call of its `perform`."""

from graphify.frameworks.ruby.rails.naming import class_named, symbols_named
from graphify.model import expressions as ex
from graphify.resolve.db.views import Definition, File
from graphify.resolve.frameworks.code import Call, Expr
from graphify.resolve.frameworks.rules import Lookup, Rules
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.context import Context
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import known
from graphify.resolve.types.values import UNKNOWN, Value

RULES = Rules()

_QUEUEING = frozenset(f"perform_{each}" for each in "async at bulk in inline sync".split())


def _run_by(cx: Context, job: Value, file: File) -> list[Definition]:
    found = symbols_named(cx, job, "perform", file)
    return found or symbols_named(cx, job, "each_iteration", file)


@RULES.member("Sidekiq.Job")
def _queue(lookup: Lookup) -> Value | None:
    job = lookup.owner
    if lookup.name not in _QUEUEING or known(lookup.found) or not isinstance(job, v.ClassObject):
        return None
    found = _run_by(lookup.cx, job.of, lookup.file)
    forwards = lookup.name not in ("perform_at", "perform_bulk", "perform_in")
    return v.Generated(tuple(found), UNKNOWN, forwards=forwards) if found else None


@RULES.call("Sidekiq.Client.push")
def _push(site: Site, call: Call) -> None:
    """`push("class" => SweepJob, "args" => [])`. Such a key is not kept, but a job is known."""
    given = [Expr(site.cx, site.file, each) for each in call.written.arguments]
    for each in [*given, call.argument(0).option("class")]:
        is_name = isinstance(each.written(), ex.Builtin) and each.text()[:1].isupper()
        job = class_named(site.cx, site.file, each.text()) if is_name else each.named_type()
        if job is not None:
            site.link(_run_by(site.cx, v.Instance(job), site.file))
