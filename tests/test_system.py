"""The atomic write and the token estimate."""

import os
import sys

import pytest

from graphify.system.files import replace_file
from graphify.system.tokens import count_tokens


def test_a_failed_write_leaves_the_old_file_and_no_other(tmp_path, monkeypatch):
    def fail(_):
        raise OSError("disk full")

    (path := tmp_path / "a").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError, match="disk full"):
        replace_file(str(path), b"new")
    assert [(each.name, each.read_bytes()) for each in tmp_path.iterdir()] == [("a", b"old")]


@pytest.mark.skipif(sys.platform == "win32", reason="needs modes")
def test_a_file_is_private_until_it_has_its_mode(tmp_path, monkeypatch):
    modes = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: modes.append(os.fstat(descriptor).st_mode))
    assert replace_file(str(tmp_path / "a"), b"secret", mode=0o750)
    modes.append((tmp_path / "a").stat().st_mode)
    assert [mode & 0o777 for mode in modes] == [0o600, 0o750]


@pytest.mark.parametrize(("text", "tokens"), [("", 0), ("a", 1), ("a" * 27, 11), ("保存", 3)])
def test_tokens_are_estimated_from_bytes_and_rounded_up(text, tokens):
    assert count_tokens(text) == tokens
