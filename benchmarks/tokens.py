#!/usr/bin/env python3
"""Count the tokens that "who calls this?" costs with Graphify and with grep, and score both.

    tokens.py [NAME ...]            every corpus with compiler truth, or these
    tokens.py NAME --explain 20     also list wrong and missed callers

Questions are drawn at random from the functions and types that the compiler says are called.
Callers are counted as in accuracy.py, and every answer is taken whole, with no budget.

    graphify   `graphify callers PATH:NAME`. P and R judge the calls that it states. R+ adds those
               that it lists as possible, unresolved or values; P+ is the precision if they counted.
    grep       `git grep -n -w NAME`, over the files that the compiler saw
    context    the same with `-p -B3`: the enclosing function's first line, and three lines in which
               to look for the receiver
    function   the same with `-W`: the whole enclosing function

Needs the `tokenizers` package, which fetches the tokenizer from the Hugging Face hub.
"""

from __future__ import annotations

import argparse
import asyncio
import json
import random
import subprocess
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path

import corpora
from accuracy import Key, Truth, load_truth
from tokenizers import Tokenizer

import graphify
from graphify.agents.mcp_server import create_server
from graphify.ask import documents, paging

TOKENIZER = "HuggingFaceTB/SmolLM2-135M-Instruct"  # open, small, and trained on code too
GREPS = {"grep": [], "context": ["-p", "-B3"], "function": ["-W"]}
HEADER = "corpus names asked graphify grep context function P R P+ R+ grep-P grep-R"

Tally = Counter[str]


class Examiner:
    """Puts one corpus's questions, and marks the answers."""

    def __init__(
        self, truth: Truth, graph: graphify.Graph, count_tokens: Callable[[str], int]
    ) -> None:
        self.truth, self.graph, self.count_tokens = truth, graph, count_tokens
        self.callers: dict[Key, set[Key]] = defaultdict(set)
        for caller, callees in truth.calls.items():
            for callee in callees:
                self.callers[callee].add(caller)
        keys = {truth.callee(index) for index in range(len(truth.defs))}
        self.namesakes = Counter(map(self.name, keys))
        self.names = {truth.key(index): each.name for index, each in enumerate(truth.defs)}
        self.faults: list[str] = []

    @staticmethod
    def name(key: Key) -> str:
        return key[1].rpartition(".")[2]

    def draw(self, count: int) -> list[Key]:
        return random.Random(0).sample(sorted(self.callers), min(count, len(self.callers)))

    def mark(self, callee: Key) -> Tally:
        tally = Counter(asked=1, true=len(self.callers[callee]))
        tally.update(self.mark_graphify(callee))
        for label, options in GREPS.items():
            text = self.grep(self.names[callee], options)
            tally[label] = self.count_tokens(text)
            if not options:
                hits = (line.split(":", 2) for line in text.split("\n") if line)
                places = [(path, int(number)) for path, number, _ in hits]
                tally.update(self.judge("grep", callee, [(*place, callee) for place in places]))
        return tally

    def mark_graphify(self, callee: Key) -> Tally:
        try:
            answer = self.graph.callers(self.spell(callee))
        except (graphify.NotFound, graphify.AmbiguousName) as error:
            self.faults.append(f"not answered: {callee}")
            text = paging.as_text(documents.failure(error), 0, 1, "")
            return Counter(graphify=self.count_tokens(text), bytes=len(text.encode()))
        text = paging.as_text(documents.callers(answer), 0, 1, "")
        # A call through an override is right if the compiler confirms the call that it names.
        stated = [
            (site.path, site.line, self.key_of(site.via) if site.via else callee)
            for site in answer.sites
        ]
        doubts = answer.possible + answer.unresolved + answer.references
        listed = stated + [(site.path, site.line, callee) for site in doubts]
        tally = Counter(graphify=self.count_tokens(text), bytes=len(text.encode()))
        return tally + self.judge("stated", callee, stated) + self.judge("listed", callee, listed)

    def spell(self, callee: Key) -> str:
        """`path:name`, with the qualified name as Graphify has it."""
        for symbol in self.graph.outline(callee[0]):
            if symbol.kind != "constructor" and self.key_of(symbol) == callee:
                return f"{symbol.path}:{symbol.qualified_name}"
        return ":".join(callee)

    def key_of(self, symbol: graphify.Symbol) -> Key | None:
        node = {"source_file": symbol.path, "line": symbol.line, "name": symbol.name}
        index = self.truth.find(node | {"kind": symbol.kind})
        return None if index is None else self.truth.callee(index)

    def judge(self, label: str, callee: Key, sites: Iterable[tuple[str, int, Key | None]]) -> Tally:
        truth, true = self.truth, self.callers[callee]
        right, wrong = set(), set()
        for path, line, named in sites:
            if path not in truth.files or named is None:
                continue
            caller = truth.caller_at(path, line)
            if caller in true or named in truth.calls[caller]:
                right.add(caller)
            elif not self.is_unjudged(caller, named):
                wrong.add(caller)
        wrong -= right
        if label == "stated":
            self.faults += [f"wrong: {caller} -> {callee}" for caller in sorted(wrong)]
        if label == "listed":
            self.faults += [f"missed: {caller} -> {callee}" for caller in sorted(true - right)]
        figures = {"right": right, "wrong": wrong, "found": right & true}
        return Counter({f"{label} {what}": len(callers) for what, callers in figures.items()})

    def is_unjudged(self, caller: Key, callee: Key) -> bool:
        """The compiler could not tell, or it is the callee's own text, which is not scored."""
        is_own = (
            caller[0] == callee[0] and caller[1] and f"{callee[1]}.".startswith(f"{caller[1]}.")
        )
        undecided = self.name(callee) in self.truth.undecided[caller]
        return bool(is_own) or undecided or caller in self.truth.partly_seen

    def grep(self, name: str, options: list[str]) -> str:
        files = [f":(literal){file}" for file in sorted(self.truth.files)]
        command = ["git", "grep", "--no-index", "-n", "-w", "-F", *options, "-e", name, "--"]
        done = subprocess.run(command + files, cwd=self.graph.root, capture_output=True)
        if done.returncode > 1:
            raise SystemExit(done.stderr.decode(errors="replace"))
        return done.stdout.decode(errors="replace")


