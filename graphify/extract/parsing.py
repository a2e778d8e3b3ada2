"""Parse a file, after whatever edits its grammar needs."""

from functools import lru_cache

from tree_sitter import Node

from graphify.extract.grammar import parse
from graphify.model.language import Language, Syntax
from graphify.syntax.edits import Edited
from graphify.syntax.repairs import in_order, repaired
from graphify.syntax.soft_breaks import unfolded

Parsed = tuple[Edited, Syntax, Node]


def parse_source(data: bytes, language: Language, variant: str) -> Parsed:
    parse_once = lru_cache(maxsize=1)(parse)  # a step that edits nothing leaves its tree for reuse
    text = in_order(language.prepare, Edited.of(unfolded(data)), parse_once)
    variant = text.variant or variant
    syntax = language.variants[variant] if variant else language.syntax
    text, root = repaired(text, language.repairs, syntax.grammar, parse_once)
    return text, syntax, root
