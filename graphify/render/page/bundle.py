"""Join the page's ES modules into one script, because a single file has nothing to import from.

The modules keep to named imports from their own folder tree, `export` on declarations, and no
import cycles. Each keeps its own scope.
"""

import posixpath
import re
from collections.abc import Callable

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|function|class) (\w+))", re.MULTILINE)


def bundle(entry: str, read: Callable[[str], str]) -> str:
    """The module `entry`, after all that it imports. `read` gives a module's source."""
    wrapped: dict[str, str] = {}

    def add(path: str) -> None:
        def link(statement: re.Match[str]) -> str:
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(path), statement[2]))
            if imported not in wrapped:
                add(imported)
            return f'const {statement[1]} = modules["{imported}"];'

        source = _IMPORT.sub(link, read(path))
        names = ", ".join(name for _, name in _EXPORT.findall(source))
        body = _EXPORT.sub(r"\1", source)
        wrapped[path] = f'modules["{path}"] = (() => {{\n{body}return {{ {names} }};\n}})();\n'

    add(entry)
    return "const modules = {};\n" + "".join(wrapped.values())
