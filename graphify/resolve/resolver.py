"""What can be asked of the resolver: a file's edges, its uses, a line's calls, a type's MRO."""

import gc
import sys
from collections.abc import Container, Iterator, Sequence
from contextlib import contextmanager

from graphify.model.facts import Facts
from graphify.model.graph import ResolvedFile, Symbol
from graphify.model.language import Language
from graphify.model.traces import Trace
from graphify.resolve.db import exports
from graphify.resolve.db.frameworks import framework_keys
from graphify.resolve.db.memo import DEEPEST
from graphify.resolve.db.reader import Reader
from graphify.resolve.db.subject import Subject
from graphify.resolve.dialects import dialect_of
from graphify.resolve.emit.contracts import Contracts, contracts_in
from graphify.resolve.emit.file import resolve_file
from graphify.resolve.emit.offers import Offer, Refusal, offer_of, refusals_in
from graphify.resolve.emit.uses import Use, decorators_of, uses_in
from graphify.resolve.explain.line import explain_line
from graphify.resolve.frameworks.inference import FrameworkOverlay
from graphify.resolve.infer.evaluator import Evaluator
from graphify.resolve.infer.hierarchy.ancestors import mro

_LARGEST_MEMO = 600_000  # entries and loaded expressions; then the resolver starts afresh
_FRAMES_PER_STEP = 25


def exported_keys(
    path: str, language: Language, found: Facts, frameworks: Sequence[str] = ()
) -> set[str]:
    """What to store for `Reader.exporters`. The file shows a sign of each of `frameworks`."""
    own = exports.exported_keys(path, language, found, dialect_of(language.name).indexes())
    return own | framework_keys(language.family, frameworks, found)


def evaluator(reader: Reader) -> Evaluator:
    return Evaluator(reader, dialect_of, FrameworkOverlay())


class Resolver:
    def __init__(self, reader: Reader) -> None:
        sys.setrecursionlimit(max(sys.getrecursionlimit(), DEEPEST * _FRAMES_PER_STEP))
        self._reader = reader
        self._cx = evaluator(reader)

    def resolve(self, path: str) -> ResolvedFile:
        with self._subject(path) as subject:
            return resolve_file(self._cx, subject)

    def uses(self, path: str, names: Container[str], lines: Container[int] = ()) -> list[Use]:
        """A file's uses that end in one of the names, or stand on one of the lines."""
        with self._subject(path) as subject:
            return uses_in(self._cx, subject, names, lines)

    def explain(self, path: str, line: int, text: str) -> list[Trace]:
        """The calls on a line. `text` is source that ends with it, for the names of variables."""
        with self._subject(path) as subject:
            return explain_line(self._cx, subject, line, text)

    def offer(self, path: str) -> Offer:
        with self._subject(path) as subject:
            return offer_of(self._cx, subject)

    def refusals(self, path: str, modules: Container[str]) -> list[Refusal]:
        """The names that a file takes from some modules, and that those do not offer it."""
        with self._subject(path) as subject:
            return refusals_in(self._cx, subject, modules)

    def contracts(self, path: str) -> Contracts:
        """What a file's types owe their bases."""
        with self._subject(path) as subject:
            return contracts_in(self._cx, subject)

    def decorators(self, symbol: Symbol) -> set[str]:
        with self._subject(symbol.path) as subject:
            return decorators_of(subject, symbol)

    def ancestors(self, symbol: Symbol) -> list[str]:
        """The ids of a type and its ancestors, in the order in which members are looked up."""
        with self._subject(symbol.path) as subject:
            types = [cls for _, cls in subject.symbol_definitions() if cls.symbol_id == symbol.id]
            order = [each.cls for cls in types for each in mro(self._cx, cls)]
            return [cls.symbol_id for cls in order if cls is not None]

    @contextmanager
    def _subject(self, path: str) -> Iterator[Subject]:
        if len(self._cx.memo) + self._cx.project.loader.expression_count > _LARGEST_MEMO:
            self._cx = evaluator(self._reader)
            gc.collect()  # files and scopes hold each other, and a build has the collector off
        try:
            yield Subject(self._cx.project.file(path))
        except BaseException:
            self._cx = evaluator(self._reader)  # its memo was left half-written
            raise
