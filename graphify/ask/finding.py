"""Rank symbols against a few words: by how well the name fits, then by BM25 and centrality."""

import math
import posixpath
import re
from collections import Counter
from collections.abc import Iterable

from graphify.ask.terms import Speller, edit_distance
from graphify.model.graph import DATA_KINDS, Symbol
from graphify.store import search
from graphify.store.lookup import Reader

_CANDIDATES = 300
_OUTSIDE_SOURCE = 0.5  # tests, vendored and generated code
_DATA = 0.5
_LOOSEST = 5  # of the tiers
_MOST_NAMESAKES = 20  # of data; the others wait, or `find url` would show nothing but fields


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
    namesakes: Counter[str] = Counter()
    order: list[tuple[int, bool, bool, int, int]] = []
    for key in sorted(ranks, key=lambda key: (ranks[key], reader.place(key))):
        symbol, tier = reader.symbol(key), ranks[key][0]
        is_data = symbol.kind in DATA_KINDS
        namesakes[symbol.name] += is_data
        if is_data and namesakes[symbol.name] > _MOST_NAMESAKES:
            tier = _LOOSEST + 1
        is_overload = seen[symbol.path, symbol.qualified_name] > 0
        order.append((tier, is_data and tier < _LOOSEST, is_overload, len(order), key))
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
    centrality = (1 + 0.15 * math.log1p(reader.users(key))) * (_DATA if reader.is_data(key) else 1)
    return centrality if reader.role(key) == "source" else centrality * _OUTSIDE_SOURCE


def most_used_first(reader: Reader, keys: Iterable[int]) -> list[int]:
    return sorted(
        keys,
        key=lambda key: (reader.role(key) != "source", -reader.users(key), reader.place(key)),
    )


def _matches(reader: Reader, words: list[str]) -> dict[int, float]:
    terms = Speller(reader.db).terms(words, prefixes=True)
    literal = " AND ".join(f'"{word}"' for word in words[: len(terms)])

    def best(expression: str, data: bool) -> dict[int, float]:
        return search.best_matches(reader.db, expression, _CANDIDATES, data=data)

    def with_every_word(data: bool) -> dict[int, float]:
        scores = best(" AND ".join(terms), data)
        # Common words match so widely that the very name could fall outside the best.
        floor = min(scores.values(), default=1.0)
        return dict.fromkeys(best(f"name: ({literal})", data), floor) | scores

    code, data = with_every_word(data=False), with_every_word(data=True)
    is_named = any(_match_tier(each, "", words) < _LOOSEST for each in reader.symbols(data))
    if code or is_named:
        return code | data
    some = " OR ".join(terms)
    return best(some, data=False) | (data or best(some, data=True))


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
    return _LOOSEST
