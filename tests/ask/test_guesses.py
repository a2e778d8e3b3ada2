"""A guess is listed once, as possible, and its rivals own up to it."""

from support import write_tree

import graphify

SOURCE = """\
class Pen; def refill; end; def click; end; end
class InkPot; def refill; end; end
def run(pen) = pen.refill
def each_one(all) = all.each(&:click)
"""


def test_guesses_in_answers(tmp_path):
    graph = graphify.build(write_tree(tmp_path, {"a.rb": SOURCE}), jobs=1)

    def counts(calls):
        return tuple(map(len, (calls.sites, calls.possible, calls.unresolved, calls.references)))

    assert counts(graph.callers("Pen.refill")) == counts(graph.callees("run")) == (0, 1, 0, 0)
    assert counts(graph.callers("InkPot.refill")) == (0, 0, 1, 0)
    assert counts(graph.callers("Pen.click")) == counts(graph.callees("each_one")) == (0, 1, 0, 0)
