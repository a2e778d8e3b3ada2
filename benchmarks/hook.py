#!/usr/bin/env python3
"""Time the hook on a corpus, against the start of a bare Python.

    python benchmarks/hook.py [CORPUS] [--runs 60]

Every run is a new process and a new conversation, so each answer is worked out in full. The cases
take turns, so that a busy moment falls on all of them alike.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from corpora import fetch, load_manifest

from graphify.system.tokens import count_tokens

BARE = "python -I -c pass"
NO_SEARCH = ["git status && pytest -q | tail -5", "git log --oneline | grep fix"]
SEARCHES = [
    "grep -rn 'def load_from_cache' --include='*.py' .",
    "grep -rn 'class DnacBase' .",
    r"rg '\.run\('",
    r"rg '\.params'",
    "rg 'to_text|to_bytes|AnsibleError'",
    "find . -name '*loader*.py'",
    "find . -name '*.py'",
]


def time_once(case: str, root: Path) -> tuple[float, str]:
    """Milliseconds, and the context that came back."""
    event = {"session_id": os.urandom(8).hex(), "cwd": str(root), "hook_event_name": "PreToolUse"}
    data = json.dumps(event | {"tool_name": "Bash", "tool_input": {"command": case}}).encode()
    arguments = ["-c", "pass"] if case == BARE else ["-m", "graphify.hook"]
    started = time.perf_counter()
    done = subprocess.run([sys.executable, "-I", *arguments], input=data, capture_output=True)
    elapsed = (time.perf_counter() - started) * 1000
    if done.returncode or done.stderr or bool(done.stdout) != (case in SEARCHES):
        sys.exit(f"{case}: unexpected result: {done}")
    reply = json.loads(done.stdout)["hookSpecificOutput"] if done.stdout else {}
    return elapsed, reply.get("additionalContext", "")


def measure(root: Path, runs: int) -> None:
    cases = [BARE, *NO_SEARCH, *SEARCHES]
    tokens = {case: count_tokens(time_once(case, root)[1]) for case in cases}  # also warms up
    rounds = [{case: time_once(case, root)[0] for case in cases} for _ in range(runs)]
    medians = {case: statistics.median(each[case] for each in rounds) for case in cases}
    print("| Command | Median ms | Times bare Python | Tokens |\n|---|---|---|---|")
    for case, median in medians.items():
        label = case.replace("|", "\\|")
        print(f"| `{label}` | {median:.1f} | {median / medians[BARE]:.2f} | {tokens[case]} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpus", nargs="?", default="ansible", help="a name, or a built folder")
    parser.add_argument("--runs", type=int, default=60)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CACHE_HOME"] = scratch
        root = Path(options.corpus).resolve()
        if not (root / "graphify-out").is_dir():
            root = shutil.copytree(fetch(load_manifest()[options.corpus]), Path(scratch, "corpus"))
            subprocess.run([sys.executable, "-m", "graphify", "build", root, "--quiet"], check=True)
        measure(root, options.runs)


if __name__ == "__main__":
    main()
