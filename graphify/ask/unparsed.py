"""Where an answer may be short, because a file was parsed in part or not at all.

Invariant: a line is named only if it spells a name that the answer rests on, and the graph has
no use of that name there. So a harmless syntax error goes unmentioned.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, partial

from graphify.ask.answers import Unparsed
from graphify.model.graph import Symbol
from graphify.store import spellings
from graphify.store.lookup import Reader


def named(reader: Reader, text: str) -> list[Unparsed]:
    """Where a name that was typed may be defined or used, in any language."""
    text = text.strip().removesuffix("()").rstrip(":")
    return _spelled(reader, [(re.split(r"->|[.:/\\#]", text)[-1], None)])


def into(reader: Reader, keys: Iterable[int]) -> list[Unparsed]:
    """Where a use of these symbols may have been lost. Those of the first come first."""
    if not spellings.has_any(reader.db):
        return []
    names: dict[tuple[str, str | None], None] = {}
    for key in keys:
        parent = reader.parent(key)
        if reader.symbol(key).kind == "constructor" and parent is not None:
            key = parent  # it is called by its type's name
        if reader.symbol(key).kind != "file":
            names[reader.symbol(key).name, reader.family(key)] = None
    return _spelled(reader, names)


def out_of(reader: Reader, keys: Iterable[int]) -> list[Unparsed]:
    """Where a call that these symbols make may have been lost."""
    by_file: defaultdict[str, list[int]] = defaultdict(list)
    for key in keys:
        by_file[reader.symbol(key).path].append(key)
    symbol_words = cache(partial(spellings.symbol_words, reader.db))
    found = []
    for path, own in by_file.items():
        if problem := reader.why_skipped(path):  # it has its symbols, but none of its calls
            found.append(Unparsed("", path, spellings.WHOLE_FILE, problem))
        elif words := spellings.words_in(reader.db, path):
            inside, family = _lines_of(reader, path, reader.symbols(own)), reader.family(own[0])
            for key, lines in words.items():
                lines &= inside
                ignores_case = key < 0
                word = lines and symbol_words(ignores_case).get(key)
                if name := word and reader.name_spelled(word, family, ignore_case=ignores_case):
                    used = spellings.uses_of(reader.db, name)
                    lost = (line for line in lines if (path, line) not in used)
                    found += [Unparsed(name, path, n, spellings.PARSED_IN_PART) for n in lost]
    return sorted(found, key=lambda each: (each.path, each.line, each.name))


def _spelled(reader: Reader, names: Iterable[tuple[str, str | None]]) -> list[Unparsed]:
    places = (
        Unparsed(name, *place)
        for name, family in names
        for place in spellings.places_of(reader.db, name, family)
    )
    return list(dict.fromkeys(places))


def _lines_of(reader: Reader, path: str, symbols: list[Symbol]) -> set[int]:
    """An error may end a symbol early, so each is taken to run on to where the next begins."""
    file, *others = reader.symbols(reader.in_file(path))
    starts = [*sorted(other.line for other in others), file.end_line + 1]
    lines: set[int] = set()
    for symbol in symbols:
        after = starts[min(bisect_right(starts, symbol.end_line), len(starts) - 1)]
        lines.update(range(symbol.line, after))
    return lines
