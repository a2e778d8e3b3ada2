"""graph.html in a real browser, offline. Any console message, error or request fails a test."""

import random
import struct
from urllib.parse import quote

import pytest
from msgspec.structs import replace
from page_support import Explorer, analysis_of, chromium, shop, snapshot_of
from support import run_cli, write_tree

from graphify.render.page import render_page

CHARGE = "view=focus&at=orders/pay.py::charge"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def tab(browser):
    context = browser.new_context(offline=True, viewport={"width": 1300, "height": 800})
    context.set_default_timeout(60_000)
    return Explorer(context.new_page())


@pytest.fixture
def explorer(tab):
    yield tab
    faults, tab.faults = tab.faults, []
    assert faults == []


def write_page(folder, snapshot, analysis):
    write_tree(folder, {"graphify-out/graph.html": render_page(snapshot, analysis)})
    return folder / "graphify-out" / "graph.html"


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    return write_page(tmp_path_factory.mktemp("pages") / "my shop", *shop())


@pytest.fixture(scope="module")
def crowded(tmp_path_factory):
    """Twenty subsystems in a tangle; the first holds 500 files, which all call one function."""
    chance = random.Random(1)
    homes = [101] * 500 + [100 * (2 + n % 19) + 1 for n in range(100)]
    files = {f"part{at}/file{n}.py": (at, f"work{n}") for n, at in enumerate(homes)}
    pairs = [(n, 0) for n in range(1, 500)]
    pairs += [chance.sample(range(480, 600), 2) for _ in range(900)]
    edges = [(f"work{a}", "calls", f"work{b}") for a, b in pairs]
    names = {n: f"subsystem {n}" + ", and more" * (n % 4) for n in range(1, 21)}
    names |= {100 * n + 1: f"feature {n}" for n in range(1, 21)}
    folder = tmp_path_factory.mktemp("crowded")
    return write_page(folder, snapshot_of(files, edges), analysis_of(files, names))


def test_it_opens_as_a_map_of_sized_subsystems_and_weighted_arrows(explorer, page):
    explorer.open(page)
    assert explorer.titles() == {"web", "orders", "storage"}
    assert explorer.card("orders")["height"] > explorer.card("web")["height"]
    assert explorer.card("web")["y"] < explorer.card("orders")["y"]
    assert explorer.arrows()["web", "orders"]["label"] == "4"
    assert explorer.text("h1") == "my shop"
    assert "75% of calls" in explorer.text("#panel")


def test_a_tangled_map_is_tidy_and_the_same_each_time(explorer, crowded):
    first = explorer.open(crowded).cards(), explorer.arrows()
    assert len(first[0]) == 20
    assert explorer.overlaps() == []
    assert f"Showing {len(first[1])} of " in explorer.text("#notes")
    explorer.page.reload()
    assert (explorer.settle().cards(), explorer.arrows()) == first


def test_drilling_down_and_coming_back(explorer, page):
    assert explorer.open(page).click("orders").titles("area") == {"baskets", "payment"}
    assert explorer.titles("outside") == {"web", "storage"}
    assert explorer.click("baskets").titles("area") == {"basket.py", "prices.py"}
    assert explorer.click("basket.py").titles("area") == {"Basket"}
    assert explorer.click("Basket").titles("subject") == {"Basket"}
    assert explorer.follow("Inside").titles("area") == {"total", "close"}
    assert explorer.texts("#trail li") == ["my shop", "orders", "baskets", "basket.py", "Basket"]
    assert explorer.back().back().text("h1") == "basket.py"
    assert explorer.press("Escape").text("h1") == "baskets"
    assert explorer.follow("my shop", "#trail").titles() == {"web", "orders", "storage"}


def test_a_subsystem_of_one_feature_opens_at_its_files(explorer, page):
    assert explorer.open(page).click("storage").titles("area") == {"store.py", "disk.py"}


def test_a_double_click_goes_down_one_level(explorer, tmp_path):
    files = {"a.py": (101, "f")}
    page = write_page(tmp_path, snapshot_of(files, []), analysis_of(files, {1: "a", 101: "a"}))
    card = explorer.open(page).card("a")
    explorer.page.mouse.dblclick(card["x"], card["y"], delay=60)
    assert explorer.settle().text("h1") == "a"


