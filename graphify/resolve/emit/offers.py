"""What a file offers to others, and which names a file asks of modules that do not offer them."""

from collections.abc import Container, Iterator
from typing import Final, NamedTuple

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.modifiers import VISIBILITY
from graphify.resolve.db.memo import TooDeep
from graphify.resolve.db.subject import Subject
from graphify.resolve.db.views import PROJECT, File, Scope
from graphify.resolve.emit.spelling import imported_as, scope_of, spelling_of
from graphify.resolve.emit.visibility import HIDDEN, access_by
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.names.modules import through_these_globs
from graphify.resolve.types import values as v

_LONGEST_PATH: Final = 12


class Offer(NamedTuple):
    """What other files can take from a file."""

    names: frozenset[str]
    exports: frozenset[str]  # where a language lists them apart from its names
    globs: frozenset[str]  # the spellings of what it imports or includes every name of
    outside_globs: frozenset[str]  # those of them that are not known to be in the project
    has_any_name: bool  # Python: a module's `def __getattr__(name)`
    visibilities: dict[str, int]  # of its imports, by name or spelling. Rust: `pub use`, `pub mod`


class Refusal(NamedTuple):
    """A name that is taken from a module, which lacks it or keeps it private."""

    line: int
    source: str  # a symbol's id
    module: str  # a path
    name: str


def offer_of(cx: Context, subject: Subject) -> Offer:
    file, top = subject.file, subject.file.top
    globs = {spelling_of(file, each.source): each for each in top.globs}
    visibilities = {spelling: each.flags & VISIBILITY for spelling, each in globs.items()}
    for name in top.names(facts.IS_IMPORT):
        visibilities[name] = min(each.flags & VISIBILITY for each in top.entries(name))
    return Offer(
        names=frozenset(top.names()),
        exports=frozenset(subject.exported_names()),
        globs=frozenset(globs),
        outside_globs=frozenset(x for x in globs if not _is_ours(cx, file, globs[x].source)),
        has_any_name=has_catch_all(top),
        visibilities=visibilities,
    )


def _is_ours(cx: Context, file: File, index: int) -> bool:
    cx.memo.begin()
    try:
        module = cx.evaluate(file, index)
    except TooDeep:
        return False
    return isinstance(module, v.Module) and module.scope.file.origin is PROJECT


def has_catch_all(scope: Scope) -> bool:
    name = scope.file.policy.members.catch_all
    return bool(name and scope.entries(name))


def refusals_in(cx: Context, subject: Subject, modules: Container[str]) -> list[Refusal]:
    """Those by the modules at some paths."""
    found = []
    for reference in subject.references + subject.base_references():
        cx.memo.begin()
        try:
            for module, name in _taken(cx, subject.file, reference.expression):
                user = scope_of(subject.file, reference)
                if module.file.path in modules and _refuses(cx, module, name, user):
                    source = subject.source_of(reference)
                    found.append(Refusal(reference.line, source, module.file.path, name))
        except TooDeep:
            continue
    return list(dict.fromkeys(found))


def _taken(cx: Context, file: File, index: int) -> Iterator[tuple[Scope, str]]:
    """Each step of a plain path that takes a name from a module."""
    steps: list[ex.Member] = []
    written = imported_as(file, index)
    while isinstance(written, ex.Member) and len(steps) < _LONGEST_PATH:
        steps.append(written)
        written = imported_as(file, written.object)
    for step in reversed(steps) if isinstance(written, (ex.Module, ex.Name)) else ():
        module = cx.evaluate(file, step.object)
        if not isinstance(module, v.Module):
            return
        yield module.scope, step.name


def _refuses(cx: Context, module: Scope, name: str, user: Scope) -> bool:
    if lacks(cx, module, name, user.file):
        return True
    if entries := module.entries(name):
        return all(access_by(cx, each.flags, module, user) == HIDDEN for each in entries)
    hidden = [each for each in module.globs if access_by(cx, each.flags, module, user) == HIDDEN]
    others = [each for each in module.globs if each not in hidden]
    return (
        through_these_globs(cx, module, hidden, name, ex.AS_ANY) is not None
        and through_these_globs(cx, module, others, name, ex.AS_ANY) is None
    )


def lacks(cx: Context, module: Scope, name: str, user: File) -> bool:
    found = cx.own_member(v.Module(module), name, ex.AS_ANY, user)
    policy = module.file.policy.modules
    # JavaScript: the resolver takes a missing default export for the module itself.
    is_default = name == policy.default_export and not policy.files_are_components
    return found is None or (is_default and found == v.Module(module))
