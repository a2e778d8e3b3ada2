"""Parse the data formats that manifests are written in. A broken manifest loads as empty.

Invariant: time and memory are linear in a manifest's size, whatever it nests or expands. Parsers
are imported on first use, since most repositories need only one or two.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import accumulate
from typing import TYPE_CHECKING, Any

import msgspec

from graphify.model.language import Tree

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

Table = dict[str, Any]

_DEEPEST = 100
_MOST_EXPANSION = 100  # how many times its own size a YAML file's aliases may make of it
_BRACKET = r'"(?:[^"\\\n]|\\.)*+"?|([\[{])|([\]}])'
_KEY_PART = r"""\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""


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
    parse = _PARSERS.get(path[path.rfind(".") :])
    return parse(text) if parse else None


def parse_xml(text: str) -> "Element":
    """The root element, with no namespace prefixes in its tags. Raises ValueError.

    ElementTree's own parser would copy a namespace's URI into every tag, and a DTD's default
    attributes into every element. Either makes memory quadratic in the size of the file.
    """
    from xml.etree.ElementTree import TreeBuilder
    from xml.parsers import expat

    def refuse_entity(*_: object) -> None:
        raise ValueError("it declares an entity")  # whose expansion has no bound

    builder, parser = TreeBuilder(), expat.ParserCreate()
    parser.specified_attributes = parser.buffer_text = True
    parser.EntityDeclHandler = refuse_entity
    parser.StartElementHandler = lambda tag, given: builder.start(tag.rpartition(":")[2], given)
    parser.EndElementHandler = lambda tag: builder.end(tag.rpartition(":")[2])
    parser.CharacterDataHandler = builder.data
    try:
        parser.Parse(text.lstrip("\ufeff \t\r\n"), True)
    except expat.ExpatError as error:
        raise ValueError(str(error)) from None
    return builder.close()


def yaml_field(text: str, key: str) -> str:
    """A top-level scalar, or "". Parsing stops there, so an error further down does not hide it."""
    import yaml

    depth, is_key, is_wanted = 0, True, False
    with suppress(yaml.YAMLError):
        for event in yaml.parse(text, yaml.BaseLoader):
            if depth == 1 and isinstance(event, yaml.NodeEvent):  # keys and values alternate
                scalar = event.value if isinstance(event, yaml.ScalarEvent) else ""
                if is_wanted:
                    return scalar
                is_wanted, is_key = is_key and scalar == key, not is_key
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > _DEEPEST:
                break
    return ""


def _parse_json(text: str) -> object:
    if not text.strip():
        return None
    _check_depth(text)
    try:
        return msgspec.json.decode(text)
    except ValueError:
        import json5  # slow, but it takes the comments and trailing commas of a tsconfig

        value = json5.loads(text)
        msgspec.json.encode(value)  # refuses half a surrogate pair, which no path can hold
        return value


def _parse_toml(text: str) -> object:
    import tomllib

    if re.search(rf"(?:{_KEY_PART}){{{_DEEPEST}}}", text):  # tomllib is quadratic in `a.b.c.d`
        raise ValueError(f"nested more than {_DEEPEST} levels deep")
    return tomllib.loads(text)


def _parse_yaml(text: str) -> object:
    import yaml

    _check_depth(text)
    if re.search(r"\\(?:u|U0000)[dD][89a-fA-F]|\\U(?!00)", text):  # no path can hold these
        raise ValueError("it escapes something that is no character")
    if re.search(r"(?<![^\r\n\x85\u2028\u2029\ufeff])%TAG\s", text):
        raise ValueError("it declares a tag prefix")  # which would be copied into every node
    try:
        # Every scalar stays a string, and merge keys, which can multiply a file's size, stay keys.
        value = yaml.load(text, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise ValueError(f"{error.problem} (at line {line})") from None
    except yaml.YAMLError:
        raise ValueError("it holds a control character") from None
    if _expanded_size(value, {}) > _MOST_EXPANSION * len(text) + 1:
        raise ValueError(f"its aliases expand it more than {_MOST_EXPANSION} times")
    return value


def _expanded_size(value: object, known: dict[int, int]) -> int:
    """What a reader would walk through, where the loader shares one object among its aliases."""
    if not isinstance(value, dict | list):
        return 1 + len(value) if isinstance(value, str) else 1
    if id(value) not in known:
        parts = [*value, *value.values()] if isinstance(value, dict) else value
        known[id(value)] = 1 + sum([_expanded_size(each, known) for each in parts])
    return known[id(value)]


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


def _check_depth(text: str) -> None:
    """The resolver raises Python's recursion limit, so a decoder in C could overrun the stack."""
    steps = (len(opens) - len(closes) for opens, closes in re.findall(_BRACKET, text))
    if max(accumulate(steps), default=0) > _DEEPEST:
        raise ValueError(f"nested more than {_DEEPEST} levels deep")


_PARSERS: dict[str, Callable[[str], object]] = {
    ".cfg": _parse_ini,
    ".ini": _parse_ini,
    ".json": _parse_json,
    ".toml": _parse_toml,
    ".xml": parse_xml,
    ".yaml": _parse_yaml,
}
