"""Read `.graphify.toml`.

Invariant: the file comes with the repository, so nothing in it can name a path or a program.
"""

import os
from typing import NamedTuple

from graphify.discover.text import Unreadable, read_manifest

CONFIG = ".graphify.toml"
FORMAT = 1


class Config(NamedTuple):
    extensions: dict[str, str]  # ".inc" to "php"; both in lower case
    problem: str | None = None  # what was wrong with the file; the sound parts still apply


def load_config(root: str) -> Config:
    if not os.path.lexists(os.path.join(root, CONFIG)):
        return Config({})
    import tomllib

    try:
        settings = tomllib.loads(read_manifest(root, CONFIG))
    except Unreadable as error:
        return Config({}, error.reason)
    except ValueError as error:
        return Config({}, f"not valid TOML: {error}")
    except RecursionError:
        return Config({}, "nested too deeply")
    if (written := settings.pop("format", FORMAT)) != FORMAT:
        return Config({}, f"format {written!r} is not known to this version, which reads {FORMAT}")
    extensions, problems = _extensions(settings.pop("extensions", {}))
    problems += [f"unknown setting {name!r}" for name in settings]
    return Config(extensions, "; ".join(problems) or None)


def _extensions(table: object) -> tuple[dict[str, str], list[str]]:
    if not isinstance(table, dict):
        return {}, ['[extensions] must be a table, with lines such as ".inc" = "php"']
    extensions, problems = {}, []
    for written, language in table.items():
        suffix = written.strip().lstrip("*.").lower()
        if suffix and isinstance(language, str):
            extensions[f".{suffix}"] = language.strip().lower()
        else:
            problems.append(f'extension {written!r} needs a line such as ".inc" = "php"')
    return extensions, problems
