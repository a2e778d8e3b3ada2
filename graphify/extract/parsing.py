"""Parse a file, after whatever edits its grammar needs."""

from tree_sitter import Node

from graphify.extract.grammar import parse
from graphify.model.language import Language, Syntax
from graphify.syntax.edits import Edited
from graphify.syntax.rewriting import repaired


def parse_source(data: bytes, language: Language, dialect: str) -> tuple[Edited, Syntax, Node]:
    text = language.prepare(data, parse) if language.prepare else Edited.of(data)
    dialect = text.dialect or dialect
    syntax = language.dialects[dialect] if dialect else language.syntax
    text, root = repaired(text, language.repairs, syntax.grammar, parse)
    return text, syntax, root
