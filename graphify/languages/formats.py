"""Parse the data formats that manifests are written in. A broken manifest loads as empty.

Invariant: time and memory are linear in a manifest's size, whatever it nests or expands. Parsers
are imported on first use, since most repositories need only one or two.
"""

import re
from itertools import accumulate
from typing import TYPE_CHECKING, Any

import msgspec

from graphify.model.language import Tree

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

Table = dict[str, Any]

_DEEPEST = 100
_BRACKET = r'"(?:[^"\\\n]|\\.)*+"?|([\[{])|([\]}])'


def load(tree: Tree, path: str) -> Table:
    """A JSON, TOML, YAML or INI manifest."""
    return tree.cached(_load, path)


def load_xml(tree: Tree, path: str) -> "Element | None":
    """None for a manifest that is missing or broken."""
    return tree.cached(_load_xml, path)


def table(holder: object, *keys: str) -> Table:
    """The table at some keys, or an empty one if anything else is there."""
    for key in keys:
        holder = holder.get(key) if isinstance(holder, dict) else None
    return holder if isinstance(holder, dict) else {}


def strings(value: object) -> list[str]:
    """A string or a list of them, as a list."""
    values = value if isinstance(value, list) else [value]
    return [each for each in values if isinstance(each, str)]


def _load(tree: Tree, path: str) -> Table:
    text = tree.manifest(path)
    try:
        return table(parse_manifest(path, text)) if text else {}
    except (ValueError, RecursionError):
        return {}


def _load_xml(tree: Tree, path: str) -> "Element | None":
    try:
        return parse_xml(tree.manifest(path) or "")
    except ValueError:
        return None


def parse_manifest(path: str, text: str) -> object:
    """By its extension, or None for an unknown one. Raises ValueError or RecursionError."""
    if path.endswith(".toml"):
        import tomllib

        return tomllib.loads(text)
    if path.endswith(".yaml"):
        return _parse_yaml(text)
    if path.endswith((".ini", ".cfg")):
        return _parse_ini(text)
    if path.endswith(".xml"):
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


def parse_xml(text: str) -> "Element":
    """The root element, with no namespaces in its tags. Raises ValueError."""
    from xml.etree import ElementTree

    if "<!ENTITY" in text:
        raise ValueError("it declares an entity")  # whose expansion has no bound
    try:
        root = ElementTree.fromstring(text.lstrip("\ufeff \t\r\n"))
    except ElementTree.ParseError as error:
        raise ValueError(str(error)) from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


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
