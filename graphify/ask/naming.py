"""Work out which symbol a user means by a name, a path, a place or an id.

Invariant: it never guesses. What fits several symbols, other than the overloads of one function,
is an error that lists them. Data alone yields to code of its name, and the answer says so.
"""

import os
import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple

from graphify.ask import finding, inherited, mentions, unparsed
from graphify.ask.answers import AmbiguousName, Naming, NotFound
from graphify.ask.dispatch import Dispatch
from graphify.model.graph import DATA_KINDS, FUNCTION_KINDS, TYPE_KINDS, Symbol
from graphify.store.lookup import Reader
from graphify.system.errors import GraphifyError

_SEPARATOR = re.compile(r"::|->|[.#\\/:]")
_PLACE = re.compile(r"(.+?):L?(\d{1,9})(?:[:-]\d+)?:?")
QUALIFIED = re.compile(r"(?:[\w$]+(?:\.|::|->|#|\\))+([\w$]+[?!]?)")
_SIGILS = "$", "@", "@@", "#"
_MOST_CUTS = 24
_SUGGESTIONS = 8


class Meaning(NamedTuple):
    keys: list[int]  # one symbol, or the overloads of one function
    naming: Naming


class Namer:
    """Paths are tried from the current folder, then from the root, then as tails of paths."""

    def __init__(self, reader: Reader, root: str) -> None:
        self._reader, self._root = reader, root

    def symbols(self, text: str) -> list[int]:
        """One symbol, or the overloads of one function."""
        return self.meaning(text).keys

    def meaning(self, text: str) -> Meaning:
        reader = self._reader
        groups, heirs = self._fits(text.strip())
        firsts = reader.symbols(group[0] for group in groups)
        if len(groups) > 1 and _precedence(firsts[0]) == _precedence(firsts[1]):
            message = f"{text.strip()} could mean {len(groups)} symbols; add its owner or its path"
            raise AmbiguousName(message, firsts)
        heir = heirs.get(groups[0][0])
        return Meaning(groups[0], Naming(None if heir is None else reader.symbol(heir), firsts[1:]))

    def meanings(self, text: str) -> list[list[int]]:
        """Each symbol that the text fits, with its overloads: code, and the most used, first."""
        return self._fits(text.strip())[0]

    def _fits(self, text: str) -> tuple[list[list[int]], dict[int, int]]:
        """The meanings, and for each inherited member the type through which it was named."""
        reader = self._reader
        heirs: dict[int, int] = {}
        keys = next(filter(None, self._readings(text)), None)
        for name in () if keys else self._with_sigils(text.removesuffix("()")):
            keys = self._in_files(name) or self._by_tail(name, ignore_case=False)
            if keys := keys or list(heirs := self._inherited(name)):
                break
        keys = keys or self._without_sigil(text, heirs)
        keys = keys or list(self.generated(text)[1])
        keys = keys or next(filter(None, self._loose_readings(text)), None)
        if not keys:
            raise self._not_found(text)
        groups = {group[0]: group for group in _group_overloads(reader, keys)}
        firsts = finding.most_used_first(reader, groups) if len(groups) > 1 else list(groups)
        firsts.sort(key=lambda key: _precedence(reader.symbol(key)))
        return [groups[key] for key in firsts], heirs

    def generated(self, text: str) -> tuple[str, dict[int, set[tuple[str, int]]]]:
        """`getSize` in Lombok's `Oven.getSize`, and the field behind it, with where it is so used.

        The owner may also be the symbol itself, as in Celery's `resize.delay`.
        """
        *owners, name = _SEPARATOR.split(text.removesuffix("()"))
        found = self._reader.generated(name)
        for key in list(found) if owners else ():
            if owners[-1] not in self._reader.symbol(key).qualified_name.split(".")[-2:]:
                del found[key]
        return name, dict(sorted(found.items(), key=lambda each: self._reader.place(each[0])))

    def files(self, text: str) -> list[str]:
        """One file, or the files under a folder."""
        for path in self._spellings(text):
            if self._reader.has_file(path):
                return [path]
            if inside := self._reader.paths("" if path == "." else f"{path}/"):
                return inside
        paths = self._paths(text)
        if len(paths) > 1:
            files = [self._reader.in_file(path)[0] for path in paths]
            message = f"{text} could mean {len(paths)} files; give more of its path"
            raise AmbiguousName(message, self._reader.symbols(files))
        if not paths:
            raise self._not_found(text, "no indexed file or folder is called")
        return paths

    def place(self, text: str) -> tuple[str, int]:
        """One line of one file, from `path:line`."""
        place = _PLACE.fullmatch(text.strip())
        if place is None:
            raise GraphifyError(f"{text} is no place; write PATH:LINE, as in src/store.py:42")
        paths = self.files(place[1])
        if paths != self._paths(place[1]):
            raise GraphifyError(f"{place[1]} is a folder; name a file and a line")
        return paths[0], int(place[2])

    def _readings(self, text: str) -> Iterator[list[int]]:
        """What the text may mean, the most literal reading first."""
        reader = self._reader
        names = dict.fromkeys([text, text.removesuffix("()")])
        if "." in text or "/" in text:
            yield [reader.in_file(path)[0] for path in self._paths(text)]
        if place := _PLACE.fullmatch(text):
            yield [key for path in self._paths(place[1]) for key in self._at(path, int(place[2]))]
        for name in names:
            yield self._in_files(name)
            yield self._by_tail(name, ignore_case=False)
        yield reader.with_id(text)
        yield self._of_kind(text)
        yield [reader.in_file(path)[0] for path in self._paths(text) + self._modules(text)]

    def _loose_readings(self, text: str) -> Iterator[list[int]]:
        for name in dict.fromkeys([text, text.removesuffix("()")]):
            yield self._by_tail(name, ignore_case=True)

    def _with_sigils(self, text: str) -> list[str]:
        """The text, and then as a field is declared. JavaScript: `pages` for `#pages`."""
        name = _SEPARATOR.split(text)[-1]
        owner = text.removesuffix(name)
        marked = [sigil + name for sigil in _SIGILS if name and self._reader.named(sigil + name)]
        return [text, *(owner + each for each in marked)]

    def _without_sigil(self, text: str, heirs: dict[int, int]) -> list[int]:
        """Ruby's `@pages` and PHP's `Book::$pages` mean the data `pages`, and no method."""
        name = _SEPARATOR.split(text)[-1]
        bare = text.removesuffix(name) + name.lstrip("$@")
        if bare == text:
            return []
        keys = self._in_files(bare) or self._by_tail(bare, ignore_case=False)
        heirs.update({} if keys else self._inherited(bare))
        kinds = {*DATA_KINDS, "property"}
        return [key for key in keys or heirs if self._reader.symbol(key).kind in kinds]

    def _of_kind(self, text: str) -> list[int]:
        """`Box.size#field`, as the id of a field ends that has a method's name."""
        name, _, kind = text.rpartition("#")
        if kind not in DATA_KINDS:
            return []
        keys = self._in_files(name) or self._by_tail(name, ignore_case=False)
        return [key for key in keys if self._reader.symbol(key).kind == kind]

    def _inherited(self, text: str) -> dict[int, int]:
        """`Child.save`, where a base declares `save`: each such member, and the type named."""
        reader, dispatch = self._reader, Dispatch(self._reader)
        for mark in [*_SEPARATOR.finditer(text)][-_MOST_CUTS:]:
            owner, name = text[: mark.start()], text[mark.end() :]
            if not owner or not reader.named(name):
                continue
            found = {
                member: key
                for key in self._in_files(owner) or self._by_tail(owner, ignore_case=False)
                if reader.symbol(key).kind in TYPE_KINDS
                for member in inherited.named(dispatch, key, name)
            }
            if found:
                return found
        return {}

    def _spellings(self, text: str) -> list[str]:
        """A path as the index would spell it, if it is taken from here, and from the root."""
        wholes = [os.path.abspath(text), os.path.join(self._root, text)]
        if os.path.isabs(text):
            folder, name = os.path.split(text)
            wholes.append(os.path.join(os.path.realpath(folder), name))
        roots = dict.fromkeys([self._root, os.path.realpath(self._root)])
        found = []
        for whole in wholes:
            for root in roots:
                try:
                    found.append(os.path.relpath(whole, root).replace(os.sep, "/"))
                except ValueError:  # another drive
                    continue
        return found

    def _paths(self, text: str) -> list[str]:
        for path in self._spellings(text):
            if self._reader.has_file(path):
                return [path]
        tail = "/" + text.replace("\\", "/")
        return [path for path in self._reader.paths() if f"/{path}".endswith(tail)]

    def _modules(self, text: str) -> list[str]:
        """Files named without their extension: `http.request`, `http/request`."""
        tail = "/" + _SEPARATOR.sub("/", text)
        paths = self._reader.paths()
        return [path for path in paths if f"/{posixpath.splitext(path)[0]}".endswith(tail)]

    def _at(self, path: str, line: int) -> list[int]:
        """The innermost symbol around a line.

        Data that is declared inside a function (`self.size = 0`), or on a type's first line, is
        given with that code, to which it yields.
        """
        reader = self._reader
        file, *keys = reader.in_file(path)
        if not 1 <= line <= max(reader.symbol(file).end_line, 1):
            return []
        around = [k for k in keys if reader.symbol(k).line <= line <= reader.symbol(k).end_line]
        inner = [file, *(key for key in around if not reader.is_data(key))][-1]
        code, data = reader.symbol(inner), [key for key in around if reader.is_data(key)]
        if code.kind in FUNCTION_KINDS or (inner != file and code.line == line):
            return [inner, *(key for key in data if reader.symbol(key).line == line)]
        last = max([code.line, *(symbol.line for symbol in reader.symbols(data))])
        data = [key for key in data if reader.symbol(key).line == last]
        # JavaScript: `const sizes = { small: 1 }` means the constant, not its key.
        return [key for key in data if reader.parent(key) not in data] or [inner]

    def _in_files(self, text: str) -> list[int]:
        """`path:name`. A whole qualified name wins, or nothing could name `f` beside `A.f`."""
        for colon in re.finditer(":+", text):
            name = text[colon.end() :]
            if name and (paths := set(self._paths(text[: colon.start()]))):
                keys = self._by_tail(name, ignore_case=False)
                symbols = dict(zip(keys, self._reader.symbols(keys), strict=True))
                keys = [key for key in keys if symbols[key].path in paths]
                if keys:
                    return [key for key in keys if symbols[key].qualified_name == name] or keys
        return []

    def _by_tail(self, text: str, *, ignore_case: bool) -> list[int]:
        """A tail of a qualified name, which may run on into the file's path: `http.Request.get`."""
        fold = str.lower if ignore_case else str
        # A name may hold separators itself (`#x`, `save:force:`), so each cut is tried.
        for cut in [0, *[mark.end() for mark in _SEPARATOR.finditer(text)][-_MOST_CUTS:]]:
            wanted = [part for part in _SEPARATOR.split(fold(text[:cut])) if part]
            keys = self._reader.named(text[cut:], ignore_case=ignore_case)
            symbols = dict(zip(keys, self._reader.symbols(keys), strict=True))
            for fits in _owners_end_with, _module_and_owners_are, _folders_hold:
                found = [
                    key
                    for key, symbol in symbols.items()
                    if fits(wanted, [*map(fold, _owners(symbol))], fold(symbol.path))
                ]
                if found:
                    return found
        return []

    def _not_found(self, text: str, complaint: str = "nothing is called") -> NotFound:
        for path in self._spellings(text.partition(":")[0]):
            if reason := self._reader.why_skipped(path):
                return NotFound(f"{path} is not indexed: {reason}")
        if (place := _PLACE.fullmatch(text)) and self._paths(place[1]):
            return NotFound(f"{place[1]} has no line {place[2]}")
        near = finding.near_names(self._reader, text)[:_SUGGESTIONS]
        message = f"{complaint} {text}" if text else "no name given"
        lost = unparsed.named(self._reader, text)
        return NotFound(
            message, self._reader.symbols(near), lost, count_mentions(self._reader, text)
        )


