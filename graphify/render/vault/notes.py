"""Rewrite one page and keep what a person has added to it.

A page ends in a seal: a comment that says what the page is about, and holds a short hash of each
property and line that was generated. All else is a person's. So a page carries its own history,
and no crash, copy or synchronisation can part the two.
"""

import base64
import difflib
import hashlib
import json
import re
from typing import NamedTuple

from graphify.system.terminal import printable

TAG = "graphify/"

_VERSION = 1
_PROPERTIES = ("type", "language", "path", "community")
_SEAL = re.compile(
    r"^<!-- graphify:(\d{1,9}) (\w{12}) (\w{6}) ([\w+/.]*) ([\w+/.]*) -->[ \t]*$", re.MULTILINE
)
_FRONTMATTER = re.compile(r"---[ \t]*\n(.*?)^---[ \t]*\n", re.DOTALL | re.MULTILINE)
_HASH = re.compile(r"\.|.{4}")
_BLANK = "."


class Page(NamedTuple):
    properties: dict[str, str]
    tags: list[str]
    lines: list[str]


class Additions(NamedTuple):
    properties: dict[str, str]  # name -> its lines of YAML, as they were written
    tags: list[str]
    generated: list[str]  # the hashes of the lines that stood around them
    lines: dict[int, list[str]]  # by the number of generated lines above them
    ending: str  # all that follows the seal

    def __bool__(self) -> bool:
        return bool(self.properties or self.tags or self.lines or self.ending.strip())


NO_ADDITIONS = Additions({}, [], [], {}, "\n")


class NewerFormat(Exception):
    pass


def subject_of(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()[:12]


def sealed_subject(path: str, text: str) -> str | None:
    """What the page is about, if Graphify wrote it here. A copy or a renamed page is a person's."""
    seal = _own_seal(path, text)
    if seal and int(seal[1]) > _VERSION:
        raise NewerFormat
    return seal[2] if seal else None


def additions_to(path: str, text: str) -> Additions:
    seal = _own_seal(path, text)
    assert seal
    above = text[: seal.start()]
    front = _FRONTMATTER.match(above)
    written = dict(zip(_PROPERTIES, _HASH.findall(seal[4]), strict=False))
    properties, tags = _added_properties(front[1] if front else "", written)
    lines = above[front.end() if front else 0 :].split("\n")[:-1]
    generated = _HASH.findall(seal[5])
    added = {
        start: lines[first:last]
        for change, _, start, first, last in _changes(generated, [*map(_hash, lines)])
        if change != "equal" and any(line.strip() for line in lines[first:last])
    }
    return Additions(properties, tags, generated, added, text[seal.end() :])


def compose(path: str, subject: str, page: Page, additions: Additions) -> str:
    values = {name: _quoted(value) for name, value in page.properties.items()}
    blocks = {name: f"{name}: {value}\n" for name, value in values.items()}
    tags = [TAG + tag for tag in page.tags] + additions.tags
    blocks["tags"] = "tags:\n" + "".join(f"  - {tag}\n" for tag in tags)
    lines = [*page.lines, ""]
    hashes = [*map(_hash, lines)]
    written = "".join(_hash(_unquoted(values.get(name, ""))) for name in _PROPERTIES)
    seal = f"<!-- graphify:{_VERSION} {subject} {_place(path)} {written} {''.join(hashes)} -->"
    body = "\n".join([*_interleave(lines, hashes, additions), seal])
    return f"---\n{''.join((blocks | additions.properties).values())}---\n{body}{additions.ending}"


def _own_seal(path: str, text: str) -> re.Match[str] | None:
    return next((seal for seal in _SEAL.finditer(text) if seal[3] == _place(path)), None)


def _place(path: str) -> str:
    return hashlib.sha256(path.encode(errors="replace")).hexdigest()[:6]


def _hash(line: str) -> str:
    digest = hashlib.sha256(line.rstrip().encode(errors="replace")).digest()
    return base64.b64encode(digest[:3]).decode() if line.strip() else _BLANK


def _changes(old: list[str], new: list[str]) -> list[tuple[str, int, int, int, int]]:
    if old == new:
        return [("equal", 0, len(old), 0, len(new))]
    return list(difflib.SequenceMatcher(None, old, new, autojunk=False).get_opcodes())


def _interleave(lines: list[str], hashes: list[str], additions: Additions) -> list[str]:
    """Each addition stays under the line that it followed, or where that line used to be."""
    if not additions.lines:
        return lines
    moved = {0: 0}
    for change, start, end, first, last in _changes(additions.generated, hashes):
        for above in range(start + 1, end + 1):
            moved[above] = first + above - start if change == "equal" else last
    merged = list(lines)
    for above, added in sorted(additions.lines.items(), reverse=True):
        merged[moved[above] : moved[above]] = added
    return merged


def _added_properties(front: str, written: dict[str, str]) -> tuple[dict[str, str], list[str]]:
    """Obsidian rewrites all of the frontmatter in its own style when one property is edited.

    It is cut into blocks rather than parsed, so that a person's are kept to the letter.
    """
    properties: dict[str, str] = {}
    tags: list[str] = []
    for block in filter(str.strip, re.split(r"^(?=[^\s-])", front, flags=re.MULTILINE)):
        name, _, value = block.partition(":")
        name = _unquoted(name)
        if name == "tags" and (listed := _tags(value)) is not None:
            tags += [tag for tag in listed if not _unquoted(tag).startswith(TAG)]
        elif written.get(name) != _hash(_unquoted(value)):
            properties[name] = properties.get(name, "") + block
    return properties, tags


def _tags(value: str) -> list[str] | None:
    """The items of a list in either of YAML's styles, or None if there is more to it."""
    lines = [line.strip() for line in value.split("\n") if line.strip()]
    if all(line.startswith("- ") for line in lines):
        return [line[2:] for line in lines]
    if flow := re.fullmatch(r"\[?([\w/, -]*)\]?", " ".join(lines)):
        return [tag.strip() for tag in flow[1].split(",") if tag.strip()]
    return None


def _quoted(value: str) -> str:
    """JSON's strings are YAML's too. Obsidian would take a value in double brackets for a link."""
    quoted = json.dumps(printable(value).replace("[[", "[ ["), ensure_ascii=False)
    return quoted.replace("<", r"\u003c")


def _unquoted(value: str) -> str:
    return value.strip().strip("\"'")
