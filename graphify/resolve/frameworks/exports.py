"""For the frameworks that call what a file exports."""

from graphify.model.expressions import AS_VALUE
from graphify.resolve.db.views import Definition, File
from graphify.resolve.infer.context import AS_VARIABLE, Context
from graphify.resolve.infer.variables import variables_in
from graphify.resolve.infer.wrappers import function_in, wrapping_in
from graphify.resolve.types import values as v


def exported_code(cx: Context, file: File, name: str) -> list[Definition | str]:
    """The symbol behind an export, or else the file, which then holds its code."""
    if file.policy.modules.files_are_components:
        return [file.path]
    if not file.exported(name):
        return []
    module = v.Module(file.top)
    variable = cx.member(module, name, AS_VARIABLE, file)
    # JavaScript: `export default withSession(handler)` stands for `handler`.
    function = wrapping_in(cx, variable) or function_in(cx, cx.member(module, name, AS_VALUE, file))
    found = variables_in(cx, variable) or ([function.target] if function else [])
    symbols: list[Definition | str] = [each for each in found if each.is_symbol]
    return symbols or [file.path]
