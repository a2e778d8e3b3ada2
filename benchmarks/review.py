#!/usr/bin/env python3
"""Measure `graphify review`.

    review.py faults [NAME ...]      seed faults and harmless edits in corpora that have a truth
    review.py members [NAME ...]     the same for fields and constants
    review.py tests [click|boltons]  compare --tests with the test files that really fail
    review.py commits [FOLDER [N]]   list the alarms raised by each commit of a repository
    review.py speed [NAME]           a one-file review against a cold build

None changes a corpus or the repository.
"""

import ast
import contextlib
import itertools
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import accuracy
import corpora
import member_edits
from members import Truth, read_truth

import graphify
from graphify.model.graph import DATA_KINDS
from graphify.past.changes import compare
from graphify.past.replica import Workshop
from graphify.review.dangling import find_dangling

EXTRA = {
    ".py": "extra", ".ts": "extra: number", ".go": "extra int", ".rs": "extra: u8",
    ".java": "int extra", ".cs": "int extra", ".c": "int extra", ".cc": "int extra",
    ".js": "extra", ".kt": "extra: Int", ".scala": "extra: Int", ".swift": "extra: Int",
    ".dart": "int extra", ".php": "$extra", ".rb": "extra", ".lua": "extra", ".zig": "extra: u8",
}  # fmt: skip
COMMENT = {".py": "#", ".rb": "#", ".ex": "#", ".lua": "--"}
SEED = 2  # review was developed against 1
EACH = 10  # functions a corpus, for each kind of edit
WITH_MEMBERS = "flask", "rich", "rxjs", "undici", "jsoup", "gin"
RENAMES = 36  # members a corpus
AT_ONCE = 6  # ... and a review
# Source distributions with quick suites: version, folder of the code, and checksum.
TESTED = {
    "click": ("8.1.8", "src", "ed53c9d8990d83c2a27deae68e4ee337473f6330c040a31d4225c9574d16096a"),
    "boltons": (
        "25.0.0", "boltons", "e110fbdc30b7b9868cb604e3f71d4722dd8f4dcb4a5ddd06028ba8f1ab0b5ace"
    ),
}  # fmt: skip


def git(root, *arguments):
    settings = "-c", "user.name=bench", "-c", "user.email=bench@example.org", "-c", "gc.auto=0"
    subprocess.run(["git", *settings, *arguments], cwd=root, check=True, capture_output=True)


@contextlib.contextmanager
def repository(source):
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(shutil.copytree(source, Path(scratch, source.name), symlinks=True))
        git(root, "init", "-q", "-b", "main")
        git(root, "add", "-A")
        git(root, "commit", "-q", "-m", "Start")
        yield root


def renamed(lines, target):
    if target.file.endswith(".ex"):  # every clause, or the function would still be there
        return re.sub(rf"(\bdef\w* {target.name})\b(?![?!])", r"\1Anew", lines)
    return re.sub(rf"\b{target.name}\b(?=\s*[(<\[])", target.name + "Anew", lines, count=1)


def removed(lines, target):
    indent = re.match(r"[ \t]*", lines)[0]
    return f"{indent}pass" * target.file.endswith(".py") + "\n" * lines.count("\n")


def widened(lines, target, default=""):
    """Only where the parameters are all required, so that every call must break."""
    found = re.search(rf"\b{target.name}(<[^()]*>)? ?\(([^()=*?.]*)\)", lines)
    is_first = found and not re.search(rf"{target.name} ?\(", lines[: found.start()])
    if not is_first or Path(target.file).suffix not in EXTRA:
        return lines
    own = found[2].rstrip(", \n")
    own = "" if own == "void" else own
    more = f"{own}{', ' * bool(own)}{EXTRA[Path(target.file).suffix]}{default}"
    more += "\n" * (found[2].count("\n") - own.count("\n"))
    return lines[: found.start(2)] + more + lines[found.end(2) :]


def commented(lines, target):
    mark = COMMENT.get(Path(target.file).suffix, "//")
    return f"{mark} {target.name}(1, 2, 3)\n\n{lines}"


