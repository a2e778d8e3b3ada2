"""The notes that a change bears on."""

import os

from graphify.model.graph import Symbol
from graphify.model.notes import Note
from graphify.notes.notebook import Notebook
from graphify.past.changes import Difference, Side
from graphify.store.location import NOTES
from graphify.store.rows import symbol_key


def notes_on(root: str, out: str, difference: Difference) -> list[Note]:
    """The notes on changed symbols and their owners, as after the change: the current last."""
    if not difference.changes or not os.path.lexists(os.path.join(root, NOTES)):
        return []

    def notebook(side: Side) -> Notebook:
        return Notebook(root, out, side.reader, side.replica.folder_with)

    after = notebook(difference.after)
    touched = [change.after for change in difference.changes if change.after]
    ids = [note.id for note in after.about(_with_owners(difference.after, touched))]
    if left := [c.before for c in difference.changes if c.before and c.kinds != ["changed"]]:
        earlier = notebook(difference.before).about(_with_owners(difference.before, left))
        ids += [note.id for note in earlier if note.id in after.records]
    return sorted(after.notes(list(dict.fromkeys(ids))), key=lambda note: note.state == "current")


def _with_owners(side: Side, symbols: list[Symbol]) -> list[Symbol]:
    keys = dict.fromkeys(symbol_key(symbol.id) for symbol in symbols)
    queue = list(keys)
    for key in queue:
        if (parent := side.reader.parent(key)) is not None and parent not in keys:
            keys[parent] = None
            queue.append(parent)
    return side.reader.symbols(queue)
