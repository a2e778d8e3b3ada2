"""Seeded random changes to a source tree, in any language, and a way to compare two indexes."""

from __future__ import annotations

import contextlib
import os
import random
import re
from collections import Counter
from pathlib import Path

from mutations import with_other_arguments, with_other_body

from graphify.model.graph import MACRO, Edge, Symbol
from graphify.store import macros
from graphify.store.location import open_index
from graphify.store.snapshot import load_snapshot

WORD = rb"[A-Za-z_]\w{2,}"


def index_rows(out: Path) -> Counter[object]:
    """Everything that an index says about its tree."""
    with contextlib.closing(open_index(str(out))) as db:
        found = load_snapshot(db)
        unresolved = db.execute(
            "SELECT path, line, name FROM unresolved JOIN files ON files.id = unresolved.file"
        ).fetchall()
        unresolved += db.execute(
            "SELECT path, line, name, relation FROM unresolved_accesses u"
            " JOIN files ON files.id = u.file"
        )
        imported = db.execute(
            "SELECT path, line, target, is_export FROM imported i JOIN files ON files.id = i.file"
        ).fetchall()
        stopped = macros.stopped(db)
        wired = db.execute("SELECT symbol, framework, kind FROM entry_points").fetchall()
        wired += db.execute("SELECT line, name, target, relation FROM generated")
    parts = found.files, found.symbols, found.edges, found.external_imports, found.skipped
    rows = [row for part in parts for row in part]
    rows += [*unresolved, *imported, *stopped, *wired]
    return Counter([*rows, *found.manifests.items()])


def differences(updated: Counter[object], fresh: Counter[object]) -> list[str]:
    extra = sorted(f"only after the update: {row}" for row in updated - fresh)
    return extra + sorted(f"only in a fresh build: {row}" for row in fresh - updated)


