"""What can be said of graph.html, and of `graphify open`, without a browser."""

import re
import shutil
import webbrowser

import pytest
from click.testing import CliRunner
from page_support import analysis_of, shop, snapshot_of
from support import run_cli, write_tree

from graphify.cli.opening import open_page
from graphify.render.page import render_page
from graphify.render.page.bundle import bundle

TREE = {
    "store.py": "class Store:\n    def save(self): ...\n",
    "app.py": "from store import Store\ndef save():\n    Store().save()\n",
}


def test_the_page_forbids_the_network_and_carries_the_licence():
    page = render_page(*shop()).decode()
    policy = re.search(r'Content-Security-Policy" content="([^"]*)"', page)
    assert policy.start() < page.index("<style>")
    assert policy[1].startswith("default-src 'none';")
    assert not re.search(r"unsafe|http|\*|'self'", policy[1])
    assert "Almende B.V" in page and "vis.js may be distributed under either license" in page
    assert "sourceMappingURL" not in page


def test_repository_text_cannot_open_or_close_a_tag():
    files = {"</script><b>.py": (101, "f<!--<script>")}
    page = render_page(
        snapshot_of(files, []), analysis_of(files, {1: "<svg onload>", 101: "<svg onload>"})
    )
    assert page.count(b"</script>") == 3
    assert not re.search(rb"<b>\.py|f<!--|<svg onload>", page)


def test_modules_are_bundled_once_each_and_before_their_importers():
    modules = {
        "main.js": 'import { a } from "./x/a.js";\nimport {\n  b,\n} from "./b.js";\na(b);\n',
        "x/a.js": 'import { b } from "../b.js";\nexport function a() {}\n',
        "b.js": "export const b = 1;\nconst unseen = 2;\n",
    }
    script = bundle("main.js", modules.__getitem__)
    assert re.findall(r'^modules\["(.*)"\] =', script, re.M) == ["b.js", "x/a.js", "main.js"]
    assert re.findall(r"return \{ (.*) \}", script) == ["b", "a", ""]
    assert "import" not in script and "export" not in script


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    root = write_tree(tmp_path_factory.mktemp("built"), TREE)
    assert run_cli("build", root).returncode == 0
    return root


@pytest.fixture
def opened(monkeypatch):
    """The addresses given to a desktop's launcher."""
    urls = []
    monkeypatch.setattr(webbrowser, "open", lambda url: urls.append(url) or True)
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.delenv("BROWSER", raising=False)
    return urls


def open_in(root, *args):
    return CliRunner().invoke(open_page, [*args, "--graph", str(root)])


def test_the_page_is_the_same_in_any_folder(built, tmp_path):
    other = write_tree(tmp_path / "another name", TREE)
    run_cli("build", other, env={"PYTHONHASHSEED": "7"})
    page = "graphify-out/graph.html"
    assert (other / page).read_bytes() == (built / page).read_bytes()


def test_open_shows_the_map(built, opened):
    assert open_in(built).exit_code == 0
    assert opened == [(built / "graphify-out/graph.html").as_uri()]


def test_open_forwards_to_a_symbol_because_launchers_drop_fragments(built, opened):
    result = open_in(built, "Store.save")
    assert result.stdout.endswith("graph.html#view=focus&at=store.py::Store.save@2\n")
    forwarder = built / "graphify-out/graph-link.html"
    assert opened == [forwarder.as_uri()]
    assert 'url=graph.html#view=focus&amp;at=store.py::Store.save@2"' in forwarder.read_text()


def test_a_chosen_browser_gets_the_address_itself(built, opened, monkeypatch):
    monkeypatch.setenv("BROWSER", "firefox")
    open_in(built, "app.py")
    assert opened[0].endswith("graph.html#view=inside&at=app.py")


@pytest.mark.parametrize(("name", "status"), [("save", 3), ("nothing_like_it", 4)])
def test_open_does_not_guess(built, opened, name, status):
    result = open_in(built, name)
    assert (result.exit_code, opened) == (status, [])
    assert name in result.stderr


def test_open_brings_the_page_up_to_date(built, tmp_path):
    root = write_tree(shutil.copytree(built, tmp_path / "copy"), {"new.py": "def fresh(): ...\n"})
    assert run_cli("find", "fresh", cwd=root).returncode == 0  # updates the index alone
    assert run_cli("open", "fresh", "--no-browser", cwd=root).returncode == 0
    assert '"fresh"' in (root / "graphify-out/graph.html").read_text(encoding="utf-8")


def test_open_without_an_index_says_how_to_make_one(tmp_path):
    done = run_cli("open", cwd=tmp_path)
    assert done.returncode == 1 and "graphify build" in done.stderr
