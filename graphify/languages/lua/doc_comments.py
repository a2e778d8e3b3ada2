"""The types that the annotations of the Lua language server give: `---@param box Box`."""

import re
from collections.abc import Iterator

_TAG = r"(?m)^\s*---\s*@(param|return|type|class|field|generic)\s+(.*)"
_TYPE = r"(?:[\w.?\[\]]|<[^<>]*>|\s*\|\s*)+"
_PLAIN_TYPES = ("nil", "any", "list")


def documented_types(comment: str) -> dict[str, str]:
    types: dict[str, str] = {}
    start = comment.rfind("\n", 0, max(comment.rfind("@class"), 0)) + 1  # of the last class
    for key, type in _annotations(comment[start:]) if "@" in comment else ():
        types.setdefault(key, type)  # of several results, the first
    return types


def _annotations(comment: str) -> Iterator[tuple[str, str]]:
    for tag, text in re.findall(_TAG, comment):
        text = re.sub(r"^(?:\(\w+\)|private|protected|package|public)\s+", "", text[:500])
        name, rest = re.split(r"\??(?:\s*:\s*|\s+|$)", text, maxsplit=1)
        if tag == "class":
            yield f"alias {_type(name)}", ""
            if ":" in text[: len(name) + 2]:
                yield from ((f"base {each}", _type(each.strip())) for each in rest.split(","))
        elif tag == "generic":
            yield f"template {_type(name)}", ""
        elif tag in ("param", "field"):
            yield name if tag == "param" else f"member {name}", _type(rest)
        else:
            yield "return" if tag == "return" else "", _type(text)


def _type(text: str) -> str:
    """`shop.Box` becomes `$shop$Box`: one name, which no variable can shadow."""
    if function := re.match(r"\(?fun\(([^()]*)\)(?::\s*(.*))?", text):
        listed = re.findall(r"[\w.]+\??(?:\s*:\s*((?:[^,<>]|<[^<>]*>)+))?", function[1])
        parameters = ", ".join(_type(each) or "any" for each in listed)
        return f"({parameters}) => {_type(function[2] or '') or 'any'}"
    written = re.match(_TYPE, text)
    type = re.sub(r"\btable<[^<>,]*,", "list<", written[0]) if written else ""
    return re.sub(r"\w[\w.]*", lambda name: _type_name(name[0]), type)


def _type_name(name: str) -> str:
    return name if name in _PLAIN_TYPES else "$" + name.replace(".", "$")
