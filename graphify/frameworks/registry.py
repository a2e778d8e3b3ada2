"""Find the frameworks. Each folder defines `FRAMEWORK`, and is found by itself.

A framework's id is its folder's path, such as "python/django".
"""

import os
import re
from functools import cache
from importlib import import_module

from graphify.languages.registry import written_with
from graphify.model.framework import Framework
from graphify.model.language import Language

_HERE = os.path.dirname(__file__)
_SECTION = re.compile(r"(?m)^(?:#|//)-((?: \S+)*)\n")


@cache
def frameworks_of(family: str) -> dict[str, Framework]:
    folder = os.path.join(_HERE, family)
    names = sorted(os.listdir(folder)) if os.path.isdir(folder) else []
    return {
        f"{family}/{name}": import_module(f"{__package__}.{family}.{name}").FRAMEWORK
        for name in names
        if os.path.isfile(os.path.join(folder, name, "__init__.py"))
    }


@cache
def indexed_calls(family: str) -> frozenset[str]:
    return frozenset(name for each in frameworks_of(family).values() for name in each.indexed_calls)


def signed_in(family: str, path: str, source: bytes) -> list[str]:
    """The frameworks of which a source file shows a sign."""
    signed = {
        id
        for word, signs in _signs_by_last_word(family).items()
        if word in source
        for sign, id in signs
        if sign in source
    }
    frameworks = frameworks_of(family).items()
    return [
        id
        for id, each in frameworks
        if id in signed or (each.paths and re.search(each.paths, path))
    ]


@cache
def _signs_by_last_word(family: str) -> dict[bytes, list[tuple[bytes, str]]]:
    """So that one search of a file rules out both `import flask` and `from flask`."""
    found: dict[bytes, list[tuple[bytes, str]]] = {}
    for id, each in frameworks_of(family).items():
        for sign in each.signs:
            last = sign.split()[-1]
            found.setdefault(last if last[:1].isalpha() else sign, []).append((sign, id))
    return found


@cache
def declarations_file(id: str) -> str:
    """Its path, or "" if the framework declares nothing."""
    folder = os.path.join(_HERE, *id.split("/"))
    names = [name for name in os.listdir(folder) if name.startswith("declarations.")]
    return os.path.join(folder, names[0]) if names else ""


def declaring_language(id: str) -> Language:
    return written_with(os.path.splitext(declarations_file(id))[1])


def declared_sections(id: str) -> list[tuple[list[str], str]]:
    """The source under each `#-` or `//-` line, with the modules that this line names."""
    with open(declarations_file(id), encoding="utf-8") as file:
        parts = _SECTION.split(file.read())
    return [(names.split(), text) for names, text in zip(parts[1::2], parts[2::2], strict=True)]


def rules_module(id: str) -> str:
    """Its name, or "" if the framework has no rules. Only the resolver may import it."""
    has_rules = os.path.isfile(os.path.join(_HERE, *id.split("/"), "rules.py"))
    return f"{__package__}.{id.replace('/', '.')}.rules" if has_rules else ""
