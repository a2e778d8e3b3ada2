import json
import re
import shutil

import pytest
from export_support import graphify, hostile_graph
from hypothesis import given, settings
from hypothesis import strategies as st
from sketch import Sketch
from support import write_tree
from vault_check import check, inline_tokens, read_page

from graphify.analyse.summary import analyse
from graphify.model.semantic import Findings
from graphify.render.deep_report import render_deep_report
from graphify.render.vault import notes
from graphify.render.vault.contents import Contents
from graphify.render.vault.folder import write_vault, write_wiki
from graphify.system.tokens import count_tokens


def draw(*edges):
    sketch = Sketch()
    for source, target in edges:
        sketch.edge(source, target)
    snapshot = sketch.snapshot()
    return Contents(snapshot, analyse(snapshot), Findings())


BASE = ("app.py::main", "store.py::Store.save"), ("app.py::main", "mail.py::Mailer.send")
MORE = (*BASE, ("jobs.py::nightly", "store.py::Store.load"))


def export(folder, edges=BASE):
    return write_vault(str(folder), draw(*edges), may_be_nested=True)


def state(folder):
    return {p: (p.read_bytes(), p.stat().st_mtime_ns) for p in folder.rglob("*") if p.is_file()}


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def test_a_build_writes_a_coloured_vault_and_the_wiki_has_the_same_pages(shop):
    graphify("build", "--obsidian")
    graphify("export", "wiki")
    vault = shop / "graphify-out/obsidian"
    assert check(vault) == check(shop / "graphify-out/wiki", wiki=True)
    properties, body = read_page(vault / "types/Order.md")
    assert (properties["type"], properties["language"]) == ("class", "python")
    assert properties["path"] == "shop/orders.py"
    assert "## Calls\n\n- [[types/Bus|Bus]]" in body
    assert "## Called by\n\n- [[files/routes.py|shop/routes.py]]" in body
    groups = json.loads((vault / ".obsidian/graph.json").read_text())["colorGroups"]
    assert f"tag:#{properties['tags'][1]}" in [group["query"] for group in groups]


def test_an_export_follows_edits_and_touches_only_what_changed(shop):
    vault = shop / "graphify-out/obsidian"
    graphify("export", "obsidian")
    before = state(vault)
    edit(shop / "shop/orders.py", "class Order", "\n\n\nclass Order")
    assert "(0 written, 0 removed)" in graphify("export", "obsidian")
    assert state(vault) == before
    (shop / "shop/mail.py").unlink()
    graphify("export", "obsidian")
    assert not (vault / "files/mail.py.md").exists()
    check(vault)


def test_a_new_edge_rewrites_the_pages_at_its_ends_and_leaves_the_third(tmp_path):
    export(tmp_path)
    before = state(tmp_path)
    export(tmp_path, [*BASE, ("mail.py::Mailer.send", "store.py::Store.save")])
    changed = {path.name for path, now in state(tmp_path).items() if before.get(path) != now}
    assert {"Mailer.md", "Store.md"} <= changed and "app.py.md" not in changed


def test_a_persons_pages_and_settings_survive(tmp_path):
    theirs = {
        "index.md": "My index",
        "types/store.md": b"Mine, in another case and not UTF-8: \xff",
        "files/old.md": "Mine too",
        ".obsidian/graph.json": '{"scale": 2, "colorGroups": []}',
    }
    before = state(write_tree(tmp_path, theirs))
    tally = export(tmp_path)
    shutil.copy(tmp_path / "types/Mailer.md", tmp_path / "types/Mailer 1.md")
    before |= {path: was for path, was in state(tmp_path).items() if " 1" in path.name}
    export(tmp_path, BASE[:1])
    assert before.items() <= state(tmp_path).items()
    assert tally.lacks_colours and tally.index.endswith("index (graphify).md")
    assert "[[types/Store (store)|Store]]" in (tmp_path / "files/app.py.md").read_text("utf-8")
    assert not (tmp_path / "types/Mailer.md").exists()


@pytest.mark.parametrize("newline", [b"\n", b"\r\n"])
def test_additions_anywhere_on_a_page_survive(tmp_path, newline):
    export(tmp_path)
    page = tmp_path / "types/Store.md"
    edit(page, 'type: "class"', "type: class\naliases:\n  - Depot")  # as Obsidian rewrites it
    edit(page, 'language: "python"', "language: mine")
    edit(page, "tags:\n", "tags:\n  - todo\n")
    edit(page, "# Store\n", "Above.\n# Store\n\nFirst.\n\nSecond.\n")
    edit(page, "- `save`\n", "- `save`\n  - is slow\n")
    page.write_bytes((page.read_bytes() + b"\nBelow [[Mine]].").replace(b"\n", newline))
    export(tmp_path, MORE)
    properties, body = read_page(page)
    assert (properties["aliases"], properties["language"]) == (["Depot"], "mine")
    assert "todo" in properties["tags"] and "graphify/type" in properties["tags"]
    assert body.startswith("Above.\n# Store\n\nFirst.\n\nSecond.\n")
    assert "- `save`\n  - is slow\n- `load`\n" in body and "jobs.py" in body
    assert body.endswith("-->\n\nBelow [[Mine]].")
    assert page.read_bytes().count(newline) == page.read_bytes().count(b"\n")
    assert export(tmp_path, MORE).written == 0


