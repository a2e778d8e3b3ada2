"""Describe a file's facts, or the text that was parsed, in lines for `graphify debug`."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import Any, Final

from tree_sitter import Node

from graphify.extract.comments import truncated
from graphify.extract.drafts import FLAGS
from graphify.extract.file import extract
from graphify.extract.grammar import parse
from graphify.extract.parsing import parse_source
from graphify.model import facts, modifiers
from graphify.model.facts import Facts
from graphify.model.language import Language
from graphify.model.printing import expression_text
from graphify.syntax.edits import Edited
from graphify.syntax.repairs import Pass

_MOST_BYTES_REPLAYED: Final = 100_000  # beyond this, running a pass once for each step is too slow

_SCOPE_KINDS: Final = {
    facts.FILE: "file",
    facts.NAMESPACE: "namespace",
    facts.TYPE: "type",
    facts.FUNCTION: "function",
    facts.ATTACHMENT: "attachment",
}
_ROLES: Final = {
    facts.CALLS: "calls",
    facts.USES_TYPE: "uses type",
    facts.USES_VALUE: "uses value",
    facts.IMPORTS: "imports",
    facts.IMPORTS_LATER: "imports later",
    facts.READS: "reads",
    facts.WRITES: "writes",
    facts.MAY_READ: "may read",
    facts.SETS_BY_ARGUMENT: "passes",
    facts.SETS_BY_LITERAL: "sets",
    facts.IMPORTS_NAME: "imports name",
    facts.EXPORTS_NAME: "exports name",
}
FLAG_NAMES: Final = {
    facts.IS_TYPE: "type",
    facts.IS_FUNCTION: "function",
    facts.IS_VARIABLE: "variable",
    facts.WRAPS: "wraps",
    facts.INVOKED: "invoked",
    facts.IS_IMPORT: "import",
    facts.TYPE_ONLY: "type only",
    facts.DECLARED: "declared",
    facts.RECEIVER: "receiver",
    facts.SYMBOL: "symbol",
    facts.LIFTED: "lifted",
    facts.WHOLE_FILE: "whole file",
    facts.ASSIGNED: "assigned",
    facts.ALIAS: "alias",
} | {flag: name for name, flag in FLAGS.items()}


def dump_facts(data: bytes, language: Language, variant: str) -> list[str]:
    found = extract(data, language, variant)
    notes = ["a program"] * found.is_entry + ["has syntax errors"] * found.has_errors
    return [
        ", ".join([language.name, f"{found.lines} line" + "s" * (found.lines != 1), *notes]),
        *_section("Scopes", _scopes(found)),
        *_section("Exports", _entries(found, found.exports)),
        *_section("Definitions", _definitions(found)),
        *_section("References", _references(found)),
    ]


def dump_source(data: bytes, language: Language, variant: str) -> list[str]:
    text, syntax, root = parse_source(data, language, variant)
    lines = _decoded(text.source).removesuffix("\n").split("\n")
    numbered = (f"{number:4}  {line.expandtabs(4)}" for number, line in enumerate(lines, 1))
    return [
        f"{language.name}, parsed with the grammar {syntax.grammar}",
        *_section("Text", numbered),
        *_section("Steps that affect it", _steps(data, language, text)),
        *_section("Edits", _edits(text)),
        *_section("Syntax errors", _errors(root, text.source)),
    ]


def _section(title: str, lines: Iterator[str]) -> list[str]:
    indented = [f"  {line}".rstrip() for line in lines]
    return ["", title, *indented] if indented else ["", f"{title}: none"]


def _flags(flags: int) -> str:
    names = [name for flag, name in FLAG_NAMES.items() if flags & flag]
    names += [name for flag, name in modifiers.NAMES.items() if flags & flag]
    return f"  [{', '.join(names)}]" if names else ""


def _name(definition: facts.Definition) -> str:
    """The id of what is no symbol is of no use to a reader."""
    if definition.flags & facts.SYMBOL:
        return definition.id
    return definition.qualified_name if definition.name else f"at line {definition.line}"


def _entries(found: Facts, names: dict[str, tuple[facts.Entry, ...]]) -> Iterator[str]:
    for name, entries in names.items():
        for entry in entries:
            yield f"{name} = {expression_text(found, entry.value)}{_flags(entry.flags)}"


def _scopes(found: Facts) -> Iterator[str]:
    for index, scope in enumerate(found.scopes):
        if scope.kind == facts.DATA:
            continue
        name = ".".join(scope.path)
        if scope.definition >= 0:
            name = _name(found.definitions[scope.definition])
        parent = f", in {scope.parent}" if scope.parent >= 0 else ""
        yield f"{index}: {_SCOPE_KINDS[scope.kind]} {name}".rstrip() + parent
        yield from (f"    {line}" for line in _scope_contents(found, scope))


def _scope_contents(found: Facts, scope: facts.Scope) -> Iterator[str]:
    if scope.target:
        yield f"extends: {expression_text(found, scope.target)}"
    for base in scope.bases:
        yield f"{base.relation or 'base'}: {expression_text(found, base.type)}{_flags(base.flags)}"
    for glob in scope.globs:
        only = f", only {' '.join(glob.only)}" if glob.only else ""
        hidden = f", except {' '.join(glob.hidden)}" if glob.hidden else ""
        yield f"* from {expression_text(found, glob.source)}{only}{hidden}{_flags(glob.flags)}"
    if scope.public is not None:
        yield f"public: {', '.join(scope.public)}"
    yield from _entries(found, scope.names)


def _definitions(found: Facts) -> Iterator[str]:
    for each in found.definitions:
        place = f"lines {each.line}-{each.end_line}, scope {each.scope}"
        yield f"{each.kind} {_name(each)}, {place}{_flags(each.flags)}"
        for variable in each.type_parameters:
            yield f"    type parameter {expression_text(found, variable)}"
        for parameter in each.parameters:
            type = expression_text(found, parameter.type)
            yield f"    parameter {parameter.name}: {type}{_flags(parameter.flags)}"
        for title, expression in (
            ("receiver", each.receiver),
            ("type", each.type),
            ("returns", each.returns),
            ("contextual type", each.context),
        ):
            if expression:
                yield f"    {title}: {expression_text(found, expression)}"


def _references(found: Facts) -> Iterator[str]:
    for each in sorted(found.references, key=lambda reference: reference.line):
        source = _name(found.definitions[each.source]) if each.source >= 0 else "<file>"
        expression = expression_text(found, each.expression)
        if each.role == facts.SETS_BY_ARGUMENT:
            expression = f"{each.name} to {expression}"
        elif each.role == facts.SETS_BY_LITERAL:
            expression = f"{each.name} of {expression}"
        yield f"line {each.line}: {source} {_ROLES[each.role]} {expression}"


def _steps(data: bytes, language: Language, final: Edited) -> Iterator[str]:
    """Replay them. The repairs that were kept are a prefix of the language's list."""
    text, parse_once = Edited.of(data), lru_cache(maxsize=4)(parse)
    for stage, steps in ("prepare", language.prepare), ("repair", language.repairs):
        for step in steps:
            if stage == "repair" and text.source == final.source:
                return
            before, text = text, step.rule(text, parse_once)
            if text.source == before.source:
                continue
            if not isinstance(step, Pass):
                yield f"{stage}: {_step_name(step)}"
            elif len(data) > _MOST_BYTES_REPLAYED:
                yield f"{stage}: the pass that starts with “{_step_name(step)}”"
            else:  # a pass does not say which of its steps made an edit, so try it without each
                for name, lacking in _without_each_step(step):
                    if lacking.rule(before, parse_once).source != text.source:
                        yield f"{stage}: {name}"


