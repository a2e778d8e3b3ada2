"""Make docs/queries.md from the schema: `python tests/queries_page.py`.

Each example is run through its language's queries, which supply the patterns and values shown.
"""

import re
from functools import cache
from itertools import groupby
from typing import NamedTuple

from support import REPOSITORY
from tree_sitter import Node, QueryCursor

from graphify.extract.grammar import queries_for
from graphify.extract.parsing import parse_source
from graphify.languages.registry import languages
from graphify.syntax.schema import CAPTURES, EXCLUSIVE_ROLES, PREDICATES, SECTIONS
from graphify.syntax.schema.entries import REGEX, Capture, Part, Property, spelled
from graphify.syntax.schema.shared import NAME, OP

PAGE = REPOSITORY / "docs" / "queries.md"

_INTRODUCTION = """\
# Query reference

Generated from `graphify/syntax/schema/`. After changing it, run `python tests/queries_page.py`.

A language's files in `queries/` tell the shared extractor which syntax is what.
[adding-a-language.md](adding-a-language.md) is the walk-through. A pattern has a **main capture**
that says what a node is, **parts** that capture its pieces, and **properties**:

```scheme
((call function: (_) @callee arguments: (_) @arguments) @expr.call (#set! no_edge))
;                    part                   part        main capture      property
```

- Several patterns may match one node. Their parts and properties merge, and the later one wins,
  so each modifier is a pattern of its own. A bare `@definition` or `@expr` only amends.
- A pattern may have several main captures. Each of them gets all its parts and properties.
- A pattern that is only node types, such as `(identifier) @expr.name`, becomes a table look-up and
  costs nothing. Any pattern with structure outranks it.
- A capture that starts with `_` is only for predicates.
- The predicates are {predicates}.
- In the examples, «…» marks the node that is captured, or whose match has the property. A test
  runs every one. The pattern under each heading is the one that matches its first example.

A mistake fails when the language is loaded, and stops the build:

```text
graphify: queries/python/expressions.scm:12: unknown capture @calee; did you mean @callee?
```

`graphify debug facts FILE` shows what the queries make of a file, and `graphify debug source FILE`
shows the text that they ran on.
"""


class Found(NamedTuple):
    """One main capture of one match."""

    capture: str
    node: Node
    parts: dict[str, list[Node]]
    properties: dict[str, str | None]
    pattern: str


class Example:
    def __init__(self, written):
        self.language, _, self.source = written.partition(": ")
        before, _, rest = self.source.partition("«")
        start = len(before.encode())
        self._span = (start, start + len(rest.partition("»")[0].encode())) if rest else None
        data = re.sub("[«»]", "", self.source).encode() + b"\n"
        self._text, syntax, self.root = parse_source(data, languages()[self.language], "")
        self.found = list(_matches(queries_for(syntax), self.root))

    def marks(self, node):
        """An example with no «…» marks the root."""
        if self._span is None:
            return node == self.root
        return self._text.original_span(*node.byte_range) == self._span


def _matches(queries, root):
    """Those that count: a match is left out if a later pattern gave its node another form."""
    merged = queries.run(root, b"")
    for index, parts in QueryCursor(queries.query).matches(root):
        properties, text = queries.query.pattern_settings(index), queries.patterns[index].text
        for capture in filter(CAPTURES.__contains__, parts):
            role, _, form = capture.partition(".")
            for node in parts[capture]:
                if role not in EXCLUSIVE_ROLES or form in ("", merged.of(role, node).form):
                    yield Found(capture, node, parts, properties, text)
    pending = [root]
    while pending:
        node = pending.pop()
        pending += node.children
        for role in sorted(EXCLUSIVE_ROLES):
            if (match := merged.of(role, node)) and node.id not in merged.by_node[role]:
                capture, text = f"{role}.{match.form}".rstrip("."), queries.patterns[match.pattern]
                yield Found(capture, node, {}, match.properties, text.text)


example = cache(Example)


