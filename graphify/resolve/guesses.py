"""Guess the method that a call means from its name, where the policy allows it.

A guess is made only when one method stands out, and only while the memo is guessing, so that it
and all that follows from it is AMBIGUOUS.
"""

from typing import Final

from graphify.model import expressions as ex
from graphify.model.facts import ATTACHMENT, GETTER, STATIC, TYPE
from graphify.resolve import keys
from graphify.resolve import values as v
from graphify.resolve.hierarchy import is_foreign
from graphify.resolve.part import Part
from graphify.resolve.project import Definition, File
from graphify.resolve.values import UNKNOWN, Value

_MOST_FILES: Final = 24

Candidate = tuple[Definition, v.Instance]  # a method and its owner


class Guesses(Part):
    def on_self(self, own: v.Instance, name: ex.Name, origin: File) -> Value:
        """A method of a distant subtype, or of whatever else a mixin is mixed in with."""
        found = [] if self.is_standard(name.name, origin) else self.candidates(name.name, origin)
        found = [each for each in found if bool(each[0].data.flags & STATIC) == name.static]
        below = [each for each in found if self.ev.hierarchy.is_subtype(each[1], own)]
        if below or name.static:
            return self.only(below)
        if not own.type.data.name:  # groups of tests, which lend each other their helpers
            return self.only([e for e in found if e[0].file is origin and not e[1].type.data.name])
        is_mixin = own.type.data.kind == "module"
        return self.only([each for each in found if is_mixin and each[1].type.data.name])

    def addition(self, owner: Value, name: str, origin: File) -> Value | None:
        """What the project adds to one foreign type, whose subtypes are out of sight."""
        if isinstance(owner, v.Meta) or (isinstance(owner, v.Foreign) and owner.name[:1].isupper()):
            return None  # a type that is named outright has had its own additions searched
        prelude = self.project.prelude(origin.language)
        paths = self.project.exporters(keys.defined_key(origin.language.family, name))
        if len(paths) != 1 or (prelude and name in prelude.by_name):
            return None
        file = self.project.file(paths[0])
        self.memo.reads.add(name)
        named = [self.project.definition(file, index) for index in file.by_name.get(name, ())]
        owners = {self.ev.hierarchy.own(file, each.scope.parent) for each in named}
        for each in named:
            around = file.scopes[each.scope.parent]
            if around.kind != ATTACHMENT or around.bases or each.data.flags & (GETTER | STATIC):
                return None
        if len(owners) != 1 or not is_foreign(owners.pop()):
            return None
        return v.Functions(tuple(map(v.Function, named)))

    def ambient(self, name: str, origin: File) -> Value | None:
        """The project's only function of a name, for a file that loads nothing itself."""
        allows = origin.policy.is_ambient
        if allows is None:
            return None
        paths = self.project.exporters(keys.member_key(origin.language.family, (), name))
        if len(paths) != 1 or not allows(name, paths[0]):
            return None
        if self.memo.get(("loads", origin), True, self._loads, origin):
            return None
        module = v.Module(self.project.file(paths[0]))
        if not self.ev.modules.is_offered(module, name, origin):
            return None
        return self.ev.modules.member(module, name, ex.AS_CALLEE, origin)

    def _loads(self, file: File) -> bool:
        """Does a file name another that can be found, or does another include it?"""
        named = (i for i, each in enumerate(file.expressions) if isinstance(each, ex.Module))
        return any(self.ev.evaluate(file, index) is not UNKNOWN for index in named) or bool(
            self.ev.namespaces.includers(file)
        )

    def is_standard(self, name: str, origin: File) -> bool:
        """Is this a name of the standard library, or of a library's class with heirs here?"""
        none: dict[str, list[Definition]] = {}
        holders = self.memo.get(("standard", origin.language.name), none, self._standard, origin)
        return any(
            "." not in each.data.qualified_name or self.ev.heirs.has_any(each)
            for each in holders.get(name, ())
        )

    def _standard(self, origin: File) -> dict[str, list[Definition]]:
        """The prelude's types, by the names of their members."""
        holders: dict[str, list[Definition]] = {}
        if (prelude := self.project.prelude(origin.language)) is not None:
            for scope in prelude.scopes:
                for name in scope.names if scope.kind == TYPE else ():
                    type = self.project.definition(prelude, scope.definition)
                    holders.setdefault(name, []).append(type)
        return holders

    def candidates(self, name: str, origin: File) -> list[Candidate]:
        key = "candidates", origin.language.family, name
        none: list[Candidate] = []
        return self.memo.get(key, none, self._methods_named, name, origin)

    def _methods_named(self, name: str, origin: File) -> list[Candidate]:
        paths = self.project.exporters(keys.method_key(origin.language.family, name))
        if not 0 < len(paths) <= _MOST_FILES or not name.rstrip("?!").isidentifier():
            return []
        self.memo.reads.add(name)
        found = []
        for file in map(self.project.file, paths):
            for index in file.by_name.get(name, ()):
                method = self.project.definition(file, index)
                owner = self.ev.hierarchy.own(file, method.scope.parent)
                if method.data.kind == "method" and isinstance(owner, v.Instance):
                    found.append((method, owner))
        return found

    def only(self, found: list[Candidate]) -> Value:
        """The one method, if all the others override it."""
        for method, owner in found:
            static = method.data.flags & STATIC
            if all(
                other.data.flags & STATIC == static and self.ev.hierarchy.is_subtype(theirs, owner)
                for other, theirs in found
            ):
                self.memo.inferred = True
                return v.Functions((v.Function(method, ((v.SELF, owner),)),))
        return UNKNOWN