def test_notes_outlive_their_code_and_rejoin_it(tmp_path):
    export(tmp_path)
    page = tmp_path / "types/Mailer.md"
    edit(page, "# Mailer\n", "# Mailer\nAsk about retries.\n")
    tally = export(tmp_path, BASE[:1])
    properties, body = read_page(page)
    assert (tally.kept_for_notes, properties["tags"]) == (1, ["graphify/gone"])
    assert "Ask about retries." in body and "send" not in body
    export(tmp_path)
    body = read_page(page)[1]
    assert "Ask about retries." in body and "send" in body and "no longer" not in body


LINES = st.lists(st.sampled_from(["", "- a", "- b", "- c", "## d", "e"]), max_size=10)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(LINES, st.lists(LINES, max_size=3), st.lists(st.integers(0, 10), max_size=4))
def test_no_sequence_of_rewrites_loses_or_repeats_a_note(first, later, places):
    def compose(lines, additions):
        return notes.compose("p.md", "0" * 12, notes.Page({}, ["t"], lines), additions)

    lines = compose(first, notes.NO_ADDITIONS).split("\n")
    for number, place in enumerate(places):
        lines.insert(4 + place % (len(first) + 2), f"note {number}")
    text = "\n".join(lines)
    written = re.findall(r"note \d", text)
    for generated in later:
        text = compose(generated, notes.additions_to("p.md", text))
        assert re.findall(r"note \d", text) == written


def test_a_page_keeps_its_name_when_a_namesake_arrives(tmp_path):
    export(tmp_path)
    export(tmp_path, [*BASE, ("app.py::main", "cache.py::STORE.get")])
    assert read_page(tmp_path / "types/Store.md")[0]["path"] == "store.py"
    assert read_page(tmp_path / "types/STORE (cache).md")[0]["path"] == "cache.py"


def test_inside_a_vault_links_start_at_its_root_and_colours_come_on_request(tmp_path):
    groups = [{"query": "path:Diary"}, {"query": "tag:#graphify"}]
    write_tree(tmp_path, {".obsidian/graph.json": json.dumps({"scale": 2, "colorGroups": groups})})
    assert not export(tmp_path / "Code/shop").lacks_colours
    assert check(tmp_path)[1] > 0
    assert not (tmp_path / "Code/shop/.obsidian").exists()
    settings = json.loads((tmp_path / ".obsidian/graph.json").read_text())
    first, *ours, last = settings["colorGroups"]
    assert (settings["scale"], [first, last]) == (2, groups) and ours


def test_hostile_names_stay_text(tmp_path):
    graph = hostile_graph()
    write_vault(str(tmp_path / "vault"), Contents(*graph), may_be_nested=False)
    write_wiki(str(tmp_path / "wiki"), Contents(*graph))
    assert check(tmp_path / "vault") == check(tmp_path / "wiki", wiki=True)
    bodies = [read_page(page)[1] for page in tmp_path.glob("wiki/**/*.md")]
    for body in [*bodies, render_deep_report(*graph[1:]).decode()]:
        kinds = {token.type for token in inline_tokens(body)}
        assert kinds <= {"text", "code_inline", "link_open", "link_close", "softbreak"}
    for page in tmp_path.rglob("*.md"):
        text = page.read_text("utf-8")
        assert text.replace("\n", "").isprintable()
        assert not re.search(
            r"<%|<script|^- `\$?=|^`\$?=|^# heading", re.sub(r"\\.|`<s", "", text), re.M
        )
    assert write_vault(str(tmp_path / "vault"), Contents(*graph), may_be_nested=False).written == 0


def test_the_index_stays_small_whatever_the_names(tmp_path):
    parts = [f"{n}{'長x' * 40}/f.py::{'Q_9' * 30}{n}" for n in range(40)]
    export(tmp_path, [(f"{part}.go", f"{part.replace('f.py', 'g.py')}.run") for part in parts])
    assert 300 < count_tokens((tmp_path / "index.md").read_text("utf-8")) < 2000


def test_bad_destinations_are_explained(shop):
    assert "bus.py" in graphify("export", "obsidian", "shop/bus.py", status=1)
    graphify("export", "wiki", "pages")
    edit(shop / "pages/index.md", "graphify:1", "graphify:2")
    assert "a later version" in graphify("export", "wiki", "pages", status=1)


def test_a_planted_link_is_not_followed(shop, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    try:
        (shop / "graphify-out/obsidian").symlink_to(tmp_path / "elsewhere")
    except OSError:
        pytest.skip("links cannot be made here")
    assert "a link" in graphify("export", "obsidian", status=1)
    assert not list((tmp_path / "elsewhere").iterdir())


def test_data_is_listed_on_its_holders_page_with_its_notes(shop):
    source = "LIMIT = 3\n\n\nclass Tray:\n    depth = 1\n\n\nclass _Rack:\n    slots = 2\n"
    user = "from shop.tray import LIMIT, Tray\n\n\ndef fill(tray: Tray):\n    tray.depth = LIMIT\n"
    write_tree(shop, {"shop/tray.py": source, "shop/fill.py": user})
    graphify("note", "add", "depth", "in inches")
    graphify("export", "wiki")
    pages = {p.name: p.read_text("utf-8") for p in (shop / "graphify-out/wiki").rglob("*.md")}
    assert not {"depth.md", "LIMIT.md", "slots.md"} & pages.keys()
    assert "## Data\n\n- `depth`\n" in pages["Tray.md"] and "in inches" in pages["Tray.md"]
    assert "## Data\n\n- `LIMIT`\n- In `_Rack`, `slots`\n" in pages["tray.py.md"]
    assert "## Data written by\n\n- [shop/fill.py]" in pages["Tray.md"]
    assert "## Reads data of\n\n- [shop/tray.py]" in pages["fill.py.md"]
