"""Tell which symbols of one graph are which of another, though they moved or were renamed.

Invariant: a symbol has one counterpart at most. Under another name, it needs code that is much
alike and no rival that is as alike; otherwise one was removed and one added. Trivial code, such as
`return False`, is alike by chance, so it must also be unchanged and stand where it stood.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from zlib import crc32

from graphify.extract.fingerprints import Fingerprint
from graphify.model.graph import DATA_KINDS, FUNCTION_KINDS, Symbol

_MOVED = 0.5  # how alike the code must be, under the same name
RENAMED = 0.7  # ... under another name, in the same place
_BOTH = 0.85  # ... under another name, in another place
_SHORT = 12  # shingles; less code is alike by chance
_LONG = 30  # ... and this much needs fewer words of its own
TELLING = 3  # words of its own that tell a symbol from the others of its file or type
DISTINCTIVE = 5  # ... from those of the whole project
_MOST_COMPARED = 250_000  # pairs in one group

Fingerprinted = Mapping[Symbol, Fingerprint]
_Key = Callable[[Symbol], Hashable]
_Test = Callable[[Symbol, Symbol], bool]


def match(before: Fingerprinted, after: Fingerprinted) -> dict[Symbol, Symbol]:
    """The counterpart of each earlier symbol that has one. Give whole files, on both sides."""
    matcher = _Matcher(before, after)
    matcher.in_place()
    matcher.by_code(lambda s: s.kind == "file" and s.name, _MOVED)
    matcher.by_code(lambda s: s.kind == "file", RENAMED, words=1)
    matcher.in_place()
    matcher.by_code(lambda s: s.kind != "file" and (s.qualified_name, _category(s)), _MOVED)
    while matcher.among_members() or matcher.elsewhere():
        pass
    return matcher.pairs


def _category(symbol: Symbol) -> str:
    if symbol.kind in DATA_KINDS:
        return "data"
    return "function" if symbol.kind in FUNCTION_KINDS else str(symbol.kind == "file")


def _unmarked(name: str) -> str:
    """Less what tells its visibility, as in Go's `Heat` and `heat`, or Dart's `_heat`."""
    bare = name.lstrip("_#")
    return bare[:1].lower() + bare[1:]


def _by_parent(symbols: Fingerprinted) -> dict[str, list[Symbol]]:
    found = defaultdict(list)
    for symbol in sorted(symbols, key=lambda each: (each.path, each.line)):
        found[symbol.parent].append(symbol)
    return found


class _Matcher:
    def __init__(self, before: Fingerprinted, after: Fingerprinted) -> None:
        self._old, self._new = dict(before), dict(after)  # those not yet paired
        self.pairs: dict[Symbol, Symbol] = {}
        self._ids: dict[str, str] = {}
        self._siblings = _by_parent(before), _by_parent(after)

    def in_place(self) -> None:
        """Pair by file and qualified name, not by id: an overload's id changes as others come."""

        def place(symbol: Symbol, path: str) -> Hashable:
            return path, symbol.kind != "file" and symbol.qualified_name, _category(symbol)

        def old(symbol: Symbol) -> Hashable:
            return place(symbol, self._ids.get(symbol.path, symbol.path))

        for olds, news in self._groups(old, lambda symbol: place(symbol, symbol.path)):
            self._namesakes(olds, news)

        def member(symbol: Symbol, parent: str) -> Hashable:
            """A field may become a property, or the reverse."""
            return _category(symbol) in ("data", "function") and (parent, symbol.name)

        for olds, news in self._groups(
            lambda s: member(s, self._ids.get(s.parent, s.parent)), lambda s: member(s, s.parent)
        ):
            if any(each.kind == "property" for each in olds + news):
                self._namesakes(olds, news)

    def among_members(self) -> bool:
        """Pair the members of paired owners, by name and then by code. Were any paired?"""
        count = len(self.pairs)

        def owner(symbol: Symbol) -> Hashable:
            return symbol.parent and (
                self._ids.get(symbol.parent, symbol.parent),
                _category(symbol),
            )

        def new_owner(symbol: Symbol) -> Hashable:
            return symbol.parent and (symbol.parent, _category(symbol))

        for olds, news in self._groups(
            lambda s: owner(s) and (owner(s), s.kind == "constructor" or s.name),
            lambda s: new_owner(s) and (new_owner(s), s.kind == "constructor" or s.name),
        ):
            self._namesakes(olds, news)
        for olds, news in self._groups(owner, new_owner):
            self._renamed(olds, news)
        for olds, news in self._groups(
            lambda s: owner(s) and (owner(s), _unmarked(s.name)),
            lambda s: new_owner(s) and (new_owner(s), _unmarked(s.name)),
        ):
            self._alike(olds, news, _MOVED)
        return len(self.pairs) > count

    def elsewhere(self) -> bool:
        """Pair symbols that moved to another owner or file. Were any paired?"""
        count = len(self.pairs)
        self.by_code(
            lambda s: s.kind != "file" and (s.name, _category(s)), RENAMED, _SHORT, TELLING
        )
        self.by_code(lambda s: s.kind != "file" and _category(s), _BOTH, _SHORT, DISTINCTIVE)
        self.by_code(lambda s: s.kind != "file" and _category(s), _BOTH, _LONG, TELLING)
        return len(self.pairs) > count

    def by_code(self, key: _Key, least: float, size: int = 0, words: int = 0) -> None:
        """Among symbols of equal keys, pair those that have enough shingles and words."""
        for olds, news in self._groups(key, key):
            olds = [each for each in olds if len(self._old[each].shingles) >= size]
            self._alike(olds, [s for s in news if len(self._new[s].words) >= words], least)

    def _renamed(self, olds: list[Symbol], news: list[Symbol]) -> None:
        """Pair one owner's members by code. Trivial ones must follow the same paired sibling."""
        self._alike(olds, [s for s in news if len(self._new[s].words) >= TELLING], RENAMED)
        groups: dict[str, tuple[list[Symbol], list[Symbol]]] = defaultdict(lambda: ([], []))
        for side, (symbols, unpaired) in enumerate([(olds, self._old), (news, self._new)]):
            wanted, above = set(symbols), ""
            for each in self._siblings[side][symbols[0].parent]:
                if each not in unpaired:
                    above = each.id if side else self._ids[each.id]
                elif each in wanted:
                    groups[above][side].append(each)
        for old, new in groups.values():
            self._alike(old, new, RENAMED, self._is_only_renamed)

    def _is_only_renamed(self, old: Symbol, new: Symbol) -> bool:
        """Is the code unchanged? Its body may keep the old name: `def pack(): struct.pack()`."""
        if old.doc and new.doc and new.doc not in (old.doc, old.doc.replace(old.name, new.name)):
            return False
        was, now = self._old[old], self._new[new]
        is_same = was.digest == now.digest or crc32(old.name.encode()) in now.words
        return is_same and was.words <= now.words

    def _groups(self, old_key: _Key, new_key: _Key) -> list[tuple[list[Symbol], list[Symbol]]]:
        """Unpaired symbols with equal keys. One with a false key is left out."""
        groups: dict[Hashable, tuple[list[Symbol], list[Symbol]]] = defaultdict(lambda: ([], []))
        for symbol in self._old:
            groups[old_key(symbol)][0].append(symbol)
        for symbol in self._new:
            groups[new_key(symbol)][1].append(symbol)
        return [group for key, group in groups.items() if key and all(group)]

    def _namesakes(self, olds: list[Symbol], news: list[Symbol]) -> None:
        """Pair overloads of one name, the closest first."""

        def closeness(pair: tuple[Symbol, Symbol]) -> tuple[bool, bool, float]:
            old, new = self._old[pair[0]], self._new[pair[1]]
            same_signature = pair[0].signature == pair[1].signature
            return old.digest == new.digest, same_signature, old.likeness(new)

        pairs = [(old, new) for old in olds for new in news]
        if len(pairs) > _MOST_COMPARED:
            pairs = list(zip(olds, news, strict=False))
        for old, new in sorted(pairs, key=closeness, reverse=True):
            if old in self._old and new in self._new:
                self._pair(old, new)

    def _alike(
        self, olds: list[Symbol], news: list[Symbol], least: float, fits: _Test | None = None
    ) -> None:
        """Pair symbols that are each other's best match, with no tie, and at least so alike."""
        if len(olds) * len(news) > _MOST_COMPARED:
            return
        scored = [(self._old[a].likeness(self._new[b]), a, b) for a in olds for b in news]
        scored = [each for each in scored if each[0] >= least and (not fits or fits(*each[1:]))]
        scores: dict[tuple[int, Symbol], list[float]] = defaultdict(list)
        for score, old, new in scored:
            scores[0, old].append(score)
            scores[1, new].append(score)
        for score, old, new in scored:
            if sum(other >= score for other in scores[0, old] + scores[1, new]) == 2:
                self._pair(old, new)

    def _pair(self, old: Symbol, new: Symbol) -> None:
        self.pairs[old], self._ids[old.id] = new, new.id
        del self._old[old], self._new[new]
