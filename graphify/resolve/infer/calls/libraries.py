"""Is a member that was not found really a library's, or may it be the project's after all?

A library hands the project's own objects back, as in `request.user.greet()`. So only a module, a
type, or a value whose type is written down or constructed, rules the project's members out.
"""

from graphify.model import expressions as ex
from graphify.resolve.db.views import File
from graphify.resolve.infer.context import AS_VARIABLE, Context
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import concrete, is_project_instance, known, options
from graphify.resolve.types.values import EXTERNAL, Value


def is_on_library_value(cx: Context, file: File, named: int) -> bool:
    """Is it a member of something that came out of a library, and whose type is not known?"""
    member = file.expression(named)
    if not isinstance(member, ex.Member):
        return False
    owners = options(cx.evaluate(file, member.object))
    return any(_is_opaque(cx, file, member, concrete(each)) for each in owners)


def _is_opaque(cx: Context, file: File, member: ex.Member, owner: Value) -> bool:
    if owner is EXTERNAL:
        return True
    if isinstance(owner, v.External):
        return file.policy.names.types_are_values and _is_object(cx, file, member, owner)
    if not isinstance(owner, v.ExternalInstance):
        return False
    # Python: a `Mapped[User]` may well act as a User.
    for argument in owner.arguments:
        for each in filter(is_project_instance, options(argument)):
            if known(cx.own_member(each, member.name, member.want, file)) is not None:
                return True
    return not owner.name or _is_descriptor(cx, file, member.object)


def _is_object(cx: Context, file: File, member: ex.Member, owner: v.External) -> bool:
    """Python: `from flask_login import current_user`, as opposed to a module or a class."""
    if owner.is_module or owner.assumed or owner.name == file.policy.modules.default_export:
        return False
    if _is_type_name(owner.name) or _is_type_name(member.name):
        return False
    written = file.expression(member.object)
    if isinstance(written, ex.Member) and type(file.expression(written.object)) is ex.Name:
        outer = cx.evaluate(file, written.object)  # Python: `os.path.join`
        if isinstance(outer, v.Module):
            return not outer.scope.file.module
        return not (isinstance(outer, v.External) and outer.is_module)
    return True


def _is_type_name(name: str) -> bool:
    return name[:1].isupper() and not name.isupper()


def _is_descriptor(cx: Context, file: File, index: int) -> bool:
    written = file.expression(index)
    if not isinstance(written, ex.Member):
        return False
    found = cx.member(cx.evaluate(file, written.object), written.name, AS_VARIABLE, file)
    fields = [each.definition for each in options(found) if isinstance(each, v.Variable)]
    return any(each and cx.dialect(each.file).may_be_descriptor(each) for each in fields)
