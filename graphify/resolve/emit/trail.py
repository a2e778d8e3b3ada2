"""Follow an expression from its first name, and say where and why its type was lost.

This only asks the evaluator what each part is, so it cannot disagree with the edges.
"""

import re
from typing import Final

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.traces import Remark
from graphify.resolve.db.views import PROJECT, Definition, File, Scope
from graphify.resolve.emit.describe import about, describe, name_of, saying
from graphify.resolve.infer.calls.callees import callees
from graphify.resolve.infer.context import Context
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import concrete, known, without_class
from graphify.resolve.types.values import NULL, UNKNOWN, Value

_MOST_IMPORTS: Final = 8  # that are followed to a dead end
_OPERATIONS: Final = {"element": "iterating over", "index": "indexing", "await": "awaiting"}


class Trail:
    """`steps` says what each part is. If one is unknown, the last says why, and `remedy` is set."""

    def __init__(self, cx: Context, scope: Scope, text: str) -> None:
        """`scope` is that of the code in question, and `text` is the source that leads up to it."""
        self._cx, self._scope, self._text = cx, scope, text
        self._last_call: ex.Call | None = None
        self.steps: list[Remark] = []
        self.remedy: Remark | None = None

    def follow(self, file: File, index: int, called: str) -> None:
        chain = _chain(self._cx, file, index)
        written = [file.expression(each) for each in chain]
        members = [each.name for each in written if isinstance(each, ex.Member)]
        variable = self._variable_before(members[0]) if members else called
        values = [self._cx.evaluate(file, each) for each in chain]
        owner = UNKNOWN
        if isinstance(written[0], ex.Member):  # it is known although its receiver is not
            receiver = self._cx.evaluate(file, written[0].object)
            self.steps.append(saying(f"{_subject(variable)} is", receiver))
        for at, (part, value) in enumerate(zip(written, values, strict=True)):
            is_called = at + 1 < len(written) and isinstance(written[at + 1], ex.Call)
            if _is_lost(value) and not (is_called and not _is_lost(values[at + 1])):
                self._end(file, part, value, owner, variable, _MOST_IMPORTS)
                return
            if value is v.EXTERNAL and isinstance(owner, v.ExternalInstance) and not is_called:
                return  # the last step has said so
            if not is_called and (lead := _lead(file, part, variable)):
                if isinstance(part, ex.Call) or value != owner:
                    self.steps.append(saying(lead, value))
            self._last_call = part if isinstance(part, ex.Call) else self._last_call
            owner = value

    def _variable_before(self, member: str) -> str:
        """Facts keep no local variable, so its name is taken from the text: `x` in `x.save()`."""
        name = re.escape(member.partition(":")[0].partition("`")[0].rstrip("="))
        before = rf"(?<![\w$@])([$@]?\w+)(?:\s*(?:[?!&]{{0,2}}\.|\??->|::?)\s*| )(?i:{name})(?!\w)"
        found: list[str] = re.findall(before, self._text)
        return found[-1] if found else ""

    def _say(self, cause: Remark, remedy: str, definition: Definition | None = None) -> None:
        self.steps.append(cause)
        self.remedy = Remark(remedy) if definition is None else about(remedy, definition)

    def _end(
        self, file: File, part: ex.Expression, value: Value, owner: Value, variable: str, room: int
    ) -> None:
        subject = _subject(variable)
        if isinstance(part, ex.Name):
            self._at_name(file, part, value, room)
        elif isinstance(part, ex.Member):
            self._at_member(file, part, concrete(owner), room)
        elif isinstance(part, ex.Call):
            self._at_call(file, part)
        elif isinstance(part, ex.Module):
            cause = f'the import "{part.specifier}" in {file.path} leads to no indexed file'
            check = "check that the file exists and is not skipped (`graphify status`), and that"
            self._say(Remark(cause), f"{check} a manifest declares any alias or source root")
        elif isinstance(part, ex.ContextualParameter):
            names = [each.name for each in file.definition(part.definition).parameters]
            subject = f"`{names[part.position]}`" if 0 <= part.position < len(names) else subject
            cause = f"{subject} is a parameter, and nothing that is known says what it is passed"
            self._say(Remark(cause), _declare(f"the type of {subject}", file))
        elif isinstance(part, ex.InstanceOf):
            names = [each.name for each in file.path_of(_bare_type(file, part.type))]
            declared = f"as `{'.'.join(names)}`, which" if names else "with a type that"
            cause = f"{subject} is declared {declared} leads to no known type"
            self._say(
                Remark(cause), "declare it as a class or interface that is defined or imported"
            )
        elif isinstance(part, (ex.Operation, ex.Item, ex.Payload)):
            self._at_element(file, part)
        else:
            self._at_variable(file, variable, value)

    def _at_element(self, file: File, part: ex.Expression) -> None:
        cause = Remark(f"{_lead(file, part, '')} a value of no known type")
        made_by = None if self._last_call is None else self._function(file, self._last_call)
        if made_by is None or made_by.type:
            self._say(cause, _declare("the type of its contents, or of the variable", file))
        else:
            self._say(cause, _declare(f"the result of {name_of(made_by)}", made_by.file), made_by)

    def _function(self, file: File, call: ex.Call) -> Definition | None:
        """The project's function that a call runs."""
        called = [each.value for each in callees(self._cx, file, call)]
        functions = [each.definition for each in called if isinstance(each, v.Function)]
        return next((each for each in functions if each.origin is PROJECT), None)

    def _at_variable(self, file: File, variable: str, value: Value) -> None:
        functions = [s.definition() for s in self._scope.outwards() if s.kind == facts.FUNCTION]
        for function in functions:
            for parameter in function.parameters:
                if parameter.name.lstrip("$") == variable.lstrip("$") != "":
                    how = (
                        f"of type `{parameter.spelling}`" if parameter.spelling else "with no type"
                    )
                    cause = f"`{variable}` is a parameter of {name_of(function)} {how}"
                    remedy = _declare(f"the class or interface of `{variable}`", file)
                    self._say(Remark(cause), remedy, function)
                    return
        subject = _subject(variable)
        self._say(saying(f"{subject} is", value), _declare(f"the type of {subject}", file))

    def _at_name(self, file: File, name: ex.Name, value: Value, room: int) -> None:
        if isinstance(value, v.External):
            cause = f"nothing in scope declares `{name.name}`"
            self._say(Remark(cause), "if it is the project's, import it or qualify its name")
            return
        scopes = file.scope(name.scope).outwards()
        entries = next((found for each in scopes if (found := each.entries(name.name))), ())
        if entries and entries[0].flags & facts.IS_IMPORT and room:
            self._follow_import(file, entries[0].value, room - 1)
        else:
            remedy = _declare(f"the type of `{name.name}`", file)
            self._say(saying(f"`{name.name}` is a variable or field", value), remedy)

    def _follow_import(self, file: File, index: int, room: int) -> None:
        owner = UNKNOWN
        for each in _chain(self._cx, file, index):
            if _is_lost(value := self._cx.evaluate(file, each)):
                self._end(file, file.expression(each), value, owner, "", room)
                return
            owner = value
        self._say(saying("its import is", owner), "import a function, class or object instead")

    def _at_member(self, file: File, member: ex.Member, owner: Value, room: int) -> None:
        name, holder = member.name, describe(owner)
        found = self._cx.own_member(owner, name, member.want, file)
        instance = concrete(without_class(owner.type if isinstance(owner, v.Super) else owner))
        cls = instance.type if isinstance(instance, v.Instance) else None
        if known(found) is None:
            cause = Remark(
                f"no `{name}` is defined in {holder.text.removeprefix('an instance of ')}"
            )
            remedy = f"define or declare `{name}` there, or declare the type that does have it"
            self._say(Remark(cause.text, holder.symbol), remedy)
        elif isinstance(owner, v.Module):
            other = owner.scope.file
            entries = other.exported(name) or owner.scope.entries(name)
            if entries and entries[0].flags & facts.IS_IMPORT and room:
                self._follow_import(other, entries[0].value, room - 1)
            else:
                cause = Remark(f"`{name}` is a variable of no known type in {other.path}")
                self._say(cause, _declare(f"the type of `{name}` in {other.path}", other))
        else:
            where = f" in {name_of(cls)}" if cls is not None else ""
            remedy = _declare(f"the type of `{name}`{where}", file if cls is None else cls.file)
            self._say(saying(f"`.{name}` is a field or property", found or UNKNOWN), remedy, cls)

    def _at_call(self, file: File, call: ex.Call) -> None:
        label, keep = _call_label(file, call), "keep the result in a variable with a declared type"
        function = self._function(file, call)
        if function is None:
            cause = f"{label} runs no function of the project, so its result is not known"
            self._say(Remark(cause), keep)
        elif function.type:
            cause = f"{label} runs {name_of(function)}, whose declared result is no known type here"
            self._say(about(cause, function), keep)
        else:
            cause = f"{label} runs {name_of(function)}, whose body does not show what it returns"
            remedy = _declare(f"the result of {name_of(function)}", function.file)
            self._say(Remark(cause), remedy, function)