def relaxed(lines, target):
    return widened(lines, target, " = 0") if target.file.endswith((".py", ".ts")) else lines


def edit(root, target, change):
    path = root / target.file
    lines = path.read_bytes().decode(errors="surrogateescape").split("\n")
    first = target.first - 1
    while first and lines[first - 1].lstrip().startswith(("@", "#[")):
        first -= 1
    text = "\n".join(lines[first : target.last])
    lines[first : target.last] = [new := change(text, target)]
    path.write_bytes("\n".join(lines).encode(errors="surrogateescape"))
    return new != text


def rename_everywhere(root, target):
    """In tests too, which a truth may leave out."""
    name = target.name.encode()
    # Objective-C: the property `size` has the instance variable `_size`.
    word = rb"\b(_?%s)\b" if target.file.endswith((".m", ".h")) else rb"\b(%s)\b"
    for path in root.rglob("*.*"):
        is_source = path.is_file() and {".git", "graphify-out"}.isdisjoint(path.parts)
        if is_source and name in (text := path.read_bytes()):
            path.write_bytes(re.sub(word % name, rb"\1Anew", text))


def is_whole(root, target):
    """An Elixir truth may span only some clauses of a function, and the rest would stand in."""
    lines = (root / target.file).read_text("utf-8", "replace").split("\n")
    del lines[target.first - 1 : target.last]
    rest = "\n".join(lines) if target.file.endswith(".ex") else ""
    return not re.search(rf"\bdef\w* {target.name}\b", rest)


def candidates(truth):
    """Called functions with a name of their own, which nothing could stand in for."""
    names = Counter(each.name for each in truth.defs)
    callers = {}
    for caller, callees in truth.calls.items():
        for callee in callees:
            callers.setdefault(callee, set()).add(caller)
    chosen = [
        (each, callers[truth.key(index)])
        for index, each in enumerate(truth.defs)
        if each.kind not in ("type", "constructor") and names[each.name] == 1
        if truth.key(index) in callers and each.name.isidentifier()
        if truth.caller_at(each.file, each.first) == truth.key(index)
    ]
    random.Random(SEED).shuffle(chosen)
    return chosen


def seed_faults(graph, truth, pool, change):
    root, seeded = Path(graph.root), []
    while pool and len(seeded) < EACH:
        target, callers = pool.pop()
        if is_whole(root, target) and edit(root, target, change):
            seeded.append((target, callers))
    answer = graph.review()
    git(root, "checkout", "-q", ".")
    gone = {truth.caller_at(t.file, t.first) for t, _ in seeded if change is removed}
    wanted = {(t.name, caller) for t, callers in seeded for caller in callers - gone}
    sure, possible = (
        {(each.target.name, truth.caller_at(each.path, each.line)) for each in found}
        for found in (answer.dangling, answer.possibly_dangling)
    )
    for miss in sorted(wanted - sure - possible):
        print(f"  missed, {change.__name__}: {miss}")
    named = wanted & (sure | possible)
    return Counter(
        faults=len(seeded), callers=len(wanted), certain=len(wanted & sure), named=len(named)
    )


