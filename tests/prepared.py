"""What a language makes of a source before it is parsed."""

from graphify.extract.grammar import parse
from graphify.languages.registry import languages
from graphify.syntax.edits import Edited
from graphify.syntax.repairs import in_order


def prepared(source: bytes, language: str, *, is_version_1: bool = False) -> Edited:
    known = languages()[language]
    steps = known.version_1_prepare if is_version_1 else known.prepare
    return in_order(steps, Edited.of(source), parse)
