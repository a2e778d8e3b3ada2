"""Say why the type of one part of an expression is not known, and what would make it known."""

from typing import Final

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.traces import Remark
from graphify.resolve.db.views import PROJECT, Definition, File, Scope
from graphify.resolve.explain.describe import about, describe, name_of, saying
from graphify.resolve.explain.excerpt import Excerpt
from graphify.resolve.infer.calls.callees import callees
from graphify.resolve.infer.calls.resolution import is_defined
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import concrete, known, without_class
from graphify.resolve.types.values import NULL, UNKNOWN, Value

MOST_IMPORTS: Final = 8  # that are followed, one to the next
DEREFERENCES: Final = ("arrow", "dereference", "star")
_OPERATIONS: Final = {"element": "iterating over", "index": "indexing", "await": "awaiting"}


class DeadEnd:
    def __init__(self, cause: Remark, remedy: Remark | None, *, lacks_type: bool = True) -> None:
        self.cause, self.remedy = cause, remedy
        self.lacks_type = lacks_type  # otherwise a name was not found at all


class DeadEnds:
    def __init__(self, cx: Context, excerpt: Excerpt) -> None:
        self._cx, self._excerpt = cx, excerpt

    def at(self, file: File, index: int, scope: Scope, variable: str) -> DeadEnd:
        """`scope` is that of the code in question. `variable` holds the part, if that is known."""
        part, subject = file.expression(index), f"`{variable}`" if variable else "the value"
        if isinstance(part, (ex.Name, ex.Member, ex.Module)):
            return self._at_named(file, index, MOST_IMPORTS)
        if isinstance(part, ex.Call):
            return self._at_call(file, part)
        if isinstance(part, ex.ContextualParameter):
            function = file.definition(part.definition)
            names = [each.name for each in function.parameters]
            own = variable or "".join(names[part.position : part.position + 1])
            if function.name and not function.context and own:
                if end := _at_parameter(file, function.scope, self._excerpt.spelled(own)):
                    return end
            if not variable and 0 <= part.position < len(names) and names[part.position]:
                subject = f"`{self._excerpt.spelled(names[part.position])}`"
            cause = f"{subject} is a parameter with no type, and nothing shows what it is passed"
            return DeadEnd(Remark(cause), _declare("parameter", subject, file))
        if isinstance(part, ex.Expected):  # Swift: `.red` in `paint(.red)`
            cause = "its type is left to the call around it, which does not show one"
            return DeadEnd(Remark(cause), Remark("write the name of the type before it"))
        if isinstance(part, ex.InstanceOf):
            return _at_vague_type(subject, file)
        if isinstance(part, (ex.Operation, ex.Item, ex.Payload)):
            cause = f"{taking(part)} gives a value of no known type"
            return DeadEnd(Remark(cause), _hold(file))
        if variable and (end := _at_parameter(file, scope, variable)):
            return end
        remedy = _declare("variable", subject, file) if variable else _hold(file)
        return DeadEnd(saying(f"{subject} is", self._cx.evaluate(file, index)), remedy)

    def undeclared(self, file: File, name: str) -> str:
        cause = f"no declaration of `{self._excerpt.spelled(name)}` is found in scope"
        if is_defined(self._cx, file, name):
            return f"{cause}, though the project has that name elsewhere"
        return f"{cause}, so it is taken for a library's"

    def _at_named(self, file: File, index: int, room: int) -> DeadEnd:
        part, value = file.expression(index), self._cx.evaluate(file, index)
        if isinstance(part, ex.Module):
            cause = f'the import "{part.specifier}" in {file.path} leads to no indexed file'
            remedy = (
                "check that the file exists and is not skipped (`graphify status`), and that a"
                " manifest declares any alias or source root"
            )
            return DeadEnd(Remark(cause), Remark(remedy), lacks_type=False)
        if isinstance(part, ex.Member):
            owner = self._cx.evaluate(file, part.object)
            if is_lost(owner):
                return self._at_named(file, part.object, room)
            return self._at_member(file, part, concrete(owner), room)
        if not isinstance(part, ex.Name):
            return DeadEnd(saying(f"what {file.path} exports is", value), None)
        if isinstance(value, v.External):
            remedy = "if it is the project's, import or include it, or qualify its name"
            cause = self.undeclared(file, part.name)
            mend = Remark(remedy) if is_defined(self._cx, file, part.name) else _hold(file)
            return DeadEnd(Remark(cause), mend, lacks_type=False)
        return self._at_entry(file, entry_of(file, part), part.name, value, room)

    def _at_entry(
        self, file: File, entry: facts.Entry | None, name: str, value: Value, room: int,
        where: str = "", holder: Definition | None = None,
    ) -> DeadEnd:  # fmt: skip
        flags = 0 if entry is None else entry.flags
        if entry is not None and flags & facts.IS_IMPORT and room:
            return self._at_named(file, entry.value, room - 1)
        subject = f"`{self._excerpt.spelled(name)}`{where}"
        if flags & facts.DECLARED:
            return _at_vague_type(subject, file, holder)
        remedy = _declare("result" if flags & facts.GETTER else "variable", subject, file, holder)
        return DeadEnd(saying(f"{subject} is", value), remedy)

    def _at_member(self, file: File, member: ex.Member, owner: Value, room: int) -> DeadEnd:
        name = member.name
        found = known(self._cx.own_member(owner, name, member.want, file))
        if found is None:
            holder, spelled = describe(owner), self._excerpt.spelled(name)
            cause = f"no `{spelled}` is found in {holder.text.removeprefix('an instance of ')}"
            if isinstance(owner, v.Namespace):  # a library may add to it
                return DeadEnd(Remark(f"{cause}, so it may be a library's"), None, lacks_type=False)
            remedy = f"define `{spelled}` there, if that is where it is meant to be"
            if file.policy.members.extensions:
                remedy = f"bring an extension `{spelled}` into scope, or define it there"
            return DeadEnd(Remark(cause, holder.symbol), Remark(remedy), lacks_type=False)
        if isinstance(owner, v.Tuple):
            return DeadEnd(saying("that item of the tuple is", found), _hold(file))
        if isinstance(owner, v.Module):
            other, entry = owner.scope.file, export_of(owner, name)
            return self._at_entry(other, entry, name, found, room, f" in {other.path}")
        instance = concrete(without_class(owner.type if isinstance(owner, v.Super) else owner))
        if not isinstance(instance, v.Instance):
            return self._at_entry(file, None, name, found, room)
        owners = [each.cls for each in mro(self._cx, instance.type) if each.cls is not None]
        cls = next((each for each in owners if each.scope.entries(name)), instance.type)
        if cls.origin is not PROJECT:
            return DeadEnd(saying(f"`{self._excerpt.spelled(name)}` is", found), _hold(file))
        entry = next(iter(cls.scope.entries(name)), None)
        return self._at_entry(cls.file, entry, name, found, room, f" in {name_of(cls)}", cls)

    def _at_call(self, file: File, call: ex.Call) -> DeadEnd:
        label = call_label(file, call, self._excerpt)
        called = [each.value for each in callees(self._cx, file, call)]
        functions = [each.definition for each in called if isinstance(each, v.Function)]
        function = next((each for each in functions if each.origin is PROJECT), None)
        if function is None:
            is_library = functions or any(isinstance(each, v.External) for each in called)
            whose = "is a library's, and" if is_library else "runs something, but"
            return DeadEnd(Remark(f"{label} {whose} its result is not known"), _hold(file))
        runs = f"{label} runs {name_of(function)}"
        if function.type:
            cause = f"{runs}, whose declared result gives no class or interface here"
            return DeadEnd(about(cause, function), _hold(file))
        body = ", and its body shows none" if function.file.policy.calls.infers_returns else ""
        remedy = _declare("result", name_of(function), function.file, function)
        return DeadEnd(Remark(f"{runs}, which declares no result{body}"), remedy)


