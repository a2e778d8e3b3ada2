"""Answer a question in plain words with the symbols that bear on it, and the edges among them.

Words choose the first symbols. Relevance then flows along edges, so that a function which never
says "password" is found beside the three that do, and a match that stands alone sinks.
"""

import math
import re
from collections import Counter, defaultdict

from graphify.ask.answers import Subgraph
from graphify.ask.dispatch import Dispatch, Hop, without_twins
from graphify.ask.finding import boost
from graphify.ask.terms import Speller
from graphify.model.graph import ACCESSES, RELATIONS
from graphify.store import overview, search
from graphify.store.lookup import Reader

_FILLER = frozenset(
    """a about after all an and any are as at be been before being between but by can code could
    did do does doing done during each for from get gets happen happens has have here how i if
    implemented in into is it its me my of on or our out should show so tell than that the their
    them then there these they this those to up us used we were what when where which while who
    whom why will with work works would was you your explain""".split()
)
# How much a word counts for, by where a symbol has it.
_PLACES = {"name": 1.0, "owner": 0.7, "doc": 0.65, "path": 0.55, "signature": 0.3}
_BY_ASSOCIATION = 0.6  # a match by nothing but its owner, its path or its signature
_IDENTIFIER = re.compile(r"\w*(?:[a-z][A-Z]|\w[_.]\w)[\w.]*")
_CANDIDATES, _DATA_CANDIDATES = 300, 50
_MOST_NAMESAKES = 3  # of data; `max_length` in a question points at no one field of fifty
_SEEDS = 12
_TO_CODE = tuple(sorted(RELATIONS - ACCESSES))
_MOST = 40
_FLOW = 0.35  # of a symbol's relevance, to a neighbour
_SIBLING = 0.75  # for each better member of the same type, so that one type cannot fill the answer
_WEAKEST = 0.04  # of the best score


def query(reader: Reader, question: str, depth: int, dfs: bool) -> Subgraph:
    matches = _matches(reader, question)
    scores = _diversified(reader, _spread(reader, matches, depth))
    ranked = sorted(scores, key=lambda key: (-scores[key], reader.place(key)))[:_MOST]
    ranked = [key for key in ranked if scores[key] >= scores[ranked[0]] * _WEAKEST]
    dispatch, chosen = Dispatch(reader), set(ranked)
    hops: dict[tuple[int, int, str], Hop] = {}
    for key in ranked:
        for link, _ in without_twins(Hop(link, link.target) for link in reader.outgoing(key)):
            target = link.target if link.target in chosen else _built_type(reader, link.target)
            if link.is_certain and target in chosen and target != key:
                hop = Hop(link._replace(target=target), target)
                hops.setdefault((key, target, link.relation), hop)
    if dfs:
        ranked = _along_chains(ranked, list(hops))
    return Subgraph(reader.symbols(ranked), [dispatch.site(hop) for hop in hops.values()])


def _matches(reader: Reader, question: str) -> dict[int, float]:
    """Scores by words alone: how much of the question a symbol covers, and how prominently."""
    db = reader.db
    words = search.split_words(question)
    words = [word for word in words if word not in _FILLER and len(word) > 1] or words
    terms = Speller(db).terms(words, prefixes=False)
    if not terms:
        return {}
    some = " OR ".join(terms)
    bm25 = search.best_matches(db, some, _CANDIDATES, data=False)
    bm25 |= search.best_matches(db, some, _DATA_CANDIDATES, data=True)
    if not bm25:
        return {}
    total = overview.count_symbols(db) + 1
    covered: dict[int, float] = defaultdict(float)
    in_own_words: set[int] = set()
    for term in terms:
        weights: dict[int, float] = {}
        for place, weight in _PLACES.items():
            found = search.all_matches(db, f"{place}: {term}")
            weights = dict.fromkeys(found, weight) | weights
            if place in ("name", "doc"):
                in_own_words |= found
        rarity = math.log(1 + total / (1 + len(weights)))
        for key in bm25.keys() & weights.keys():
            covered[key] += rarity * weights[key]
    most, best = max(covered.values()), max(bm25.values())
    scores = {
        key: (covered[key] / most) ** 2 * (0.5 + 0.5 * bm25[key] / best) * _prior(reader, key)
        for key in bm25
    }
    for key in scores.keys() - in_own_words:
        scores[key] *= _BY_ASSOCIATION
    top = max(scores.values())
    for spelled in _IDENTIFIER.findall(question):  # a name that is spelled out is surely meant
        spelled = spelled.rstrip(".")
        keys = reader.named(spelled.rpartition(".")[2])
        keys = [k for k in keys if f".{reader.symbol(k).qualified_name}".endswith(f".{spelled}")]
        if sum(map(reader.is_data, keys)) > _MOST_NAMESAKES:
            keys = [key for key in keys if not reader.is_data(key)]
        for key in keys:
            scores[key] = max(scores.get(key, 0), top * boost(reader, key) * 1.5)
    return scores


