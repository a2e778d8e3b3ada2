"""Read and write a note's text: YAML frontmatter, and then Markdown.

Importing YAML takes longer than most answers, so this is loaded only to read an edited note.
"""

import re
import sys

import msgspec
import yaml

from graphify.notes.record import FORMAT, Malformed, Record

_PARTS = re.compile(r"\s*---[ \t]*\n(.*?)^---[ \t]*$(.*)", re.DOTALL | re.MULTILINE)
_CONFLICT = re.compile(r"^<{7} ", re.MULTILINE), re.compile(r"^>{7} ", re.MULTILINE)
_STATUSES = ("active", "replaced", "retired")
_DEEPEST = 50  # libyaml's binding recurses without a limit, and would crash
_TOO_DEEP = "its frontmatter is nested too deeply"
# Base loaders make only strings, lists and dicts: `no` and `00123456` stay as they were typed.
_QUICK = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader


def parse(text: str) -> Record:
    if all(marker.search(text) for marker in _CONFLICT):
        raise Malformed("holds a merge conflict")
    parts = _PARTS.fullmatch(text)
    if parts is None:
        raise Malformed("does not start with frontmatter between two lines of ---")
    fields = _load(parts[1], text.count("\n", 0, parts.start(1)))
    if not isinstance(fields, dict):
        raise Malformed("its frontmatter is not a list of `key: value` lines")
    if fields.get("format") != str(FORMAT):
        raise Malformed(f"needs `format: {FORMAT}`; a later format needs a later Graphify")
    # An editor such as Obsidian writes an empty property as `key:` or as `key: null`.
    given = {key: value for key, value in fields.items() if value != ""}
    given = {k: v for k, v in given.items() if v != "null" or k in ("path", "symbol")}
    try:
        record = msgspec.convert(given | {"text": parts[2].strip()}, Record, strict=False)
        msgspec.msgpack.encode(record)  # refuses a lone surrogate, and an integer over 64 bits
    except (ValueError, OverflowError) as error:
        raise Malformed(f"in its frontmatter: {error}") from None
    if record.status not in _STATUSES:
        raise Malformed(f"its status must be one of {', '.join(_STATUSES)}")
    if not record.text:
        raise Malformed("has no text")
    return record


def _load(front: str, lines_above: int) -> object:
    try:
        if sum(map(front.count, "[{-?:")) > _DEEPEST:  # each level needs one of these
            _check_depth(front)
        return yaml.load(front, _QUICK)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + lines_above + 1 if error.problem_mark else 1
        raise Malformed(f"not valid YAML at line {line}: {error.problem}") from None
    except (yaml.YAMLError, ValueError, OverflowError):
        raise Malformed("not valid YAML: it holds a forbidden character") from None
    except RecursionError:  # through aliases
        raise Malformed(_TOO_DEEP) from None


def _check_depth(front: str) -> None:
    depth = 0
    for event in yaml.parse(front, _QUICK):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > _DEEPEST:
            raise Malformed(_TOO_DEEP)


def compose(record: Record) -> str:
    fields = _fields(record)
    front = "".join(_line(key, value) + "\n" for key, value in fields.items() if value)
    return f"---\n{front}---\n{record.text}\n"


def amend(text: str, wanted: Record) -> str:
    """Change only the keys that differ. A person's own keys, comments and layout stay."""
    old, new = _fields(parse(text)), _fields(wanted)
    parts = _PARTS.fullmatch(text)
    assert parts
    front = parts[1]
    try:
        for at, (key, value) in enumerate(new.items()):
            if value != old[key]:
                front = _with_key(front, key, _line(key, value), list(new)[at + 1 :])
        amended = text[: parts.start(1)] + front + text[parts.end(1) :]
        if parse(amended) == wanted:
            return amended
    except (Malformed, yaml.YAMLError, RecursionError):
        pass
    raise Malformed("cannot be changed safely; write its frontmatter as plain `key: value` lines")


def _with_key(front: str, key: str, line: str, later_keys: list[str]) -> str:
    mapping = yaml.compose(front, yaml.BaseLoader)
    pairs = mapping.value if mapping else []
    spans = {name.value: (name.start_mark.index, value.end_mark.index) for name, value in pairs}
    if key in spans:
        start, end = spans[key]
        return front[:start] + line + front[start + len(front[start:end].rstrip("\n")) :]
    start = next((spans[later][0] for later in later_keys if later in spans), len(front))
    return f"{front[:start]}{line}\n{front[start:]}"


def _fields(record: Record) -> dict[str, object]:
    fields: dict[str, object] = msgspec.to_builtins(record)
    del fields["text"]
    return fields


def _line(key: str, value: object) -> str:
    """One line, whatever the value holds, so that no value can end the frontmatter."""
    if not str(value).isprintable():
        return f"{key}: " + yaml.safe_dump(value, default_style='"', width=sys.maxsize).strip()
    return yaml.safe_dump({key: value}, allow_unicode=True, width=sys.maxsize).rstrip("\n")
