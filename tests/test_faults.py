"""After any fault the outputs are whole or the message is clear, and the next build is right.

benchmarks/kills.py does the same at random moments.
"""

import contextlib
import os
import shutil
import signal
import sqlite3
import subprocess
import sys

import pytest
from support import GRAPHIFY, calls_in, indexed, run_cli, write_tree

from graphify.pipeline.run import build, stale_paths
from graphify.system.errors import GraphifyError

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals, links or limits")

OUTPUTS = "graph.json", "GRAPH_REPORT.md", "graph.html"
BEFORE = {"oven.py": "def heat(): ...\n", "cook.py": "from oven import heat\ndef bake(): heat()\n"}
EDIT = {"cook.py": "from oven import heat\ndef roast(): heat()\n"}

# Runs the command line, and does something the first time that an audited operation names a file.
SABOTAGE = """
import os, sys
event, name, action = sys.argv[1:4]
del sys.argv[1:4]
def audit(seen, arguments):
    global event
    if seen == event and any(str(argument).endswith(name) for argument in arguments):
        event = None
        exec(action)
sys.addaudithook(audit)
from graphify.cli.main import main
main()
"""


@pytest.fixture
def root(tmp_path):
    """A built tree, edited since."""
    root = write_tree(tmp_path / "project", BEFORE)
    build(str(root))
    write_tree(root, EDIT | {"graphify-out/notes.txt": "mine"})
    return root


def outputs(root):
    return {name: (root / "graphify-out" / name).read_bytes() for name in OUTPUTS}


def assert_next_build_is_right(root):
    build(str(root))
    assert calls_in(root / "graphify-out") == {"roast -> heat"}
    fresh = write_tree(root.parent / "fresh" / root.name, BEFORE | EDIT)
    build(str(fresh))
    assert outputs(root) == outputs(fresh)
    assert (root / "graphify-out/notes.txt").read_text() == "mine"
    assert not list((root / "graphify-out").glob("*.tmp"))


def sabotaged(root, event, name, action, *options):
    command = [sys.executable, "-P", "-c", SABOTAGE, event, name, action, "build", *options]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True, timeout=300)
    assert "Traceback" not in done.stderr, done.stderr
    return done


@posix
@pytest.mark.parametrize("output", OUTPUTS)
def test_sigkill_just_before_an_output_is_replaced(root, output):
    before = outputs(root)
    done = sabotaged(root, "os.rename", output, "os.kill(os.getpid(), 9)")
    assert done.returncode == -signal.SIGKILL
    assert outputs(root)[output] == before[output]
    assert_next_build_is_right(root)


def test_ctrl_c(root):
    done = sabotaged(root, "os.rename", "graph.json", "raise KeyboardInterrupt", "--force")
    assert done.returncode != 0
    assert_next_build_is_right(root)


@posix
@pytest.mark.parametrize(
    ("room", "options"), [(0, []), (20_000, ["--force"]), (400_000, [])], ids=str
)
def test_a_full_disk(root, room, options):
    before = outputs(root)
    limit = f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room}))"
    done = sabotaged(root, "open", ".lock", limit, *options)
    assert done.returncode == 1
    assert len(done.stderr.splitlines()) == 1 and "graphify-out" in done.stderr
    assert outputs(root)["graph.html"] == before["graph.html"]
    assert calls_in(root / "graphify-out") in ({"bake -> heat"}, {"roast -> heat"})
    assert_next_build_is_right(root)


def test_a_file_that_changes_during_a_build_is_not_dropped(root):
    write_tree(root, {"cook.py": "def other(): ...\n"})
    edit = f"open('cook.py', 'w').write({EDIT['cook.py']!r})"
    assert sabotaged(root, "os.rename", "graph.json", edit).returncode == 0
    assert stale_paths(str(root), str(root / "graphify-out")) == ["cook.py"]
    assert_next_build_is_right(root)


