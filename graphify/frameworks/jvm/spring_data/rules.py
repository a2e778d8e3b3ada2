"""A derived query uses the fields that its name spells."""

import re

from graphify.model import facts
from graphify.model.expressions import AS_VALUE
from graphify.resolve.db.views import Definition
from graphify.resolve.frameworks.code import decorators_of, members_of
from graphify.resolve.frameworks.generics import type_arguments_as
from graphify.resolve.frameworks.rules import Rules
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.context import AS_VARIABLE
from graphify.resolve.infer.hierarchy.generics import generic_instance
from graphify.resolve.infer.members.operators import apply_operator
from graphify.resolve.infer.variables import variables_in
from graphify.resolve.types.operations import is_library_instance
from graphify.resolve.types.values import Value

RULES = Rules()

_REPOSITORY = "org.springframework.data.repository.Repository"
# Each store has a `@Query` of its own. Any of these takes the meaning out of the method's name.
_WRITTEN_OUT = "Query", "NativeQuery", "Aggregation", "Procedure"
_SUBJECT = re.compile(
    r"(?:find|read|get|query|search|stream|count|exists|delete|remove)\w*?By(?![a-z])"
)
_JOINT = re.compile(r"OrderBy|(?:And|Or|Asc|Desc)(?=[A-Z])")
_CONDITION = re.compile(
    r"(?:Is)?(?:Not)?(?:Null|Between|(?:Less|Greater)Than(?:Equal)?|Before|After|Like|In|Near"
    r"|(?:Start|End)(?:ing|s)With|Contain(?:ing|s)|Empty|Within|Exists|True|False|Equals"
    r"|(?:Matches)?Regex|Matches|Asc|Desc)?(?:(?:All)?Ignor(?:e|ing)Case)?"
)
_WORD_END = re.compile(r"(?<=.)(?=[A-Z_]|$)")
_LONGEST = 200  # characters of a name


@RULES.subtype(_REPOSITORY)
def _derived_queries(site: Site, repository: Definition) -> None:
    cx = site.cx
    entities = type_arguments_as(cx, generic_instance(cx, repository), _REPOSITORY)
    for method in members_of(repository.scope) if entities else ():
        subject = _SUBJECT.match(method.name[:_LONGEST])
        if subject is None or not method.flags & facts.ABSTRACT:
            continue
        if not any(each.name() in _WRITTEN_OUT for each in decorators_of(cx, method)):
            for part in _JOINT.split(method.name[subject.end() : _LONGEST]):
                site.in_symbol(method).link(_fields(site, entities[0], part), "reads")


def _fields(site: Site, owner: Value, path: str) -> list[Definition]:
    """`OwnerNameLike` is the field `ownerName`, or else the `name` of the field `owner`."""
    cx, file = site.cx, site.file
    for end in reversed([each.start() for each in _WORD_END.finditer(path)]):
        name, rest = path[0].lower() + path[1:end], path[end:].removeprefix("_")
        found = variables_in(cx, cx.own_member(owner, name, AS_VARIABLE, file))
        if found and _CONDITION.fullmatch(rest):
            return found
        if found:
            held = cx.member(owner, name, AS_VALUE, file)
            held = apply_operator(cx, "element", held, file) if is_library_instance(held) else held
            return found + _fields(site, held, rest)
    return []
