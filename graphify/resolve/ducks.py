"""Guess the method that a call on an untyped receiver means, from how the receiver is used.

A name of the standard library needs evidence for the project's method. Any other name needs only
that one method stands out, and that nothing speaks against it.
"""

from graphify.model import expressions as ex
from graphify.model.facts import KEYWORDS, OPTIONAL, PRIVATE, STATIC, VARIADIC
from graphify.resolve import values as v
from graphify.resolve.guesses import Candidate
from graphify.resolve.heirs import may_reach
from graphify.resolve.part import Part
from graphify.resolve.project import Definition, File
from graphify.resolve.values import UNKNOWN, Value


class Ducks(Part):
    def method(self, name: str, clues: ex.Clues, origin: File) -> Value:
        guesses = self.ev.guesses
        found = guesses.candidates(name, origin)
        if found and guesses.is_standard(name, origin):
            found = self._attested(found, clues, origin)
        found = [each for each in found if _may_run(each, clues, origin)]
        if len(found) > 1 and guesses.only(found) is UNKNOWN:
            scores = [self._score(each, clues, origin) for each in found]
            found = [e for e, score in zip(found, scores, strict=True) if score == max(scores)]
        if all(self._is_refuted(each, clues, origin) for each in found):
            return UNKNOWN
        return guesses.only(found)

    def _score(self, candidate: Candidate, clues: ex.Clues, origin: File) -> tuple[int, int, int]:
        """Standard names do not count: a library's base class may seem to have them all."""
        near = self._own(self._answered(candidate, clues.near, origin), origin)
        far = self._own(self._answered(candidate, clues.far, origin), origin)
        return near, _likeness(clues.name, candidate[1]), far

    def _own(self, names: tuple[str, ...], origin: File) -> int:
        return sum(not self.ev.guesses.is_standard(each, origin) for each in names)

    def _attested(self, found: list[Candidate], clues: ex.Clues, origin: File) -> list[Candidate]:
        """Those whose type has all that the receiver is asked for, if some is not standard."""
        asked = clues.near if self._own(clues.near, origin) else clues.near + clues.far
        is_telling = self._own(asked, origin) > 0
        return [
            each
            for each in found
            if each[1].type.data.qualified_name == origin.policy.root_type
            or (is_telling and all(self._answers(each, name, origin) for name in asked))
        ]

    def _is_refuted(self, candidate: Candidate, clues: ex.Clues, origin: File) -> bool:
        """One method may be missing, as a generated one is. More suggest a library's object."""
        near = self._answered(candidate, clues.near, origin)
        return len(clues.near) - len(near) > self._own(near, origin) + 1

    def _answered(
        self, candidate: Candidate, names: tuple[str, ...], origin: File
    ) -> tuple[str, ...]:
        return tuple([name for name in names if self._answers(candidate, name, origin)])

    def _answers(self, candidate: Candidate, name: str, origin: File) -> bool:
        """Has the type such a method, or has a subtype, which the receiver may well be?"""
        method, owner = candidate
        receiver = v.Meta(owner) if method.data.flags & STATIC else owner
        found = self.ev.members.find(receiver, name, ex.AS_CALLEE, origin)
        if found is v.EXTERNAL:
            return self.ev.guesses.is_standard(name, origin)
        is_subtype = self.ev.hierarchy.is_subtype
        return found is not None or any(
            is_subtype(theirs, owner) for _, theirs in self.ev.guesses.candidates(name, origin)
        )


def _may_run(candidate: Candidate, clues: ex.Clues, origin: File) -> bool:
    method, owner = candidate
    if not owner.type.data.name or not _takes(method, *clues.counts):
        return False
    is_open = not method.data.flags & PRIVATE
    return method.file is origin or (is_open and may_reach(origin.path, method.file.path))


def _takes(method: Definition, unnamed: int, most: int) -> bool:
    flags = [each.flags for each in method.data.parameters]
    required = sum(not each & (OPTIONAL | VARIADIC | KEYWORDS) for each in flags)
    has_room = unnamed <= len(flags) or any(each & VARIADIC for each in flags)
    return has_room and (most < 0 or required <= most)


def _likeness(variable: str, type: v.Instance) -> int:
    """2 if a variable has its type's name, and 1 if they end in the same word."""
    ours, theirs = variable.lstrip("@_").lower(), type.type.data.name
    if ours.replace("_", "") == theirs.lower():
        return 2
    return int(bool(ours) and theirs.endswith(ours.rpartition("_")[2].capitalize()))
