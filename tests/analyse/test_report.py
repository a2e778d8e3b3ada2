import re

import pytest
from sketch import Sketch, shop

from graphify.model.graph import Skipped, Symbol
from graphify.render.report import MAX_BYTES
from graphify.render.report_text import code, percent, plain, short_name

HEADINGS = [
    "Communities", "God Nodes", "Surprising Connections", "Import Cycles",
    "How Far to Trust This", "Suggested Questions",
]  # fmt: skip


def section(report, heading):
    return report.partition(f"## {heading}\n\n")[2].partition("\n\n## ")[0].strip()


def test_an_empty_project_has_every_heading():
    report = Sketch().report()
    assert re.findall("^## (.*)", report, re.MULTILINE) == HEADINGS
    assert "No source files were found." in report


def test_a_community_has_its_folder_key_symbols_and_dependencies():
    line = section(shop().report(), "Communities").splitlines()[3]
    assert re.fullmatch(
        r"- \*\*orders\*\* \[\d+\]: 8 files in `shop/orders/`\. Key: `work0`, .*\. Uses storage\.",
        line,
    )


def test_a_dependency_on_a_stray_folder_is_called_by_that_folder():
    sketch = Sketch()
    for name in ("web", "render"):
        ids = sketch.package(f"{name}/", 90)
    for id in ids:
        sketch.edge(id, "json/codec.py::dump")
    for number in range(5):
        sketch.edge(f"web/part{number}.py::work{number}", "json/codec.py::dump")
    render = sketch.analyse().placements["render/part0.py"].community
    assert f"Uses json ({render})." in sketch.report()


def test_a_dependency_on_one_loose_file_is_called_by_that_file():
    sketch = Sketch()
    loose = sketch.package("", 30)
    sketch.package("web/", 30)
    for id in loose:
        sketch.edge(id, "errors.py::Failure")
    for number in range(3):
        sketch.edge(f"web/part{number}.py::work{number}", "errors.py::Failure")
    assert re.search(r"\*\*web\*\*.* Uses errors\b", sketch.report())


def test_a_section_with_nothing_to_say_says_so():
    report = shop().report()
    assert section(report, "Surprising Connections") == section(report, "Import Cycles") == "None."


def test_a_cycle_names_the_line_to_cut():
    sketch = Sketch()
    sketch.edge("p/a.py", "p/b.py", "imports", line=3)
    sketch.edge("p/b.py", "p/a.py", "imports", line=4)
    sketch.edge("p/a.py", "p/b.py::f")
    assert section(sketch.report(), "Import Cycles") == (
        "- `b.py` → `a.py` → `b.py`. Cut the import at `p/b.py:4`."
    )


def test_trust_gives_the_share_resolved_and_what_was_skipped_without_quoting_it():
    sketch = Sketch()
    sketch.file("a.py", calls=150, unresolved=15, has_errors=True)
    sketch.file("b.js", language="javascript", calls=50, unresolved=25)
    sketch.file("test_a.py", role="test", calls=900, unresolved=900)
    sketch.skipped = [
        Skipped("a.min.js", "minified"),
        Skipped("b.min.js", "minified"),
        Skipped("package.json", "not valid JSON: near 'secret'"),
    ]
    trust = section(sketch.report(), "How Far to Trust This")
    assert "80% of 200 calls" in trust and "python 90%, javascript 50%" in trust
    assert "Parsed only in part: `a.py`." in trust
    assert "Skipped: `a.min.js` and 1 more (minified), `package.json` (not valid JSON)." in trust


def test_a_question_names_one_symbol_and_needs_no_quoting():
    sketch = Sketch()
    for target in ("a.py::Store.get", "b.py::Store.get", "c.py::Odd;rm.get"):
        sketch.symbol(target.removesuffix(".get"), members=9 if "rm" in target else 3)
        sketch.edge("main.py::run", target)
    questions = section(sketch.report(), "Suggested Questions")
    assert "`graphify explain a.py:Store`" in questions
    assert ";rm" not in questions


@pytest.mark.parametrize("filler", ["界", "*`\x1b"])
def test_the_page_fits_whatever_the_names(filler):
    sketch = Sketch()
    long = filler * 200
    for number in range(24):
        folder = f"{number}{long}/{long}{number}/"
        ids = sketch.package(folder, 14, stem=long)
        for index, id in enumerate(ids):
            sketch.edge(id, f"{folder}{long}0.py::T{long}{index % 8}.{'m' + long}")
            sketch.edge(id, f"{folder}utils.py::h{long}")
            other = (number + 1) % 24
            sketch.edge(id, f"{other}{long}/{long}{other}/{long}{index}.py::work{index}")
            sketch.edge(id.partition("::")[0], ids[index - 1].partition("::")[0], "imports")
        sketch.edge(ids[0], f"0{long}/{long}0/{long}3.py::work3")
        sketch.file(
            f"{folder}m.py", language=f"lang{number}", is_entry=True, has_errors=True, calls=9
        )
        sketch.skipped.append(Skipped(folder + long, f"{number}{long}"))
        sketch.manifests[f"{folder}package.json"] = f'{{"name": "{"p" * 70}{number}"}}'
    report = sketch.report()
    assert len(report.encode()) <= MAX_BYTES
    assert re.findall("^## (.*)", report, re.MULTILINE) == HEADINGS
    assert section(report, "Communities").count("\n- ") == len(sketch.analyse().subsystems) > 15


def test_repository_text_is_never_markup():
    assert code("a`b\n## c\u202e") == r"`a\x60b\n## c\u202e`"
    assert plain("<img> [a](http://b) *c* _d_ e_f") == r"\<img\> \[a\](http\://b) \*c\* \_d\_ e_f"


def test_a_name_is_shown_without_its_namespace():
    def symbol(name, qualified, kind, parent):
        return Symbol(qualified, name, qualified, kind, "a/B.java", 1, 1, parent, "", "", True)

    found = [
        symbol("B.java", "a/B.java", "file", ""),
        symbol("B", "org.a.B", "class", "a/B.java"),
        symbol("run", "org.a.B.run", "method", "org.a.B"),
    ]
    symbols = {each.id: each for each in found}
    assert [short_name(each, symbols) for each in found] == ["B.java", "B", "B.run"]


def test_a_share_is_never_rounded_to_all_or_nothing():
    assert [percent(n, 1000) for n in (0, 1, 505, 999, 1000)] == ["0%", "<1%", "51%", "99%", "100%"]
