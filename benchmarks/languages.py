#!/usr/bin/env python3
"""Write the generated tables of the docs.

languages.py            docs/languages.md, from the code
languages.py --score    docs/accuracy.md too, by indexing every corpus that has truth
"""

from __future__ import annotations

import argparse
import json
import re
from collections.abc import Iterable
from pathlib import Path

import accuracy
import corpora

from graphify.languages.registry import languages

DOCS = Path(__file__).resolve().parent.parent / "docs"


def table(header: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    titles = list(header)
    lines = [titles, ["---"] * len(titles), *rows]
    return "".join(
        "| " + " | ".join(str(cell).replace("|", "\\|") for cell in line) + " |\n" for line in lines
    )


def fill(page: str, name: str, text: str) -> None:
    path = DOCS / page
    marked = rf"(?s)(?<=<!-- {name} -->\n).*(?=<!-- /{name} -->)"
    path.write_text(re.sub(marked, lambda _: text, path.read_text("utf-8")), "utf-8")


def languages_table() -> str:
    oracles: dict[str, set[str]] = {}
    entries = corpora.load_manifest().values()
    sampled = {entry["language"]: "model-labelled samples" for entry in entries}
    for entry in entries:
        if "oracle" in entry:
            oracles.setdefault(entry["language"], set()).add(entry["oracle"])
    return table(
        ("Language", "Family", "Extensions", "Handles", "Known limits", "Scored against"),
        (
            (
                name,
                each.family,
                " ".join(f"`{extension}`" for extension in each.extensions),
                each.supports,
                each.limits,
                ", ".join(sorted(oracles.get(name, [sampled.get(name, "nothing")]))),
            )
            for name, each in sorted(languages().items())
        ),
    )


def pair(precision: float | None, recall: float | None, digits: int = 3) -> str:
    return "-" if None in (precision, recall) else f"{precision:.{digits}f} / {recall:.{digits}f}"


def score() -> None:
    manifest = corpora.load_manifest()
    peers = json.loads((corpora.HERE / "peers.json").read_text("utf-8"))
    calls, structure = [], []
    for name, theirs in peers["calls"].items():
        graph = accuracy.build_graph(corpora.fetch(manifest[name]))
        tallies = accuracy.score(accuracy.load_truth(corpora.HERE / "truth", name), graph)
        print(
            accuracy.row(name, manifest[name]["language"], *accuracy.figures(tallies)), flush=True
        )
        ours, inherits, imports = tallies["calls"], tallies["inherits"], tallies["imports"]
        calls.append(
            [name, manifest[name]["language"], f"**{pair(ours.precision, ours.recall)}**"]
            + [pair(*each, digits=2) if each else "-" for each in theirs]
        )
        structure.append(
            [
                *(name, len(ours.expected), len(ours.unjudged), f"{tallies['defs'].recall:.3f}"),
                *(len(inherits.expected), pair(inherits.precision, inherits.recall)),
                "-" if imports.recall is None else f"{imports.recall:.3f}",
            ]
        )
    fill("accuracy.md", "calls", table(("Corpus", "Language", "Graphify", *peers["peers"]), calls))
    header = (
        "Corpus,True calls,Unjudged edges,Definitions found,True bases,Inheritance,Imports found"
    )
    fill("accuracy.md", "structure", table(header.split(","), structure))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--score", action="store_true")
    args = parser.parse_args()
    fill("languages.md", "languages", languages_table())
    if args.score:
        score()


if __name__ == "__main__":
    main()