@pytest.mark.skipif(sys.platform != "linux", reason="only a forked worker inherits the sabotage")
def test_a_file_that_vanishes_during_a_build(root):
    write_tree(root, {"brief.py": "def brief(): ...\n"})
    assert sabotaged(root, "open", "brief.py", "os.unlink('brief.py')").returncode == 0
    assert_next_build_is_right(root)
    assert indexed(root / "graphify-out").skipped == []


def test_builds_at_once(root):
    options = [], ["--force"], ["--index-only"]
    builds = [subprocess.Popen([*GRAPHIFY, "build", "--quiet", *o], cwd=root) for o in options]
    while any(running.poll() is None for running in builds):
        assert calls_in(root / "graphify-out") in ({"bake -> heat"}, {"roast -> heat"})
        with contextlib.suppress(subprocess.TimeoutExpired):
            max(builds, key=lambda running: running.returncode is None).wait(0.01)
    assert [running.returncode for running in builds] == [0, 0, 0]
    assert_next_build_is_right(root)


def sql(statement):
    def damage(path):
        with contextlib.closing(sqlite3.connect(path)) as db, db:
            db.execute(statement)

    return damage


def overwrite_tail(path):
    data = path.read_bytes()
    path.write_bytes(data[:24576].ljust(len(data), b"\xff"))


DAMAGE = {
    "junk": lambda path: path.write_bytes(b"junk" * 2000),
    "empty": lambda path: path.write_bytes(b""),
    "cut short": lambda path: os.truncate(path, path.stat().st_size // 2),
    "bad pages": overwrite_tail,
    "newer": sql("PRAGMA user_version = 9999"),
    "lost table": sql("DROP TABLE edges"),
    "bad facts": sql("UPDATE facts SET data = x'c1c1'"),
    "gone": os.unlink,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_or_newer_index_is_replaced(root, damage):
    DAMAGE[damage](root / "graphify-out/index.db")
    assert_next_build_is_right(root)


@pytest.mark.parametrize("damage", ["junk", "bad pages"])
def test_status_names_a_damaged_index(root, damage):
    DAMAGE[damage](root / "graphify-out/index.db")
    done = run_cli("status", root)
    assert done.returncode == 1 and "graphify build" in done.stderr


def test_a_deleted_or_spoilt_output_comes_back(root):
    build(str(root))
    (root / "graphify-out/graph.html").unlink()
    assert_next_build_is_right(root)
    (root / "graphify-out/graph.json").write_text("<<<<<<< HEAD")
    assert_next_build_is_right(root)


@posix
def test_planted_links_in_the_output_folder_write_nothing_outside_it(root, tmp_path):
    out = root / "graphify-out"
    names = {*os.listdir(out), "index.db-wal", "index.db-shm", "index.db-journal"} - {"notes.txt"}
    victims = write_tree(tmp_path / "victims", dict.fromkeys(names, "precious"))
    for name in names:
        (out / name).unlink(missing_ok=True)
        (out / name).symlink_to(victims / name)
    assert_next_build_is_right(root)
    assert {p.name: p.read_text() for p in victims.iterdir()} == dict.fromkeys(names, "precious")


@posix
def test_an_output_folder_that_is_a_planted_link_is_refused(tmp_path):
    victims = write_tree(tmp_path / "victims", {"graph.json": "precious"})
    root = write_tree(tmp_path / "project", BEFORE)
    (root / "graphify-out").symlink_to(victims)
    with pytest.raises(GraphifyError, match="graphify-out"):
        build(str(root))
    assert os.listdir(victims) == ["graph.json"]


def test_an_index_that_came_with_the_repository_is_not_believed(root, tmp_path):
    build(str(root))
    clone = shutil.copytree(root, tmp_path / "clone" / root.name)
    sql("UPDATE symbols SET name = 'planted'")(clone / "graphify-out/index.db")
    assert_next_build_is_right(clone)


def test_a_folder_in_the_place_of_an_output_is_named(root):
    (root / "graphify-out/graph.json").unlink()
    (root / "graphify-out/graph.json").mkdir()
    with pytest.raises(GraphifyError, match="graph"):
        build(str(root))
