"""The methods that callbacks, filters and validations name, in a class or in a concern."""

from graphify.frameworks.ruby.rails.naming import (
    class_named,
    is_symbol,
    library_class,
    symbols_named,
)
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_CALLEE
from graphify.resolve.db.views import Definition
from graphify.resolve.frameworks.code import Call, Expr
from graphify.resolve.frameworks.names import is_a, type_of
from graphify.resolve.frameworks.rules import Lookup, Rules
from graphify.resolve.frameworks.site import Site
from graphify.resolve.heuristics.by_subtypes import agreed_member
from graphify.resolve.infer.hierarchy.generics import instance_of
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import concrete, functions_in, known, without_class
from graphify.resolve.types.values import Value

RULES = Rules()

_WITH_MACROS = "ActiveRecord", "AbstractController", "ActiveJob"


@RULES.member("ActiveSupport.Concern")
def _macro_of_host(lookup: Lookup) -> Value | None:
    """`included do … end` runs in whichever class includes the concern."""
    cx, cls = lookup.cx, type_of(lookup.owner)
    is_concern = cls is not None and cls.kind == "module" and type(lookup.owner) is v.ClassObject
    for module in _WITH_MACROS if is_concern and known(lookup.found) is None else ():
        macros = instance_of(cx, library_class(cx, lookup.file, module, "Macros"))
        if found := known(cx.own_member(macros, lookup.name, lookup.want, lookup.file)):
            return found
    return None


def refer(site: Site, call: Call, names: list[Expr]) -> list[Definition]:
    """Link a macro's symbols to the instance's methods or fields that they name."""
    cx, own = site.cx, concrete(without_class(call.receiver()))
    found = []
    for written in [item for each in names for item in each.items()]:
        # Ruby's queries take the `:tidy` of `before_save :tidy` for a member, in any class.
        member = written.written()
        is_linked = isinstance(member, ex.Member) and member.want == AS_CALLEE
        name = member.name if isinstance(member, ex.Member) and is_linked else written.text()
        named = symbols_named(cx, own, name, site.file)
        if not named:  # a concern or a base class may leave it to its subtypes
            left = agreed_member(cx, own, ex.Name(name, 0, AS_CALLEE), static=False)
            named = [each.definition for each in functions_in(left)]
        for each in [] if is_linked else named:
            site.at(written).link(
                [each], "reads" if each.scope.kind == facts.DATA else "references"
            )
        found += named
    return found


def _conditions(site: Site, call: Call) -> None:
    refer(site, call, [call.option(each) for each in ("if", "unless", "only", "except")])


@RULES.call("ActiveSupport.Callbacks.callback")
def _callback(site: Site, call: Call) -> None:
    """`set_callback :save, :before, :tidy` names its event and its kind first."""
    given = call.positional()[2 if call.name().endswith("_callback") else 0 :]
    run = refer(site, call, given)
    for each in given:  # `before_save Auditor.new` runs that object's `before_save`
        if not is_symbol(each) and type_of(value := each.value()) is not None:
            name = call.name().removesuffix("_action")
            site.link(named := symbols_named(site.cx, value, name, site.file), "references")
            run += named
    site.entry_point("lifecycle method", run)
    _conditions(site, call)


@RULES.call("ActiveSupport.Callbacks.rescue_from")
def _rescue(site: Site, call: Call) -> None:
    site.entry_point("lifecycle method", refer(site, call, [call.option("with")]))


@RULES.call("AbstractController.Macros.helper_method")
def _names(site: Site, call: Call) -> None:
    refer(site, call, call.positional())
    _conditions(site, call)


@RULES.call("ActiveModel.Macros.validates")
def _validates(site: Site, call: Call) -> None:
    """`validates :address, email: {if: :signed_up?}` runs an `EmailValidator`."""
    _names(site, call)
    refer(site, call, [call.option("reject_if")])
    owner = type_of(call.receiver())
    for label, value in call.labelled() if owner is not None else []:
        refer(site, call, [value.option(each) for each in ("if", "unless")])
        within = owner.qualified_name if owner else ""
        if cls := class_named(site.cx, site.file, f"{label}_validator", within):
            _validate_by(site.at(label), cls)


@RULES.call("ActiveModel.Macros.validates_with")
def _validates_with(site: Site, call: Call) -> None:
    for cls in filter(None, [each.named_type() for each in call.positional()]):
        _validate_by(site, cls)
    _conditions(site, call)


def _validate_by(site: Site, cls: Definition) -> None:
    validator = v.Instance(cls)
    if is_a(site.cx, validator, "ActiveModel.Validator"):
        site.link([cls], "references")
        for name in "validate", "validate_each":
            site.link(symbols_named(site.cx, validator, name, site.file), "references")
