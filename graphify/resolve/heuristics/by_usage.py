"""Guess the method that a call on an untyped receiver means, from how the receiver is used.

A name of the standard library needs evidence for the project's method. Any other name needs only
that one method stands out, and that nothing speaks against it.
"""

from graphify.model import expressions as ex
from graphify.model.facts import ALIAS, PRIVATE, STATIC, VARIADIC
from graphify.resolve.db.views import Definition, File
from graphify.resolve.heuristics.by_name import is_standard, methods_named
from graphify.resolve.heuristics.by_subtypes import Method, may_reach, topmost
from graphify.resolve.infer.calls.arguments import NOT_REQUIRED
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import is_subtype
from graphify.resolve.types import values as v
from graphify.resolve.types.values import EXTERNAL, UNKNOWN, Value


def guess_by_usage(cx: Context, name: str, usage: ex.Usage, file: File) -> Value:
    found = methods_named(cx, name, file)
    evidence = _Evidence(cx, usage, file)
    if found and is_standard(cx, name, file):
        found = evidence.attested(found)
    found = [each for each in found if _may_run(each, usage, file)]
    if len(found) > 1 and topmost(cx, found) is UNKNOWN:
        scores = [evidence.score(each) for each in found]
        found = [each for each, score in zip(found, scores, strict=True) if score == max(scores)]
    if all(evidence.refutes(each) for each in found):
        return UNKNOWN
    return topmost(cx, found)


class _Evidence:
    """The other methods that are called on one receiver."""

    def __init__(self, cx: Context, usage: ex.Usage, file: File) -> None:
        self._cx, self._usage, self._file = cx, usage, file

    def score(self, method: Method) -> tuple[int, int, int]:
        near = self._telling(self._answered(method, self._usage.near))
        far = self._telling(self._answered(method, self._usage.far))
        return near, _likeness(self._usage.name, method[1]), far

    def attested(self, methods: list[Method]) -> list[Method]:
        """Those whose type has all that the receiver is asked for, if some of that is telling."""
        near, root_type = self._usage.near, self._file.policy.types.root_type
        asked = near if self._telling(near) else near + self._usage.far
        is_telling = self._telling(asked) > 0
        return [
            each
            for each in methods
            if each[1].type.qualified_name == root_type
            or (is_telling and all(self._responds_to(each, name) for name in asked))
        ]

    def refutes(self, method: Method) -> bool:
        """One method may be missing, as a generated one is. More suggest a library's object."""
        answered = self._answered(method, self._usage.near)
        return len(self._usage.near) - len(answered) > self._telling(answered) + 1

    def _telling(self, names: tuple[str, ...]) -> int:
        """Standard names do not count: a library's base class may seem to have them all."""
        return sum(not is_standard(self._cx, each, self._file) for each in names)

    def _answered(self, method: Method, names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple([name for name in names if self._responds_to(method, name)])

    def _responds_to(self, method: Method, name: str) -> bool:
        """Has the method's type such a method too, or a subtype, which the receiver may be?"""
        cx, file, (definition, owner) = self._cx, self._file, method
        receiver = v.ClassObject(owner) if definition.flags & STATIC else owner
        found = cx.own_member(receiver, name, ex.AS_CALLEE, file)
        if found is EXTERNAL:
            return is_standard(cx, name, file)
        return found is not None or any(
            is_subtype(cx, theirs, owner) for _, theirs in methods_named(cx, name, file)
        )


def _may_run(method: Method, usage: ex.Usage, file: File) -> bool:
    definition, owner = method
    if not owner.type.name or not _takes(definition, *usage.counts):
        return False
    if definition.flags & ALIAS:  # Ruby: `delegate :name` shows that another type has a `name`
        return False
    is_public = not definition.flags & PRIVATE
    return definition.file is file or (is_public and may_reach(file.path, definition.file.path))


def _takes(method: Definition, unnamed: int, most: int) -> bool:
    flags = [each.flags for each in method.parameters]
    required = sum(not each & NOT_REQUIRED for each in flags)
    has_room = unnamed <= len(flags) or any(each & VARIADIC for each in flags)
    return has_room and (most < 0 or required <= most)


def _likeness(variable: str, owner: v.Instance) -> int:
    """2 if a variable has its type's name, and 1 if they end in the same word."""
    ours, theirs = variable.lstrip("@_").lower(), owner.type.name
    if ours.replace("_", "") == theirs.lower():
        return 2
    return int(bool(ours) and theirs.endswith(ours.rpartition("_")[2].capitalize()))
