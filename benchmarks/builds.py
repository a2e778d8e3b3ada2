#!/usr/bin/env python3
"""Build every corpus, and list what was skipped or read only in part.

    builds.py [NAME ...]
    builds.py --beside OTHER/bin/graphify    and check that another install gives the same outputs

The other install runs with one job, so this also shows that the number of jobs changes nothing.
"""

import argparse
import contextlib
import sqlite3
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import corpora

GRAPHIFY = Path(sys.executable).with_name("graphify")
OUTPUTS = "graph.json", "graph.html", "GRAPH_REPORT.md"


def build(program: Path, root: Path, out: Path, *options: str) -> list[bytes]:
    subprocess.run([program, "build", root, "--out", out, "--quiet", *options], check=True)
    return [(out / name).read_bytes() for name in OUTPUTS]


def describe(out: Path) -> str:
    with contextlib.closing(sqlite3.connect(out / "index.db")) as db:
        files, partial = db.execute("SELECT count(language), sum(has_errors) FROM files").fetchone()
        select = "SELECT problem FROM files UNION ALL SELECT problem FROM skipped_folders"
        skips = Counter(problem for (problem,) in db.execute(select) if problem)
    reasons = "".join(f"; {count} skipped: {reason}" for reason, count in skips.most_common())
    return f"{files:6} files, {partial:3} read in part{reasons}"


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("names", nargs="*")
    parser.add_argument("--beside", type=Path)
    args = parser.parse_args()
    manifest, differing = corpora.load_manifest(), []
    for name in args.names or manifest:
        root = corpora.fetch(manifest[name])
        with tempfile.TemporaryDirectory() as scratch:
            outputs = build(GRAPHIFY, root, Path(scratch, "ours"))
            print(f"{name:22}{describe(Path(scratch, 'ours'))}", flush=True)
            if args.beside and outputs != build(args.beside, root, Path(scratch, "b"), "--jobs=1"):
                differing.append(name)
    if args.beside:
        print(f"outputs differ for: {', '.join(differing) or 'none'}")
    return bool(differing)


if __name__ == "__main__":
    sys.exit(main())
