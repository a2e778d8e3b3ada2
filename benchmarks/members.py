#!/usr/bin/env python3
"""Score members, and their reads and writes, against what compilers say about the same code.

    members.py [NAME ...]               index each corpus whose truth has members; print a table
    members.py NAME --explain 30        also list wrong, missed and unjudged sites
    members.py FOLDER --truth FILE      any folder, against an oracle's output (.json or .json.gz)
    members.py NAME --out DIR           keep the index in DIR, and only update it next time

README.md beside this file gives the method.
"""

from __future__ import annotations

import argparse
import contextlib
import functools
import gzip
import json
import random
import tempfile
from collections import defaultdict
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

import corpora
from accuracy import UNKNOWN, Json, Tally, row

from graphify.model.graph import ACCESSES, AMBIGUOUS, DATA_KINDS, Snapshot, Symbol
from graphify.pipeline.run import build
from graphify.store.location import open_index
from graphify.store.snapshot import load_snapshot

HEADER = "corpus group members defined sites precision recall wrong missed unjudged undecided"
MAIN, TYPES = "members", "in types"
GROUP_OF_KIND = {"key": "literal keys", "inline": "inline types"}


class Member(NamedTuple):
    file: str
    owner: str
    name: str
    kind: str
    lines: tuple[int, ...]  # each that declares it

    @property
    def group(self) -> str:
        return GROUP_OF_KIND.get(self.kind, MAIN)


class Site(NamedTuple):
    file: str
    line: int
    relation: str
    target: Member


class Truth:
    def __init__(self, data: Json) -> None:
        self.files = set(data["files"])
        self.members = [Member(*row[:4], tuple(row[4])) for row in data["members"]]
        self._named: dict[tuple[str, str], list[Member]] = defaultdict(list)
        for member in self.members:
            self._named[member.file, member.name].append(member)
        self.sites: set[Site] = set()
        self.one_of_several: set[Site] = set()
        self.undecided: set[tuple[str, int, str, str]] = set()  # file, line, relation, name
        self.unsettled = 0
        for file, line, name, relation, target in data["accesses"]:
            if isinstance(target, list):
                candidates = [self.members[index] for index in target if index >= 0]
                self.one_of_several |= {Site(file, line, relation, m) for m in candidates}
                self.unsettled += 1
            elif target == UNKNOWN:
                self.undecided.add((file, line, relation, name))
                self.unsettled += 1
            elif target >= 0:
                self.sites.add(Site(file, line, relation, self.members[target]))

    def find(self, symbol: Symbol) -> Member | None:
        """The member that a symbol stands for: by its place, or else by its owner's name."""
        named = self._named[symbol.path, symbol.name]
        owner = ["", *symbol.qualified_name.split(".")][-2]
        here = [m for m in named if any(symbol.line <= at <= symbol.end_line for at in m.lines)]
        owned = [m for m in here or named if m.owner == owner]
        if symbol.kind in DATA_KINDS or symbol.kind == "property":
            return next(iter(owned or here), None)
        return next((m for m in here if m in owned or symbol.line in m.lines), None)

    def cannot_judge(self, site: Site) -> bool:
        return (
            site in self.one_of_several
            or (site.file, site.line, site.relation, site.target.name) in self.undecided
            or site.target.file not in self.files
        )


class Score:
    """Every stated read and write counts for precision. Recall is by group."""

    def __init__(self, truth: Truth, graph: Snapshot) -> None:
        symbols = {symbol.id: symbol for symbol in graph.symbols}
        found = {id: truth.find(symbol) for id, symbol in symbols.items()}
        self.defined = set(found.values())
        self.stated = Tally(truth.sites)
        self.otherwise: set[Site] = set()  # found, though as a call or a reference
        for edge in graph.edges:
            if edge.confidence == AMBIGUOUS or edge.path not in truth.files:
                continue
            symbol, member = symbols[edge.target], found[edge.target]
            target = member or Member(symbol.path, "?", symbol.name, symbol.kind, (symbol.line,))
            site = Site(edge.path, edge.line, edge.relation, target)
            in_type = site._replace(relation="types")
            if edge.relation in ACCESSES:
                is_type = edge.relation == "reads" and in_type in truth.sites
                if is_type:
                    self.stated.add(in_type)
                if site in truth.sites or not is_type:
                    meant = (site, in_type) if edge.relation == "reads" else (site,)
                    self.stated.add(site, excused=any(map(truth.cannot_judge, meant)))
            elif member and edge.relation in ("calls", "references"):
                self.otherwise.add(in_type)
                # `const Row = memo(() => ...)` is a variable to a compiler, and a function here.
                if symbol.kind not in DATA_KINDS and symbol.kind != "property":
                    self.otherwise.add(site._replace(relation="reads"))
        self.missed = truth.sites - self.stated.right - self.otherwise


