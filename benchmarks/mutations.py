#!/usr/bin/env python3
"""Build trees of mutated source files, and check that no build crashes or hangs.

    mutations.py [NAME_OR_FOLDER ...] [--files 50000] [--seed 0]

By default it mutates the small repositories in fixtures/cases, which cover every language. Each
file must end up indexed or skipped with a reason. A skip for an exception is our fault; one for a
crash or a deadline is a grammar's, and is only counted.
"""

from __future__ import annotations

import argparse
import contextlib
import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from itertools import pairwise
from pathlib import Path

import corpora

from graphify.model.graph import Snapshot
from graphify.store.location import open_index
from graphify.store.snapshot import load_snapshot

CASES = corpora.HERE.parent / "fixtures" / "cases"
FILES_A_BUILD = 1000
PATIENCE = 1200  # seconds for one build
TOKEN = rb"\w+|\s+|."
NAME = rb"[A-Za-z_]\w*"
ODDITIES = [*(bytes([byte]) for byte in b"(){}[]<>\"'`\\#@$.,:;*\n\r\t\xff"), b"/*", "é".encode()]


def mutate(text: bytes, chance: random.Random) -> bytes:
    tokens = re.findall(TOKEN, text) or [b""]
    for _ in range(chance.choice([1, 1, 2, 4, 16])):
        at, other = chance.randrange(len(tokens)), chance.randrange(len(tokens))
        length = chance.choice([1, 1, 2, 5, 20])
        replacement = chance.choice(
            [
                [b""],
                [chance.choice(ODDITIES)],
                tokens[other : other + length],
                tokens[at : at + length] * chance.choice([2, 2, 40]),
                tokens[at : at + length][::-1],
            ]
        )
        tokens[at : at + length] = replacement
    text = b"".join(tokens)
    return text[: chance.randrange(len(text) + 1)] if chance.random() < 0.1 else text


def with_other_arguments(text: bytes, start: int, name: bytes, chance: random.Random) -> bytes:
    """Swap, replace, remove or repeat an argument of the first call after a position.

    That is a call of `name`, if one is on the line. This suits any language with brackets.
    """
    at = text.find(name, start, text.find(b"\n", start) % (len(text) + 1))
    cuts, depth = [], 0
    for mark in re.compile(rb"[()\[\]{},]").finditer(text, max(start, at)):
        depth += mark[0] in b"([{"
        if depth == 1:
            cuts.append(mark.start())
        depth -= depth > 0 and mark[0] in b")]}"
        if cuts and not depth:
            break
    if len(cuts) < 2:
        return text
    arguments = [text[first + 1 : last] for first, last in pairwise(cuts)]
    one, other = chance.randrange(len(arguments)), chance.randrange(len(arguments))
    nearby = re.findall(NAME, text[max(0, start - 2000) : start + 2000]) or [b"0"]
    match chance.choice(["swap", "replace", "replace", "remove", "repeat"]):
        case "swap" if one != other:
            arguments[one], arguments[other] = arguments[other], arguments[one]
        case "remove":
            del arguments[one]
        case "repeat":
            arguments.insert(one, arguments[other])
        case _:
            arguments[one] = chance.choice(nearby)
    return text[: cuts[0] + 1] + b",".join(arguments) + text[cuts[-1] :]


def with_other_body(macro: bytes, chance: random.Random) -> bytes:
    """Change a name in a macro: mostly one that it calls or pastes, and perhaps to its own."""
    names = list(re.finditer(NAME, macro))
    if len(names) < 3:
        return macro
    own, inner = names[1], names[2:]  # after `#define` or `macro_rules!`
    active = [each for each in inner if re.match(rb"\s*(?:[(!]|##)", macro[each.end() :][:80])]
    old = chance.choice(chance.choice([active, active, inner]) or inner)
    new = chance.choice([own[0], old[0] + b"_x", *[chance.choice(active or inner)[0]] * 3])
    return macro[: old.start()] + new + macro[old.end() :]


def build(root: Path, out: Path) -> Snapshot:
    command = [sys.executable, "-P", "-m", "graphify", "build", root, "--out", out, "--quiet"]
    if subprocess.run(command, timeout=PATIENCE).returncode:
        raise SystemExit(f"the build of {root} failed")
    with contextlib.closing(open_index(str(out))) as db:
        return load_snapshot(db)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("names", nargs="*", default=[str(CASES)])
    parser.add_argument("--files", type=int, default=50_000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    chance, scratch = random.Random(args.seed), Path(tempfile.mkdtemp(prefix="graphify-mutations-"))
    originals, languages = {}, set()
    for number, corpus in enumerate(map(corpora.locate, args.names)):
        found = build(corpus, scratch / f"original{number}")
        languages |= {file.language for file in found.files}
        for path in [*(file.path for file in found.files), *found.manifests]:
            originals[f"{number}/{path}"] = (corpus / path).read_bytes()

    done, faults, skips = 0, 0, Counter[str]()
    while done < args.files:
        root, written = scratch / f"from{done}", 0
        while written < min(FILES_A_BUILD, args.files - done):
            for path, text in originals.items():
                file = root / f"copy{written}" / path
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(mutate(text, chance))
            written += len(originals)
        found = build(root, root / "graphify-out")
        done += written
        ours = [skip for skip in found.skipped if re.search(r"\w+Error\b", skip.reason)]
        skips.update(skip.reason.partition(":")[0] for skip in found.skipped)
        for skip in ours:
            print(f"{root / skip.path}: {skip.reason}", flush=True)
        faults += len(ours)
        if not ours:
            shutil.rmtree(root)
    print(f"{done:,} mutated files in {len(languages)} languages: {faults} exceptions")
    for reason, count in skips.most_common():
        print(f"  {count:,} skipped: {reason}")
    if not faults:
        shutil.rmtree(scratch)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
