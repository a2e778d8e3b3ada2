"""Find the languages, and tell which one a file is in.

Each folder here defines `LANGUAGES`, and is found by itself: no list needs editing.
"""

import importlib
import os
import re
from collections.abc import Mapping
from functools import cache
from itertools import chain

from graphify.model.language import Language
from graphify.model.policy import Policy
from graphify.system.errors import GraphifyError

_SHEBANG = re.compile(rb"#!\s*(?:\S*/env\s+(?:-\S+\s+|\w+=\S*\s+)*)?(?:\S*/)?([A-Za-z]+)")


@cache
def languages() -> dict[str, Language]:
    found: dict[str, Language] = {}
    here = os.path.dirname(__file__)
    for folder in sorted(os.listdir(here)):
        if os.path.isfile(os.path.join(here, folder, "__init__.py")):
            package = importlib.import_module(f"{__package__}.{folder}")
            for language in package.LANGUAGES:
                if mistake := _mistake(language, found):
                    raise GraphifyError(f"languages/{folder}/__init__.py: {mistake}")
                found[language.name] = language
    return found


def _mistake(language: Language, others: Mapping[str, Language]) -> str:
    """One that would otherwise only leave a language's files unread."""
    if language.name in others:
        return f"another language is already named {language.name}"
    if not all(each.startswith(".") and each == each.lower() for each in language.extensions):
        return f'extensions must be in lower case, as in (".py",), not {language.extensions!r}'
    return ""


@cache
def by_extension() -> dict[str, list[Language]]:
    table: dict[str, list[Language]] = {}
    for language in languages().values():
        for extension in language.extensions:
            table.setdefault(extension, []).append(language)
    return table


def written_with(extension: str) -> Language:
    """The language of our own files that have an extension: PHP for `.php`, and not Blade."""
    return next(each for each in by_extension()[extension] if not each.paths)


def manifest_pattern() -> str:
    """A regular expression for the names of all manifests."""
    return "|".join(
        sorted({kind.names for each in languages().values() for kind in each.manifests})
    )


def _by_shebang(head: bytes) -> Language | None:
    if match := _SHEBANG.match(head):
        program = match[1].decode()
        return next((each for each in languages().values() if program in each.interpreters), None)
    return None


def _is_likely(language: Language, path: str, source: bytes) -> bool:
    if not language.likely_paths or not re.search(language.likely_paths, path):
        return False
    return language.is_likely is None or language.is_likely(source)


def detect(
    extension: str, source: bytes, configured: Mapping[str, str], path: str = ""
) -> Language | None:
    if extension in configured:
        return languages().get(configured[extension])
    if not extension:
        return _by_shebang(source)
    candidates = by_extension().get(extension, [])
    tested = [each for each in candidates if extension in each.recognises]
    in_order = chain(
        (each for each in candidates if each.paths and re.search(each.paths, path)),
        (each for each in tested if each.recognises[extension](source)),
        (each for each in candidates if _is_likely(each, path, source)),
        (each for each in candidates if extension not in each.recognises and not each.paths),
    )
    return next(in_order, None)


def family_members(family: str) -> list[Language]:
    """The one that the family is named after comes first: JavaScript, and then Astro."""
    members = [each for each in languages().values() if each.family == family]
    return sorted(members, key=lambda each: each.name != family)


def policy_of(family: str) -> Policy:
    """That of a family's first language, for what holds across the family."""
    return family_members(family)[0].policy
