"""A fault in a worker costs one item, however the workers are started."""

import math
import os
import signal
import subprocess
import sys
import time

import pytest
from support import wait_until, write_tree

from graphify.system.errors import GraphifyError
from graphify.workers import default_jobs, process, run_tasks

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")

# Under pytest there may be other threads, which rule out forking, so these run as a user's script.
SCRIPT = """
import os, sys, threading, time
from graphify.workers import process, run_tasks
print("main ran", flush=True)
if sys.argv[1] == "spawn":
    threading.Thread(target=time.sleep, args=(999,), daemon=True).start()
assert process.can_fork() == (sys.argv[1] == "fork")
try:
    for item, result in run_tasks(eval, sys.argv[3:], jobs=2, deadline=float(sys.argv[2])):
        print(item, "=>", getattr(result, "reason", result), flush=True)
except KeyboardInterrupt:
    print("interrupted")
"""
OS = "__import__('os')"


@pytest.fixture(params=["fork", "spawn"] if sys.platform == "linux" else ["spawn"])
def start(request, tmp_path):
    script = write_tree(tmp_path, {"script.py": SCRIPT}) / "script.py"
    return lambda deadline, *items: subprocess.Popen(
        [sys.executable, script, request.param, str(deadline), *items],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    )


def answers(running):
    first, *lines = running.communicate()[0].splitlines()
    assert first == "main ran"
    return sorted(tuple(line.split(" => ")) for line in lines)


@posix
def test_each_fault_costs_one_item(start):
    expected = {str(number): str(number) for number in range(40)}
    expected |= {
        "1/0": "ZeroDivisionError: division by zero",
        f"{OS}.abort()": "crashed its worker process (SIGABRT)",
        f"{OS}._exit(7)": "crashed its worker process (exit status 7)",
        f"{OS}.kill({OS}.getpid(), 9)": "crashed its worker process (SIGKILL)",
        "sum(range(10**15))": "took more than 0.4 seconds",
        "__import__('time').sleep(999)": "took more than 0.4 seconds",
        "print('noise')": "None",
    }
    if sys.platform == "linux":
        expected["len(bytes(3 << 30))"] = "ran out of memory"
    items = sorted(expected, key=lambda item: item[::-1])
    assert answers(start(0.4, *items)) == sorted(expected.items())


@posix
def test_an_item_whose_worker_was_killed_from_outside_is_tried_again(start, tmp_path):
    mark = repr(str(tmp_path / "killed"))
    item = f"{OS}.path.exists({mark}) or {OS}.mkdir({mark}) or {OS}.kill({OS}.getpid(), 9)"
    assert answers(start(60, item)) == [(item, "True")]


def test_time_spent_waiting_is_not_held_against_an_item():
    assert list(run_tasks(time.sleep, [1.2], jobs=1, deadline=1)) == [(1.2, None)]


@posix
@pytest.mark.parametrize("ending", ["SIGKILL", "Ctrl-C"])
def test_workers_end_with_their_parent(start, tmp_path, ending):
    pids = write_tree(tmp_path / "pids", {})
    item = f"{OS}.mkdir('{pids}/%d' % {OS}.getpid()) or __import__('time').sleep(999)"
    running = start(999, item, item)
    wait_until(lambda: len(os.listdir(pids)) == 2)
    if ending == "SIGKILL":
        running.kill()
    else:
        os.killpg(running.pid, signal.SIGINT)
    assert running.communicate()[0] == "main ran\n" + "interrupted\n" * (ending == "Ctrl-C")
    wait_until(lambda: not any(map(is_running, os.listdir(pids))))


def is_running(pid):
    if sys.platform != "linux":
        return subprocess.run(["ps", "-p", pid], capture_output=True).returncode == 0
    try:
        with open(f"/proc/{pid}/stat") as file:
            return file.read().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


def test_large_items_and_results_do_not_deadlock():
    items = [bytes([number]) * 300_000 for number in range(60)]
    assert dict(run_tasks(bytes.upper, items, jobs=2, deadline=None)) == {
        item: item.upper() for item in items
    }


def test_setup_runs_in_each_spawned_worker(tmp_path, monkeypatch):
    monkeypatch.setattr(process, "can_fork", lambda: False)
    write_tree(tmp_path, {"a": "", "b": ""})
    found = run_tasks(
        os.path.exists, "abc", jobs=2, deadline=60, setup=os.chdir, setup_args=(tmp_path,)
    )
    assert dict(found) == {"a": True, "b": True, "c": False}


def test_a_failed_setup_is_an_error():
    with pytest.raises(GraphifyError, match="could not start: ValueError"):
        list(run_tasks(abs, [1], jobs=1, deadline=None, setup=math.sqrt, setup_args=(-1,)))


def test_no_items_need_no_workers():
    assert list(run_tasks(abs, [], jobs=4, deadline=None, setup=os.abort)) == []


def test_the_number_of_workers_can_be_set(monkeypatch):
    monkeypatch.setenv("GRAPHIFY_MAX_WORKERS", "3")
    assert default_jobs() == 3
    monkeypatch.setenv("GRAPHIFY_MAX_WORKERS", "many")
    with pytest.raises(GraphifyError, match="GRAPHIFY_MAX_WORKERS"):
        default_jobs()


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
def test_work_beside_a_block_gives_its_result_whatever_befalls_the_worker():
    script = """
import os
from graphify.workers import beside
parent = os.getpid()
for fault, jobs in ("0", 2), ("0", 1), ("1 / 0", 2), ("os.kill(os.getpid(), 9)", 2):
    with beside(lambda: os.getpid() == parent or eval(fault), jobs=jobs) as result:
        print(result())
"""
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.split() == ["0", "True", "True", "True"]


def test_a_user_facing_error_ends_the_run():
    task = "from graphify.system.errors import GraphifyError; raise GraphifyError('a bad query')"
    with pytest.raises(GraphifyError, match="a bad query"):
        list(run_tasks(exec, [task], jobs=1, deadline=None))
