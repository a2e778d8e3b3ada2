"""What the resolver does for one language alone.

A module named after a language, or else after its family, sets `DIALECT` to a subclass of
`infer.dialect.Dialect`. It is found by that name: no list needs editing.
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec

from graphify.languages.registry import languages
from graphify.resolve.infer.dialect import Dialect


@cache
def dialect_of(language: str) -> Dialect:
    """It is imported when first needed, since most updates meet one language."""
    for name in language, languages()[language].family:
        if find_spec(f"{__name__}.{name}"):
            found: Dialect = import_module(f"{__name__}.{name}").DIALECT()
            return found
    return Dialect()
