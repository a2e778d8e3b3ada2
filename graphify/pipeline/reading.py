"""Read one file in a worker process, where a grammar that hangs or crashes costs only that file."""

import gc
import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from graphify.discover import unread
from graphify.discover.roles import role_of
from graphify.discover.text import (
    MAX_SCANNED,
    TooLarge,
    Unreadable,
    read_head,
    read_manifest,
    read_source,
    text_digest,
)
from graphify.extract.file import extract
from graphify.extract.grammar import TooDeep
from graphify.frameworks.registry import signed_in
from graphify.languages.manifests import is_incidental, kept_text, manifest_problem
from graphify.languages.registry import by_extension, detect, languages
from graphify.model.facts import Facts, Stop, encode_facts
from graphify.model.language import Language
from graphify.pipeline.library import Borrowed, Borrower, Library
from graphify.pipeline.macros import family_of
from graphify.pipeline.preludes import missing_preludes
from graphify.pipeline.spelling import words_of_damaged, words_of_skipped
from graphify.pipeline.survey import Survey, extension_of, source_extension
from graphify.resolve import exported_keys
from graphify.store import spellings
from graphify.store.files import Description

_Extract = Callable[[bytes, Language, str], Facts]


class Reading(NamedTuple):
    """All that is stored for one file before it is resolved."""

    digest: bytes | None = None
    problem: str | None = None
    manifest: str | None = None
    language: str | None = None
    family: str | None = None
    role: str = "source"
    lines: int = 0
    is_entry: bool = False
    has_errors: bool = False
    facts: bytes = b""
    keys: frozenset[str] = frozenset()
    frameworks: Sequence[str] = ()  # those of which it shows a sign
    # Its language's, and those frameworks' declarations, when this worker first needs them.
    preludes: Sequence[tuple[str, bytes]] = ()
    words: Sequence[spellings.Row] = ()  # if it has errors, or is too large
    is_too_hard: bool = False  # too deep or too slow to parse
    borrowed: Borrowed | None = None  # of other files' macros
    stopped: int = 0  # the first line on which an expansion reached a bound

    @property
    def description(self) -> Description:
        return Description(
            self.digest, self.language, self.family, self.problem,
            self.role, self.lines, self.is_entry, self.has_errors,
        )  # fmt: skip


class FileReader:
    """A worker's task. It reads preludes too, since it has their grammars loaded already."""

    def __init__(
        self, root: str, survey: Survey, stored_preludes: set[str], libraries: Mapping[str, Library]
    ) -> None:
        self._root, self._extensions, self._libraries = root, survey.extensions, libraries
        self._manifests = survey.interest.manifests
        self._preludes = set(stored_preludes)

    def __call__(self, path: str) -> Reading:
        gc.collect(0)  # the last file's scopes, while they are still in the processor's cache
        return _with_preludes(self._read(path), self._preludes)

    def expands(self, path: str) -> bool:
        """May macros be why a file was too hard to read?"""
        return bool(self._libraries) and family_of(path, self._extensions) in self._libraries

    def without_macros(self, path: str) -> Reading:
        """It borrows what no lookup can match, so it is tried again whenever that is in doubt."""
        reading = read_file(self._root, self._extensions, self._manifests, path, _unexpanded)
        return _with_preludes(reading, set())._replace(borrowed=Borrowed())

    def _read(self, path: str) -> Reading:
        read = partial(read_file, self._root, self._extensions, self._manifests, path)
        if not self.expands(path):
            return read(extract)
        borrower = Borrower(path, self._libraries[family_of(path, self._extensions)])
        return read(partial(extract, lookup=borrower))._replace(borrowed=borrower.borrowed())


def _with_preludes(reading: Reading, known: set[str]) -> Reading:
    if reading.language is None:
        return reading
    found = list(missing_preludes(languages()[reading.language], reading.frameworks, known))
    known.update([name for name, _ in found])
    return reading._replace(preludes=found) if found else reading


def _unexpanded(source: bytes, language: Language, variant: str) -> Facts:
    stop = Stop(1, "all of the file's macros", "with them, it was too hard to read", is_bound=True)
    return replace(extract(source, replace(language, macros=None), variant), stops=(stop,))


def read_file(
    root: str,
    extensions: Mapping[str, str],
    manifests: str,
    path: str,
    facts_of: _Extract = extract,
) -> Reading:
    extension = source_extension(path, extensions)
    is_source = extension in by_extension() or extension in extensions
    head = b"" if extension else read_head(root, path)
    is_source = is_source or detect("", head, {}) is not None
    try:
        if head.startswith(b"#!") and not is_source:
            return Reading(text_digest(read_manifest(root, path).encode()), unread.UNREAD)
        reading = (
            _read_source(root, path, extension, extensions, facts_of) if is_source else Reading()
        )
        if re.fullmatch(manifests, path.rpartition("/")[2]):
            text = read_manifest(root, path)
            problem = reading.problem or manifest_problem(path, text)
            return reading._replace(
                manifest=kept_text(path, text), digest=text_digest(text.encode()), problem=problem
            )
    except (Unreadable, TooDeep) as error:
        if not is_source and is_incidental(path):
            return Reading()
        if is_source and isinstance(error, TooLarge):
            return scan_file(root, extensions, path)._replace(problem=str(error))
        return Reading(problem=str(error), is_too_hard=isinstance(error, TooDeep))
    return reading


def scan_file(root: str, extensions: Mapping[str, str], path: str) -> Reading:
    """The family and the words of a source file that could not be indexed. It is not parsed."""
    try:
        source = read_source(root, path, MAX_SCANNED)
    except Unreadable:
        return Reading()
    if (language := detect(extension_of(path), source, extensions, path)) is None:
        return Reading()
    words = words_of_skipped(source, language)
    return Reading(text_digest(source), family=language.family, words=words)


def _read_source(
    root: str, path: str, extension: str, extensions: Mapping[str, str], facts_of: _Extract
) -> Reading:
    source = read_source(root, path)
    language = detect(extension, source, extensions, path)
    if language is None and extension in unread.EXTENSIONS:  # HTML, which may be a template
        return Reading(text_digest(source), unread.UNREAD)
    if language is None:
        names = " or ".join(each.name for each in by_extension().get(extension, ()))
        return Reading(text_digest(source), f"its text does not look like {names or 'source'}")
    variant = language.extension_variants.get(extension, "")
    found = facts_of(source, language, variant)
    frameworks = signed_in(language.family, path, source)
    return Reading(
        digest=text_digest(source),
        language=language.name,
        family=language.family,
        role=role_of(path, source),
        lines=found.lines,
        is_entry=found.is_entry,
        has_errors=found.has_errors,
        facts=encode_facts(found),
        keys=frozenset(exported_keys(path, language, found, frameworks)),
        frameworks=frameworks,
        words=words_of_damaged(source, language, variant, found) if found.has_errors else (),
        stopped=next((each.line for each in found.stops if each.is_bound), 0),
    )
