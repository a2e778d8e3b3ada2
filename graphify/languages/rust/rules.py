"""The rules of a `macro_rules!`: match one against some arguments, and write out its body."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, pairwise
from typing import Final, NamedTuple

from graphify.languages.rust.fragments import ITEM_KEYWORDS, end_of
from graphify.languages.rust.token_trees import Group, Tree, code_of, flattened, read_group
from graphify.syntax.expansions import (
    MOST_STEPS_A_USE,
    PLACEHOLDER,
    Budget,
    Stopped,
    Token,
    is_word,
)

_NO_BRACKET: Final = Token(b"")
_NOT_OPAQUE: Final = (b"tt", b"ident", b"lifetime")
_STAND_INS: Final = {
    b"vis": [], b"item": [], b"stmt": [], b"lifetime": [b"'a"], b"block": [b"{", b"}"],
}  # fmt: skip
# These read a body with a space after each token, and `$` for each variable.
_DEFINES: Final = re.compile(rb"(?<!\S)(?<!\* )(?:%b) (?!\()" % b"|".join(ITEM_KEYWORDS - {b"use"}))
_CALLS_VARIABLE: Final = re.compile(rb"\$ (?:[>)] )?(?:(?:\.|::) \S+ )*+(?:[(!]|:: <)")
_CALLS: Final = re.compile(rb"[\w>] [(!]")
_CALLS_BY_BARE_NAME: Final = re.compile(
    rb"(?<![\w:] )(?<!\S)(?!(?:crate|match|if|in|let|return) )\w+ (?::: \w+ )*+[(!]"
)


class Variable(NamedTuple):
    name: bytes
    kind: bytes


class Repetition(NamedTuple):
    parts: list["Part"]
    separator: Token | None
    operator: bytes
    names: frozenset[bytes]  # of the variables in it


class Brackets(NamedTuple):
    opening: Token
    parts: list["Part"]
    closing: Token


Part = Token | Variable | Repetition | Brackets
# What a variable matched: a fragment or, for each repetition around it, a list.
Value = Token | Group | list["Value"]
Values = dict[bytes, Value]


class Rule(NamedTuple):
    pattern: list[Part]
    body: list[Part]


class Rules(NamedTuple):
    rules: list[Rule]
    adds: bool  # does it define something, call a variable, or pick among rules that call?
    has_bare_calls: bool  # whose names mean what they mean where it is used
    macros: frozenset[bytes]  # those that it uses, each with its path


@lru_cache(maxsize=1024)
def rules_of(text: bytes) -> Rules:
    group = read_group(text, code_of(text), 0, 0, len(text))[0]
    rules = rules_in(group) if group else []
    shapes = [b"".join(_shape(rule.body)) for rule in rules]
    adds = any(_DEFINES.search(each) or _CALLS_VARIABLE.search(each) for each in shapes)
    adds = adds or (len(rules) > 1 and any(map(_CALLS.search, shapes)))
    used = (name for each in shapes for name in re.findall(rb"(?<!\S)((?:\w+ :: )?\w+) !", each))
    macros = frozenset(name.replace(b" ", b"") for name in used)
    return Rules(rules, adds, any(map(_CALLS_BY_BARE_NAME.search, shapes)), macros)


def rules_in(definition: Group) -> list[Rule]:
    groups = [each for each in definition.trees if isinstance(each, Group)]
    return [
        Rule(_parts(pattern.trees, is_pattern=True), _parts(body.trees, is_pattern=False))
        for pattern, body in zip(groups[::2], groups[1::2], strict=False)
    ]


def _parts(trees: Sequence[Tree], *, is_pattern: bool) -> list[Part]:
    parts: list[Part] = []
    pending = list(trees)[::-1]
    while pending:
        tree = pending.pop()
        if isinstance(tree, Group):
            inner = _parts(tree.trees, is_pattern=is_pattern)
            parts.append(Brackets(tree.opening, inner, tree.closing))
        elif tree.text != b"$" or not pending:
            parts.append(tree)
        elif isinstance(following := pending.pop(), Group):
            inner = _parts(following.trees, is_pattern=is_pattern)
            separator, operator = _take_operator(pending)
            names = frozenset(each.name for each in _variables(inner))
            parts.append(Repetition(inner, separator, operator, names))
        elif following.text == b"crate":
            parts.append(following)
        elif is_pattern and len(pending) > 1 and pending[-1].text == b":":
            parts.append(Variable(following.text, pending[-2].text.removesuffix(b"_2021")))
            del pending[-2:]
        else:
            parts.append(Variable(following.text, b""))
    return parts


def _take_operator(pending: list[Tree]) -> tuple[Token | None, bytes]:
    """With the separator before it, as in `$(…),*`."""
    separator = pending.pop() if pending and pending[-1].text not in (b"*", b"+", b"?") else None
    operator = pending.pop().text if pending else b"*"
    return separator if isinstance(separator, Token) else None, operator


def _variables(parts: list[Part]) -> Iterator[Variable]:
    for part in parts:
        if isinstance(part, Variable):
            yield part
        elif not isinstance(part, Token):
            yield from _variables(part.parts)


def _shape(parts: list[Part]) -> Iterator[bytes]:
    """Without attributes, which only look like calls: `#[cfg(unix)]`."""
    for previous, part in pairwise([_NO_BRACKET, *parts]):
        if isinstance(previous, Token) and previous.text == b"#":
            continue
        if isinstance(part, Repetition):
            yield from _shape(part.parts)
        elif isinstance(part, Brackets):
            yield from (part.opening.text + b" ", *_shape(part.parts), part.closing.text + b" ")
        else:
            yield b"$ " if isinstance(part, Variable) else part.text + b" "


def with_placeholders(rule: Rule) -> list[Token]:
    """Its body, with each repetition once."""
    kinds = dict(_variables(rule.pattern))

    def written(parts: list[Part]) -> Iterator[Token]:
        for part in parts:
            if isinstance(part, Repetition):
                yield from written(part.parts)
            elif isinstance(part, Brackets):
                yield from (part.opening, *written(part.parts), part.closing)
            elif isinstance(part, Variable):
                yield from map(Token, _STAND_INS.get(kinds.get(part.name, b""), [PLACEHOLDER]))
            else:
                yield part

    return list(written(rule.body))


def apply(rules: list[Rule], arguments: Group, budget: Budget) -> list[Tree]:
    """The body of the first rule that matches."""
    for rule in rules:
        for end, values in _matches(rule.pattern, arguments.trees, 0, budget):
            if end == len(arguments.trees):
                renamed = _clashing_locals(rule, arguments, budget)
                return _transcribed(rule.body, values, renamed, budget)
    raise Stopped("none of its rules was found to match")


def _matches(
    parts: list[Part], trees: Sequence[Tree], at: int, budget: Budget, depth: int = 0
) -> Iterator[tuple[int, Values]]:
    """Each way in which a pattern fits the trees from a position, the longest first."""
    values: Values = {}
    for index, part in enumerate(parts):
        budget.spend(1, depth)
        tree = trees[at] if at < len(trees) else None
        if isinstance(part, Repetition):
            rounds = _rounds(part, trees, at, budget, depth)
            for count in range(len(rounds), (part.operator == b"+") - 1, -1):
                after = rounds[count - 1][0] if count else at
                for end, rest in _matches(parts[index + 1 :], trees, after, budget, depth + 1):
                    budget.spend(count)
                    lists: Values = {n: [each[n] for _, each in rounds[:count]] for n in part.names}
                    yield end, values | lists | rest
            return
        if isinstance(part, Variable):
            # Before the 2021 edition, a pattern ends at `|`: `|$each:pat| $body:expr`.
            is_parameter = part.kind == b"pat" and parts[index + 1 : index + 2] == [Token(b"|")]
            if (last := end_of(b"pat_param" if is_parameter else part.kind, trees, at)) is None:
                return
            budget.spend(last - at)
            values[part.name], at = _fragment(part.kind, trees[at:last]), last
            continue
        if isinstance(part, Token):
            if not isinstance(tree, Token) or tree.text != part.text:
                return
        elif not isinstance(tree, Group) or tree.fragment or tree.text != part.opening.text:
            return
        else:
            inner = _matches(part.parts, tree.trees, 0, budget, depth + 1)
            if (whole := next((v for end, v in inner if end == len(tree.trees)), None)) is None:
                return
            values |= whole
        at += 1
    yield at, values


def _rounds(
    part: Repetition, trees: Sequence[Tree], at: int, budget: Budget, depth: int
) -> list[tuple[int, Values]]:
    """As many as fit, each with its end."""
    rounds: list[tuple[int, Values]] = []
    while at < len(trees) and not (rounds and part.operator == b"?"):
        if rounds and part.separator:
            if trees[at].text != part.separator.text:
                break
            at += 1
        found = next(_matches(part.parts, trees, at, budget, depth + 1), None)
        if found is None or found[0] == at:
            break
        rounds.append(found)
        at = found[0]
    return rounds


def _fragment(kind: bytes, trees: Sequence[Tree]) -> Tree:
    first = trees[0] if len(trees) == 1 else None
    if first is not None and (kind in _NOT_OPAQUE or (isinstance(first, Group) and first.fragment)):
        return first
    is_path = all(isinstance(t, Group) or is_word(t.text) or t.text in b".::!" for t in trees)
    if kind == b"expr" and first is None and (not is_path or any(t.text == b"{" for t in trees)):
        return Group(Token(b"("), list(trees), Token(b")"), kind)
    return Group(_NO_BRACKET, list(trees), _NO_BRACKET, kind)


def _clashing_locals(rule: Rule, arguments: Group, budget: Budget) -> set[bytes]:
    """Hygiene: the `size` of a body's `let size` is not the `size` in an argument."""
    shape = b"".join(_shape(rule.body))
    bound = set(re.findall(rb"(?<!\S)(?:let|for) (?:mut )?([a-z]\w*) (?=[=:]|in )", shape))
    passed = [each.text for each in islice(flattened([arguments]), MOST_STEPS_A_USE * bool(bound))]
    budget.spend(len(passed) + shape.count(b" "))
    return bound.intersection(passed)


def _transcribed(
    parts: list[Part], values: Values, renamed: set[bytes], budget: Budget
) -> list[Tree]:
    trees: list[Tree] = []
    budget.spend(len(parts) + 1)
    for part in parts:
        if isinstance(part, Token):
            is_local = part.text in renamed and not (trees and trees[-1].text in (b".", b"::"))
            trees.append(Token(part.text + PLACEHOLDER) if is_local else part)
        elif isinstance(part, Brackets):
            inner = _transcribed(part.parts, values, renamed, budget)
            trees.append(Group(part.opening, inner, part.closing))
        elif isinstance(part, Repetition):
            lists = {n: each for n in part.names if isinstance(each := values.get(n), list)}
            for index in range(min(map(len, lists.values()), default=0)):
                trees += [part.separator] if index and part.separator else []
                inside = values | {name: each[index] for name, each in lists.items()}
                trees += _transcribed(part.parts, inside, renamed, budget)
        elif isinstance(value := values.get(part.name), Token | Group):
            trees.append(value)
        else:  # it belongs to a macro that this one defines
            trees += [Token(b"$" + part.name)]
    return trees