def _step_name(step: Any) -> str:
    return _step_name(step.steps[0]) if isinstance(step, Pass) else str(step.name)


def _without_each_step(whole: Pass[Any]) -> list[tuple[str, Pass[Any]]]:
    found: list[tuple[str, Pass[Any]]] = []
    for index, step in enumerate(whole.steps):
        before, after = whole.steps[:index], whole.steps[index + 1 :]
        if isinstance(step, Pass):
            for name, inner in _without_each_step(step):
                found.append((name, Pass(whole.run, (*before, inner, *after))))
        else:
            found.append((_step_name(step), Pass(whole.run, before + after)))
    return found


def _edits(text: Edited) -> Iterator[str]:
    starts = [0, *accumulate(len(line) + 1 for line in text.original.split(b"\n"))]
    for change in text.changes():
        line = bisect_right(starts, change.original_start)
        old = _quoted(text.original, change.original_start, change.original_end)
        new = _quoted(text.source, change.start, change.end)
        yield f"{line}:{change.original_start - starts[line - 1] + 1}: {old} -> {new}"


def _errors(root: Node, source: bytes) -> Iterator[str]:
    pending = [root] if root.has_error else []
    while pending:
        node = pending.pop()
        place = f"{node.start_point[0] + 1}:{node.start_point[1] + 1}"
        broken = [child for child in node.children if child.has_error]
        if node.is_error:
            yield f"{place}: cannot parse {_quoted(source, *node.byte_range)}"
        elif node.is_missing:
            yield f"{place}: missing `{node.type}`"
        elif not broken:  # the grammar hides the token
            yield f"{place}: a token is missing in {node.type}"
        pending += reversed(broken)


def _quoted(text: bytes, start: int, end: int) -> str:
    return f"`{truncated(_decoded(text[start : min(end, start + 1000)]))}`"


def _decoded(text: bytes) -> str:
    return text.decode(errors="replace")