def test_what_is_folded_away_is_said_and_unfolds_to_a_limit(explorer, crowded):
    explorer.open(crowded, "view=map&at=1")
    assert "The 16 most connected of 500 files" in explorer.text("#notes")
    assert len(explorer.click("+ 484 more files").cards("area")) == 40
    explorer.open(crowded, "view=map&at=1" + "&open=more" * 9)
    assert len(explorer.cards("area")) == 240
    assert explorer.overlaps() == []
    explorer.open(crowded, "view=focus&at=part101/file0.py::work0")
    assert len(explorer.click("+ 488 more").cards("symbol")) == 31


def test_an_arrow_lists_the_calls_behind_it_and_its_link_can_be_shared(explorer, page):
    explorer.open(page).click(explorer.arrows()["web", "orders"])
    explorer.page.reload()
    assert explorer.settle().text("h1") == "web → orders"
    assert explorer.texts(".site") == [
        "checkout calls Basket.closeweb/views.py:11",
        "checkout calls Basket.totalweb/views.py:11",
        "refund calls chargeweb/views.py:21",
        "submit calls chargeweb/cart.js:11",
    ]
    assert explorer.press("Escape").text("h1") == "my shop"


def test_search_is_worked_from_the_keyboard(explorer, page):
    explorer.open(page).press("/").type("save")
    assert explorer.texts("#search-results .name") == ["Store.save", "DiskStore.save"]
    assert explorer.press("ArrowDown", "Enter").titles("subject") == {"DiskStore.save"}


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("CHARGE", ["charge"]),
        ("Basket::total", ["Basket.total"]),
        ("disk save", ["DiskStore.save"]),
        ("prcof", ["price_of"]),
        ("pay.py", ["pay.py"]),
        ("payment", ["payment"]),
        ("[(*\\", []),
    ],
)
def test_search_puts_the_likeliest_first(explorer, page, query, first):
    explorer.open(page).press("Control+k").type(query)
    assert explorer.texts("#search-results .name")[:1] == first
    explorer.press("Escape")


def test_focus_has_callers_left_and_callees_right_and_expands(explorer, page):
    explorer.open(page, CHARGE)
    assert explorer.titles("symbol") == {"refund", "submit", "Basket.close", "Store.save"}
    assert "checkout" in explorer.click(explorer.card("Basket.close")["handle"]).titles()
    across = [explorer.card(t)["x"] for t in ("checkout", "Basket.close", "charge", "Store.save")]
    assert across == sorted(set(across))
    assert explorer.overlaps() == []
    assert "checkout" not in explorer.click(explorer.card("Basket.close")["handle"]).titles()


def test_focus_has_bases_above_and_callers_through_them(explorer, page):
    explorer.open(page, "view=focus&at=storage/disk.py::DiskStore.save")
    assert explorer.card("Store.save")["y"] < explorer.card("DiskStore.save")["y"]
    assert explorer.arrows()["charge", "DiskStore.save"]["style"] == "indirect"
    explorer.click("Store.save")
    assert explorer.card("Store.save")["y"] < explorer.card("DiskStore.save")["y"]


def test_the_panel_describes_a_symbol_and_links_to_the_editor(explorer, page):
    panel = explorer.open(page, CHARGE).text("#panel")
    for fact in "def charge(order)", "About charge.", "inferred", "1 of 4 calls is not known":
        assert fact in panel
    link = explorer.page.get_by_role("link", name="orders/pay.py:10", exact=True)
    folder = page.parent.parent.as_uri().removeprefix("file://")
    assert link.get_attribute("href") == f"vscode://file{folder}/orders/pay.py:10"
    assert explorer.follow("refund", "#panel").text("h1") == "refund"


def test_a_path_follows_calls_and_overrides(explorer, page):
    explorer.open(page).follow("Path", "#views").type("checkout").press("Enter")
    explorer.type("write").press("Enter")
    chain = sorted((card for card in explorer.cards() if card["marked"]), key=lambda c: c["y"])
    titles = [card["title"] for card in chain]
    assert titles == ["checkout", "Basket.close", "charge", "DiskStore.save", "write"]
    assert explorer.arrows()["charge", "DiskStore.save"]["label"] == "through Store.save"