def _prior(reader: Reader, key: int) -> float:
    """A long body is more often the answer than a stub or an exception that shares its words."""
    symbol = reader.symbol(key)
    if symbol.kind == "file":
        return 0.6 if reader.role(key) == "source" else 0.3
    size = min(math.log1p(max(symbol.end_line - symbol.line, 0)), 4)
    return boost(reader, key) * (0.6 + 0.1 * size)


def _spread(reader: Reader, matches: dict[int, float], depth: int) -> dict[int, float]:
    scores = dict(matches)
    wave = matches
    spent: set[int] = set()
    for _ in range(depth):
        fresh = sorted(wave.keys() - spent, key=lambda key: (-wave[key], reader.place(key)))
        gains: dict[int, float] = defaultdict(float)
        for key in fresh[:_SEEDS]:
            spent.add(key)
            around = _neighbours(reader, key)
            for other in around:
                # What everything uses says little about any one question.
                crowd = max(len(around) / 3, 1) * max(reader.users(other) / 3, 1)
                gain = wave[key] * _FLOW / math.sqrt(crowd)
                gains[other] += gain if reader.role(other) == "source" else gain / 2
        for key, gain in gains.items():
            scores[key] = scores.get(key, 0) + gain
        wave = gains
    return scores


def _diversified(reader: Reader, scores: dict[int, float]) -> dict[int, float]:
    better: Counter[int | None] = Counter()
    result = {}
    for key in sorted(scores, key=lambda key: (-scores[key], reader.place(key))):
        owner = reader.parent(key)
        result[key] = scores[key] * _SIBLING ** better[owner]
        if owner is not None and reader.symbol(owner).kind != "file":
            better[owner] += 1
    return result


def _neighbours(reader: Reader, key: int) -> list[int]:
    """Relevance flows from data to its users, but never to data, which counts for its owner."""
    links = reader.incoming(key) + reader.outgoing(key, _TO_CODE)
    links = [link for link in links if link.is_certain]
    ends = {_owner_of_data(reader, link.source) for link in links}
    ends |= {_built_type(reader, link.target) for link in links}
    if (parent := reader.parent(key)) is not None:
        ends.add(parent)
    ends = {end for end in ends if end != key and not reader.is_data(end)}
    return sorted(end for end in ends if reader.symbol(end).kind != "file")


def _owner_of_data(reader: Reader, key: int) -> int:
    parent = reader.parent(key)
    return parent if parent is not None and reader.is_data(key) else key


def _built_type(reader: Reader, key: int) -> int:
    parent = reader.parent(key)
    return parent if parent is not None and reader.symbol(key).kind == "constructor" else key


def _along_chains(ranked: list[int], edges: list[tuple[int, int, str]]) -> list[int]:
    """The same symbols, each followed by what it leads to."""
    leads_to = defaultdict(list)
    for source, target, _ in edges:
        leads_to[source].append(target)
    order: dict[int, None] = {}
    stack = ranked[::-1]
    while stack:
        if (key := stack.pop()) not in order:
            order[key] = None
            stack += leads_to[key][::-1]
    return list(order)