def count_mentions(reader: Reader, text: str) -> int:
    """Of a name that no symbol has. `Order.total` may be gone, while `order.total` is written."""
    name = text.strip().removesuffix("()")
    qualified = QUALIFIED.fullmatch(name)
    return mentions.count(reader, qualified[1] if qualified else name)


def _precedence(symbol: Symbol) -> int:
    """Code comes before data. Between them is a property that is declared as data is.

    C#: in `public Address Address { get; }` the name alone means the type.
    """
    if symbol.kind in DATA_KINDS:
        return 2
    return int(symbol.kind == "property" and f"{symbol.name}(" not in symbol.signature)


def _owners(symbol: Symbol) -> list[str]:
    return [part for part in symbol.qualified_name.removesuffix(symbol.name).split(".") if part]


def _owners_end_with(wanted: list[str], owners: list[str], path: str) -> bool:
    return not wanted or owners[-len(wanted) :] == wanted


def _module_and_owners_are(wanted: list[str], owners: list[str], path: str) -> bool:
    return _owners_end_with(wanted, posixpath.splitext(path)[0].split("/") + owners, path)


def _folders_hold(wanted: list[str], owners: list[str], path: str) -> bool:
    """A package that re-exports the name from a file somewhere beneath it."""
    package = wanted[: len(wanted) - len(owners)]
    return wanted == package + owners and f"/{'/'.join(package)}/" in f"/{path}"


def _group_overloads(reader: Reader, keys: list[int]) -> list[list[int]]:
    """Symbols of one name, in one file or one type, are one thing to whoever asks."""
    types = {key for key in keys if reader.symbol(key).kind in TYPE_KINDS}
    groups: dict[tuple[str, str, bool], list[int]] = {}
    for key in sorted(set(keys), key=reader.place):
        symbol, parent = reader.symbol(key), reader.parent(key)
        if parent in types and symbol.kind == "constructor":
            continue  # it is named after its type, which stands for it
        in_type = parent is not None and reader.symbol(parent).kind in TYPE_KINDS
        home = reader.symbol(parent).path if in_type and parent is not None else symbol.path
        groups.setdefault((home, symbol.qualified_name, reader.is_data(key)), []).append(key)
    return list(groups.values())
