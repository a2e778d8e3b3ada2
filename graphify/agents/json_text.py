"""Change a JSON document's value while keeping the text of everything that stays.

Settings files are written by hand and kept in git. Adding an entry must not reformat the rest,
and taking it out again must give back the same bytes.
"""

import json
from typing import Any, NamedTuple

_SPACE = " \t\r\n"
_DECODER = json.JSONDecoder()


class _Item(NamedTuple):
    lead: str  # the space before it
    key: str | None
    label: str  # the text of its key, up to its value
    text: str
    trail: str  # the space before the next comma


class _Style(NamedTuple):
    newline: str  # "" in a document of one line
    step: str


def rewrite(text: str, value: Any) -> str:
    """`text`, which is valid JSON, edited so that it holds `value`."""
    body = text.strip(_SPACE)
    start = text.index(body)
    newline = "\r\n" if "\r\n" in text else "\n"
    items = _split(body)[0]
    if items and "\n" not in items[0].lead:
        style = _Style("", "")
    else:
        style = _Style(newline, _indent_of(items[0].lead) if items else "  ")
    return text[:start] + _edit(body, value, style, "") + text[start + len(body) :]


def _edit(text: str, value: Any, style: _Style, indent: str) -> str:
    old = json.loads(text)
    if json.dumps(old) == json.dumps(value):  # unlike ==, this tells 1 from true
        return text
    if type(old) is not type(value) or not isinstance(value, dict | list) or not old or not value:
        return _dump(value, style, indent)
    items, closing = _split(text)
    lead = items[-1].lead
    if "\n" in lead:
        indent = _indent_of(lead)
    else:
        style = _Style("", "")
    if isinstance(value, dict):
        kept = _edit_members(items, value, style, indent)
    else:
        kept = _edit_elements(items, value, style, indent)
    kept[0] = kept[0]._replace(lead=items[0].lead)
    inside = ",".join(item.lead + item.label + item.text + item.trail for item in kept)
    return text[0] + inside + closing


def _edit_members(
    items: list[_Item], value: dict[str, Any], style: _Style, indent: str
) -> list[_Item]:
    last = {item.key: at for at, item in enumerate(items)}  # of a repeated key, the one that counts
    kept = [
        item._replace(text=_edit(item.text, value[item.key], style, indent))
        if last[item.key] == at
        else item
        for at, item in enumerate(items)
        if item.key in value
    ]
    return kept + [
        _Item(items[-1].lead, key, f"{json.dumps(key)}: ", _dump(member, style, indent), "")
        for key, member in value.items()
        if key not in last
    ]


def _edit_elements(items: list[_Item], value: list[Any], style: _Style, indent: str) -> list[_Item]:
    unused = [(json.dumps(json.loads(item.text)), item) for item in items]
    kept = []
    for element in value:
        wanted = json.dumps(element)
        at = next((at for at, (held, _) in enumerate(unused) if held == wanted), None)
        new = _Item(items[-1].lead, None, "", _dump(element, style, indent), "")
        kept.append(new if at is None else unused.pop(at)[1])
    return kept


def _split(text: str) -> tuple[list[_Item], str]:
    """The items of an object or array, and its closing bracket with the space before it."""
    items: list[_Item] = []
    at = 1
    while text[start := _skip_space(text, at)] not in "]}":
        key, value_at = None, start
        if text[0] == "{":
            key, end = _DECODER.raw_decode(text, start)
            value_at = _skip_space(text, _skip_space(text, end) + 1)
        end = _DECODER.raw_decode(text, value_at)[1]
        after = _skip_space(text, end)
        trail = text[end:after] if text[after] == "," else ""
        items.append(_Item(text[at:start], key, text[start:value_at], text[value_at:end], trail))
        at = after + 1 if text[after] == "," else end
    return items, text[at:]


def _skip_space(text: str, at: int) -> int:
    while text[at] in _SPACE:
        at += 1
    return at


def _indent_of(lead: str) -> str:
    return lead.rpartition("\n")[2]


def _dump(value: Any, style: _Style, indent: str) -> str:
    text = json.dumps(value, indent=style.step if style.newline else None, ensure_ascii=False)
    return text.replace("\n", style.newline + indent)
