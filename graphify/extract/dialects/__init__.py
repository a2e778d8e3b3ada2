"""What extraction does for one language alone.

A module named after a language, or else after its family, sets `DIALECT` to a subclass of
`base.Dialect`. It is found by that name: no list needs editing. Most languages need none.
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec

from graphify.extract.dialects.base import Dialect
from graphify.model.language import Language


def dialect_for(language: Language) -> Dialect:
    """A new one for each file, so that it may keep state."""
    return _dialect_class(language.name, language.family)()


@cache
def _dialect_class(*names: str) -> type[Dialect]:
    for name in names:
        if find_spec(f"{__name__}.{name}"):
            found: type[Dialect] = import_module(f"{__name__}.{name}").DIALECT
            return found
    return Dialect
