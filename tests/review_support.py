"""Review a change that is drawn in one text.

`#- path` begins a file, and `«old|new»` is an edit. A line that ends in `<- cause` must be
dangling, and one that ends in `<? cause` possibly dangling. No other line may be either.
"""

import re
import textwrap

from support import make_repository, write_tree

from graphify import api
from graphify.extract.grammar import queries_for
from graphify.languages.registry import languages

_EDIT = re.compile(r"«([^«»]*)\|([^«»|]*)»")
_MARK = re.compile(r"(?m) +<([-?]) ([a-z]+)$")


def reviewed(folder, drawing):
    """The review, and the marks: a path, a later line, "-" or "?", and a cause."""
    parts = re.split(r"(?m)^#- (\S+)\n", textwrap.dedent(drawing).lstrip("\n"))
    files = dict(zip(parts[1::2], parts[2::2], strict=True))
    _compile_queries(files)
    before = {path: _MARK.sub("", _EDIT.sub(r"\1", text)) for path, text in files.items()}
    root = make_repository(folder, {path: text for path, text in before.items() if text.strip()})
    marks = set()
    for path, text in files.items():
        text = _EDIT.sub(r"\2", text)
        for number, line in enumerate(text.split("\n"), 1):
            marks |= {(path, number, *found) for found in _MARK.findall(line)}
        write_tree(root, {path: _MARK.sub("", text)}) if text.strip() else (root / path).unlink()
    return api.open_for_review(root).review(), marks


def check(folder, drawing, *, mentions=False):
    """With `mentions`, those count too, and each is marked with its kind."""
    answer, marks = reviewed(folder, drawing)
    found = {(each.path, each.line, "-", each.cause) for each in answer.dangling}
    certain = {each[:2] for each in found}
    found |= {
        (each.path, each.line, "?", each.mention or each.cause)
        for each in answer.possibly_dangling
        if (mentions or not each.mention) and (each.path, each.line) not in certain
    }
    assert found == marks, f"missed {sorted(marks - found)}, raised {sorted(found - marks)}"
    return answer


def _compile_queries(paths):
    """Forked workers then need not, which is most of what a small review costs."""
    for language in languages().values():
        if any(path.endswith(language.extensions) for path in paths):
            queries_for(language.syntax)
