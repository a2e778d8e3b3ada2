"""`check`: resolve a few small files in memory, and compare the edges with those marked in them.

    #- path/name.ext         starts a file
      ^ calls a.py:Store.save, b.py:run     the complete set of such edges from the line above
      ^ calls nothing
      ^ may call a.py:run    its AMBIGUOUS edges
      ^ reads a.py:Store.size               likewise `writes`, `may read` and `may write`
      ^ implicit a.py:Store.size            those of its calls that are not written out
      ^ flow a.py:run                       those that value flow found
      ^ framework a.py:run   its edges of any relation that a framework's rule makes
      ^ entry command        the kinds of entry point that the symbols which begin there are
      ^ made a.c:open        those of its calls that a macro's expansion makes
      ^ stops OPEN           the macros on the line whose expansion was given up
      ^ names a.py:LIMIT     the symbols that an import or export on the line names
      ^ loses size           the members read or written there that are reported as unresolved
      ^ unresolved save      the calls on that line that are reported as unresolved
      ^ defines method Store.save           the symbols that begin on that line
      ^ confidence INFERRED  that of every call on the line
      ^ type list[Store]     that of the argument of `reveal_type(…)` on the line
      ^ gap calls a.py:run (why it is missed)     right, but not found yet, and nothing wrong is

A mark stands in a comment of the file's language; `;` separates several. The relations are those
of graph.json. A target is a file, or a file and any tail of a qualified name or of an id.

Every case also checks that the order of asking does not matter, that `why` agrees with the edges,
and that deleting or renaming any definition invalidates each file that it changes.
"""

import re
import textwrap
from collections import defaultdict
from functools import lru_cache

from invalidation import check_updates
from msgspec.structs import replace

from graphify.extract.file import extract
from graphify.frameworks.registry import signed_in
from graphify.languages.manifests import kept_text
from graphify.languages.registry import detect, languages, manifest_pattern, policy_of
from graphify.model.facts import CALLS, encode_facts
from graphify.model.graph import AMBIGUOUS, FLOW, FRAMEWORK, IMPLICIT, MACRO, RELATIONS
from graphify.pipeline.library import Borrower, Library, encode_outline, macros_of
from graphify.pipeline.macros import family_of
from graphify.pipeline.preludes import missing_preludes
from graphify.pipeline.survey import extension_of
from graphify.resolve import (
    MemoryReader,
    Provider,
    Resolver,
    components,
    exported_keys,
    joined,
    solve,
    solved,
    with_flow,
)
from graphify.resolve.db.subject import Subject
from graphify.resolve.explain.describe import type_text
from graphify.resolve.resolver import evaluator

_MARK = re.compile(r"\s*(?:#|//|--|<!--|/\*)\s*\^ (.*?)\s*(?:-->|\*/)?$")
_CLAIM = re.compile(r"(may \w+|\w+) (.+)")
_GAP = re.compile(r"(.+) \(.+\)")
_preludes = {}


def split_files(text):
    parts = re.split(r"(?m)^#- (.+)\n", textwrap.dedent(text))
    return dict(zip(parts[1::2], parts[2::2], strict=True))


def reader_of(files):
    reader = MemoryReader({}, {}, {}, _preludes, defaultdict(list))
    shelves = _outlines(files)
    for path, text in files.items():
        manifest, language, encoded, keys = _read(path, text, shelves.get(family_of(path, {})))
        if manifest is not None:
            reader.manifests[path] = manifest
        if language:
            reader.languages[path], reader.encoded[path] = language, encoded
            for key in keys:
                reader.exports[key].append(path)
    return reader


def _source(text):
    return text.rstrip(" ").encode() + b"\n"


def _manifest(path, text):
    is_manifest = re.fullmatch(manifest_pattern(), path.rpartition("/")[2])
    return kept_text(path, text) if is_manifest else None


def _outlines(files):
    """For each family with macros, what makes its `Library`, in a form that can be a key."""
    outlines = defaultdict(list)
    for path, text in files.items():
        if family := family_of(path, {}):
            outlines[family].append(
                (path, encode_outline(macros_of(family).outline(_source(text))))
            )
    kept = [(path, _manifest(path, text)) for path, text in files.items() if outlines]
    manifests = tuple(each for each in kept if each[1] is not None)
    return {family: (family, tuple(each), manifests) for family, each in outlines.items()}


