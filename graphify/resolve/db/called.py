"""Which of its imports a file calls. That tells their modules that they are functions."""

from graphify.model import expressions as ex
from graphify.model.facts import ALIAS, CALLS, IS_IMPORT, Facts


def called_imports(found: Facts) -> set[str]:
    """By the name that each is exported under. A default export has only its importer's."""
    names = set()
    for reference in found.references:
        call = found.expressions[reference.expression]
        if reference.role != CALLS or type(call) is not ex.Call or call.style != ex.CALL:
            continue
        callee = _imported(found, call.callee)
        if type(callee) is ex.Member and type(_imported(found, callee.object)) is ex.Module:
            names.add(reference.name if callee.name == "default" else callee.name)
        elif type(callee) is ex.Module:  # JavaScript: `const save = require("./save")`
            names.add(reference.name)
    return names


def _imported(found: Facts, index: int) -> ex.Expression:
    """An expression, or what it stands for if it is the name of an import."""
    written = found.expressions[index]
    if type(written) is ex.Name:
        for entry in found.scopes[0].names.get(written.name, ()):
            if entry.flags & (IS_IMPORT | ALIAS):
                written = found.expressions[entry.value]
    return found.expressions[written.value] if type(written) is ex.Inferred else written
