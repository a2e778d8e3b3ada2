"""Find the notes that need a person: unreadable, stale, orphaned, badly linked or at odds."""

import re
from collections import defaultdict
from collections.abc import Iterator

from graphify.ask.answers import AmbiguousName, NotFound
from graphify.ask.naming import Namer
from graphify.model.notes import Note, NoteProblem, address
from graphify.notes.notebook import Notebook

# Code spans are matched first, so that `rows[[0]]` inside one is not taken for a wikilink.
_CODE_OR_LINK = re.compile(r"```.*?(?:```|\Z)|`[^`\n]*`|\[\[([^\[\]\n]{1,300})\]\]", re.DOTALL)


def lint(book: Notebook) -> list[NoteProblem]:
    notes, namer = book.listed(), Namer(book.reader, book.root)
    problems = list(book.unreadable)
    families = defaultdict(list)
    for note in notes:
        families[book.lineage(note.id)[-1]].append(note)
        if note.state == "orphaned":
            problems.append(NoteProblem(note.file, "orphaned", f"{note.written_on} is gone"))
        elif note.state == "stale" and note.symbol:
            where = address(note.symbol.path, note.symbol.qualified_name)
            problems.append(NoteProblem(note.file, "stale", f"{where} has changed"))
        problems += _broken_links(book, namer, note)
    for first, rivals in families.items():
        if len(rivals) > 1:  # two people corrected one note, and their work was merged
            message = f"one of {len(rivals)} corrections of {first}; retire the others"
            problems += [NoteProblem(note.file, "rival", message) for note in rivals]
    return problems


def _broken_links(book: Notebook, namer: Namer, note: Note) -> Iterator[NoteProblem]:
    for link in dict.fromkeys(filter(None, _CODE_OR_LINK.findall(note.text))):
        target = link.partition("|")[0].strip().replace("\0", "?")
        if target.partition("#")[0].removesuffix(".md") in book.records:
            continue
        try:
            namer.symbols(target)
        except AmbiguousName as error:
            yield NoteProblem(note.file, "link", f"[[{link}]]: {error}")
        except NotFound:
            if not book.outside_the_checkout:  # a sparse checkout may lack the symbol's file
                yield NoteProblem(note.file, "link", f"[[{link}]] names no note and no symbol")
