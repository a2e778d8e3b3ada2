"""Read manifests, and walk the folders that may hold them. A broken one reads as empty."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, takewhile
from operator import eq
from typing import Any

import msgspec

from graphify.languages.xml_manifests import parse_xml
from graphify.model.language import Tree

Table = dict[str, Any]

_DEEPEST = 100
_BRACKET = r'"(?:[^"\\\n]|\\.)*+"?|([\[{])|([\]}])'
_KNOWN_JSON = r"(?:package|composer|lerna|base|[jt]sconfig.*|.*\.tsconfig)\.json"
_SCRIPT_TAG = r"(?is)<!--.*?(?:-->|\Z)|(<script\b[^<>]*+>)"


def folder_of(path: str) -> str:
    return path.rpartition("/")[0]


def folders_above(path: str) -> Iterator[str]:
    """The folders that hold a path, nearest first. The root is ""."""
    while path:
        path = folder_of(path)
        yield path


def folders_from(folder: str) -> Iterator[str]:
    """A folder, and then those that hold it."""
    yield folder
    yield from folders_above(folder)


def nearest(paths: Sequence[str], origin: str) -> list[str]:
    """Those of the paths that share the most folders with the origin."""
    folders = origin.split("/")
    shared = [sum(takewhile(bool, map(eq, folders, path.split("/")))) for path in paths]
    most = max(shared, default=0)
    return [path for path, count in zip(paths, shared, strict=True) if count == most]


def joined(*parts: str) -> str:
    """A normal relative path. One that leaves the root starts with `..`, and names nothing."""
    path = posixpath.normpath("/".join(filter(None, parts)).replace("\\", "/"))
    return "" if path == "." else path


def load(tree: Tree, path: str) -> Table:
    """A JSON, TOML, YAML or INI manifest."""
    return tree.cached(_load, path)


def table(holder: object, *keys: str) -> Table:
    """The table at some keys, or an empty one if anything else is there."""
    for key in keys:
        holder = holder.get(key) if isinstance(holder, dict) else None
    return holder if isinstance(holder, dict) else {}


def strings(value: object) -> list[str]:
    """A string or a list of them, as a list."""
    values = value if isinstance(value, list) else [value]
    return [each for each in values if isinstance(each, str)]


def is_incidental(path: str) -> bool:
    """Is this a page or a JSON file that only its text can show to matter? Most do not."""
    name = path.rpartition("/")[2]
    return name.endswith((".json", ".html", ".htm")) and not re.fullmatch(_KNOWN_JSON, name)


def kept_text(path: str, text: str) -> str | None:
    """As much of a manifest as the index needs, or None if it turns out to be none."""
    if path.endswith(".npmrc"):  # the rest may be a registry's credentials
        return "\n".join(re.findall(r"(?m)^link-workspace-packages.*", text))
    if not is_incidental(path):
        return text
    if path.endswith(".json"):
        return text if '"compilerOptions"' in text or '"extends"' in text else None
    tags = script_tags(text)
    return "\n".join(tags) if len(tags) > 1 else None


def script_tags(page: str) -> list[str]:
    return [tag for tag in re.findall(_SCRIPT_TAG, page) if "src" in tag]


def manifest_problem(path: str, text: str) -> str | None:
    if is_incidental(path):
        return None
    try:
        parse_manifest(path, text)
    except (ValueError, RecursionError) as error:
        cause = (
            str(error).removeprefix("<string>:") if isinstance(error, ValueError) else "too deep"
        )
        return f"not a valid manifest: {cause}"
    return None


def _load(tree: Tree, path: str) -> Table:
    text = tree.manifest(path)
    try:
        return table(parse_manifest(path, text)) if text else {}
    except (ValueError, RecursionError):
        return {}


def parse_manifest(path: str, text: str) -> object:
    """In the format that its name gives. Raises ValueError or RecursionError."""
    if path.endswith(".toml"):
        import tomllib

        return tomllib.loads(text)
    if path.endswith(".yaml"):
        return _parse_yaml(text)
    if path.endswith((".ini", ".cfg")):
        return _parse_ini(text)
    # Other tools have `.props` files too, which are no XML.
    is_imported = path.endswith((".props", ".targets")) and text.lstrip().startswith("<")
    if is_imported or path.endswith(("pom.xml", ".csproj", ".fsproj", ".vbproj", ".projitems")):
        return parse_xml(text)
    if not path.endswith(".json") or not text.strip():
        return None
    _check_depth(text)
    try:
        return msgspec.json.decode(text)
    except ValueError:
        import json5  # slow, but it takes the comments and trailing commas of a tsconfig

        value = json5.loads(text)
        msgspec.json.encode(value)  # refuses half a surrogate pair, which no path can hold
        return value


def _check_depth(text: str) -> None:
    """The resolver raises Python's recursion limit, so a decoder in C could overrun the stack."""
    steps = (len(opens) - len(closes) for opens, closes in re.findall(_BRACKET, text))
    if max(accumulate(steps), default=0) > _DEEPEST:
        raise ValueError(f"nested more than {_DEEPEST} levels deep")


def _parse_yaml(text: str) -> object:
    import yaml

    _check_depth(text)
    if re.search(r"\\(?:u|U0000)[dD][89a-fA-F]|\\U(?!00)", text):  # no path can hold these
        raise ValueError("it escapes something that is no character")
    try:
        # Every scalar stays a string, and merge keys, which can multiply a file's size, stay keys.
        return yaml.load(text, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise ValueError(f"{error.problem} (at line {line})") from None
    except yaml.YAMLError:
        raise ValueError("it holds a control character") from None


def _parse_ini(text: str) -> Table:
    """`configparser` refuses a whole file for one odd line, and is quadratic in a line's spaces."""
    sections: dict[str, dict[str, list[str]]] = {}
    section: dict[str, list[str]] = {}
    lines: list[str] = []
    for line in text.split("\n"):
        if line.lstrip().startswith(("#", ";")):
            continue
        if line.startswith("["):
            section = sections.setdefault(line.strip().strip("[]"), {})
        elif not line[:1].strip():
            lines.append(line.strip())
        elif option := re.match(r"([^=:]*+)[=:](.*)", line):
            lines = section[option[1].strip()] = [option[2].strip()]
    return {
        name: {key: "\n".join(value).strip() for key, value in options.items()}
        for name, options in sections.items()
    }