@lru_cache(maxsize=1024)
def _read(path, text, shelf):
    manifest, source, extension = _manifest(path, text), _source(text), extension_of(path)
    if not (language := detect(extension, source, {}, path)):
        return manifest, "", b"", ()
    frameworks = signed_in(language.family, path, source)
    _preludes.update(list(missing_preludes(language, frameworks, _preludes)))
    lookup = shelf and Borrower(path, Library(shelf[0], dict(shelf[1]), dict(shelf[2])))
    facts = extract(source, language, language.extension_variants.get(extension, ""), lookup)
    keys = exported_keys(path, language, facts, frameworks)
    return manifest, language.name, encode_facts(facts), keys


def resolve_alone(files):
    """Each file's ResolvedFile. The order of asking must not matter, so both orders are tried."""
    reader = reader_of(files)
    forwards, backwards = Resolver(reader), Resolver(reader)
    resolved = {path: forwards.resolve(path) for path in reader.languages}
    for path in reversed(reader.languages):
        again = backwards.resolve(path)
        first = resolved[path]
        assert (again.edges, again.flow, again.wiring) == (first.edges, first.flow, first.wiring)
    return resolved


def flows_of(reader, resolved, start):
    """The constraints and the places of the files that are solved with one, and their policy."""
    family = languages()[reader.languages[start]].family
    own = {
        path: each.flow
        for path, each in resolved.items()
        if each.flow and languages()[reader.languages[path]].family == family
    }
    [paths] = components({path: each[0].neighbours for path, each in own.items()}, [start])
    return *({path: own[path][at] for path in paths} for at in (0, 1)), policy_of(family)


def resolve(files):
    """Each file's ResolvedFile, with what value flow adds."""
    return with_answers(reader_of(files), resolve_alone(files))


def with_answers(reader, resolved):
    whole = dict(resolved)
    for start, first in resolved.items():
        if not first.flow or whole[start] is not first:
            continue
        constraints, places, policy = flows_of(reader, resolved, start)
        for path, answers in solve(constraints, policy).items():
            more, each = solved(path, places[path], answers), resolved[path]
            edges = each.edges + more.edges
            assert len({(e.line, e.source, e.target, e.relation) for e in edges}) == len(edges)
            whole[path] = replace(
                each,
                edges=edges,
                receivers=each.receivers + [None] * len(more.edges),
                unresolved=sorted(each.unresolved + more.unresolved),
                unresolved_accesses=sorted(each.unresolved_accesses + more.unresolved_accesses),
            )
    return _with_joins(whole)


def _with_joins(resolved):
    wirings, providers = {p: f.wiring for p, f in resolved.items() if f.wiring}, defaultdict(list)
    for path, wiring in wirings.items():
        for each in wiring.provided:
            providers[each.channel, each.key].append(Provider(path, each.symbol))
    for path, wiring in wirings.items():
        more, each = joined(path, wiring.consumed, lambda *key: providers[key]), resolved[path]
        receivers = each.receivers + [None] * len(more)
        resolved[path] = replace(each, edges=each.edges + more, receivers=receivers)
    return resolved


def check(text):
    check_files(split_files(text))


def check_files(files):
    case = _Case(files)
    claims = [(path, *claim) for path in case.resolved for claim in _claims(files[path])]
    assert claims, "nothing is marked"
    failures = [
        f"{path}:{line} `{files[path].split(chr(10))[line - 1].strip()}` {failure}"
        for path, line, claim in claims
        if (failure := case.judge(path, line, claim))
    ]
    assert not failures, "\n".join(failures)
    for path, line in dict.fromkeys((path, line) for path, line, _ in claims):
        case.check_why(path, line)
    check_updates(files, case.reader, case.alone, reader_of)


def _claims(text):
    subject = 0
    for number, line in enumerate(text.split("\n"), 1):
        if mark := _MARK.match(line):
            yield from ((subject, claim) for claim in mark[1].split("; "))
        else:
            subject = number


