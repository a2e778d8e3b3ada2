"""Several files define one name in a shared namespace. Which of them does a use mean?"""

from collections.abc import Sequence
from typing import Final

from graphify.languages.paths import folder_of, nearest
from graphify.model import facts
from graphify.model.facts import INTERNAL, IS_FUNCTION, PROTOTYPE
from graphify.resolve.db.boundaries import UNRELATED
from graphify.resolve.db.views import Definition, File
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.dialect import Entries
from graphify.resolve.infer.names.entries import rank
from graphify.resolve.infer.names.includes import MOST_FILES, include_closure, shared_entries

_VARIABLE: Final = ("<variable>",)  # in place of a function's parameter types


def meant_entries(
    cx: Context, paths: Sequence[str], namespace: tuple[str, ...], name: str, want: int, file: File
) -> Entries:
    """`paths` are the files that bind the name there."""
    policy, dialect = file.policy, cx.dialect(file)
    paths = _few(cx, paths, file)
    found = [
        each
        for path in paths
        for each in shared_entries(cx.project.file(path), namespace, name)
        if rank(cx, each[1].flags, want, file)
    ]
    autoloaded = file.language.autoloaded
    if autoloaded is not None and len(definers := sorted({each.path for each, _ in found})) > 1:
        found = _in_files(found, autoloaded(definers, (*namespace, name), file.path, cx.project))
    found = dialect.visible_entries(cx, found, file)
    if policy.modules.textual_inclusion:
        is_plain = len(paths) == 1 and not any(entry.flags & INTERNAL for _, entry in found)
        return found if is_plain else _linked(cx, found, file)
    found = [each for each in found if each[0] is file or not each[1].flags & INTERNAL]
    if len(paths) > 1 and file.language.build is not None:
        found = _in_closest_projects(cx, found, file)
    if len(paths) == 1 or all(entry.flags & facts.OPEN for _, entry in found):
        return found
    if all(entry.flags & IS_FUNCTION for _, entry in found):
        own = [each for each in found if each[0] is file]
        hides = not policy.calls.overloads or any(entry.flags & INTERNAL for _, entry in own)
        return own if own and hides and not policy.calls.merges_clauses else found
    return _in_files(found, dialect.nearest_files(cx, [each.path for each, _ in found], file))


def _few(cx: Context, paths: Sequence[str], file: File) -> Sequence[str]:
    """The visible files, or the likeliest of them if they are too many to open."""
    paths = cx.boundaries.visible(paths, file)
    if len(paths) > MOST_FILES:
        paths = cx.boundaries.closest(paths, file)
    if len(paths) <= MOST_FILES:
        return paths
    seen = include_closure(cx, file) if file.policy.modules.textual_inclusion else {file.path}
    return ([each for each in paths if each in seen] or nearest(paths, file.path))[:MOST_FILES]


def _in_files(entries: Entries, paths: Sequence[str]) -> Entries:
    kept = set(paths)
    return [each for each in entries if each[0].path in kept]


def nearest_entries(entries: Entries, file: File) -> Entries:
    return _in_files(entries, nearest([each.path for each, _ in entries], file.path))


# Where text is included.


def _linked(cx: Context, entries: Entries, file: File) -> Entries:
    """What the file includes, and the definitions that a linker would add to its declarations."""
    closure = include_closure(cx, file)
    seen = [each for each in entries if each[0].path in closure]
    linkable = [e for e in entries if e[0].path not in closure and not e[1].flags & INTERNAL]
    if not seen:
        return nearest_entries(linkable, file)
    headers = {holder.path for holder, entry in seen if entry.flags & PROTOTYPE}
    if not headers:
        return seen
    included = _bodies(cx, seen, file)  # these hide the bodies of other programs
    for key, bodies in _bodies(cx, linkable, file).items():
        if key not in included:
            seen += _likeliest(cx, bodies, headers, file) if len(bodies) > 1 else bodies
    return seen


def _bodies(cx: Context, entries: Entries, file: File) -> dict[tuple[str, ...], Entries]:
    """The definitions among some entries, by what tells overloads apart."""
    bodies: dict[tuple[str, ...], Entries] = {}
    for holder, entry in entries:
        is_body = entry.flags & (IS_FUNCTION | PROTOTYPE) == IS_FUNCTION
        function = holder.defined_by(entry) if is_body else None
        if function is not None and function.kind != "macro":
            key = cx.dialect(holder).overload_key(function) if file.policy.calls.overloads else ()
            bodies.setdefault(key, []).append((holder, entry))
        elif entry.flags & (facts.IS_VARIABLE | PROTOTYPE) == facts.IS_VARIABLE:
            bodies.setdefault(_VARIABLE, []).append((holder, entry))
    return bodies


def _likeliest(cx: Context, bodies: Entries, headers: set[str], file: File) -> Entries:
    """The nearest of the bodies that include a prototype or lie beside one."""
    folders = {folder_of(header) for header in headers if header != file.path}
    declared = [
        (holder, entry)
        for holder, entry in bodies
        if folder_of(holder.path) in folders or not headers.isdisjoint(include_closure(cx, holder))
    ]
    return nearest_entries(declared or bodies, file)


# Where a build has projects.


def _in_closest_projects(cx: Context, entries: Entries, file: File) -> Entries:
    """Less the definitions that clash with one in a closer project."""
    boundaries = cx.boundaries
    definitions = [holder.defined_by(entry) for holder, entry in entries]
    distances = [
        boundaries.distance(each, file) if each else boundaries.file_distance(holder, file)
        for each, (holder, _) in zip(definitions, entries, strict=True)
    ]
    if len(set(distances)) < 2:
        return entries
    signatures = [_clash_keys(cx, each) for each in definitions]
    least: dict[object, int] = {}
    for pair, distance in zip(signatures, distances, strict=True):
        for key in pair:
            least[key] = min(least.get(key, distance), distance)
    return [
        each
        for each, (exact, rough), distance in zip(entries, signatures, distances, strict=True)
        if distance == least[rough if distance == UNRELATED else exact]
    ]


def _clash_keys(cx: Context, function: Definition | None) -> tuple[object, object]:
    """What a definition has in common with a duplicate, and with an overload of its arity."""
    if function is None or function.scope.kind != facts.FUNCTION:
        return function is None, function is None
    file = function.file
    types = tuple([cx.typed(file, each.type) for each in function.parameters])
    receiver = cx.typed(file, function.receiver)
    return (receiver, cx.dialect(file).overload_key(function), types), (receiver, len(types))
