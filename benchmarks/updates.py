#!/usr/bin/env python3
"""Check that an updated index equals a fresh one, after each of many random changes.

    updates.py [NAME_OR_FOLDER ...] [--steps 100] [--seed 0]

Works on a copy of each corpus. At the first difference it prints the rows and keeps the copy.
"""

from __future__ import annotations

import argparse
import shutil
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import corpora
from editing import Editor, differences, index_rows

from graphify.pipeline.run import build

OUTPUTS = "graph.json", "GRAPH_REPORT.md", "graph.html"


def check(name: str, corpus: Path, steps: int, seed: int) -> bool:
    scratch = Path(tempfile.mkdtemp(prefix="graphify-updates-"))
    root, updated, fresh = scratch / "tree", scratch / "updated", scratch / "fresh"
    shutil.copytree(corpus, root, symlinks=True)
    build(str(root), str(updated))
    editor, seconds, effective = Editor(root, updated, seed), [], 0
    before = index_rows(updated)
    for step in range(1, steps + 1):
        change = editor.step()
        began = time.perf_counter()
        build(str(root), str(updated), index_only=True)
        seconds.append(time.perf_counter() - began)
        shutil.rmtree(fresh, ignore_errors=True)
        build(str(root), str(fresh), index_only=step < steps)
        after = index_rows(updated)
        effective += after != before
        before = after
        if found := differences(after, index_rows(fresh)):
            print(f"{name}: step {step} ({change}): {len(found)} rows differ; see {scratch}")
            print(*(f"  {line}" for line in found[:5] + found[5:][-5:]), sep="\n")
            return False
    build(str(root), str(updated))
    for output in OUTPUTS:
        if (updated / output).read_bytes() != (fresh / output).read_bytes():
            print(f"{name}: {output} differs after the last step; see {scratch}")
            return False
    print(
        f"{name}: no difference in {steps} steps, of which {effective} changed the index;"
        f" an update took {median(seconds):.2f} s (median), {max(seconds):.2f} s at most",
        flush=True,
    )
    shutil.rmtree(scratch)
    return True


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("names", nargs="*", default=["rich", "rxjs", "jsoup", "libuv"])
    parser.add_argument("--steps", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    results = [check(name, corpora.locate(name), args.steps, args.seed) for name in args.names]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
