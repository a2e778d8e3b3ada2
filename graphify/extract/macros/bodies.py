"""A macro calls what its body calls, as far as that is the same for every use."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Final

from tree_sitter import Node

from graphify.extract.lowering.lowerer import Lowerer
from graphify.extract.macros.copying import Copier, is_unparsed
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.facts import CALLS, Facts
from graphify.model.macros import Body
from graphify.syntax.expansions import PLACEHOLDER, Expansion, Origin, spliced

_PLACEHOLDER: Final = PLACEHOLDER.decode()


def scopes_before(lowerer: Lowerer, lines: Sequence[int]) -> list[int]:
    """For each line, the scope in which a name just before it would be looked up."""
    starts = [0, *accumulate([len(each) + 1 for each in lowerer.source.data.split(b"\n")])]
    return [lowerer.names.lookup_scope(max(starts[line - 1] - 1, 0)) for line in lines]


def add_body_calls(
    found: Facts, bodies: Sequence[tuple[Body, int]], parse: Callable[[bytes], Node],
    extract: Callable[[bytes], Facts],
) -> None:  # fmt: skip
    """Each body comes with the scope in which its macro is defined."""
    macros = {(d.name, d.line): at for at, d in enumerate(found.definitions) if d.kind == "macro"}
    # C: `#define NOW clock()` is a constant, and one symbol however often it is defined.
    constants = {d.name: at for at, d in enumerate(found.definitions) if d.kind == "constant"}
    uses, owners = [], []
    for body, scope in bodies:
        name = body.name.decode(errors="replace")
        symbol = macros.get((name, body.line), constants.get(name, -1))
        use = Expansion(body.name, 0, 0, body.line, body.line, body.tokens)
        if symbol >= 0 and not _has_rejected_text(parse(spliced(b"", [use])[0])):
            uses.append(use)
            owners.append((symbol, scope))
    if not uses:
        return
    text, origins = spliced(b"", uses)
    parsed = extract(text)
    calls = sorted(filter(_is_named_call(parsed), parsed.references), key=lambda each: each.line)
    lines, last_lines = [each.line for each in calls], _last_lines(origins)
    defined = [(each.line, each.name) for each in parsed.definitions]
    defined.sort()
    added: list[facts.Reference] = []
    first = 1
    for use, (symbol, scope) in zip(uses, owners, strict=True):
        end = last_lines[id(use)] + 1
        local = defined[bisect_left(defined, (first,)) : bisect_left(defined, (end,))]
        names = frozenset([_PLACEHOLDER, f"!{_PLACEHOLDER}", *[name for _, name in local]])
        copier = Copier(parsed, found, _always(scope), _always(-1), names)
        for each in calls[bisect_left(lines, first) : bisect_left(lines, end)]:
            call, line = copier.copy(each.expression), origins[each.line].line
            if each.name not in names and _is_by_name(found, call):
                added.append(facts.Reference(CALLS, call, line, symbol, each.name))
        first = end
    known = {(each.line, each.name.lstrip("!")) for each in added}
    kept = [
        each
        for each in found.references
        if (each.line, each.name) not in known or not is_unparsed(found, each)
    ]
    found.references[:] = kept + added


def _always(index: int) -> Callable[[int], int]:
    return lambda _: index


def _last_lines(origins: list[Origin]) -> dict[int, int]:
    return {id(each.use): line for line, each in enumerate(origins)}


def _is_named_call(parsed: Facts) -> Callable[[facts.Reference], bool]:
    return lambda each: each.role == CALLS and bool(each.name) and not is_unparsed(parsed, each)


def _is_by_name(found: Facts, index: int) -> bool:
    """Is it written as a call, and of a path that starts with nothing that only a use can tell?"""
    step = found.expressions[index]
    if not isinstance(step, ex.Call) or step.style == ex.IMPLICIT:
        return False
    while True:
        inner = step.object if isinstance(step, ex.Member) else ex.operand_of(step)
        if inner is None:
            return isinstance(step, (ex.Name, ex.Module, ex.Root, ex.Builtin))
        step = found.expressions[inner]


def _has_rejected_text(root: Node) -> bool:
    """A missing token does no harm. C: `do { statement } while (0)` lacks a semicolon."""
    pending = [root]
    while pending:
        if (node := pending.pop()).is_error:
            return True
        pending += [each for each in node.children if each.has_error]
    return False
