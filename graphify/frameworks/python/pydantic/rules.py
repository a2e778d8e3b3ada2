"""The fields that are named in strings."""

from graphify.model import facts
from graphify.resolve.db.views import Definition
from graphify.resolve.frameworks.code import Call
from graphify.resolve.frameworks.rules import Rules
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.context import AS_VARIABLE
from graphify.resolve.infer.variables import variables_in
from graphify.resolve.types.values import Instance, Value

RULES = Rules()


def _use(site: Site, model: Value, name: str, relation: str) -> None:
    if name:
        found = site.cx.member(model, name, AS_VARIABLE, site.file)
        site.link(variables_in(site.cx, found), relation)


@RULES.decorator("pydantic.field_validator", "pydantic.field_serializer")
def _validator(site: Site, decorator: Call, method: Definition) -> None:
    for each in decorator.positional() if method.parent.kind == facts.TYPE else []:
        _use(site.at(each), Instance(method.parent.definition()), each.text(), "references")


@RULES.call("pydantic.AfterValidator")
def _annotation(site: Site, call: Call) -> None:
    site.entry_point("lifecycle method", call.argument(0, "func").functions())


@RULES.call("pydantic.BaseModel.model_copy")
def _copy(site: Site, call: Call) -> None:
    for key, _ in call.option("update").pairs():
        _use(site.at(key), call.receiver(), key.text(), "writes")


@RULES.call("pydantic.BaseModel.model_construct")
def _construct(site: Site, call: Call) -> None:
    for label, _ in call.labelled():
        _use(site.at(label), call.receiver(), label, "writes")


@RULES.call("pydantic.BaseModel.model_dump")
def _dump(site: Site, call: Call) -> None:
    for label, relation in ("include", "reads"), ("exclude", "references"):
        listed = call.option(label)
        for each in [key for key, _ in listed.pairs()] or listed.items():
            _use(site.at(each), call.receiver(), each.text(), relation)