def test_a_super_call_does_not_lead_to_a_sibling(explorer, tmp_path):
    files = {"a.py": (101, "Base", "Base.f", "Left", "Left.f", "Right", "Right.f")}
    edges = [(f"{side}.f", "overrides", "Base.f") for side in ("Left", "Right")]
    snapshot = snapshot_of(files, [*edges, ("Left.f", "calls", "Base.f")])
    page = write_page(tmp_path, snapshot, analysis_of(files, {1: "a", 101: "a"}))
    explorer.open(page, "view=path&at=a.py::Left.f&to=a.py::Right.f")
    assert "No known chain leads either way" in explorer.text("#notes")
    assert explorer.open(page, "view=impact&at=a.py::Right.f").titles() == {"Right.f"}


@pytest.mark.parametrize(
    ("start", "end", "verdict"),
    [
        ("storage/disk.py::write", "orders/pay.py::charge", "A chain of uses of 2 steps"),
        ("orders/prices.py::price_of", "web/views.py::checkout", "In the other direction"),
        ("web/cart.js::submit", "web/views.py::checkout", "Ignoring direction"),
        ("web/cart.js::submit", "storage/disk.py::unused", "No known edges connect them"),
        ("orders/basket.py::Basket", "orders/basket.py::Basket.total", "calls of 1 step."),
    ],
)
def test_a_path_says_what_kind_it_is(explorer, page, start, end, verdict):
    assert verdict in explorer.open(page, f"view=path&at={start}&to={end}").text("#panel")


def test_impact_spreads_step_by_step_and_lights_the_map(explorer, page):
    explorer.open(page, "view=focus&at=orders/prices.py::price_of").follow("Impact")
    assert explorer.titles("symbol") == {"Basket.total", "Basket.close", "checkout"}
    assert explorer.follow("1 step").titles("symbol") == {"Basket.total"}
    explorer.follow("All", ".tabs >> nth=1").follow("On the map")
    lit = {card["title"]: card["caption"] for card in explorer.cards() if card["marked"]}
    assert lit == {"orders": "2 affected", "web": "1 affected"}


@pytest.mark.parametrize(
    ("label", "change"),
    [
        ("Tests", {"test_charge"}),
        ("Possible", {"maybe"}),
        ("Inferred", {"Store.save"}),
        ("javascript", {"submit"}),
        ("Calls", {"refund", "submit", "Basket.close", "Store.save"}),
    ],
)
def test_a_filter_changes_the_picture_and_back_undoes_it(explorer, page, label, change):
    before = explorer.open(page, CHARGE).titles()
    assert "The filters hide 2 neighbours" in explorer.text("#notes")
    explorer.page.get_by_role("button", name="Filters").click()
    box = explorer.page.get_by_role("checkbox", name=label).first
    was_checked = box.is_checked()
    box.click()
    assert explorer.settle().titles() ^ before == change
    assert explorer.back().titles() == before
    assert box.is_checked() == was_checked
    explorer.press("Escape")


def test_god_nodes_surprises_and_cycles_are_one_click_away(explorer, page):
    assert explorer.open(page).follow("God nodes").titles() == {"Store"}
    assert list(explorer.follow("Surprises").arrows()) == [("write", "refund")]
    assert "web is above" in explorer.text("#panel")
    arrows = explorer.follow("Cycles").arrows()
    assert {ends: arrow["marked"] for ends, arrow in arrows.items()} == {
        ("basket.py", "prices.py"): True,
        ("prices.py", "basket.py"): False,
    }


@pytest.mark.parametrize(
    "fragment", ["view=focus&at=gone.py::f", "view=map&at=77", "view=constructor", "view=impact"]
)
def test_a_dead_link_leads_to_the_map_and_says_so(explorer, page, fragment):
    assert "is not in this graph" in explorer.open(page, fragment).text("[role=alert]")
    assert explorer.titles() == {"web", "orders", "storage"}


def test_overloads_have_links_of_their_own(explorer, tmp_path):
    files = {"a.py": (101, "f", "g")}
    snapshot = snapshot_of(files, [])
    snapshot.symbols[2] = replace(snapshot.symbols[2], name="f", qualified_name="f")
    explorer.open(write_page(tmp_path, snapshot, analysis_of(files, {1: "a", 101: "a"})))
    explorer.press("/").type("f").press("ArrowDown", "Enter").page.reload()
    assert explorer.settle().text("pre") == "def g(order)"