def _subject(variable: str) -> str:
    return f"`{variable}`" if variable else "the value"


def _is_lost(value: Value) -> bool:
    value = concrete(value)
    return value is UNKNOWN or value is NULL or (isinstance(value, v.External) and value.assumed)


def _declare(what: str, file: File) -> str:
    reads_comments = file.language.documented_types is not None
    return f"declare {what}" + (" (a documentation comment will do)" if reads_comments else "")


def _chain(cx: Context, file: File, index: int) -> list[int]:
    """The parts of an expression, from its first name. A part that is known needs no lost ones."""
    chain = [index]
    while (inner := _inner(cx, file, chain[-1])) is not None:
        if _is_lost(cx.evaluate(file, inner)) and not _is_lost(cx.evaluate(file, chain[-1])):
            if not isinstance(file.expression(chain[-1]), ex.Call):
                break
        chain.append(inner)
    return chain[::-1]


def _inner(cx: Context, file: File, index: int) -> int | None:
    written = file.expression(index)
    if isinstance(written, ex.Member):
        return written.object
    if isinstance(written, ex.Shadowed) and cx.evaluate(file, written.value) == cx.evaluate(
        file, index
    ):
        return written.value
    if isinstance(written, ex.Either):  # if none of them is known, the first stands for all
        return written.options[0] if _is_lost(cx.evaluate(file, index)) else None
    return None if isinstance(written, ex.InstanceOf) else ex.operand_of(written)