class _Case:
    def __init__(self, files):
        self.files, self.reader, self.alone = files, reader_of(files), resolve_alone(files)
        self.resolved = with_answers(self.reader, self.alone)
        self.symbols = {s.id: s for each in self.resolved.values() for s in each.symbols}
        self._resolver = Resolver(self.reader)
        ends = {
            end for f in self.resolved.values() for e in f.edges for end in (e.source, e.target)
        }
        ends |= {target for f in self.resolved.values() for _, target, _ in f.imported}
        assert ends <= self.symbols.keys(), "dangling edge"

    def judge(self, path, line, claim):
        """What is wrong with a claim, if anything."""
        kind, rest = _CLAIM.fullmatch(claim).groups()
        if is_gap := kind == "gap":
            gap = _GAP.fullmatch(rest)
            assert gap, "a gap needs its reason, in parentheses"
            kind, rest = _CLAIM.fullmatch(gap[1]).groups()
        expected = [] if rest == "nothing" else [rest] if kind == "type" else rest.split(", ")
        actual = self._found(path, line, kind)
        if is_gap and kind == "type":
            actual.pop("?", None)
        is_met = all(any(each in names for names in actual.values()) for each in expected)
        is_wrong = any(names.isdisjoint(expected) for names in actual.values())
        if is_wrong or not (is_met or is_gap):
            return f"{kind} {sorted(actual)}, not {expected}"
        return "is a gap no longer" if is_gap and is_met else ""

    def _found(self, path, line, kind):
        """What is there, each with all the ways in which a mark may spell it."""
        resolved = self.resolved[path]
        edges = [edge for edge in resolved.edges if edge.line == line]
        if kind == "unresolved":
            return {name: {name} for at, _, name in resolved.unresolved if at == line}
        if kind == "stops":
            return {s.name: {s.name} for s in self.reader.facts(path).stops if s.line == line}
        if kind == "confidence":
            return {e.confidence: {e.confidence} for e in edges if e.relation == "calls"}
        if kind == "type":
            return {text: {text} for text in self._revealed(path, line)}
        if kind == "defines":
            here = [each for each in resolved.symbols if each.line == line and each.kind != "file"]
            return {f"{s.kind} {s.id}": {f"{s.kind} {tail}" for tail in _tails(s)} for s in here}
        if kind == "entry":
            points = [x for f in self.resolved.values() if f.wiring for x in f.wiring.entry_points]
            here = {s.id for s in resolved.symbols if s.line == line}
            return {x.kind: {x.kind} for x in points if x.symbol in here}
        if kind == "loses":
            return {name: {name} for at, _, name, _ in resolved.unresolved_accesses if at == line}
        if kind == "names":
            ids = [target for at, target, _ in resolved.imported if at == line]
        elif kind in (IMPLICIT, FLOW, FRAMEWORK):
            ids = [e.target for e in edges if e.mechanism == kind]
        elif kind == "made":
            ids = [e.target for e in edges if (e.relation, e.mechanism) == ("calls", MACRO)]
        else:
            wanted = (f"{kind[4:]}s", True) if kind.startswith("may ") else (kind, False)
            assert wanted[0] in RELATIONS, f"no such mark: {kind}"
            ids = [e.target for e in edges if (e.relation, e.confidence == AMBIGUOUS) == wanted]
        targets = [self.symbols[id] for id in ids]
        return {s.id: {s.id} | {f"{s.path}:{tail}" for tail in _tails(s)} for s in targets}

    def _revealed(self, path, line):
        cx = evaluator(self.reader)
        file = cx.project.file(path)
        calls = [
            file.expression(each.expression)
            for each in Subject(file).references
            if (each.role, each.line, each.name) == (CALLS, line, "reveal_type")
        ]
        assert calls, f"{path}:{line} calls no reveal_type"
        return [type_text(cx.evaluate(file, call.arguments[0])) for call in calls]

    def check_why(self, path, line):
        text = "\n".join(self.files[path].split("\n")[:line])
        traces, resolved = self._resolver.explain(path, line, text), self.resolved[path]
        if resolved.flow and any(each.line == line for each in resolved.flow[1].sites):
            traces = with_flow(traces, path, line, *flows_of(self.reader, self.alone, path))
        told = {target for each in traces if each.relation == "calls" for target in each.targets}
        called = {e.target for e in resolved.edges if (e.line, e.relation) == (line, "calls")}
        # `why` tells of the edges that rules add from the index, and not from the resolver.
        ruled = {e.target for e in resolved.edges if (e.line, e.mechanism) == (line, FRAMEWORK)}
        assert told - ruled == called - ruled, f"`why` disagrees with the edges of {path}:{line}"
        lost = {each.name for each in traces if each.outcome == "unresolved"}
        assert lost <= self._found(path, line, "unresolved").keys()
        assert all(each.trail for each in traces), f"`why` says nothing of {path}:{line}"


def _tails(symbol):
    names = symbol.qualified_name, symbol.id.removeprefix(symbol.path + ":")
    return {name.split(".", count)[-1] for name in names for count in range(name.count(".") + 1)}
