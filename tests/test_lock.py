"""One writer at a time, and no lock outlives its holder."""

import subprocess
import sys

import pytest

from graphify.store.lock import LOCK, writer_lock
from graphify.system.errors import GraphifyError

HOLDER = """
import sys
from graphify.store.lock import writer_lock
with writer_lock(sys.argv[1]):
    print(flush=True)
    input()
"""


def test_a_second_writer_waits_until_the_first_dies(tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", HOLDER, tmp_path], **pipes) as holder:
        holder.stdout.readline()
        waited = []
        with writer_lock(str(tmp_path), lambda: waited.append(holder.kill())):
            assert len(waited) == 1


def test_a_released_lock_is_free_at_once(tmp_path):
    for _ in range(2):
        with writer_lock(str(tmp_path / "new"), lambda: pytest.fail("it waited")):
            assert (tmp_path / "new" / LOCK).exists()


@pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links")
def test_a_planted_link_creates_nothing_elsewhere(tmp_path):
    (tmp_path / LOCK).symlink_to(tmp_path / "victim")
    with writer_lock(str(tmp_path)):
        assert not (tmp_path / "victim").exists()


def test_an_impossible_folder_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(GraphifyError, match="cannot write"), writer_lock(str(tmp_path / "file")):
        pass
