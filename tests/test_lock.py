"""One writer at a time, and no lock outlives its holder."""

import errno
import os
import shutil
import subprocess
import sys
import threading

import pytest

from graphify.store.lock import LOCK, writer_lock
from graphify.system.errors import GraphifyError

HOLDER = """
import os, sys
from graphify.store.lock import writer_lock
with writer_lock(sys.argv[1]):
    print(flush=True)
    sys.stdin.read()
"""
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs fork, flock or links")


def test_a_second_writer_waits_until_the_first_dies(tmp_path):
    with subprocess.Popen([sys.executable, "-c", HOLDER, tmp_path], **PIPES) as holder:
        holder.stdout.readline()
        waited = []
        with writer_lock(str(tmp_path), lambda: waited.append(holder.kill())):
            assert len(waited) == 1


@posix_only
def test_a_forked_worker_does_not_keep_its_dead_parents_lock(tmp_path):
    forking = HOLDER.replace("    print(", "    os.fork() or print(")
    with subprocess.Popen([sys.executable, "-c", forking, tmp_path], **PIPES) as holder:
        holder.stdout.readline()
        holder.kill()
        holder.wait()  # its child lives on, until its input is closed
        with writer_lock(str(tmp_path), lambda: pytest.fail("it waited")):
            assert (tmp_path / LOCK).exists()


@posix_only
def test_it_waits_for_the_plain_flock_that_the_first_release_takes(tmp_path):
    import fcntl

    with open(tmp_path / LOCK, "wb") as held:
        fcntl.flock(held, fcntl.LOCK_EX)
        with writer_lock(str(tmp_path), held.close):
            assert held.closed


@posix_only
def test_a_folder_that_is_deleted_during_the_wait_is_made_again(tmp_path):
    out = tmp_path / "out"
    deleting = threading.Timer(0.05, shutil.rmtree, [out, True])
    with subprocess.Popen([sys.executable, "-c", HOLDER, out], **PIPES) as holder:
        holder.stdout.readline()
        with writer_lock(str(out), deleting.start):
            deleting.join()
            assert holder.poll() is None


@posix_only
@pytest.mark.parametrize("number", [errno.ENOLCK, errno.ENOSYS])
def test_a_file_system_without_locks_is_written_all_the_same(tmp_path, monkeypatch, number):
    def refuse(*_):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr("fcntl.flock", refuse)
    with writer_lock(str(tmp_path)):
        assert (tmp_path / LOCK).read_bytes() == b""


def test_a_released_lock_is_free_at_once(tmp_path):
    for _ in range(2):
        with writer_lock(str(tmp_path / "new"), lambda: pytest.fail("it waited")):
            assert (tmp_path / "new" / LOCK).exists()


@posix_only
def test_a_planted_link_creates_nothing_elsewhere(tmp_path):
    (tmp_path / LOCK).symlink_to(tmp_path / "victim")
    with writer_lock(str(tmp_path)):
        assert not (tmp_path / "victim").exists()


def test_an_impossible_folder_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(GraphifyError, match="cannot write"), writer_lock(str(tmp_path / "file")):
        pass