class Editor:
    """Changes a tree, guided by its index towards the files and names that others depend on."""

    def __init__(self, root: Path, out: Path, seed: int) -> None:
        self.root = root
        self.out = out
        self.chance = random.Random(seed)
        self.history: list[tuple[Path, bytes]] = []

    def step(self) -> str:
        """Make one change, and describe it."""
        changes = {
            self.rename_symbol: 4,
            self.delete_symbol: 3,
            self.move_symbol: 2,
            self.swap_word: 4,
            self.delete_line: 2,
            self.shift_lines: 1,
            self.edit_in_place: 1,
            self.copy_file: 2,
            self.delete_file: 2,
            self.rename_file: 2,
            self.break_manifest: 1,
            self.toggle_ignore: 1,
            self.edit_arguments: 4,
            self.restore: 5,
        }
        with contextlib.closing(open_index(str(self.out))) as db:
            self.graph = load_snapshot(db)
        self.symbols = {symbol.id: symbol for symbol in self.graph.symbols}
        if not self.symbols:
            return f"restore {self.restore()}"
        self.macros = [each for each in self.graph.symbols if each.kind == "macro"]
        if self.macros:
            changes |= {self.edit_macro: 6, self.redefine_macro: 2, self.edit_macro_use: 3}
        [change] = self.chance.choices(list(changes), list(changes.values()))
        self._aim()
        return f"{change.__name__} {change() or self.symbol.id}"

    def _aim(self) -> None:
        crossing = [e.target for e in self.graph.edges if self.symbols[e.target].path != e.path]
        pool = crossing if crossing and self.chance.random() < 0.7 else list(self.symbols)
        self._open(self.symbols[self.chance.choice(pool)])

    def _open(self, symbol: Symbol) -> None:
        self.symbol = symbol
        self.path = self.root / self.symbol.path
        self.text = self.path.read_bytes()
        self.lines = self.text.splitlines(keepends=True) or [b""]
        self.span = slice(max(self.symbol.line - 1, 0), self.symbol.end_line)

    def _write(self, path: Path, text: bytes | None) -> None:
        if path.exists():
            self.history.append((path, path.read_bytes()))
        if text is None:
            path.unlink()
        else:
            path.write_bytes(text)

    def _other_file(self) -> Path:
        alike = [file.path for file in self.graph.files if file.path.endswith(self.path.suffix)]
        return self.root / self.chance.choice(alike)

    def rename_symbol(self) -> None:
        """To a name that is in use elsewhere, which may capture other files' references."""
        name = self.chance.choice(self.graph.symbols).name.partition(".")[0].encode()
        old = rb"\b%s\b" % re.escape(self.symbol.name.encode())
        self._write(self.path, re.sub(old, lambda _: name, self.text))

    def delete_symbol(self) -> None:
        del self.lines[self.span]
        self._write(self.path, b"".join(self.lines))

    def move_symbol(self) -> None:
        moved, other = b"".join(self.lines[self.span]), self._other_file()
        self.delete_symbol()
        self._write(other, other.read_bytes() + b"\n" + moved)

    def swap_word(self) -> None:
        """Near a definition's head, where its bases, parameters and types are."""
        head = min(self.span.start + self.chance.choice([0, 0, 1, 2, 5]), len(self.lines) - 1)
        if words := re.findall(WORD, self.lines[head]):
            old, new = self.chance.choice(words), self.chance.choice(re.findall(WORD, self.text))
            self.lines[head] = self.lines[head].replace(old, new, 1)
        self._write(self.path, b"".join(self.lines))

    def delete_line(self) -> None:
        """Half the time near the top, where the imports are."""
        reach = self.chance.choice([min(25, len(self.lines)), len(self.lines)])
        del self.lines[self.chance.randrange(reach)]
        self._write(self.path, b"".join(self.lines))

    def shift_lines(self) -> None:
        self.lines.insert(self.span.start, b"\n\n")
        self._write(self.path, b"".join(self.lines))

    def edit_in_place(self) -> None:
        """Same size, same modification time."""
        before, name = self.path.stat(), self.symbol.name.encode()
        self._write(self.path, self.text.replace(name, name[::-1]))
        os.utime(self.path, ns=(before.st_atime_ns, before.st_mtime_ns))

    def edit_arguments(self, relevant: list[Edge] | None = None) -> str:
        """Of a call, which changes what flows into the function that it calls."""
        if not (calls := relevant or [e for e in self.graph.edges if e.relation == "calls"]):
            return "(there is no call)"
        call = self.chance.choice(calls)
        self._open(self.symbols[call.path])
        start = sum(map(len, self.lines[: call.line - 1]))
        name = self.symbols[call.target].name.encode()
        self._write(self.path, with_other_arguments(self.text, start, name, self.chance))
        return f"{call.path}:{call.line}"

    def edit_macro_use(self) -> str:
        macros = {each.id for each in self.macros}
        return self.edit_arguments([e for e in self._expanded() if e.target in macros])

    def _expanded(self) -> list[Edge]:
        """The edges on the lines where an expansion made one."""
        lines = {(e.path, e.line) for e in self.graph.edges if e.mechanism == MACRO}
        return [e for e in self.graph.edges if (e.path, e.line) in lines]

    def _aim_at_macro(self) -> None:
        """Mostly at one that is expanded, and then mostly at one that another file expands."""
        used = [(self.symbols[e.target], e.path) for e in self._expanded()]
        used = [(macro, path) for macro, path in used if macro.kind == "macro"]
        pools = [[m for m, path in used if m.path != path], [m for m, _ in used], self.macros]
        [pool] = self.chance.choices(pools, [6, 3, 1])
        self._open(self.chance.choice(list(dict.fromkeys(pool or pools[1] or self.macros))))
        end = self.span.stop
        while end < len(self.lines) and self.lines[end - 1].endswith(b"\\\n"):
            end += 1
        self.span = slice(self.span.start, end)

    def edit_macro(self) -> None:
        self._aim_at_macro()
        self.lines[self.span] = [with_other_body(b"".join(self.lines[self.span]), self.chance)]
        self._write(self.path, b"".join(self.lines))

    def redefine_macro(self) -> None:
        """Add a rival definition, beside the first or at the top of another file."""
        self._aim_at_macro()
        rival = with_other_body(b"".join(self.lines[self.span]), self.chance)
        if self.chance.random() < 0.5:
            other = self._other_file()
            self._write(other, rival + other.read_bytes())
        else:
            self.lines.insert(self.span.stop, rival)
            self._write(self.path, b"".join(self.lines))

    def copy_file(self) -> None:
        self._write(self._other_file().with_name(self.path.name), self.text)

    def delete_file(self) -> None:
        self._write(self.path, None)

    def rename_file(self) -> None:
        self._write(self.path, None)
        self._write(self.path.with_name(self._other_file().name), self.text)

    def break_manifest(self) -> str:
        if not self.graph.manifests:
            return "(there is none)"
        name = self.chance.choice(list(self.graph.manifests))
        lines = (self.root / name).read_bytes().splitlines(keepends=True)
        kept = [line for line in lines if self.chance.random() < 0.8]
        self._write(self.root / name, self.chance.choice([b"".join(kept), None]))
        return name

    def toggle_ignore(self) -> None:
        rules = self.root / ".graphifyignore"
        self._write(rules, None if rules.exists() else f"/{self.symbol.path}\n".encode())

    def restore(self) -> str:
        if not self.history:
            return "(nothing yet)"
        path, text = self.history.pop(self.chance.randrange(len(self.history)))
        path.write_bytes(text)
        return path.relative_to(self.root).as_posix()