def is_lost(value: Value) -> bool:
    value = concrete(value)
    return value is UNKNOWN or value is NULL or (isinstance(value, v.External) and value.assumed)


def entry_of(file: File, name: ex.Name) -> facts.Entry | None:
    """The nearest binding of a name in its own file."""
    scopes = file.scope(name.scope).outwards()
    return next((entry for each in scopes for entry in each.entries(name.name)), None)


def export_of(module: v.Module, name: str) -> facts.Entry | None:
    return next(iter(module.scope.file.exported(name) or module.scope.entries(name)), None)


def taking(part: ex.Expression) -> str:
    if isinstance(part, ex.Operation):
        other = "dereferencing" if part.operator in DEREFERENCES else "an operation on"
        return f"{_OPERATIONS.get(part.operator, other)} it"
    return "indexing it" if isinstance(part, ex.Item) and part.position < 0 else "taking it apart"


def call_label(file: File, call: ex.Call, excerpt: Excerpt) -> str:
    callee = file.expression(call.callee)
    if isinstance(callee, (ex.Generic, ex.Shadowed)):
        callee = file.expression(callee.base if isinstance(callee, ex.Generic) else callee.callee)
    if not isinstance(callee, (ex.Name, ex.Member)) or not excerpt.has(callee.name):
        return "the call"
    brackets = "()" if call.style == ex.CALL and not callee.name.endswith(":") else ""
    return f"`{excerpt.written(callee)}{brackets}`"


def _at_parameter(file: File, scope: Scope, variable: str) -> DeadEnd | None:
    key = file.folded(variable).lstrip("$")
    for function in [each.definition() for each in scope.outwards() if each.kind == facts.FUNCTION]:
        for parameter in function.parameters:
            if file.folded(parameter.name).lstrip("$") != key:
                continue
            if parameter.type:
                return None  # it would have that type, so this is another variable of its name
            how = f"of type `{parameter.spelling}`" if parameter.spelling else "with no type"
            cause = f"`{variable}` is a parameter of {name_of(function)} {how}"
            return DeadEnd(Remark(cause), _declare("parameter", f"`{variable}`", file, function))
    return None


def _at_vague_type(subject: str, file: File, holder: Definition | None = None) -> DeadEnd:
    cause = f"the declared type of {subject} leads to no known class or interface"
    return DeadEnd(Remark(cause), _remedy("declare it with one that is in scope", file, holder))


def _declare(what: str, subject: str, file: File, at: Definition | None = None) -> Remark | None:
    """`what` is "parameter", "result" or "variable", which a field is too."""
    if what not in file.language.declarable:
        return None
    return _remedy(f"declare the {what if what == 'result' else 'type'} of {subject}", file, at)


def _hold(file: File) -> Remark | None:
    if "variable" not in file.language.declarable:
        return None
    return _remedy("keep the receiver in a variable with a declared type", file, None)


def _remedy(text: str, file: File, at: Definition | None) -> Remark:
    if file.language.documented_types is not None:
        text += "; a documentation comment will do"
    return Remark(text) if at is None else about(text, at)
