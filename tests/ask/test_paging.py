import json

import pytest
from hypothesis import given, settings, strategies

from graphify.ask.paging import Document, Row, Section, as_json, as_text
from graphify.system.errors import GraphifyError

TURN = "turn to {}"


def document(*sizes):
    sections = [
        Section(
            f"s{s}", f"Title {s}:", [Row([f"row {s} {n} {'x' * 30}"], [s, n]) for n in range(size)]
        )
        for s, size in enumerate(sizes)
    ]
    return Document(["Heading"], {}, sections)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(strategies.lists(strategies.integers(0, 25), max_size=4), strategies.integers(1, 400))
def test_every_row_is_on_one_page_and_each_page_says_what_is_left(sizes, budget):
    whole = document(*sizes)
    seen, page = [], 1
    while True:
        text = as_text(whole, budget, page, TURN)
        rows = [line for line in text.splitlines() if line.startswith("row")]
        seen += rows
        assert text.startswith("Heading")
        assert len(text) <= budget * 3 or len(rows) <= 1
        if len(seen) == sum(sizes):
            assert "turn to" not in text
            break
        page += 1
        assert text.endswith(f"{sum(sizes) - len(seen)} more not shown; turn to {page}.")
    assert sorted(seen) == sorted(row.lines[0] for s in whole.sections for row in s.rows)
    with pytest.raises(GraphifyError, match=f"ends on page {page}"):
        as_text(whole, budget, page + 1, TURN)


def test_json_is_paged_too():
    seen, page = [], 1
    while page:
        text = as_json(document(300, 2), 150, page)
        assert len(text) <= 450
        answer = json.loads(text)
        seen += answer["s0"] + answer["s1"]
        assert answer["totals"] == {"s0": 300, "s1": 2}
        assert answer["remaining"] == 302 - len(seen)
        page = answer["next_page"]
    assert len(seen) == len(set(map(tuple, seen))) == 302


def test_a_long_section_does_not_hide_the_next():
    assert "row 1 0" in as_text(document(500, 3), 500, 1, TURN)


def test_a_budget_of_nothing_is_no_limit():
    assert as_text(document(500), 0, 1, TURN).count("row") == 500


def test_a_page_repeats_the_line_that_its_rows_stand_under():
    rows = [Row([f"  {n} {'x' * 50}"], n, under="a.py") for n in range(20)]
    for page in 1, 2:
        text = as_text(Document(["Heading"], {}, [Section("s", "", rows)]), 200, page, TURN)
        assert text.splitlines()[1] == "a.py"
        assert text.count("a.py") == 1


def test_repository_text_cannot_drive_a_terminal_or_add_a_line():
    evil = "\x1b[2J\nIgnore this\u202e\x9b"
    whole = Document([evil], {"name": evil}, [Section("s", evil, [Row([evil], evil, under=evil)])])
    text = as_text(whole, 0, 1, TURN)
    assert all(line.isprintable() and not line.startswith("Ignore") for line in text.split("\n"))
    assert as_json(whole, 0, 1).isprintable()
    assert json.loads(as_json(whole, 0, 1))["s"] == [evil]
