"""What the standard library does with containers and functions. See `Effect` in model/policy.py."""

from graphify.model import expressions as ex
from graphify.model import flow
from graphify.model.flow import ANY, ELEMENT, NOTHING, TAKE, WRAP
from graphify.model.policy import Effect
from graphify.resolve.flow.gather.expressions import Expressions


def apply_effect(
    nodes: Expressions, effect: Effect, subject: int, others: tuple[int, ...], labels: list[str]
) -> int:
    """Gives the node of the result. The subject and the other arguments are expressions."""
    if effect == "sieve" and others:
        return apply_effect(nodes, "filter", others[0], (subject,), [])
    if effect in ("add", "set", "merge", "assign"):
        return _change(nodes, effect, subject, others)
    if effect == "default":
        return nodes.node(others[1]) if len(others) > 1 else NOTHING
    if effect == "subclass":
        bases = nodes.node(others[0]) if len(others) > 1 else NOTHING
        return nodes.builder.step(flow.DERIVE, nodes.builder.step(TAKE, bases, ELEMENT))
    whole = nodes.node(subject)
    if effect in ("invoke", "call", "apply", "partial", "bind", "then", "listen", "define"):
        if whole == NOTHING:
            return NOTHING
        return _with_function(nodes, effect, whole, [nodes.node(each) for each in others], labels)
    builder = nodes.builder
    if effect == "join":
        return builder.union(
            [whole, *[nodes.node(each) for each in others], *_added(nodes, others)]
        )
    if effect == "zip":
        parts = [builder.step(TAKE, nodes.node(each), ELEMENT) for each in (subject, *others)]
        tuples = builder.union([builder.step(WRAP, x, str(n)) for n, x in enumerate(parts)])
        return builder.step(WRAP, tuples, ELEMENT)
    if effect == "get":
        found = builder.step(TAKE, whole, nodes.selector(others) or ANY)
        return builder.union([found, *[nodes.node(each) for each in others[1:]]])
    if effect == "derive":
        return builder.step(flow.DERIVE, whole)
    if effect == "same" or whole == NOTHING:
        return whole
    return _over_elements(nodes, effect, whole, others)


def _added(nodes: Expressions, others: tuple[int, ...]) -> list[int]:
    """Go: `append(handlers, handle)` takes elements, where others take containers."""
    if nodes.known.has_objects:
        return []
    return [nodes.builder.step(WRAP, nodes.node(each), ELEMENT) for each in others]


def _change(nodes: Expressions, effect: Effect, subject: int, others: tuple[int, ...]) -> int:
    builder = nodes.builder
    if not others:
        return NOTHING
    if effect == "add":
        nodes.put_in(subject, nodes.node(others[-1]), ELEMENT)
        return NOTHING
    if effect == "set":
        key, value = nodes.selector(others), nodes.node(others[-1]) if others[1:] else NOTHING
        nodes.put_in(subject, value, key or flow.ENTRY)
        return builder.step(TAKE, nodes.node(subject), key or ANY)
    given = builder.union([nodes.node(each) for each in others])
    if effect == "merge":  # only containers, since `cache.update(user)` makes no cache a user
        nodes.put(subject, builder.step(flow.EXCEPT, given), is_whole=False)
        return NOTHING
    given = builder.step(flow.DERIVE, given)
    nodes.put(subject, given, is_whole=False)
    return builder.union([nodes.node(subject), given])


def _over_elements(nodes: Expressions, effect: Effect, whole: int, others: tuple[int, ...]) -> int:
    builder = nodes.builder
    if effect == "values":
        return builder.step(WRAP, builder.step(TAKE, whole, ANY), ELEMENT)
    if effect == "pairs":
        return builder.step(WRAP, builder.step(WRAP, builder.step(TAKE, whole, ANY), "1"), ELEMENT)
    function = nodes.node(others[-1]) if others else NOTHING
    if effect == "each_pair":
        builder.call(function, [NOTHING, builder.step(TAKE, whole, ANY)])
        return whole
    element = builder.step(TAKE, whole, ELEMENT)
    call = builder.call(function, [element])
    if effect == "map":
        return builder.step(WRAP, builder.result(call), ELEMENT)
    return element if effect == "first" else whole


def _with_function(
    nodes: Expressions, effect: Effect, subject: int, others: list[int], labels: list[str]
) -> int:
    builder = nodes.builder
    first, last = (others[0], others[-1]) if others else (NOTHING, NOTHING)
    if effect == "then":
        return builder.result(builder.call(first, [subject]))
    if effect == "listen" or effect == "define":
        accessors = [builder.step(flow.LOAD, last, x) for x in ("get", "set") if effect == "define"]
        builder.call(builder.union(accessors or [last]), [], receiver=subject)
        return NOTHING
    receiver = NOTHING
    if effect in ("call", "apply", "bind"):
        receiver, others = first, others[1:]
        labels = [ex.SPREAD] if effect == "apply" else labels[1:]
    call = builder.call(subject, others, labels, receiver)
    if effect != "partial" and effect != "bind":
        return builder.result(call)
    given = len(others) - len([each for each in labels if each])
    return builder.step(flow.SHIFT, subject, str(given)) if given else subject
