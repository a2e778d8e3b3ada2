"""Follow an expression from its first name, and say what each part of it is.

This only asks the evaluator, so it cannot disagree with the edges.
"""

from typing import Final

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.traces import Remark
from graphify.resolve.db.views import File, Scope
from graphify.resolve.emit.inheritance import type_of_scope
from graphify.resolve.explain import dead_ends
from graphify.resolve.explain.dead_ends import DeadEnd, DeadEnds, entry_of, is_lost
from graphify.resolve.explain.describe import bodies, name_of, saying
from graphify.resolve.explain.excerpt import Excerpt
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import concrete, files_of, functions_in, without_class
from graphify.resolve.types.provenance import Reason
from graphify.resolve.types.values import UNKNOWN, Value

_MOST_PARTS: Final = 24  # of one trail, so that a long chain of calls costs no more than its length


class Trail:
    def __init__(self) -> None:
        self.steps: list[Remark] = []
        self.end: DeadEnd | None = None  # where the type was lost; its cause is among the steps
        self.reaches_last = True  # was nothing lost before the last part?
        self.origins: dict[Reason, str] = {}  # the part that first rests on each reason, or ""


class Tracker:
    """Follows the expressions of one line."""

    def __init__(self, cx: Context, file: File, excerpt: Excerpt) -> None:
        self._cx, self._file, self.excerpt = cx, file, excerpt
        self._dead_ends = DeadEnds(cx, excerpt)
        self._losses: dict[int, tuple[int, int]] = {}

    def follow(self, index: int, scope: Scope, called: str) -> Trail:
        """`scope` is that of the code in question, and `called` the name that it calls."""
        trail, last = Trail(), self._file.expression(index)
        stop = last.object if isinstance(last, ex.Member) and self._is_lost(last.object) else index
        if not self._is_lost(stop):
            self._tell(self._chain(index), 0, called, trail)
            return trail
        lost, user = self._first_loss(stop, index)
        chain, later = self._chain(lost), self._chain(user, stop_at=lost)
        variable = self._tell(chain + later, len(later) + 1, called * (user == index), trail)
        trail.end = self._dead_ends.at(self._file, lost, scope, variable)
        trail.steps.append(trail.end.cause)
        trail.reaches_last = not any(isinstance(self._file.expression(e), ex.Member) for e in later)
        if bodies(functions_in(value := self._cx.evaluate(self._file, index))):
            trail.steps.append(saying("by its name alone, it is", value))
        return trail

    def _is_lost(self, index: int) -> bool:
        return is_lost(self._cx.evaluate(self._file, index))

    def _first_loss(self, index: int, user: int) -> tuple[int, int]:
        """The part at which the type was lost, and the first member that is taken after it."""
        passed = []
        while index not in self._losses:
            inner = self._inner(index)
            if inner is None or not self._is_lost(inner):
                break
            passed.append(index)
            index = inner
        lost, member = self._losses.get(index, (index, 0))
        for each in reversed(passed):
            if not member and isinstance(self._file.expression(each), ex.Member):
                member = each
            self._losses[each] = lost, member
        return lost, member or user

    def _chain(self, index: int, stop_at: int = -1) -> list[int]:
        """The parts that lead to one, and itself. A part that is known needs no lost ones."""
        chain: list[int] = []
        part: int | None = index
        while part is not None and part != stop_at and len(chain) < _MOST_PARTS:
            chain.append(part)
            part = self._inner(part)
            if part is not None and stop_at < 0 and self._is_lost(part):
                break
        return chain[::-1]

    def _inner(self, index: int) -> int | None:
        cx, file = self._cx, self._file
        part = file.expression(index)
        if isinstance(part, ex.Member):
            return part.object
        if isinstance(part, ex.Shadowed):
            is_hidden = cx.evaluate(file, part.value) == cx.evaluate(file, index)
            return part.value if is_hidden else part.callee
        if isinstance(part, ex.Either):  # if none of them is known, the first stands for all
            return part.options[0] if part.options and self._is_lost(index) else None
        return None if isinstance(part, ex.InstanceOf) else ex.operand_of(part)

    def _tell(self, chain: list[int], untold: int, called: str, trail: Trail) -> str:
        """Add a step for each part but the last few. Returns the variable of the first of those."""
        cx, file = self._cx, self._file
        parts = [file.expression(each) for each in chain]
        variables, owner = self._variables(parts, called), UNKNOWN
        if len(chain) - max(untold - 1, 0) == _MOST_PARTS:
            trail.steps.append(Remark("(earlier steps are left out)"))
        for at, part in enumerate(parts[: len(parts) - untold]):
            value, provenance = cx.memo.probe(cx.evaluate, file, chain[at])
            for reason in provenance:
                trail.origins.setdefault(reason, self._label(part, variables[at]))
            after = next((e for e in parts[at + 1 :] if not isinstance(e, ex.Generic)), None)
            is_called = isinstance(after, ex.Call)
            is_news = isinstance(part, (ex.Call, ex.Member)) or value != owner
            if (
                is_news
                and not is_called
                and (step := self._step(part, value, owner, variables[at]))
            ):
                trail.steps.append(step)
            owner = value
        return variables[-untold]

    def _variables(self, parts: list[ex.Expression], called: str) -> list[str]:
        """For each part, the local variable that holds it, or ""."""
        variables, name = [], called
        for at in reversed(range(len(parts))):
            part = parts[at]
            variables.append(name)
            if isinstance(part, ex.Member):
                is_on_line = bool(called) and at == len(parts) - 1
                name = self.excerpt.receiver(part.name, is_on_line=is_on_line)
            elif not _is_same_variable(part):
                name = ""
        return variables[::-1]

    def _label(self, part: ex.Expression, variable: str) -> str:
        if isinstance(part, ex.Call):
            label = dead_ends.call_label(self._file, part, self.excerpt)
            return label if label.startswith("`") else ""
        if isinstance(part, (ex.Name, ex.Member)):
            return f"`{self.excerpt.written(part)}`" if self.excerpt.has(part.name) else ""
        return f"`{variable}`" if variable else ""

    def _step(self, part: ex.Expression, value: Value, owner: Value, name: str) -> Remark | None:
        label = self._label(part, name)
        if isinstance(part, ex.Name):
            this = self._cx.this(self._file.scope(part.scope), static=False)
            if isinstance(value, v.External) and (source := self._library_of(part)):
                return Remark(
                    f'{label or "it"} is from "{source}", which is not found in the project'
                )
            lead = f"{label or 'it'} is{self._imported(part, value)}"
            return saying(lead, value, self._inherited(value, this, ""))
        if isinstance(part, ex.Member):
            if value is v.EXTERNAL:
                return _not_in_project(label or "it", owner)
            inherited = self._inherited(value, owner, part.name)
            is_told = label or functions_in(value)
            return saying(f"{label or 'its member'} is", value, inherited) if is_told else None
        if isinstance(part, ex.Call):
            if isinstance(value, v.ExternalInstance) and (cause := self._undeclared(part.callee)):
                return Remark(cause)
            made = "constructing " if label and part.style == ex.CONSTRUCT else ""
            return saying(f"{made}{label or 'the call'} gives", value)
        if isinstance(part, ex.InstanceOf) and (undeclared := self._undeclared(part.type)):
            return Remark(f"the type of {label or 'the value'} is written, but {undeclared}")
        lead = _lead(part, label)
        return saying(lead, value) if lead else None

    def _undeclared(self, index: int) -> str:
        """A type that is taken for a library's, where the project's may have been meant."""
        named = self._cx.evaluate(self._file, index)
        if isinstance(named, v.External) and named.assumed:
            if self._cx.exports.is_defined(self._file, named.name):
                return self._dead_ends.undeclared(self._file, named.name)
        return ""

    def _library_of(self, name: ex.Name) -> str:
        """What an import names, if that is no part of the project."""
        file, entry = self._file, entry_of(self._file, name)
        if entry is None or not entry.flags & facts.IS_IMPORT:
            return ""
        path = file.expression(entry.value)
        index = path.object if isinstance(path, ex.Member) else entry.value
        module, is_outside = (
            file.expression(index),
            type(self._cx.evaluate(file, index)) is v.External,
        )
        return module.specifier if isinstance(module, ex.Module) and is_outside else ""

    def _imported(self, name: ex.Name, value: Value) -> str:
        """Words on an import, and on the files that only pass it on; "" if it is none."""
        file, entry = self._file, entry_of(self._file, name)
        if entry is None or not entry.flags & facts.IS_IMPORT:
            return ""
        homes, through = files_of(value), []
        for _ in range(dead_ends.MOST_IMPORTS):
            path = file.expression(entry.value)
            if not isinstance(path, ex.Member):
                break
            holder = self._cx.evaluate(file, path.object)
            if not isinstance(holder, v.Module) or holder.scope.file in homes:
                break
            file, entry = holder.scope.file, dead_ends.export_of(holder, path.name)
            if entry is not None and not entry.flags & facts.IS_IMPORT:
                break
            through.append(file.path)
            if entry is None:  # a glob import passes it on
                break
        route = f" through {', '.join(dict.fromkeys(through))}" if through else ""
        return f" imported{route}, and is"

    def _inherited(self, value: Value, owner: Value, member: str) -> str:
        """Words on the ancestor that has a member; "" if the owner's own type does."""
        instance = concrete(without_class(concrete(owner)))
        if not isinstance(instance, v.Instance):
            return ""
        cls = instance.type
        ancestors = [each.cls for each in mro(self._cx, cls) if each.cls is not None]
        if functions := functions_in(value):
            scopes = [each.definition.parent for each in functions]
            kinds = facts.TYPE, facts.ATTACHMENT
            holders = [type_of_scope(self._cx, e) if e.kind in kinds else None for e in scopes]
        else:
            holders = [each for each in ancestors if member and each.scope.entries(member)]
        holder = holders[0] if holders else None
        if holder is None or holder not in ancestors or holder.origin is not cls.origin:
            return ""
        if any(each is not None and each.qualified_name == cls.qualified_name for each in holders):
            return ""
        return f", which {name_of(cls)} inherits" + (
            "" if functions else f" from {name_of(holder)}"
        )


