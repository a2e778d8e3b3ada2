"""Edits and the source map."""

import random

from graphify.syntax.edits import Edited


def written(text, part):
    at = text.source.index(part)
    start, end = text.original_span(at, at + len(part))
    return text.original[start:end]


def test_a_stretch_maps_back_through_several_edits():
    text = Edited.of(b"f(a ?? b, c?.d)").sub(rb"\?\?", b"-or").sub(rb"\?\.", b".")
    assert text.source == b"f(a -or b, c.d)"
    assert written(text, b"a -or b") == b"a ?? b"
    assert written(text, b"or") == b"??"
    assert written(text, b"c.d") == b"c?.d"
    assert written(text, b"b, c") == b"b, c"


def test_a_replacement_changes_only_what_differs_and_splits_no_word():
    text = Edited.of(b"go(trying, x)").sub(rb"go\(trying, x\)", b"go(try, x)")
    (change,) = text.changes()
    assert text.original[change.original_start : change.original_end] == b"trying"
    assert text.source[change.start : change.end] == b"try"


def test_undoing_the_changes_gives_the_original():
    chance = random.Random(1)

    def letters(most):
        return bytes(chance.choices(b"ab (", k=chance.randint(0, most)))

    for _ in range(300):
        text = Edited.of(letters(30))
        for _ in range(3):
            cuts = sorted(chance.choices(range(len(text.source) + 1), k=4))
            first, second, old = letters(4), letters(4), text.source
            text = text.apply([(*cuts[:2], first), (*cuts[2:], second)])
            assert text.source == (
                old[: cuts[0]] + first + old[cuts[1] : cuts[2]] + second + old[cuts[3] :]
            )
        undone = bytearray(text.source)
        for change in reversed(list(text.changes())):
            undone[change.start : change.end] = text.original[change[2] : change[3]]
        assert undone == text.original
