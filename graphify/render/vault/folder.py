"""Bring a folder of pages up to date, touching only those that have changed."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from graphify.render.vault import notes
from graphify.render.vault.colours import SETTINGS, colour_graph
from graphify.render.vault.contents import FOLDERS, INDEX, Contents
from graphify.render.vault.links import Linker, markdown_link, wikilinks
from graphify.render.vault.names import name_pages
from graphify.render.vault.pages import GONE, Pages
from graphify.system.errors import GraphifyError
from graphify.system.files import replace_file


@dataclass
class Tally:
    index: str  # the path of the index page
    pages: int
    written: int = 0
    removed: int = 0
    kept_for_notes: int = 0  # pages of deleted code
    lacks_colours: bool = False


class _Found(NamedTuple):
    path: str
    text: str
    newline: str


def write_wiki(folder: str, contents: Contents) -> Tally:
    return _write_pages(folder, contents, markdown_link)


def write_vault(folder: str, contents: Contents, *, may_be_nested: bool) -> Tally:
    """If the folder lies within a vault, that vault's root is where links and settings start."""
    folder = os.path.abspath(folder)
    vault = _enclosing_vault(folder) if may_be_nested else folder
    prefix = "" if vault == folder else os.path.relpath(folder, vault).replace(os.sep, "/") + "/"
    if re.search(r"[\[\]|#^]", prefix):
        raise GraphifyError(f"{folder}: Obsidian cannot link to a folder with any of [ ] | # ^")
    tally = _write_pages(folder, contents, wikilinks(prefix))
    subsystems = [each.id for each in contents.analysis.subsystems]
    tally.lacks_colours = not colour_graph(vault, subsystems)
    return tally


def _enclosing_vault(folder: str) -> str:
    above = folder
    while not os.path.isdir(os.path.join(above, SETTINGS)):
        above, name = os.path.split(above)
        if not name:
            return folder
    return above


def _write_pages(folder: str, contents: Contents, linker: Linker) -> Tally:
    present = list(_entries(folder))
    ours = _own_pages(folder, present)
    wishes = contents.wishes()
    subjects = {key: notes.subject_of(key) for key in wishes}
    kept = {key: ours[subject].path for key, subject in subjects.items() if subject in ours}
    paths = name_pages(wishes, kept, present)
    tally = Tally(os.path.join(folder, paths[INDEX]), len(paths))
    for key, page in Pages(contents, paths, linker):
        found = ours.pop(subjects[key], None)
        tally.written += _write(folder, paths[key], subjects[key], page, found)
    for subject, found in ours.items():
        if notes.additions_to(found.path, found.text):
            _write(folder, found.path, subject, GONE, found)
            tally.kept_for_notes += 1
        else:
            os.unlink(os.path.join(folder, found.path))
            tally.removed += 1
    return tally


def _entries(folder: str) -> Iterator[str]:
    places = {part: os.path.join(folder, part.rstrip("/")) for part in FOLDERS}
    for place in places.values():
        if os.path.islink(place) or os.path.isfile(place):
            raise GraphifyError(f"{place}: not a plain folder; export into another folder")
    for part, place in {"": folder, **places}.items():
        os.makedirs(place, exist_ok=True)
        yield from (part + name for name in sorted(os.listdir(place)))


def _own_pages(folder: str, present: list[str]) -> dict[str, _Found]:
    pages: dict[str, _Found] = {}
    for path in present:
        whole = os.path.join(folder, path)
        if not path.endswith(".md") or os.path.islink(whole) or not os.path.isfile(whole):
            continue
        with open(whole, "rb") as file:
            raw = file.read().decode("utf-8-sig", "surrogateescape")
        text = raw.replace("\r\n", "\n")
        try:
            subject = notes.sealed_subject(path, text)
        except notes.NewerFormat:
            raise GraphifyError(f"{whole}: written by a later version of Graphify") from None
        if subject:
            pages.setdefault(subject, _Found(path, text, "\n" if text == raw else "\r\n"))
    return pages


def _write(folder: str, path: str, subject: str, page: notes.Page, found: _Found | None) -> bool:
    whole = os.path.join(folder, path)
    if found is None:
        with open(whole, "xb") as file:  # fails rather than replace what has just appeared
            file.write(notes.compose(path, subject, page, notes.NO_ADDITIONS).encode())
        return True
    text = notes.compose(path, subject, page, notes.additions_to(path, found.text))
    data = text.replace("\n", found.newline).encode(errors="surrogateescape")
    return text != found.text and replace_file(whole, data)