def test_numbers_of_every_size_reach_the_page(explorer, tmp_path):
    lines = [1, 2**27, 15, 16, 17, 511, 513, 2**20, 29, 12, 13]
    files = {"a.py": (101, *(f"f{n}" for n in range(len(lines))))}
    snapshot = snapshot_of(files, [])
    for row, line in enumerate(lines, 1):
        snapshot.symbols[row] = replace(snapshot.symbols[row], line=line)
    explorer.open(write_page(tmp_path, snapshot, analysis_of(files, {1: "a", 101: "a"})))
    found = explorer.press("/").type("f").texts("#search-results .caption")
    assert found == [f"a.py:{line}" for line in lines]


def test_hostile_names_are_only_ever_text(explorer, tmp_path):
    attack = "</script><img src=x onerror=alert(1)><!-- slot: data --><script>&amp;'\"#%"
    path, name = f"a::{attack}.py", f"f{attack}"
    files = {path: (101, name, "__proto__"), "b.py": (201, "caller", "x\u202ey\ud800")}
    snapshot = snapshot_of(files, [("caller", "calls", name), ("x\u202ey\ud800", "calls", name)])
    names = {1: attack, 101: attack, 2: "b", 201: "b"}
    explorer.open(write_page(tmp_path, snapshot, analysis_of(files, names)))
    explorer.click(explorer.arrows()["b", attack])
    assert f"caller calls {name}" in explorer.text("#panel")
    assert explorer.click(attack).text("h1") == attack
    assert explorer.click(explorer.cards("area")[0]).titles("area") == {name, "__proto__"}
    explorer.press("/").type("f</script>").press("Enter").page.reload()
    assert explorer.settle().text("h1") == name
    assert explorer.text("pre") == f"def {name}(order)"
    assert "x\\u202ey\\ud800" in explorer.texts("#panel .name")
    assert explorer.page.locator("img").count() == 0
    explorer.open(tmp_path / "graphify-out/graph.html", f"view=focus&at={quote(attack)}")
    assert attack in explorer.text("[role=alert]")


def test_the_policy_stops_any_other_script_or_load(explorer, page):
    blocked = explorer.open(page).page.evaluate(
        """() => new Promise((done) => {
            const seen = [];
            document.onsecuritypolicyviolation = (event) => {
                if (seen.push(event.effectiveDirective) === 2) done(seen.sort());
            };
            document.body.append(Object.assign(document.createElement("script"), { text: "1" }));
            fetch("data:,").catch(() => {});
        })"""
    )
    assert blocked == ["connect-src", "script-src-elem"]
    explorer.settle().faults.clear()


def test_an_empty_project_has_every_view(explorer, tmp_path):
    empty = write_page(tmp_path, snapshot_of({}, []), analysis_of({}, {}))
    for view in "map", "path", "gods", "surprises", "cycles":
        assert explorer.open(empty, f"view={view}").text("#empty")


def test_the_theme_follows_the_system_until_it_is_switched(explorer, page):
    def background():
        return explorer.page.evaluate("getComputedStyle(document.body).backgroundColor")

    explorer.open(page)
    light = background()
    explorer.page.emulate_media(color_scheme="dark")
    explorer.page.wait_for_selector("html[data-theme=dark]")  # the event comes in a later frame
    assert explorer.settle() and background() != light
    explorer.page.get_by_role("button", name="Switch theme").click()
    explorer.page.reload()
    assert explorer.settle() and background() == light


def test_the_picture_is_saved_as_png(explorer, crowded):
    with explorer.open(crowded).page.expect_download() as download:
        explorer.page.get_by_role("button", name="Save as PNG").click()
    image = download.value.path().read_bytes()
    assert image.startswith(b"\x89PNG")
    assert min(struct.unpack(">II", image[16:24])) > 1000
    assert len(image) > 100_000  # a blank one of this size is far smaller