def _is_same_variable(part: ex.Expression) -> bool:
    """Is what this is made from written as the same name? C++: `box` in `box->open()`."""
    if isinstance(part, ex.Operation):
        return part.operator in dead_ends.DEREFERENCES
    if isinstance(part, ex.Inferred):
        return part.value <= ex.NULL
    return isinstance(part, (ex.Narrowed, ex.Assigned, ex.Shadowed, ex.Generic))


def _not_in_project(label: str, owner: Value) -> Remark | None:
    instance = concrete(without_class(owner.type if isinstance(owner, v.Super) else owner))
    if isinstance(instance, v.Instance) and instance.type.is_symbol:
        return Remark(f"no {label} is found in the project's part of it, so a library's is meant")
    is_said = isinstance(instance, (v.External, v.ExternalInstance))
    return None if is_said else Remark(f"{label} is taken for a library's")


def _lead(part: ex.Expression, label: str) -> str:
    """How the sentence about a part with no name begins, or "" if it is not worth one."""
    if isinstance(part, ex.This):
        return "this code runs on"
    if isinstance(part, ex.Super):
        return "the search starts at"
    if isinstance(part, ex.Module):
        return f'the import "{part.specifier}" is'
    if isinstance(part, (ex.Operation, ex.Item, ex.Payload)):
        return f"{dead_ends.taking(part)} gives"
    if isinstance(part, ex.Narrowed):
        return "a type test narrows it to"
    if isinstance(part, ex.Assigned):
        return "an assignment narrows it to"
    if isinstance(part, ex.ContextualParameter):
        return f"by where its function is passed, {label or 'a parameter'} is"
    if isinstance(part, ex.Expected):
        return "the call around it expects"
    if isinstance(part, (ex.Inferred, ex.Generic, ex.Shadowed, ex.Root)):
        return ""
    return f"{label} is" if label else "it starts from"
