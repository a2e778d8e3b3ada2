"""The types that a JSDoc comment gives."""

import re
from collections.abc import Iterator

_TYPED_TAG = r"@(param|arg|returns?|type|typedef|this)\s*\{"
_TEMPLATE = r"@template[ \t]+(?:\{([^{}\n]*)\}[ \t]*)?\[?(\w+(?:, *\w+)*)"
_IMPORT = r"@import\s([^@\"']{1,2000}?)\sfrom\s+([\"'][^\"'\n]+[\"'])"
_IMPORTED = r"(\* as )?(?<![\w$])([\w$]+)(?:\s+as\s+([\w$]+))?"


def types_in(comment: str) -> dict[str, str]:
    if "/**" not in comment:
        return {}
    types = dict(_imported(comment)) if "@import" in comment else {}
    for tag, type, name in _tags(comment):
        if tag == "typedef":
            types[f"type {name}"] = type
        elif tag in ("param", "arg"):
            types[f"field {name.rpartition('.')[2]}" if "." in name else name] = type
        else:
            types[{"type": "", "this": "this"}.get(tag, "return")] = type
    if "@typedef" not in comment and "@callback" not in comment:
        for bound, names in re.findall(_TEMPLATE, comment):
            types |= {f"template {name.strip()}": bound for name in names.split(",")}
    return types


def _tags(comment: str) -> Iterator[tuple[str, str, str]]:
    for match in re.finditer(_TYPED_TAG, comment):
        depth, rest = 1, comment[match.end() : match.end() + 1000]
        for brace in re.finditer(r"[{}]", rest):
            depth += 1 if brace[0] == "{" else -1
            if not depth:
                name = re.match(r"[ \t]*\[?([\w$.~#]*)", rest[brace.end() :])
                yield match[1], rest[: brace.start()], name[1] if name else ""
                break


def _imported(comment: str) -> Iterator[tuple[str, str]]:
    """`@import { A as B } from "x"` is the alias `B` of `import("x").A`."""
    for clause, module in re.findall(_IMPORT, comment):
        outside, _, listed = clause.partition("{")
        for is_whole, name, _ in re.findall(_IMPORTED, outside):
            yield f"type {name}", f"import({module})" + ("" if is_whole else ".default")
        for _, name, alias in re.findall(_IMPORTED, listed):
            yield f"type {alias or name}", f"import({module}).{name}"
