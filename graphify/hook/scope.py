"""Turn the place of a search into an SQL condition on the index's files, which go by `f`."""

import os

from graphify.hook.search import Search
from graphify.system.paths import is_within

MAX_GLOBS = 60
MAX_PATHS = 300

_PATH = "f.path"
FILE_NAME = "substr(f.path, length(rtrim(f.path, replace(f.path, '/', ''))) + 1)"
_SLASHES = "length(f.path) - length(replace(f.path, '/', ''))"


class Scope:
    """`sql` is true of the files that the search looks at. Its parameters are in `values`."""

    def __init__(self, search: Search, root: str) -> None:
        self.values: dict[str, object] = {}
        self._ignore_case = search.ignore_path_case
        paths = [each for path in search.paths for each in _unbrace(path)][:MAX_PATHS]
        relative = [_relative(path, root) for path in paths]
        self.starts = list(dict.fromkeys(path for path in relative if path is not None))
        self._bases = [f"{start}/" if start else "" for start in self.starts[:4]]
        conditions = [_any([self._under(start, search) for start in self.starts])]
        conditions += [self._any_glob(globs, False) for globs in search.required[:MAX_GLOBS]]
        conditions.append(f"NOT {self._any_glob(search.excluded, True)}")
        self.sql = f"({' AND '.join(conditions)})"

    def _under(self, start: str, search: Search) -> str:
        if "*" in start or "?" in start:
            return _any([self._glob(start), self._glob(f"{start}/**")])
        literal = start.replace("[", "[[]")  # as in app/[id]/page.tsx
        inside = self._matches(_PATH, f"{literal}/*") if start else "1"
        if search.max_depth is not None:
            inside += f" AND {_SLASHES} < {start.count('/') + bool(start) + search.max_depth}"
        return _any([self._matches(_PATH, literal), inside])

    def _any_glob(self, globs: list[str], also_folders: bool) -> str:
        whole = []
        for each in [each for braced in globs for each in _unbrace(braced)][:MAX_GLOBS]:
            glob = each.rstrip("/") if also_folders else each
            if "/" not in glob or glob.startswith("**/"):
                whole.append(f"**/{glob}".replace("**/**/", "**/"))
            else:
                bases = dict.fromkeys(["", *self._bases])
                whole += [base + glob.removeprefix(".").lstrip("/") for base in bases]
        whole += [f"{glob}/**" for glob in whole if also_folders]
        return _any([self._glob(glob) for glob in whole])

    def _glob(self, glob: str) -> str:
        """SQLite's star also matches slashes, so the name and the depth are checked as well."""
        name = glob.rpartition("/")[2]
        spellings = [""]
        for part in glob.split("**/", 3)[:-1]:
            spellings = [each + part + gap for each in spellings for gap in ("", "*/")]
        rest = glob.split("**/", 3)[-1]
        checks = [_any([self._matches(_PATH, each + rest) for each in spellings])]
        if "**" not in glob:
            checks.append(f"{_SLASHES} = {glob.count('/')}")
        elif name != "**" and "*" in name.lstrip("*"):
            checks.append(self._matches(FILE_NAME, name))
        return f"({' AND '.join(checks)})"

    def _matches(self, column: str, glob: str) -> str:
        key = f"glob{len(self.values)}"
        glob = glob.replace("[!", "[^")
        self.values[key] = glob.lower() if self._ignore_case else glob
        return f"lower({column}) GLOB :{key}" if self._ignore_case else f"{column} GLOB :{key}"


def _any(conditions: list[str]) -> str:
    return f"({' OR '.join(conditions) or '0'})"


def _relative(path: str, root: str) -> str | None:
    """A searched path within the project: "" for all of it, and None if it lies elsewhere."""
    path = os.path.realpath(path)
    if is_within(root, path):
        return ""
    return path[len(root) :].replace(os.sep, "/").lstrip("/") if is_within(path, root) else None


def _unbrace(glob: str) -> list[str]:
    """`*.{js,ts}` is two globs."""
    done: list[str] = []
    todo = [glob[:1000]]
    while todo and len(done) < MAX_GLOBS:
        head, close, tail = todo.pop().partition("}")
        start, brace, choices = head.rpartition("{")
        if close and brace:
            todo += [start + choice + tail for choice in reversed(choices.split(","))]
        else:
            done.append(head + close + tail)
    return done
