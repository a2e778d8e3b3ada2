"""Rank symbols against a few words: by how well the name fits, then by BM25 and centrality."""

import math
import posixpath
import re
from collections import Counter
from collections.abc import Iterable

from graphify.ask.terms import Speller, edit_distance
from graphify.model.graph import Symbol
from graphify.store import search
from graphify.store.lookup import Reader

_CANDIDATES = 300
_OUTSIDE_SOURCE = 0.5  # tests, vendored and generated code


def find(reader: Reader, text: str) -> list[int]:
    """Symbols that have all the words or, if there are none, some of them."""
    text = text.strip()
    words = search.split_words(text)
    scores = _matches(reader, words) if words else {}
    for key in reader.named(text):  # such as an operator, which has no words
        scores.setdefault(key, 1.0)
    ranks = {
        key: (_match_tier(reader.symbol(key), text, words), -score * boost(reader, key))
        for key, score in scores.items()
    }
    # Overloads wait until every other symbol that fits as well has had its turn.
    seen: Counter[tuple[str, str]] = Counter()
    order: list[tuple[int, bool, int, int]] = []
    for key in sorted(ranks, key=lambda key: (ranks[key], reader.place(key))):
        symbol = reader.symbol(key)
        order.append((ranks[key][0], seen[symbol.path, symbol.qualified_name] > 0, len(order), key))
        seen[symbol.path, symbol.qualified_name] += 1
    return [key for *_, key in sorted(order)]


def near_names(reader: Reader, text: str) -> list[int]:
    """What someone may have meant by a name that nothing has, the likeliest first."""
    text = text[:200]
    last = re.split(r"[.:/\\#]", text.strip(".:/\\#()"))[-1]
    keys = list(dict.fromkeys(find(reader, text)[:40] + find(reader, last)[:40]))
    wanted = text.lower()

    def distance(key: int) -> int:
        symbol = reader.symbol(key)
        parts = re.split(r"(?<=[./])", symbol.qualified_name.lower())
        return min(edit_distance("".join(parts[at:]), wanted) for at in range(len(parts)))

    return sorted(keys, key=distance)


def boost(reader: Reader, key: int) -> float:
    """How much to prefer a symbol for being central."""
    centrality = 1 + 0.15 * math.log1p(reader.users(key))
    return centrality if reader.role(key) == "source" else centrality * _OUTSIDE_SOURCE


def most_used_first(reader: Reader, keys: Iterable[int]) -> list[int]:
    return sorted(
        keys,
        key=lambda key: (reader.role(key) != "source", -reader.users(key), reader.place(key)),
    )


def _matches(reader: Reader, words: list[str]) -> dict[int, float]:
    terms = Speller(reader.db).terms(words, prefixes=True)
    every = " AND ".join(terms)
    scores = search.best_matches(reader.db, every, _CANDIDATES)
    # Common words match so widely that the very name could fall outside the best.
    literal = " AND ".join(f'"{word}"' for word in words[: len(terms)])
    floor = min(scores.values(), default=1.0)
    for key in search.best_matches(reader.db, f"name: ({literal})", _CANDIDATES):
        scores.setdefault(key, floor)
    return scores or search.best_matches(reader.db, " OR ".join(terms), _CANDIDATES)


def _match_tier(symbol: Symbol, text: str, words: list[str]) -> int:
    """How well a symbol's name fits what was typed: from 0, for the very name, to 5."""
    if symbol.name == text or f".{symbol.qualified_name}".endswith(f".{text}"):
        return 0
    is_file = symbol.kind == "file"
    own = search.split_words(posixpath.splitext(symbol.name)[0] if is_file else symbol.name)
    name, typed = "".join(own), "".join(words)
    if name == typed or sorted(own) == sorted(words):
        return 2 if is_file else 1
    if not is_file and sorted(search.split_words(symbol.qualified_name)) == sorted(words):
        return 2
    allowed = min(len(typed) // 4, 2)
    if (
        not is_file
        and abs(len(name) - len(typed)) <= allowed
        and edit_distance(name, typed) <= allowed
    ):
        return 3 if edit_distance(symbol.name, text) <= allowed else 4
    return 5
