"""A small repository, of each test's own, to write notes in."""

import pytest
from support import make_repository

import graphify

STORE = """\
class Store:
    def flush(self):
        for block in self.pending:
            self.disk.write(block, sync=True)
        self.pending = []

    def close(self):
        self.disk.release()


def limit():
    return 10
"""


@pytest.fixture
def root(tmp_path):
    files = {"store.py": STORE, "app.py": "import store\n\n\ndef main():\n    store.limit()\n"}
    return make_repository(tmp_path / "shop", files | {".gitignore": "graphify-out/\n"})


@pytest.fixture
def graph(root):
    return graphify.build(root, jobs=1)


@pytest.fixture
def edit(root):
    def replace(path, old, new):
        text = (root / path).read_text(encoding="utf-8")
        assert old in text
        (root / path).write_text(text.replace(old, new), encoding="utf-8")

    return replace
