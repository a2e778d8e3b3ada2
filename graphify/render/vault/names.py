"""Name pages: legal on Windows and in a wikilink, and distinct on a disk that ignores case."""

import itertools
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

_UNSAFE = re.compile(r"[^\w .,()+@-]+")
_DEVICE = re.compile(r"(?i)\A(con|prn|aux|nul|(?:com|lpt)[\d¹²³])(?= *(?:\.|\Z))")
_LONGEST = 60  # bytes, of a title and of its qualifier: Windows allows a path 260 characters


class Wish(NamedTuple):
    folder: str  # empty, or ending in a slash
    title: str
    home: str  # a path, whose end tells it from others of that title


def fold(path: str) -> str:
    return unicodedata.normalize("NFKC", path).upper().casefold()


def legal(text: str) -> str:
    text = _UNSAFE.sub("-", unicodedata.normalize("NFC", text))
    text = text.encode()[:_LONGEST].decode(errors="ignore").strip(" .")
    return _DEVICE.sub(r"\1_", text) or "unnamed"


def name_pages(
    wishes: Mapping[str, Wish], kept: Mapping[str, str], present: Iterable[str]
) -> dict[str, str]:
    """A path for each key. A page keeps the name that it has, since people link to it."""
    paths = {key: kept[key] for key in wishes if key in kept}
    taken = {fold(path) for path in present}
    wanted = Counter(fold(path) for wish in wishes.values() for path in _telling_names(wish))
    for key, wish in wishes.items():
        if key not in paths:
            telling = _telling_names(wish)
            own = [path for path in telling if wanted[fold(path)] == 1]
            choices = itertools.chain(own, telling[-1:], _numbered(telling[-1]))
            paths[key] = next(path for path in choices if fold(path) not in taken)
            taken.add(fold(paths[key]))
    return paths


def _telling_names(wish: Wish) -> list[str]:
    stem, parts = wish.folder + legal(wish.title), [part for part in wish.home.split("/") if part]
    tails = (legal(".".join(parts[-length:])) for length in range(1, len(parts) + 1))
    return list(dict.fromkeys([f"{stem}.md", *(f"{stem} ({tail}).md" for tail in tails)]))


def _numbered(path: str) -> Iterator[str]:
    return (f"{path.removesuffix('.md')} {number}.md" for number in itertools.count(2))
