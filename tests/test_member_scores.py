"""The scorer of reads and writes, on a truth that is small enough to count."""

import pytest
from members import Score, Truth, load_graph
from support import write_tree

SOURCE = """\
class Jar:
    grams = 0
class Sack:
    grams = 0
def fill(jar: Jar, other):
    jar.grams = 1
    return other.grams
"""
MEMBERS = [["a.py", "Jar", "grams", "field", [2]], ["a.py", "Sack", "grams", "field", [4]]]


@pytest.mark.parametrize(
    ("accesses", "right", "wrong", "unjudged", "missed"),
    [
        ([(6, "writes", 0)], 1, 0, 0, 0),
        ([(6, "writes", 0), (7, "reads", 0)], 1, 0, 0, 1),
        ([(6, "writes", 1)], 0, 1, 0, 1),  # a namesake
        ([(6, "reads", 0)], 0, 1, 0, 1),
        ([(7, "writes", 0)], 0, 1, 0, 1),
        ([(6, "writes", -1)], 0, 1, 0, 0),
        ([(6, "writes", -2)], 0, 0, 1, 0),
        ([(6, "writes", [0, 1])], 0, 0, 1, 0),
        ([(6, "writes", [-1, 1])], 0, 1, 0, 0),
    ],
)
def test_a_site_is_its_line_relation_and_target(tmp_path, accesses, right, wrong, unjudged, missed):
    rows = [["a.py", line, "grams", relation, target] for line, relation, target in accesses]
    truth = Truth({"files": ["a.py"], "members": MEMBERS, "accesses": rows})
    score = Score(truth, load_graph(write_tree(tmp_path, {"a.py": SOURCE}), jobs=1))
    counts = score.stated.right, score.stated.wrong, score.stated.unjudged, score.missed
    assert [len(sites) for sites in counts] == [right, wrong, unjudged, missed]
    assert score.defined >= set(truth.members)
