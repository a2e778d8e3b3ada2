"""Measure graph.html: its size, and in Chromium how soon it is usable and how fast it answers.

    python benchmarks/page.py                     # django and ansible, built in a scratch folder
    python benchmarks/page.py path/to/graph.html  # a page that is already built
    python benchmarks/page.py django --screenshot docs/page.png

Each time runs from the action until the frame after its result is painted. Exits 1 on a miss.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import corpora
from playwright.sync_api import Browser, sync_playwright

TARGETS = {
    "django": {"size, MB": 4, "usable, ms": 1000},
    "ansible": {"size, MB": 25, "usable, ms": 4000, "search, ms": 200, "drill-down, ms": 200},
}
QUERIES = ["e", "ge", "get", "main", "module run", "gtcnfg", "no such name at all"]
DRILLED = 5  # the largest subsystems, each followed down to a symbol

_PAINTED = "await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));"
_USABLE = f"async () => {{ describePicture(); {_PAINTED} return performance.now(); }}"
_SEARCH = f"""async (query) => {{
    const input = document.getElementById("search");
    const start = performance.now();
    input.value = query;
    input.dispatchEvent(new Event("input"));
    {_PAINTED}
    return performance.now() - start;
}}"""
_FOLLOW = f"""async ([titles, index]) => {{
    const list = [...document.querySelectorAll("#panel section")].find((each) =>
        titles.includes(each.firstChild.firstChild.data));
    const link = list?.querySelectorAll("a")[index];
    if (!link) return null;
    const start = performance.now();
    await new Promise((done) => {{
        addEventListener("hashchange", done, {{ once: true }});
        link.click();
    }});
    {_PAINTED}
    return performance.now() - start;
}}"""


def visit(browser: Browser, file: Path) -> dict[str, float]:
    """One cold visit. A search or a drill-down counts by its slowest."""
    page = browser.new_page(offline=True, viewport={"width": 1440, "height": 860})
    page.wait_for_timeout(1000)  # the browser starts processes for a new profile: not our time
    page.goto(file.resolve().as_uri())
    usable = page.evaluate(_USABLE)
    searches = [page.evaluate(_SEARCH, query) for query in QUERIES]
    page.evaluate(_SEARCH, "")
    drills = []
    for subsystem in range(DRILLED):
        steps = [(["Subsystems"], subsystem), (["Features"], 0), (["Files"], 0), (["Defines"], 0)]
        drills += [page.evaluate(_FOLLOW, step) for step in steps]
        page.goto(file.resolve().as_uri() + "#view=map")
        page.evaluate(_USABLE)
    page.close()
    slowest = max(filter(None, drills), default=0)
    return {"usable, ms": usable, "search, ms": max(searches), "drill-down, ms": slowest}


def photograph(browser: Browser, file: Path, image: Path) -> None:
    page = browser.new_page(viewport={"width": 1440, "height": 860}, device_scale_factor=1.5)
    page.goto(file.resolve().as_uri())
    page.evaluate(_USABLE)
    page.screenshot(path=image)
    page.close()


def page_of(name: str, scratch: str) -> Path:
    if name.endswith(".html"):
        return Path(name)
    out = Path(scratch, name, "graphify-out")  # the page takes its title from here
    build = ["build", str(corpora.locate(name)), "--out", str(out), "--quiet"]
    subprocess.run([sys.executable, "-m", "graphify", *build], check=True)
    return out / "graph.html"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("pages", nargs="*", default=list(TARGETS), help="corpora, or .html files")
    parser.add_argument("--runs", type=int, default=5, help="visits to take the median of")
    parser.add_argument("--screenshot", type=Path, help="also save a picture of the map here")
    options = parser.parse_args()
    missed = False
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        path = os.environ.get("CHROMIUM") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=path)
        for name in options.pages:
            file = page_of(name, scratch)
            if options.screenshot:
                photograph(browser, file, options.screenshot)
            visits = [visit(browser, file) for _ in range(options.runs)]
            figures = {"size, MB": file.stat().st_size / 1e6}
            figures |= {key: statistics.median(each[key] for each in visits) for key in visits[0]}
            print(name)
            for key, value in figures.items():
                target = TARGETS.get(name, {}).get(key)
                verdict = f"  {'under' if value < target else 'MISSES'} {target}" if target else ""
                missed |= "MISSES" in verdict
                print(f"  {key:16}{value:9.1f}{verdict}")
    sys.exit(missed)


if __name__ == "__main__":
    main()
