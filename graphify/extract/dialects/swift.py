"""Swift: argument labels are part of a function's name."""

from graphify.extract.dialects.base import Dialect
from graphify.model import facts


class Swift(Dialect):
    def parameter_in_id(self, parameter: facts.Parameter) -> str:
        """`heat(to:Int)` and `heat(for:Int)` are two functions."""
        return f"{parameter.label}:{parameter.spelling}"


DIALECT = Swift
