"""Parse a file, after whatever edits its grammar needs."""

from tree_sitter import Node

from graphify.extract.grammar import parse
from graphify.model.language import Language, Syntax
from graphify.syntax.edits import Edited
from graphify.syntax.rewriting import repaired


def parse_source(data: bytes, language: Language, variant: str) -> tuple[Edited, Syntax, Node]:
    text = language.prepare(data, parse) if language.prepare else Edited.of(data)
    variant = text.variant or variant
    syntax = language.variants[variant] if variant else language.syntax
    text, root = repaired(text, language.repairs, syntax.grammar, parse)
    return text, syntax, root
