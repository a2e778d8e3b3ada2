import pytest
from export_support import SHOP, graphify
from support import write_tree


@pytest.fixture
def shop(tmp_path, monkeypatch):
    """A built project, which is the current folder."""
    monkeypatch.chdir(write_tree(tmp_path / "shop", SHOP))
    graphify("build", "--jobs", 1)
    return tmp_path / "shop"
