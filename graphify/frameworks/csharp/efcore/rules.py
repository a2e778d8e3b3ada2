"""The members that strings name, and the type that `ThenInclude` goes on from."""

from graphify.model.expressions import AS_CALLEE, AS_TYPE, AS_VALUE
from graphify.resolve.frameworks.code import Call, Expr
from graphify.resolve.frameworks.rules import Rules
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.context import AS_VARIABLE
from graphify.resolve.infer.hierarchy.generics import applied, instance_of
from graphify.resolve.infer.members.operators import apply_operator
from graphify.resolve.infer.members.signatures import signature_of
from graphify.resolve.infer.variables import variables_in
from graphify.resolve.types.operations import functions_in, is_project_instance
from graphify.resolve.types.values import UNKNOWN, Value

RULES = Rules()

_EF = "Microsoft.EntityFrameworkCore"
_BUILDERS = f"{_EF}.Metadata.Builders"
_NAMING = {
    f"{_EF}.Queries": "Include",
    f"{_EF}.ChangeTracking.EntityEntry": "Property Reference Collection",
    f"{_BUILDERS}.EntityTypeBuilder": "Property Navigation HasIndex HasKey HasAlternateKey Ignore"
    " HasOne HasMany",
    f"{_BUILDERS}.__Member": "HasField",
    f"{_BUILDERS}.__One": "WithMany WithOne",
    f"{_BUILDERS}.__Many": "WithMany WithOne",
    f"{_BUILDERS}.__Keys": "HasForeignKey",
    f"{_BUILDERS}.__Pair": "HasForeignKey",
}


def _entity(call: Call, navigation: Value) -> Value:
    """What a navigation leads to: its element, if it is a collection."""
    element = apply_operator(call.cx, "element", navigation, call.file)
    return element if is_project_instance(element) else navigation


@RULES.result(f"{_EF}.Queries.Include", f"{_EF}.Queries.ThenInclude")
def _included(call: Call) -> Value | None:
    cx, file = call.cx, call.file
    if (path := signature_of(cx, call.argument(0).value(), infer_result=True)) is None:
        return None
    root = apply_operator(cx, "element", call.receiver(), file)
    query = cx.namespace_member((*_EF.split("."), "Query"), "IIncludableQueryable`2", AS_TYPE, file)
    return instance_of(cx, applied(cx, query or UNKNOWN, (root, _entity(call, path.result))))


def _read(site: Site, call: Call, owner: Value, path: Expr) -> None:
    """`"Crew.Rank"` names a member of each entity on the way."""
    for name in filter(None, path.text().split(".")):
        found = variables_in(site.cx, site.cx.own_member(owner, name, AS_VARIABLE, site.file))
        site.at(path).link(found, "reads")
        owner = _entity(call, site.cx.own_member(owner, name, AS_VALUE, site.file) or UNKNOWN)


@RULES.call(*[f"{cls}.{name}" for cls, names in _NAMING.items() for name in names.split()])
def _named_members(site: Site, call: Call) -> None:
    given = call.positional()
    if not given or not given[0].text():  # in `HasIndex(b => b.Name, "Size")`, that is the index's
        return
    callee = functions_in(site.cx.evaluate(call.file, call.written.callee))
    owners = call.type_arguments() if call.name() == "HasForeignKey" else []
    owners += [value for each in callee for name, value in each.bindings if name == "T"]
    for each in given if owners else ():
        _read(site, call, owners[0], each)


@RULES.call(f"{_EF}.EF.Property")
def _property_in_query(site: Site, call: Call) -> None:
    _read(site, call, call.argument(0).value(), call.argument(1))


@RULES.call(f"{_EF}.ModelBuilder.ApplyConfiguration")
def _configuration(site: Site, call: Call) -> None:
    found = site.cx.own_member(call.argument(0).value(), "Configure", AS_CALLEE, site.file)
    site.link([each.definition for each in functions_in(found)[:1]])