def _bare_type(file: File, index: int) -> int:
    written = file.expression(index)
    return written.base if isinstance(written, ex.Generic) else index


def _call_label(file: File, call: ex.Call) -> str:
    callee = file.expression(_bare_type(file, call.callee))
    if isinstance(callee, ex.Name):
        return f"`{callee.name.partition('`')[0]}()`"
    return f"`.{callee.name}()`" if isinstance(callee, ex.Member) else "the call"


def _lead(file: File, part: ex.Expression, variable: str) -> str:
    """How the sentence about one part begins, or "" if the part is not worth one."""
    subject = _subject(variable)
    if isinstance(part, ex.Name):
        scopes = file.scope(part.scope).outwards()
        flags = [entry.flags for each in scopes for entry in each.entries(part.name)]
        is_imported = bool(flags) and bool(flags[0] & facts.IS_IMPORT)
        return f"`{part.name}` is imported, and is" if is_imported else f"`{part.name}` is"
    if isinstance(part, ex.Member):
        return f"`.{part.name}` is"
    if isinstance(part, ex.Call):
        return f"{_call_label(file, part)} gives"
    if isinstance(part, ex.This):
        return "the receiver is"
    if isinstance(part, ex.Super):
        return "the search starts at"
    if isinstance(part, ex.Module):
        return "it comes from"
    if isinstance(part, ex.InstanceOf):
        return f"{subject} is declared to be"
    if isinstance(part, ex.Operation):
        return f"{_OPERATIONS.get(part.operator, 'an operator on')} it gives"
    if isinstance(part, (ex.Item, ex.Payload)):
        return "taking it apart gives"
    if isinstance(part, ex.Narrowed):
        return "a type test narrows it to"
    if isinstance(part, ex.Assigned):
        return "an assignment narrows it to"
    if isinstance(part, ex.ContextualParameter):
        return f"by where its function is passed, {subject} is"
    return "" if isinstance(part, (ex.Inferred, ex.Generic, ex.Shadowed)) else f"{subject} is"
