"""Find the few certain edges that go against the way the code is laid out.

An edge is odd only if it leaves its subsystem and the folders agree that it is rare. The reason is
given in folders and counts of files, so that a reader can check it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from graphify.analyse.paths import folder_of, folders_above, gathers, is_side_code
from graphify.analyse.usage import Usage
from graphify.model.analysis import Surprise
from graphify.model.graph import EXTRACTED, Edge

_RARE = 2  # at most this many files lean the odd way
_LOPSIDED = 6  # and at least this many times more lean the usual way
_INSIDERS = 4  # a file with this many users, all near it, is internal to their folder
_COMMON = 10  # a file with more users than this outside its subsystem is there for all to use
_KEPT = 10

_Pair = tuple[str, str]


class _Finding(NamedTuple):
    strength: float
    places: _Pair  # one finding is kept for each
    files: _Pair
    reason: str


def find_surprises(usage: Usage, community_of: Mapping[str, int]) -> list[Surprise]:
    evidence = _evidence(usage, community_of)
    leaning = _Leaning(usage)
    findings = [
        *sorted(_backward(evidence, leaning), key=_strongest),
        *sorted(_distant(evidence, leaning, usage, community_of), key=_strongest),
    ]
    surprises = []
    told: set[_Pair | str] = set()
    for finding in findings:
        if told.isdisjoint((finding.places, finding.files[0])):
            link = evidence[finding.files]
            surprises.append(
                Surprise(link.source, link.target, link.relation, link.path, link.line,
                         finding.reason)
            )  # fmt: skip
            told.add(finding.files[0])
        told.add(finding.places)
    return surprises[:_KEPT]


def _strongest(finding: _Finding) -> tuple[float, _Pair]:
    return -finding.strength, finding.files


def _evidence(usage: Usage, community_of: Mapping[str, int]) -> dict[_Pair, Edge]:
    """For each pair of files in different subsystems, a use that follows from declarations."""
    crossing = [
        (files, link)
        for link in usage.links
        if link.relation not in ("imports", "overrides")
        for files in [(link.path, usage.symbols[link.target].path)]
        if community_of[files[0]] != community_of[files[1]]
    ]
    outsiders = Counter(used for _, used in {files for files, _ in crossing})
    evidence: dict[_Pair, Edge] = {}
    # A call or a base class says more than a mention, so those come first.
    for (user, used), link in sorted(crossing, key=lambda row: row[1].relation == "references"):
        if link.confidence == EXTRACTED and outsiders[used] <= _COMMON:
            evidence.setdefault((user, used), link)
    imported = defaultdict(list)
    for link in usage.links:
        if link.relation == "imports":
            imported[link.path].append(link.target)
    # With no import it is a forward declaration, or a prototype: the file depends on nothing there.
    return {
        (user, used): link
        for (user, used), link in evidence.items()
        if any(folder_of(path) == folder_of(used) or gathers(path, used) for path in imported[user])
        and not _may_reach(usage, user, used)
    }


def _may_reach(usage: Usage, user: str, used: str) -> bool:
    """Nobody is surprised by what a program or an example uses, or a folder its subfolders."""
    return (
        usage.files[user].is_entry
        or is_side_code(user)
        or is_side_code(used)
        or used.startswith(folder_of(user))
    )


class _Leaning:
    """How many files of one place use another. A place is a folder, or the files directly in it."""

    def __init__(self, usage: Usage) -> None:
        self._places = {
            folder: [folder + "*", folder, *folders_above(folder)]
            for folder in set(map(folder_of, usage.files))
        }
        used_folders = defaultdict(set)
        for user, used in usage.ties:
            # Gathering one's own folder's names is not depending on them.
            if not gathers(user, used):
                used_folders[user].add(folder_of(used))
        self.files: Counter[_Pair] = Counter()
        for user, folders in used_folders.items():
            here = folder_of(user)
            self.files.update({pair for there in folders for pair in self.apart(here, there)})

    def apart(self, here: str, there: str) -> list[_Pair]:
        """Each pair of places that holds one folder on each side, the narrowest first."""
        ours, theirs = self._places[here], self._places[there]
        return [(a, b) for a in ours if a not in theirs for b in theirs if b not in ours]


def _backward(evidence: Mapping[_Pair, Edge], leaning: _Leaning) -> Iterator[_Finding]:
    for files in evidence:
        best = None
        for here, there in leaning.apart(*map(folder_of, files)):
            odd, usual = leaning.files[here, there], leaning.files[there, here]
            if 0 < odd <= _RARE and usual >= _LOPSIDED * odd:
                # The plain folder reads better than its star, so it wins a tie.
                rank = usual / odd, -(here + there).count("*")
                if best is None or rank > best[0]:
                    best = rank, here, there, odd, usual
        if best:
            (strength, _), here, there, odd, usual = best
            others = "only this one goes" if odd == 1 else f"only {odd} go"
            reason = f"{usual} files in {_say(there)} use {_say(here)}; {others} the other way"
            yield _Finding(strength, (here, there), files, reason)


def _distant(
    evidence: Mapping[_Pair, Edge], leaning: _Leaning, usage: Usage, community_of: Mapping[str, int]
) -> Iterator[_Finding]:
    """The one outside use of an internal file, from a subsystem that has no other tie to it."""
    bridges = Counter(frozenset((community_of[a], community_of[b])) for a, b in usage.ties)
    users = defaultdict(list)
    for user, used in usage.ties:
        users[used].append(user)
    for user, used in evidence:
        insiders = len(users[used]) - 1
        if bridges[frozenset((community_of[user], community_of[used]))] > 1 or insiders < _INSIDERS:
            continue
        for here, there in leaning.apart(folder_of(user), folder_of(used))[-1:]:
            is_internal = sum(path.startswith(there) for path in users[used]) == insiders
            if is_internal and leaning.files[here, there] + leaning.files[there, here] == 1:
                reason = (
                    f"the only tie between {_say(here)} and {there},"
                    f" to a file whose {insiders} other users are all inside the latter"
                )
                yield _Finding(insiders, (here, there), (user, used), reason)


def _say(place: str) -> str:
    return "the top folder" if place == "*" else place