def row(*cells: object) -> str:
    texts = [f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in cells]
    return f"{texts[0]:21}{texts[1]:7}" + "".join(f"{text:>9}" for text in texts[2:])


def figures(tally: Tally) -> list[float | int]:
    cells: list[float | int] = [tally["asked"]]
    cells += [round(tally[label] / max(tally["asked"], 1)) for label in ("graphify", *GREPS)]
    for label in "stated", "listed", "grep":
        right, wrong = tally[f"{label} right"], tally[f"{label} wrong"]
        cells += [right / max(right + wrong, 1), tally[f"{label} found"] / max(tally["true"], 1)]
    return cells


def schemas() -> str:
    tools = asyncio.run(create_server().list_tools())
    listed = [tool.model_dump(by_alias=True, exclude_none=True) for tool in tools]
    return json.dumps(listed, separators=(",", ":"))


def load_counter(name: str) -> Callable[[str], int]:
    tokenizer = Tokenizer.from_pretrained(name)
    if hasattr(tokenizer, "compile"):  # from version 1.0
        tokenizer = tokenizer.compile()
    return lambda text: len(tokenizer.encode(text))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("names", nargs="*")
    parser.add_argument("--questions", type=int, default=60, help="for each corpus")
    parser.add_argument("--explain", type=int, default=0, metavar="N")
    parser.add_argument("--tokenizer", default=TOKENIZER)
    args = parser.parse_args()
    count_tokens = load_counter(args.tokenizer)
    folder = corpora.HERE / "truth"
    names = args.names or [n for n in corpora.load_manifest() if (folder / f"{n}.json.gz").exists()]
    totals: dict[str, Tally] = {"unique": Counter(), "shared": Counter()}
    print("Mean tokens an answer, then precision and recall.", row(*HEADER.split()), sep="\n")
    for name in names:
        with tempfile.TemporaryDirectory() as out:
            graphify.build(corpora.locate(name), Path(out))
            graph = graphify.open(out, update=False)
            examiner = Examiner(load_truth(folder, name), graph, count_tokens)
            own: Tally = Counter()
            for callee in examiner.draw(args.questions):
                tally = examiner.mark(callee)
                is_unique = examiner.namesakes[examiner.name(callee)] == 1
                totals["unique" if is_unique else "shared"].update(tally)
                own.update(tally)
        print(row(name, "all", *figures(own)), flush=True)
        for fault in examiner.faults[: args.explain]:
            print(f"  {fault}")
    totals["all"] = totals["unique"] + totals["shared"]
    for kind, tally in totals.items():
        print(row("together", kind, *figures(tally)))
    for kind, tally in totals.items():
        ratios = (f"{label} {tally[label] / max(tally['graphify'], 1):.1f}x" for label in GREPS)
        print(f"Tokens against Graphify's, {kind} names: {', '.join(ratios)}")
    print(f"Bytes a token in its answers: {totals['all']['bytes'] / totals['all']['graphify']:.2f}")
    print(f"Tokens in the MCP tools' schemas: {count_tokens(schemas())}")


if __name__ == "__main__":
    main()