def evidence(entry, choice=None):
    """The matches in an entry's example that show what it claims."""
    run = example((choice or entry).example)
    if isinstance(entry, Capture):
        return [each for each in run.found if each.capture == entry.name and run.marks(each.node)]
    takers = [each for each in run.found if entry in CAPTURES[each.capture].takes]
    if isinstance(entry, Part):
        return [each for each in takers if any(map(run.marks, each.parts.get(entry.name, ())))]
    return [
        each
        for each in takers
        if entry.name in each.properties
        and run.marks(each.node)
        and (choice is None or each.properties[entry.name] == choice.value)
    ]


def queries_page():
    predicates = ", ".join(f"`#{each}`" for each in PREDICATES)
    blocks = [_INTRODUCTION.replace("{predicates}", predicates).rstrip()]
    blocks += ["## Names", "Many captures take **a name**, in any of these ways.", _table(NAME)]
    described = {*NAME, OP}
    for section in SECTIONS:
        blocks += filter(None, [f"## {section.title}", section.introduction])
        for takes, captures in groupby(section.captures, key=lambda each: each.takes):
            blocks += _group(list(captures), takes, described)
    blocks += ["## Operators", OP.meaning, _rows("Property", _choices(OP))]
    return "\n\n".join(blocks) + "\n"


def _group(captures, takes, described):
    """Captures that take the same things. An entry is described where it first appears."""
    more = " and others" if captures[2:] else ""
    yield "### " + ", ".join(f"`{spelled(each)}`" for each in captures[: 1 if more else 2]) + more
    first = captures[0]
    rows = [_row(spelled(each), each) for each in captures]
    yield _rows("Capture", rows) if captures[1:] else f"{rows[0][1]} For example, {rows[0][2]}"
    pattern = min((each.pattern for each in evidence(first)), key=len)
    yield f"```scheme\n{pattern}\n```"
    if (
        any(name.startswith(f"{first.name}.") for name in CAPTURES)
        and first.name in EXCLUSIVE_ROLES
    ):
        yield f"Takes whatever some `@{first.name}.…` takes."
        return
    notes = [
        f"{_code(spelled(each)) + ' needs' if captures[1:] else 'Needs'} {_alternatives(required)}."
        for each in captures
        for required in each.requires
    ]
    known = [f"`{spelled(each)}`" for each in takes if each in described and each not in NAME]
    if known := ["a name"] * (NAME[0] in takes) + known:
        notes.append(f"Takes {', '.join(known)}" + (", and:" if set(takes) - described else "."))
    if notes:
        yield " ".join(notes)
    if new := [each for each in takes if each not in described]:
        yield _table(new)
    described.update(new)


def _alternatives(required):
    words = [f"`{each}`" for each in required.split(" or ")]
    return " or ".join(words).replace("`@name` or `@piece` or `name`", "a name")


def _table(entries):
    rows = []
    for entry in sorted(entries, key=lambda each: isinstance(each, Property)):
        if isinstance(entry, Part) or not entry.value:
            rows.append(_row(spelled(entry), entry))
        elif isinstance(entry.value, tuple):
            rows += [_row(entry.name, entry), *_choices(entry)]
        else:
            value = "…" if entry.value == REGEX else evidence(entry)[0].properties[entry.name]
            note = " It is a regular expression." * (entry.value == REGEX)
            rows.append(_row(f'{entry.name} "{value}"', entry, note))
    return _rows("Part or property", rows)


def _choices(entry):
    return [_row(f'{entry.name} "{each.value}"', each) for each in entry.value]


def _row(written, entry, note=""):
    if dialect := getattr(entry, "dialect", ""):
        note += f" Only `extract/dialects/{dialect}.py` reads it."
    language, _, source = entry.example.partition(": ")
    shown = "<br>".join(map(_code, source.split("\n")))
    return [_code(written), entry.meaning + note, f"{language}: {shown}"]


def _code(text):
    return f"`` {text} ``" if "`" in text else f"`{text}`"


def _rows(title, rows):
    lines = [" | ".join(cell.replace("|", "\\|") for cell in row) for row in rows]
    return "\n".join(
        [f"| {title} | Meaning | Example |", "|---|---|---|", *map("| {} |".format, lines)]
    )


if __name__ == "__main__":
    PAGE.write_text(queries_page(), "utf-8", newline="\n")