def test_a_narrow_window_shows_the_whole_map_above_the_panel(explorer, page):
    size = explorer.page.viewport_size
    explorer.page.set_viewport_size({"width": 360, "height": 740})
    try:
        cards = explorer.open(page, "view=map").cards()
        assert all(card["width"] / 2 < card["x"] < 360 - card["width"] / 2 for card in cards)
        assert explorer.page.locator("#panel").bounding_box()["y"] > max(c["y"] for c in cards)
        assert explorer.page.evaluate("document.documentElement.scrollWidth") == 360
        assert explorer.click("orders").text("h1") == "orders"
    finally:
        explorer.page.set_viewport_size(size)


def test_open_leads_to_a_symbol_of_a_real_build(explorer, tmp_path):
    root = write_tree(tmp_path / "code", {"a.py": "def größe(): ...\ndef run():\n    größe()\n"})
    assert run_cli("build", root, "--out", tmp_path / "elsewhere").returncode == 0
    done = run_cli("open", "größe", "--no-browser", "--graph", tmp_path / "elsewhere")
    explorer.page.goto(done.stdout.strip())
    assert list(explorer.settle().arrows()) == [("run", "größe")]
    link = explorer.page.get_by_role("link", name="a.py:1", exact=True)
    assert link.get_attribute("href").endswith("/code/a.py:1")
    assert "folder=" not in explorer.page.url


@pytest.fixture(scope="module")
def members(tmp_path_factory):
    """A class with 60 fields and a property, and a constant that initialises one of the fields."""
    fields = [f"Oven.field{n}" for n in range(60)]
    files = {
        "oven.py": (101, "LIMIT", "Oven", *fields, "Oven.size", "Oven.heat", "Oven.cool"),
        "app.py": (101, "show", "main"),
    }
    edges = [("Oven.heat", "writes", name) for name in fields[:50]]
    edges += map(
        str.split,
        [
            "Oven.field0 reads LIMIT",
            "Oven.size reads Oven.field0",
            "Oven.cool calls Oven.heat",
            "show reads Oven.size",
            "main calls show",
        ],
    )
    snapshot = snapshot_of(files, edges)
    kinds = {"LIMIT": "constant", "Oven.size": "property"} | dict.fromkeys(fields, "field")
    symbols = [replace(s, kind=kinds.get(s.qualified_name, s.kind)) for s in snapshot.symbols]
    getter = replace(snapshot.edges[-2], relation="calls", mechanism="implicit")
    snapshot = replace(snapshot, symbols=symbols, edges=[*snapshot.edges, getter])
    analysis = analysis_of(files, {1: "kitchen", 101: "kitchen"})
    return write_page(tmp_path_factory.mktemp("members"), snapshot, analysis)


def test_a_field_is_found_and_shows_its_writers_and_readers(explorer, members):
    explorer.open(members).press("/").type("field0").press("Enter")
    assert explorer.titles() == {"Oven.field0", "Oven.heat", "Oven.size", "LIMIT"}
    assert explorer.texts("#panel h2") == ["Writers 1", "Readers 1", "Reads 1"]
    explorer.open(members, "view=focus&at=oven.py::Oven.field59")
    assert "No known reader or writer" in explorer.text("#notes")
    assert "graphify uses" in explorer.text("#panel") and "aller" not in explorer.text("#panel")


def test_a_use_of_a_property_is_one_place_and_a_step_in_a_chain_of_calls(explorer, members):
    explorer.open(members, "view=focus&at=oven.py::Oven.size")
    assert explorer.texts("#panel h2") == ["Readers 1", "Reads 1"]
    assert explorer.arrows()["show", "Oven.size"]["label"] == ""
    explorer.open(members, "view=path&at=app.py::main&to=oven.py::Oven.size")
    assert "A chain of calls of 2 steps" in explorer.text("#panel")


def test_impact_passes_through_an_initialiser_and_on_to_readers_and_writers(explorer, members):
    explorer.open(members, "view=impact&at=oven.py::LIMIT&depth=all")
    reached = {"Oven.field0", "Oven.size", "Oven.heat", "Oven.cool", "show", "main"}
    assert explorer.titles("symbol") == reached


def test_many_fields_share_a_card_until_it_is_clicked(explorer, members):
    explorer.open(members, "view=inside&at=oven.py::Oven")
    assert explorer.titles("area") == {"size", "heat", "cool", "60 fields"}
    assert "Data 60" in explorer.texts("#panel h2")
    assert "field0" in explorer.click("60 fields").titles("area")
    assert explorer.overlaps() == []
