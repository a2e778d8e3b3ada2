"""The manual is true, and the public surface changes only on purpose."""

import re
import shlex

from commands_page import commands_page
from public_surface import PAGE, PINNED, public_surface
from support import REPOSITORY, make_repository, run_cli, write_tree

ADVICE = "if this change is meant, run `python tests/public_surface.py`"
# What the README's examples speak of.
PROJECT = {
    "src/store.py": "class Store:\n    stock = 0\n    def save(self): self.stock += 1\n",
    "src/shop.py": "from store import Store\ndef buy():\n    Store().save()\n",
    "tests/test_shop.py": "from shop import buy\ndef test_buy():\n    buy()\n",
}


def test_the_page_of_commands_is_current():
    assert PAGE.read_text("utf-8") == commands_page(), ADVICE


def test_the_public_surface_is_as_pinned(tmp_path):
    assert public_surface(tmp_path).splitlines() == PINNED.read_text("utf-8").splitlines(), ADVICE


def readme_commands():
    blocks = re.findall(r"(?s)```sh\n(.*?)```", (REPOSITORY / "README.md").read_text("utf-8"))
    for line in "".join(blocks).splitlines():
        for command in line.split("&&"):
            words = shlex.split(command, comments=True)
            if words and words[0].rpartition("/")[2] == "graphify":
                yield words[1:]


def test_the_readmes_commands_work(tmp_path):
    root, home = make_repository(tmp_path / "project", PROJECT), write_tree(tmp_path / "home", {})
    folders = "HOME USERPROFILE CLAUDE_CONFIG_DIR XDG_STATE_HOME XDG_CACHE_HOME LOCALAPPDATA"
    printed = {}
    for words in readme_commands():
        done = run_cli(*words, cwd=root, env=dict.fromkeys(folders.split(), home))
        assert done.returncode == 0, (words, done.stderr)
        printed[words[0]] = done.stdout
    assert (root / "graphify-out/GRAPH_REPORT.md").exists()
    assert "src/shop.py:3" in printed["callers"]
    assert "src/store.py:3" in printed["uses"]
    assert "tests/test_shop.py" in printed["affected"]