def edit_harmlessly(graph, truth, pool):
    root = Path(graph.root)
    targets = [target for target, _ in pool[:EACH]]
    # Bottom up, since a comment moves the lines below it.
    for number, target in enumerate(sorted(targets[EACH // 2 :], key=lambda each: -each.first)):
        if number % 2 or not edit(root, target, relaxed):
            edit(root, target, commented)
    for target in targets[: EACH // 2]:
        rename_everywhere(root, target)
    dangling = graph.review().dangling
    for each in dangling:
        print(f"  false alarm: {each.path}:{each.line} {each.cause} {each.target.id}")
    return Counter(harmless=len(targets), alarms=len(dangling))


def faults(*names):
    total = Counter()
    every = sorted(path.name.partition(".")[0] for path in (corpora.HERE / "truth").iterdir())
    for name in names or every:
        truth, counts = accuracy.load_truth(corpora.HERE / "truth", name), Counter()
        with repository(corpora.locate(name)) as root:
            graph, pool = graphify.build(root), candidates(truth)
            for change in removed, renamed, widened:
                counts.update(seed_faults(graph, truth, pool, change))
            counts.update(edit_harmlessly(graph, truth, candidates(truth)))
        print(name, dict(counts), flush=True)
        total.update(counts)
    print("all", dict(total), f"named {total['named'] / total['callers']:.3f}")


def used_members(truth):
    """Fields, constants, variables and enum members, each with the other lines that use it."""
    lines = {}
    for site in truth.sites:
        member = site.target
        is_own = site.file == member.file and site.line in member.lines
        if member.kind in DATA_KINDS and member.name.isidentifier() and not is_own:
            lines.setdefault(member, set()).add((site.file, site.line))
    chosen = sorted(lines.items(), key=lambda each: each[0])
    random.Random(SEED).shuffle(chosen)
    return list({member.name: (member, used) for member, used in chosen}.values())


def seed_renames(graph, pool):
    """Each is renamed only where it is declared, so every other line that uses it is stale."""
    root, wanted, seeded = Path(graph.root), set(), 0
    while pool and seeded < AT_ONCE:
        member, lines = pool.pop()
        if member_edits.rename_declaration(root, member):
            wanted |= {(member.name, *line) for line in lines}
            seeded += 1
    answer = graph.review()
    git(root, "checkout", "-q", ".")
    possible = answer.possibly_dangling
    sure, resolved, listed = (
        {(each.target.name, each.path, each.line) for each in found}
        for found in (answer.dangling, [x for x in possible if not x.mention], possible)
    )
    for miss in sorted(wanted - sure - listed):
        print(f"  missed: {miss}")
    return Counter(
        renames=seeded,
        lines=len(wanted),
        certain=len(wanted & sure),
        resolved=len(wanted & (sure | resolved)),
        listed=len(wanted & (sure | listed)),
        other_certain=len(sure - wanted),  # imports, and files that the compiler did not read
        other_possible=len(listed - wanted),
    )


def edit_members_harmlessly(graph, truth, change):
    root, edits, files = Path(graph.root), 0, set()
    for member, _ in used_members(truth):
        # One edit a file, since it may move the lines below it.
        if edits < EACH and member.file not in files and change(root, member, truth):
            files.add(member.file)
            edits += 1
    dangling = graph.review().dangling if edits else []
    git(root, "checkout", "-q", ".")
    for each in dangling:
        print(f"  false alarm, {change.__name__}: {each.path}:{each.line} {each.target.id}")
    return Counter({"harmless": edits, change.__name__: edits, "alarms": len(dangling)})


def members(*names):
    total = Counter()
    for name in names or WITH_MEMBERS:
        truth, counts = Truth(read_truth(corpora.HERE / "truth" / f"{name}.json.gz")), Counter()
        with repository(corpora.locate(name)) as root:
            graph, pool = graphify.build(root, jobs=1), used_members(truth)
            for _ in range(RENAMES // AT_ONCE):
                counts.update(seed_renames(graph, pool))
            for change in member_edits.HARMLESS:
                counts.update(edit_members_harmlessly(graph, truth, change))
        print(name, dict(counts), flush=True)
        total.update(counts)
    shares = (f"{key} {total[key] / total['lines']:.3f}" for key in ("certain", "listed"))
    print("all", dict(total), *shares)


def failing(root):
    command = [
        sys.executable,
        "-B",
        "-m",
        "pytest",
        "tests",
        "-q",
        "--tb=no",
        "-rfE",
        "--assert=plain",
    ]
    command += ["-p", "no:cacheprovider", "--continue-on-collection-errors", "-Wignore"]
    if root.name.startswith("boltons"):  # its conftest.py has only a hook that pytest 9 refuses
        command.append("--noconftest")
    settings = {"PYTHONPATH": str(root / "src"), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    done = subprocess.run(
        command, cwd=root, env=os.environ | settings, capture_output=True, text=True
    )
    if done.returncode > 1:  # it could not even start, so every file fails
        return {path.relative_to(root).as_posix() for path in root.glob("tests/test_*.py")}
    return set(re.findall(r"(?m)^(?:FAILED|ERROR) (\S+)", done.stdout))


def tests(name="click", count=30):
    version, code, checksum = TESTED[name]
    source = {"registry": "pypi", "package": name, "version": version, "sha256": checksum}
    source["file"] = f"{name}-{version}.tar.gz"
    entry = {"name": name, "index": [code, "tests"], "source": source}
    with repository(corpora.fetch(entry)) as root:
        graph, always = graphify.build(root), failing(root)
        suite, total = len(list(root.glob("tests/test_*.py"))), Counter()
        if len(always) >= suite:
            sys.exit(f"{name}: its suite does not run here")
        functions = [
            (path, node)
            for path in sorted(root.glob(f"{code}/**/*.py"))
            for node in ast.walk(ast.parse(path.read_text()))
            if isinstance(node, ast.FunctionDef) and node.body[0].lineno > node.lineno
        ]
        for path, node in random.Random(SEED).sample(functions, int(count)):
            text, first = path.read_text(), node.body[0]
            lines = text.split("\n")
            line = min([first.lineno, *(d.lineno for d in getattr(first, "decorator_list", ()))])
            lines.insert(line - 1, " " * first.col_offset + "raise RuntimeError")
            path.write_text("\n".join(lines))
            chosen = set(graph.review().tests)
            failed = {test.partition("::")[0] for test in failing(root) - always}
            path.write_text(text)
            print(f"{path.name}:{node.name} failed {len(failed)}, chose {len(chosen)},", end=" ")
            print("missed", sorted(failed - chosen), flush=True)
            total.update(failed=len(failed), found=len(failed & chosen), chosen=len(chosen))
    share = total["chosen"] / suite / int(count)
    print(dict(total), f"recall {total['found'] / total['failed']:.3f}, share {share:.3f}")


def commits(root=".", count=1000):
    """Commits that passed their tests should raise none. Each graph is made from the last."""
    with Workshop(root, os.path.join(root, "graphify-out")) as workshop:
        log, tree, alarms = workshop.repository.log(int(count) + 1), workshop.repository.tree, 0
        later, earlier = workshop.replica(), workshop.replica()
        later.move_to(tree(log[0].id))
        for commit, parent in itertools.pairwise(log):
            earlier.become(later)
            earlier.move_to(tree(parent.id))
            for each in find_dangling(compare(earlier, later))[0]:
                print(commit.id[:10], f"{each.path}:{each.line}", each.cause, each.target.id)
                alarms += 1
            earlier, later = later, earlier
    print(f"{len(log) - 1} commits, {alarms} dangling uses")


def timed(root, *arguments):
    start, before = time.perf_counter(), sum(os.times()[2:4])
    subprocess.run(["graphify", *arguments], cwd=root, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start, sum(os.times()[2:4]) - before


def speed(name="django", file="django/utils/html.py"):
    with repository(corpora.locate(name)) as root:
        cold = timed(root, "build", "--quiet")
        text = (root / file).read_text()
        (root / file).write_text(re.sub(r"(?m)^(def \w+\()", r"\1extra, ", text, count=1))
        review = timed(root, "review")
    for what, whole, part in zip(("wall", "CPU"), cold, review, strict=True):
        print(f"{what}: build {whole:.1f} s, review {part:.1f} s, ratio {part / whole:.2f}")


if __name__ == "__main__":
    parts = {each.__name__: each for each in (faults, members, tests, commits, speed)}
    if sys.argv[1:2] in (["-h"], ["--help"]):
        print(__doc__)
        sys.exit()
    if sys.argv[1:2] not in ([name] for name in parts):
        sys.exit(__doc__)
    parts[sys.argv[1]](*sys.argv[2:])
