"""A small graph with every kind of thing that graph.html shows, and a browser to look at it."""

import os
import shutil
from contextlib import contextmanager
from itertools import combinations

import pytest

from graphify.model.analysis import Analysis, Community, Cycle, GodNode, Placement, Surprise
from graphify.model.graph import Edge, ExternalImport, Snapshot, SourceFile, Symbol

SUBSYSTEMS = {1: "web", 2: "orders", 3: "storage"}
FEATURES = {101: "pages", 201: "baskets", 202: "payment", 301: "stores"}
FILES = {
    "web/views.py": (101, "checkout", "refund"),
    "web/cart.js": (101, "submit"),
    "orders/basket.py": (201, "Basket", "Basket.total", "Basket.close"),
    "orders/prices.py": (201, "price_of"),
    "orders/pay.py": (202, "charge", "maybe"),
    "storage/store.py": (301, "Store", "Store.save"),
    "storage/disk.py": (301, "DiskStore", "DiskStore.save", "write", "unused"),
    "tests/test_pay.py": (202, "test_charge"),
}
EDGES = """
    checkout calls Basket.close
    checkout calls Basket.total
    refund calls charge
    submit calls charge
    Basket.total calls price_of
    Basket.close calls Basket.total
    Basket.close calls charge
    charge calls Store.save INFERRED
    maybe calls charge AMBIGUOUS
    test_charge calls charge
    DiskStore inherits Store
    DiskStore.save overrides Store.save
    DiskStore.save calls write
    write references refund
    orders/basket.py imports orders/prices.py
    orders/prices.py imports orders/basket.py
"""


def snapshot_of(files, edges):
    """`files` maps a path to a feature and names; an edge is (source, relation, target[, how])."""
    symbols, sources = {}, []
    for path, (_, *names) in sorted(files.items()):
        language = "javascript" if path.endswith(".js") else "python"
        role = "test" if path.startswith("tests/") else "source"
        lines = 10 * len(names) + 10
        sources.append(SourceFile(path, language, role, lines, False, False, 4, 1))
        symbols[path] = Symbol(path, path, path, "file", path, 1, lines, "", "", "", True)
        for place, qualified in enumerate(names, 1):
            owner, _, name = qualified.rpartition(".")
            kind = "method" if owner else "class" if name[0].isupper() else "function"
            parent = f"{path}::{owner}" if owner else path
            about = f"def {name}(order)", f"About {name}."
            span = 10 * place, 10 * place + 8
            symbols[qualified] = Symbol(
                f"{path}::{qualified}", name, qualified, kind, path, *span, parent, *about, True
            )
    sites = []
    for source, relation, target, *how in edges:
        start, end = symbols[source], symbols[target]
        confidence = how[0] if how else "EXTRACTED"
        sites.append(
            Edge(start.id, end.id, relation, confidence, start.path, start.line + 1, False)
        )
    external = [ExternalImport(file.path, "json", 1) for file in sources[:1]]
    return Snapshot(sources, list(symbols.values()), sites, external, [], {})


def analysis_of(files, names, **found):
    communities = [
        Community(id, id // 100 or None, name, 0, 1, 1, 1, (f"{name}/",), ())
        for id, name in names.items()
    ]
    fields = {name: [] for name in Analysis.__struct_fields__} | found
    fields["subsystems"] = [each for each in communities if each.parent is None]
    fields["features"] = [each for each in communities if each.parent]
    fields["placements"] = {path: Placement(at // 100, at) for path, (at, *_) in files.items()}
    return Analysis(**fields)


def shop():
    write, refund = "storage/disk.py::write", "web/views.py::refund"
    analysis = analysis_of(
        FILES,
        SUBSYSTEMS | FEATURES,
        god_nodes=[GodNode("storage/store.py::Store", 2, 2, 1)],
        surprises=[Surprise(write, refund, "references", "storage/disk.py", 31, "web is above")],
        cycles=[Cycle(("orders/basket.py", "orders/prices.py"), 2, 2)],
    )
    return snapshot_of(FILES, map(str.split, EDGES.strip().splitlines())), analysis


@contextmanager
def chromium():
    """The system's browser, or else Playwright's own. Without either, CI fails and others skip."""
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    try:
        from playwright import sync_api
    except ImportError:
        give_up("graph.html was not tested in a browser: Playwright is not installed")
    names = "chromium", "chromium-browser", "google-chrome"
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    with sync_api.sync_playwright() as playwright:
        path = path or playwright.chromium.executable_path
        if not os.path.isfile(path):
            give_up("graph.html was not tested in a browser: install Chromium, or set CHROMIUM")
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


class Explorer:
    """Uses the page as a person does, by pointer and keys, and notes all that should not happen."""

    def __init__(self, page):
        self.page, self.faults = page, []
        page.on("console", lambda message: self.faults.append(message.text))
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("dialog", lambda dialog: (self.faults.append(dialog.message), dialog.dismiss()))
        page.on("request", self._note_request)

    def _note_request(self, request):
        if not (request.is_navigation_request() and request.url.startswith("file:")):
            self.faults.append(request.url)

    def open(self, file, fragment=""):
        self.page.goto(f"{file.as_uri()}#{fragment}")
        return self.settle()

    def settle(self):
        self.page.evaluate(
            """async () => {
                do await new Promise(requestAnimationFrame);
                while (document.documentElement.dataset.shown !== location.hash);
            }"""
        )
        return self

    def cards(self, look=None):
        cards = self.page.evaluate("describePicture()")["cards"]
        return [card for card in cards if look in (None, card["look"])]

    def titles(self, look=None):
        return {card["title"] for card in self.cards(look)}

    def card(self, title):
        return next(card for card in self.cards() if card["title"] == title)

    def arrows(self):
        arrows = self.page.evaluate("describePicture()")["arrows"]
        return {(arrow["from"], arrow["to"]): arrow for arrow in arrows if not arrow["weak"]}

    def overlaps(self):
        boxes = self.cards() + [arrow for arrow in self.arrows().values() if arrow["width"]]
        return [
            (a, b)
            for a, b in combinations(boxes, 2)
            if 2 * abs(a["x"] - b["x"]) < a["width"] + b["width"]
            and 2 * abs(a["y"] - b["y"]) < a["height"] + b["height"]
        ]

    def click(self, spot):
        spot = self.card(spot) if isinstance(spot, str) else spot
        self.page.mouse.click(spot["x"], spot["y"])
        return self.settle()

    def follow(self, text, within="body"):
        self.page.locator(within).get_by_role("link", name=text).first.click()
        return self.settle()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self.settle()

    def type(self, text):
        self.page.keyboard.insert_text(text)
        return self

    def back(self):
        self.page.go_back()
        return self.settle()

    def texts(self, selector):
        return self.page.locator(selector).all_text_contents()

    def text(self, selector):
        return " ".join(self.texts(selector))
