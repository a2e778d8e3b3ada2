"""The types that a JSDoc comment gives: `@param {Box} box`."""

import re
from collections.abc import Iterator

Tag = tuple[str, str, str]  # its kind, type and name

_PLAIN = r"(?:string|number|boolean|any|\*)(?:\[\])?=?"
_TYPED_TAG = r"@(param|arg|returns?|type|typedef|prop|property)\s*\{"
_TEMPLATE = r"@template[ \t]+(?:\{([^{}\n]*)\}[ \t]*)?\[?(\w+(?:, *\w+)*)"
_IMPORT = r"@import\s([^@\"']{1,2000}?)\sfrom\s+([\"'][^\"'\n]+[\"'])"
_IMPORTED = r"(\* as )?(?<![\w$])([\w$]+)(?:\s+as\s+([\w$]+))?"


def documented_types(comment: str) -> dict[str, str]:
    if "/**" not in comment:
        return {}
    types = dict(_imported(comment)) if "@import" in comment else {}
    own, *declarations = re.split(r"(?=@(?:typedef|callback)\b)", comment)
    for declaration in declarations:
        types |= _declared(declaration)
    tags = list(_tags(own))
    for position, (name, type) in enumerate(_nested(tags, ("param", "arg")).items()):
        types[name] = types[f"parameter {position}"] = type
    for tag, type, _ in tags:
        if tag in ("type", "return", "returns"):
            types["" if tag == "type" else "return"] = type
    for bound, names in () if declarations else re.findall(_TEMPLATE, own):
        types |= {f"template {name.strip()}": bound for name in names.split(",")}
    return types


def _declared(text: str) -> dict[str, str]:
    """A `@typedef` with its properties, or a `@callback` with its signature."""
    tags = list(_tags(text))
    if callback := re.match(r"@callback\s+([\w$.~#]+)", text):
        parameters = ", ".join(_nested(tags, ("param", "arg")).values())
        result = next((type for tag, type, _ in tags if tag.startswith("return")), "void")
        return {f"type {callback[1]}": f"({parameters}) => {result}"}
    if not tags or tags[0][0] != "typedef":
        return {}
    fields = _nested(tags, ("property", "prop"))
    return {f"type {tags[0][2]}": _record(fields) if fields else tags[0][1]}


def _nested(tags: list[Tag], wanted: tuple[str, ...]) -> dict[str, str]:
    """Types by name, where `a.b` and `a.c` make `a` a record."""
    types: dict[str, str] = {}
    fields: dict[str, dict[str, str]] = {}
    for tag, type, name in tags:
        owner, dot, field = name.partition(".")
        if tag in wanted and not dot:
            types[name or f"parameter {len(types)}"] = type
        elif tag in wanted and types.get(owner, "").lower().strip("?=") == "object":
            fields.setdefault(owner, {})[field] = type
    return types | {name: _record(each) for name, each in fields.items()}


def _record(fields: dict[str, str]) -> str:
    telling = (f"{name}: {type}" for name, type in fields.items() if not re.fullmatch(_PLAIN, type))
    return "{" + ", ".join(telling) + "}"


def _tags(comment: str) -> Iterator[Tag]:
    for match in re.finditer(_TYPED_TAG, comment):
        depth, rest = 1, comment[match.end() : match.end() + 1000]
        for brace in re.finditer(r"[{}]", rest):
            depth += 1 if brace[0] == "{" else -1
            if not depth:
                name = re.match(r"[ \t]*\[?([\w$.~#]*)", rest[brace.end() :])
                type = re.sub(r"\n\s*\*|\bObject(?=\.?<)", _respelled, rest[: brace.start()])
                yield match[1], type, name[1] if name else ""
                break


def _respelled(match: re.Match[str]) -> str:
    """A comment's margin is no part of a type, and `Object<K, V>` is a `Record`."""
    return "Record" if match[0] == "Object" else " "


def _imported(comment: str) -> Iterator[tuple[str, str]]:
    """`@import { A as B } from "x"` is the alias `B` of `import("x").A`."""
    for clause, module in re.findall(_IMPORT, comment):
        outside, _, listed = clause.partition("{")
        for is_whole, name, _ in re.findall(_IMPORTED, outside):
            yield f"type {name}", f"import({module})" + ("" if is_whole else ".default")
        for _, name, alias in re.findall(_IMPORTED, listed):
            yield f"type {alias or name}", f"import({module}).{name}"
