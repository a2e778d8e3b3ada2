"""What the resolver does for one language alone.

A module named after a language, or else after its family, sets `DIALECT` to a subclass of
`infer.dialect.Dialect`. It is found by that name: no list needs editing.
"""

import importlib
import pkgutil
from functools import cache

from graphify.languages.registry import languages
from graphify.resolve.infer.dialect import Dialect


@cache
def dialects() -> dict[str, Dialect]:
    """One for every language, by its name."""
    present = {module.name for module in pkgutil.iter_modules(__path__)}
    found = {}
    for name, language in languages().items():
        module = name if name in present else language.family
        if module in present:
            found[name] = importlib.import_module(f"{__name__}.{module}").DIALECT()
        else:
            found[name] = Dialect()
    return found
