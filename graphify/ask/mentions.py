"""The lines of the project's text files that spell a name, where the graph has no use of it."""

from collections.abc import Iterable
from functools import cache
from itertools import chain

from msgspec import Struct

from graphify.ask.paging import Json, Row
from graphify.discover.file_types import (
    CODE,
    CONFIGURATION,
    DOCUMENTATION,
    GENERATED,
    TEMPLATE,
)
from graphify.discover.unread import NOT_UTF8
from graphify.model import words as contexts
from graphify.model.graph import SPARSE, Skipped
from graphify.store import files, mentions, texts, words
from graphify.store.lookup import Reader
from graphify.store.mentions import Spelled

STRING, COMMENT = "string", "comment"
ACTIVE = CODE, TEMPLATE, CONFIGURATION, STRING  # a program may depend on these
KINDS = *ACTIVE, COMMENT, DOCUMENTATION, GENERATED  # in the order of listing

_MOST_GAPS = 3
_ROLES = {"source": 0, "test": 1}


class Mention(Struct, frozen=True, gc=False):
    """A line that spells a name as a whole word, and that the graph does not account for."""

    path: str
    line: int
    kind: str  # code, template, configuration, string, comment, documentation or generated
    within: str = ""  # the qualified name of the symbol around it
    excerpt: str = ""  # the name with what qualifies it, and no other word of the line


def is_searchable(name: str) -> bool:
    """An operator or a number is not, so it has no mentions."""
    return bool(words.spelling_of(name))


def count(reader: Reader, name: str) -> int:
    return mentions.count(reader.db, name)


def find(reader: Reader, name: str) -> list[Mention]:
    spelling = words.spelling_of(name)
    spelled = mentions.spelled(reader.db, spelling)
    mentions.drop_accounted(reader.db, spelling, spelled)
    return listed(spelled)


def listed(spelled: Iterable[Spelled]) -> list[Mention]:
    """By kind, and within a kind the project's own source before its tests."""
    by_kind: dict[str, list[Mention]] = {kind: [] for kind in KINDS}
    for file in sorted(spelled, key=lambda each: (_ROLES.get(each.role, 2), each.path)):
        kinds, path, lines = _kinds_by_context(file.kind), file.path, file.lines
        for line in sorted(lines):
            kind = kinds[lines[line]]
            by_kind[kind].append(Mention(path, line, kind))
    return list(chain.from_iterable(by_kind.values()))


@cache
def _kinds_by_context(file_kind: str) -> dict[int, str]:
    return {
        contexts.IN_CODE: file_kind,
        contexts.STRING: STRING if file_kind == CODE else file_kind,
        contexts.COMMENT: GENERATED if file_kind == GENERATED else COMMENT,
    }


def unsearched(reader: Reader) -> list[Skipped]:
    """The files and folders that may hold text, that nothing ignores, and that gave no words."""
    absent = [
        (path, reason)
        for path, reason in files.left_out(reader.db)
        if reason in (SPARSE, NOT_UTF8) or (path.endswith("/") and not path.endswith(".git/"))
    ]
    return [Skipped(*each) for each in (*texts.unsearched(reader.db), *absent)]


def gaps(unsearched: list[Skipped]) -> str:
    told = [f"{each.path} ({each.reason})" for each in unsearched[:_MOST_GAPS]]
    return ", ".join(
        told + [f"and {len(unsearched) - len(told)} more"] * (len(unsearched) > len(told))
    )


def record(mention: Mention) -> Json:
    found: Json = {"path": mention.path, "line": mention.line, "kind": mention.kind}
    details = {"within": mention.within, "excerpt": mention.excerpt}
    return found | {key: value for key, value in details.items() if value}


def row(mention: Mention) -> Row:
    parts = f"{mention.path}:{mention.line}", mention.within
    excerpt = f": {mention.excerpt}" if mention.excerpt else ""
    return Row([" ".join(filter(None, parts)) + excerpt], record(mention))
