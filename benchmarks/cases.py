#!/usr/bin/env python3
"""Check `graphify` on small repositories whose right edges are known.

    cases.py [FOLDER ...]     a case, or a group of them; default: fixtures/cases

Each case holds an expect.txt of lines such as `+ calls a.py:run -> b.py:Store.save` (must exist),
`- calls ...` (must not) and `+ defines a.py:run`. A bare path is the file itself. The relation
`uses` stands for any of calls, references, reads and writes.
"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from accuracy import DATA, INHERITANCE, Json, build_graph

USES = {"calls", "references", "reads", "writes"}


def spellings(node: Json) -> set[str]:
    """Every way that an expectation may name a node: by any tail of its qualified name."""
    file = node.get("source_file", "")
    if node.get("kind") == "file":
        return {file}
    parts = node.get("qualified_name", "").split(".")
    names = {".".join(parts[start:]) for start in range(len(parts))}
    if node.get("kind") == "constructor" and len(parts) > 1:
        names |= {".".join(parts[start:-1]) for start in range(len(parts) - 1)}
    return {f"{file}:{name}" for name in names}


def facts(graph: Json) -> set[str]:
    names = {node["id"]: spellings(node) for node in graph["nodes"]}
    found = {f"defines {name}" for group in names.values() for name in group}
    links = [link for link in graph["links"] if link.get("confidence") != "AMBIGUOUS"]
    data = {node["id"] for node in graph["nodes"] if node.get("kind") in DATA}
    sources = dict(names)  # an initialiser's edge also counts for the type or file around it
    for link in links:
        if link["relation"] == "contains" and link["target"] in data:
            sources[link["target"]] = names[link["target"]] | names[link["source"]]
    for link in links:
        relation = "inherits" if link["relation"] in INHERITANCE else link["relation"]
        found |= {
            f"{word} {source} -> {target}"
            for word in ([relation, "uses"] if relation in USES else [relation])
            for source in sources[link["source"]]
            for target in names[link["target"]]
        }
    return found


def failures(case: Path, graph: Json) -> list[str]:
    found = facts(graph)
    lines = (case / "expect.txt").read_text(encoding="utf-8").splitlines()
    expectations = [" ".join(line.split()) for line in lines if line.startswith(("+", "-"))]
    return [line for line in expectations if (line[2:] in found) != line.startswith("+")]


def main() -> int:
    default = Path(__file__).resolve().parent.parent / "fixtures" / "cases"
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folders", nargs="*", type=Path, metavar="FOLDER")
    folders = parser.parse_args().folders or [default]
    cases = [file.parent for folder in folders for file in sorted(folder.rglob("expect.txt"))]
    if not cases:
        parser.error("no expect.txt was found")
    failed = 0
    for case in cases:
        unmet = failures(case, build_graph(case))
        failed += bool(unmet)
        for line in unmet:
            print(f"{case.name}: {line}")
    print(f"{len(cases) - failed} of {len(cases)} cases hold")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