def group_of(site: Site) -> str:
    return TYPES if site.relation == "types" else site.target.group


def share(missed: Collection[object], everything: Collection[object]) -> float | None:
    return 1 - len(missed) / len(everything) if everything else None


def print_rows(name: str, truth: Truth, score: Score) -> None:
    for group in MAIN, TYPES, *GROUP_OF_KIND.values():
        members = {member for member in truth.members if member.group == group}
        sites = {site for site in truth.sites if group_of(site) == group}
        missed, stated = sites & score.missed, score.stated
        cells = [len(members), share(members - score.defined, members), len(sites)]
        if group == MAIN:
            cells += [stated.precision, share(missed, sites), len(stated.wrong), len(missed)]
            print(row(name, group, *cells, len(stated.unjudged), truth.unsettled), flush=True)
        elif members or sites:
            print(row("", group, *cells, "", share(missed, sites), "", len(missed)), flush=True)
    if any(group_of(site) != MAIN for site in truth.sites):
        members, recall = set(truth.members), share(score.missed, truth.sites)
        cells = [len(members), share(members - score.defined, members), len(truth.sites)]
        print(row("", "together", *cells, "", recall, "", len(score.missed)), flush=True)


@functools.cache
def lines_of(path: Path) -> list[bytes]:
    return path.read_bytes().split(b"\n")


def source_line(root: Path, file: str, line: int) -> str:
    return " ".join(lines_of(root / file)[line - 1].decode(errors="replace").split())[:120]


def explain(root: Path, truth: Truth, score: Score, most: int, group: str) -> None:
    def sample(items: Collection) -> list:
        return sorted(random.Random(0).sample(sorted(items), min(most, len(items))))

    def label(member: Member) -> str:
        name = f"{member.owner}.{member.name}".lstrip(".")
        return f"{name} ({member.kind}, {member.file}:{member.lines[0]})"

    for member in sample({m for m in truth.members if m.group == group} - score.defined):
        print(f"  undefined: {label(member)} | {source_line(root, member.file, member.lines[0])}")
    on_line = defaultdict(list)
    for site in sorted(truth.sites):
        on_line[site.file, site.line, site.target.name].append(site)
    missed = {site for site in score.missed if group_of(site) == group}
    lists = {"wrong": score.stated.wrong, "missed": missed, "unjudged": score.stated.unjudged}
    for title, sites in lists.items():
        for file, line, relation, target in sample(sites):
            print(f"  {title}: {file}:{line} {relation} {label(target)}")
            print(f"      | {source_line(root, file, line)}")
            for right in on_line[file, line, target.name] if title == "wrong" else ():
                print(f"      the compiler: {right.relation} {label(right.target)}")


def load_graph(root: Path, out: Path | None = None, jobs: int | None = None) -> Snapshot:
    """From the index, which has every site. graph.json has only the first of each link."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = str(out or scratch)
        build(root, folder, jobs=jobs, index_only=True)
        with contextlib.closing(open_index(folder)) as db:
            return load_snapshot(db)


def read_truth(path: Path) -> Json:
    data = path.read_bytes()
    return json.loads(gzip.decompress(data) if path.suffix == ".gz" else data)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--truth", type=Path, metavar="FILE")
    parser.add_argument("--out", type=Path, metavar="DIR")
    parser.add_argument("--jobs", type=int, metavar="N")
    parser.add_argument("--explain", type=int, default=0, metavar="N")
    groups = MAIN, TYPES, *GROUP_OF_KIND.values()
    parser.add_argument("--group", choices=groups, default=MAIN, help="whose misses to explain")
    args = parser.parse_args()
    if (args.truth or args.out) and len(args.names) != 1:
        parser.error("--truth and --out are for one corpus or folder")
    print(row(*HEADER.split()))
    for name in args.names or corpora.load_manifest():
        path = args.truth or corpora.HERE / "truth" / f"{name}.json.gz"
        data = read_truth(path) if path.is_file() else {}
        if "members" not in data:
            if args.names:
                parser.error(f"{path}: no truth about members")
            continue
        root, truth = corpora.locate(name), Truth(data)
        score = Score(truth, load_graph(root, args.out, args.jobs))
        print_rows(Path(name).name, truth, score)
        explain(root, truth, score, args.explain, args.group)


if __name__ == "__main__":
    main()
