"""Read, plan and write changes to an agent's files. Nothing is written until all are planned."""

import contextlib
import copy
import difflib
import json
import stat
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from graphify.agents.json_text import rewrite
from graphify.hook.memory import digest, state_folder
from graphify.system.errors import GraphifyError
from graphify.system.files import replace_file

Settings = dict[str, Any]
_BOM = "\ufeff"


@dataclass(frozen=True)
class Change:
    path: Path
    before: str | None  # None: there is no such file
    after: str | None

    def diff(self) -> list[str]:
        before, after = (self.before or "").splitlines(), (self.after or "").splitlines()
        name = str(self.path)
        return list(difflib.unified_diff(before, after, name, name, lineterm=""))

    def apply(self) -> None:
        try:
            self._keep_receipt()
            if self.after is not None:
                _replace(self.path.resolve(), self.after)
                return
            self.path.unlink()
        except OSError as error:
            raise GraphifyError(f"{self.path}: cannot write: {error.strerror}") from error
        for folder in self.path.parents[:2]:  # .cursor/rules, then .cursor
            if folder.name not in (".claude", ".codex", ".cursor", ".gemini", "rules"):
                break
            with contextlib.suppress(OSError):
                folder.rmdir()

    def _keep_receipt(self) -> None:
        """Record what was empty before the first install, such as `"hooks": {}`.

        Uninstalling removes what it leaves empty, but not what the receipt lists.
        """
        if "graphify" not in (self.before or ""):
            receipt = json.dumps(_empty_parts(self.before))
            with contextlib.suppress(OSError):
                replace_file(str(_receipt(self.path)), receipt.encode())


def _receipt(path: Path) -> Path:
    return Path(state_folder("installs"), digest(str(path.resolve())))


def _empty_parts(text: str | None) -> dict[str, Any]:
    """The "text" of a file with no settings, or the "keys" of its empty objects and arrays."""
    if text is None:
        return {}
    try:
        value = json.loads(text.removeprefix(_BOM)) if text.strip() else {}
    except ValueError:
        return {}
    if not value or not isinstance(value, dict):
        return {"text": text}
    inner = value.get("hooks") if isinstance(value.get("hooks"), dict) else {}
    return {"keys": [key for key, held in {**value, **(inner or {})}.items() if held in ({}, [])]}


def _read_receipt(path: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(_receipt(path).read_text(encoding="utf-8")))
    except (OSError, ValueError):
        return {}


def _emptied(path: Path, blank: str) -> str | None:
    """What becomes of a file that has nothing left in it."""
    kept: str | None = _read_receipt(path).get("text", blank if path.is_symlink() else None)
    return kept


def _replace(path: Path, text: str) -> None:
    """Settings may hold secrets, so the new file is never more readable than the old."""
    path.parent.mkdir(parents=True, exist_ok=True)
    mode = stat.S_IMODE(path.stat().st_mode) if path.exists() else 0o644
    replace_file(str(path), text.encode("utf-8", "backslashreplace"), mode=mode)


def read_text(path: Path) -> str | None:
    try:
        return path.read_bytes().decode("utf-8")
    except FileNotFoundError:
        return None
    except OSError as error:
        raise GraphifyError(f"{path}: cannot read: {error.strerror}") from error
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise GraphifyError(f"{path}: line {line}: not UTF-8; the file was left alone") from error


def parse_settings(path: Path, text: str | None) -> Settings:
    try:
        value = json.loads((text or "").removeprefix(_BOM).rstrip(" \t\r\n") or "{}")
    except json.JSONDecodeError as error:
        problem = f"line {error.lineno}, column {error.colno}: not valid JSON ({error.msg})"
        raise GraphifyError(f"{path}: {problem}; the file was left alone") from error
    except (ValueError, RecursionError) as error:
        problem = "a number too long or nesting too deep to read"
        raise GraphifyError(f"{path}: {problem}; the file was left alone") from error
    if not isinstance(value, dict):
        raise GraphifyError(f"{path}: line 1: not a JSON object; the file was left alone")
    return value


def container(path: Path, parent: Settings, key: str, empty: Any) -> Any:
    """The object or array at a key, which is made if it is missing."""
    if not isinstance(parent.setdefault(key, empty), type(empty)):
        expected = "an object" if isinstance(empty, dict) else "an array"
        raise GraphifyError(f'{path}: "{key}" is not {expected}; the file was left alone')
    return parent[key]


def edit_settings(path: Path, edit: Callable[[Settings], None]) -> Change:
    """Plan an edit to a JSON file. Objects and arrays that it empties are removed."""
    before = read_text(path)
    old = parse_settings(path, before)
    new = copy.deepcopy(old)
    edit(new)
    if new == old:
        return Change(path, before, before)
    _prune(old, new, _read_receipt(path).get("keys", []))
    if not new:
        return Change(path, before, _emptied(path, "{}\n"))
    text = before or ""
    mark = _BOM * text.startswith(_BOM)
    text = text.removeprefix(_BOM)
    return Change(path, before, mark + rewrite(text if text.strip() else "{}\n", new))


def _prune(old: Settings, new: Settings, keep: list[str]) -> None:
    for key, held in list(new.items()):
        if isinstance(held, dict) and isinstance(old.get(key), dict):
            _prune(old[key], held, keep)
        if held in ({}, []) and old.get(key) != held and key not in keep:
            del new[key]


def edit_section(path: Path, marks: tuple[str, str], body: str | None, head: str = "") -> Change:
    """Plan to put a section between two marker lines in a text file, or with None to remove it.

    `head` begins the file if it is new.
    """
    before = read_text(path)
    text = before or ""
    start, end = text.find(marks[0]), text.find(marks[1])
    if (start < 0) != (end < 0) or end < start:
        line = text.count("\n", 0, max(start, end)) + 1
        raise GraphifyError(f"{path}: line {line}: Graphify's section has lost one of its markers")
    section = f"{marks[0]}\n{body}{marks[1]}"
    if start < 0:
        return Change(
            path, before, before if body is None else append_section(text or head, section)
        )
    above, below, newline = text[:start], text[end + len(marks[1]) :], _newline_of(text)
    if body is None:
        return Change(path, before, close_gap(path, above, below.removeprefix(newline), head))
    return Change(path, before, above + section.replace("\n", newline) + below)


def append_section(text: str, section: str) -> str:
    """A text with a line break and then a section at its end, in the text's own line endings."""
    return text + ("\n" * bool(text) + section + "\n").replace("\n", _newline_of(text))


def close_gap(path: Path, above: str, below: str, head: str = "") -> str | None:
    """A file's text once a section is cut out, less the line break that `append_section` added.

    None means that the file should go.
    """
    newline = _newline_of(above + below)
    if not below or above.endswith(newline * 2):
        above = above.removesuffix(newline)
    return _emptied(path, "") if above + below in ("", head) else above + below


def _newline_of(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\n"
