"""A query holds what its function gives, and a mutation runs its function."""

from graphify.resolve.frameworks.code import Call
from graphify.resolve.frameworks.names import declared_instance
from graphify.resolve.frameworks.rules import Lookup, Rules
from graphify.resolve.infer.members.operators import apply_operator
from graphify.resolve.infer.names.entries import builtin
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import functions_in
from graphify.resolve.types.values import Value

RULES = Rules()

_MODULE = "@tanstack/react-query"


@RULES.result(f"{_MODULE}.useQuery")
def _query(call: Call) -> Value | None:
    cx, file, options = call.cx, call.file, call.argument(0)
    # Up to version 4, `useQuery(key, load, options)` is allowed too.
    select = options.option("select") or call.argument(2).option("select")
    functions = functions_in((select or options.option("queryFn") or call.argument(1)).value())
    if not functions or (call.written.type_arguments and not select):
        return None
    data = apply_operator(cx, "await", cx.result(functions[0], file), file)
    return declared_instance(cx, file, _MODULE, "UseQueryResult", data)


@RULES.result(f"{_MODULE}.useMutation")
def _mutation(call: Call) -> Value | None:
    run = (call.argument(0).option("mutationFn") or call.argument(0)).value()
    is_known = bool(functions_in(run))
    return declared_instance(call.cx, call.file, _MODULE, "Mutation", run) if is_known else None


@RULES.member(f"{_MODULE}.Mutation")
def _mutate(lookup: Lookup) -> Value | None:
    cx, file, owner = lookup.cx, lookup.file, lookup.owner
    if lookup.name not in ("data", "mutate", "mutateAsync") or type(owner) is not v.Instance:
        return None
    for run in functions_in(owner.arguments[0])[-1:] if owner.arguments else ():
        data = apply_operator(cx, "await", cx.result(run, file), file)
        if lookup.name == "data":
            return data
        return v.Generated((run.definition,), builtin(cx, file, "Promise", (data,)))
    return None
