"""What one language needs of the resolver, in a module of that language's name.

A module that defines `DIALECT` is found by itself. A language with none has the shared behaviour.
"""

import importlib
import pkgutil
from functools import cache

from graphify.languages.registry import languages
from graphify.resolve.infer.dialect import Dialect


@cache
def dialects() -> dict[str, Dialect]:
    """One for every language, by its name."""
    found = dict.fromkeys(languages(), Dialect())
    for module in pkgutil.iter_modules(__path__):
        if module.name in found:
            found[module.name] = importlib.import_module(f"{__name__}.{module.name}").DIALECT
    return found
