"""The types that YARD tags give in Ruby: `@param box [Box]`."""

import re

_TAG = (
    r"@(param|return|generic|base|yieldparam|yieldreturn)\b"
    r" *([&*\w]*):? *(?:\[(.*?)\] *(\w*)|(<.*>))?"
)


def documented_types(comment: str) -> dict[str, str]:
    types: dict[str, str] = {}
    yielded, result = [], "untyped"
    for tag, name, written, later, arguments in re.findall(_TAG, comment) if "@" in comment else ():
        type = _type(written)
        if tag == "yieldparam":
            yielded.append(type)
        elif tag == "yieldreturn":
            result = type
        elif tag == "generic":
            types[f"template {name}"] = ""
        elif tag == "base":
            types[f"base {name}"] = name + arguments
        elif type:
            types["return" if tag == "return" else (name or later).lstrip("*&")] = type
    if yielded:
        types["block"] = f"({', '.join(yielded)}) => {result}"
    return types


def _type(written: str) -> str:
    """`Hash{K => V}, nil` becomes `Hash<K, V> | nil`. A duck type, such as `#read`, is unknown."""
    if "#" in written:
        return ""
    return re.sub(r"\{(.*?)=>(.*)\}", r"<\1,\2>", written.replace(",", "|"))
