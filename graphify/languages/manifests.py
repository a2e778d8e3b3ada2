"""Decide what the index keeps of a manifest, by asking the language that claims it."""

import re
from functools import cache

from graphify.languages.formats import parse_manifest
from graphify.languages.registry import languages
from graphify.model.language import Manifest


def is_incidental(path: str) -> bool:
    """Is this a file that only its text can show to be a manifest? Most such files are none."""
    return _kind(path).is_incidental


def kept_text(path: str, text: str) -> str | None:
    """As much of a manifest as the index needs, or None if it turns out to be none."""
    keep = _kind(path).keep
    return keep(text) if keep else text


def manifest_problem(path: str, text: str) -> str | None:
    kind = _kind(path)
    try:
        if kind.parse:
            kind.parse(text)
        elif not kind.is_incidental:
            parse_manifest(path, text)
    except ValueError as error:
        return f"not a valid manifest: {str(error).removeprefix('<string>:')}"  # json5's prefix
    except RecursionError:
        return "not a valid manifest: too deep"
    return None


def _kind(path: str) -> Manifest:
    name = path.rpartition("/")[2]
    return next((each for each in _kinds() if re.fullmatch(each.names, name)), Manifest(name))


@cache
def _kinds() -> list[Manifest]:
    """Incidental ones last: composer.json is PHP's, though JavaScript looks at every JSON file."""
    kinds = dict.fromkeys(kind for each in languages().values() for kind in each.manifests)
    return sorted(kinds, key=lambda kind: kind.is_incidental)
