"""How and where a use is written, in terms that outlast the edits around it."""

from typing import Final

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.views import File, Scope

_LONGEST: Final = 12  # steps of a spelling


def spelling_of(file: File, index: int, room: int = _LONGEST) -> str:
    """The chain of names, with each imported one spelled as its import."""
    written = imported_as(file, index)
    if not room:
        return ""
    if isinstance(written, ex.Name):
        return written.name
    if isinstance(written, ex.Defined):
        return file.definition(written.definition).name
    if isinstance(written, ex.Module):
        return f"<{written.specifier}>"
    if isinstance(written, ex.Member):
        return f"{spelling_of(file, written.object, room - 1)}.{written.name}"
    if isinstance(written, ex.Payload) and written.name:  # Rust: the `x` of `Point { x }`
        return f"{spelling_of(file, written.constructor, room - 1)}.{written.name}"
    if isinstance(written, ex.Operation) and room == _LONGEST:
        return f"{spelling_of(file, written.operand, room - 1)}[{last_name(file, index)}]"
    inner = ex.operand_of(written)
    return type(written).__name__ if inner is None else spelling_of(file, inner, room - 1)


def imported_as(file: File, index: int) -> ex.Expression:
    """An expression or, for an imported name, what the import says."""
    written = file.expression(index)
    if isinstance(written, ex.Name) and written.importing is None:
        for entry in file.top.entries(written.name):
            if entry.flags & (facts.IS_IMPORT | facts.ALIAS):
                return file.expression(entry.value)
    return written


def last_name(file: File, index: int) -> str:
    written = file.expression(index)
    if isinstance(written, ex.Generic):
        return last_name(file, written.base)
    if isinstance(written, ex.Shadowed):
        return last_name(file, written.callee)
    if isinstance(written, ex.Operation) and written.arguments:  # Go: the key of `Sizes{Small: 1}`
        return last_name(file, written.arguments[0])
    if isinstance(written, ex.Either):
        return last_name(file, written.options[0])
    if isinstance(written, ex.Defined):  # a local function, or data of the same file
        return file.definition(written.definition).name
    return written.name if isinstance(written, (ex.Name, ex.Member, ex.Payload)) else ""


def scope_of(file: File, reference: facts.Reference) -> Scope:
    """The scope in which a reference stands."""
    if reference.source >= 0:
        return file.definition(reference.source).scope
    written = file.expression(reference.expression)
    while isinstance(written, (ex.Member, ex.Call)):
        written = file.expression(
            written.object if isinstance(written, ex.Member) else written.callee
        )
    return file.scope(written.scope) if isinstance(written, (ex.Name, ex.Module)) else file.top
