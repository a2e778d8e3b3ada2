"""Statements carry their models, and a field that is named in a keyword or a string is used."""

from graphify.frameworks.python.sqlalchemy.models import (
    MODELS,
    RELATIONSHIP,
    backref,
    field_named,
    is_migration,
    made_by,
    model_in,
    model_named,
    owner_of_field,
    registry_of,
    related,
    table_of,
    target_of,
    with_models,
)
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.views import Definition
from graphify.resolve.frameworks.code import (
    Call,
    Expr,
    decorated_as,
    decorator,
    decorators_of,
    members_of,
    own_ancestors,
)
from graphify.resolve.frameworks.names import declared_instance, declared_name, type_of
from graphify.resolve.frameworks.rules import Lookup, Rules
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.context import AS_VARIABLE, Context
from graphify.resolve.infer.hierarchy.generics import instance_of
from graphify.resolve.infer.names.declared import declared_module
from graphify.resolve.infer.names.modules import module_member
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import functions_in, known, options, union, without_class
from graphify.resolve.types.values import UNKNOWN, Value

RULES = Rules(generates_data=True)

_SELECT, _QUERY = "sqlalchemy.Select", "sqlalchemy.orm.Query"
_RELATIONSHIPS = RELATIONSHIP, "sqlmodel.Relationship"
_HYBRIDS = "sqlalchemy.ext.hybrid.hybrid_property", "sqlalchemy.ext.hybrid.hybrid_method"
_CHANGES = "insert", "update", "delete"
_NO_MODEL = v.ExternalInstance("")  # what keywords are about, if that is a table or not known
_COLUMNS = "sqlalchemy column"
_PLACE_OF_ROW = {  # among a listener's parameters, by event
    **dict.fromkeys(("append", "init", "load", "refresh", "remove", "set"), 0),
    **{f"{when}_{what}": 2 for when in ("before", "after") for what in _CHANGES},
}

# Statements


def _column(written: Expr) -> Value:
    value = written.value()
    return instance_of(written.cx, value) if type(value) is v.ClassObject else value


def _row(call: Call, *, unwraps: bool) -> Value:
    """A `Query` of one model gives that model, and any other gives rows."""
    columns = call.positional()
    if unwraps and len(columns) == 1 and columns[0].named_type():
        return _column(columns[0])
    return v.Tuple(tuple(map(_column, columns)))


def _entity(written: Expr) -> Value:
    """The model of `Horse` or of `Horse.name`."""
    member = written.written()
    cls = written.named_type()
    if cls is None and isinstance(member, ex.Member):
        cls = written.beside(member.object).named_type()
    return v.Instance(cls) if cls else _NO_MODEL


@RULES.result("sqlalchemy.select", "sqlalchemy.insert", "sqlalchemy.update", "sqlalchemy.delete")
def _statement(call: Call) -> Value:
    row, entity = _row(call, unwraps=False), _entity(call.argument(0))
    return declared_instance(call.cx, call.file, "sqlalchemy", "Select", row, entity)


@RULES.result("sqlalchemy.orm.Session.query")
def _query(call: Call) -> Value:
    row, entity = _row(call, unwraps=True), _entity(call.argument(0))
    return declared_instance(call.cx, call.file, "sqlalchemy.orm", "Query", row, entity)


def _parts(statement: Value) -> list[tuple[Definition, Value, Value]]:
    """The type, the row and the entity of each statement that a value may be."""
    found = [each for each in options(statement) if type(each) is v.Instance]
    own = [each for each in found if declared_name(each.type) in (_SELECT, _QUERY)]
    return [(e.type, (*e.arguments, UNKNOWN)[0], (*e.arguments, UNKNOWN, UNKNOWN)[1]) for e in own]


@RULES.result(f"{_SELECT}.join", f"{_SELECT}.outerjoin", f"{_SELECT}.select_from")
def _joined(call: Call) -> Value | None:
    """From here on, `filter_by` is about what was joined."""
    model = model_in(call.argument(0, "target").value())
    entity = v.Instance(model) if model else _NO_MODEL
    found = [v.Instance(cls, (row, entity)) for cls, row, _ in _parts(call.receiver())]
    return union(found) if found else None


@RULES.result(f"{_SELECT}.returning", f"{_SELECT}.with_only_columns", f"{_QUERY}.with_entities")
def _with_columns(call: Call) -> Value:
    row = _row(call, unwraps=call.name() == "with_entities")
    return union([v.Instance(cls, (row, entity)) for cls, _, entity in _parts(call.receiver())])


@RULES.result("sqlmodel.Session.exec")
def _executed(call: Call) -> Value:
    """SQLModel gives the values of a single column, and not rows."""
    rows = [row for _, row, _ in _parts(call.argument(0, "statement").value())]
    row = union([e.items[0] if type(e) is v.Tuple and len(e.items) == 1 else e for e in rows])
    return declared_instance(call.cx, call.file, "sqlalchemy", "ScalarResult", row)


def _use(site: Site, statement: Value, name: str, relation: str) -> None:
    """A statement that is only annotated, as `Select[tuple[Horse]]`, is about its first column."""
    models = set()
    for _, row, entity in _parts(statement):
        first = row.items[0] if type(row) is v.Tuple and row.items else row
        models.add(type_of(first if entity is UNKNOWN else entity))
    for model in models:
        site.link(field_named(site.cx, model, name), relation, is_sure=len(models) == 1)


@RULES.call(f"{_SELECT}.filter_by", f"{_SELECT}.values", f"{_QUERY}.update")
def _keywords(site: Site, call: Call) -> None:
    relation = "reads" if call.name() == "filter_by" else "writes"
    for label, _ in call.labelled() if call.name() != "update" else []:
        _use(site.at(label), call.receiver(), label, relation)
    for key, _ in call.argument(0, "values").pairs():
        _use(site.at(key), call.receiver(), key.text(), relation)


@RULES.call(f"{_SELECT}.order_by", f"{_SELECT}.group_by")
def _ordering(site: Site, call: Call) -> None:
    """A string is a selected column, whatever was joined."""
    for _, row, _ in _parts(call.receiver()):
        model = type_of(row.items[0] if type(row) is v.Tuple and row.items else row)
        for each in call.positional():
            site.at(each).link(field_named(site.cx, model, each.text()), "reads")


# Models


@RULES.member("flask_sqlalchemy.SQLAlchemy")
def _passed_on(lookup: Lookup) -> Value | None:
    """`db.select` is `sqlalchemy.select`."""
    module = declared_module(lookup.cx, "flask_sqlalchemy", lookup.file)
    if known(lookup.found) is not None or type(module) is not v.Module:
        return None
    return module_member(lookup.cx, module, lookup.name, lookup.want, lookup.file)


@RULES.member(*MODELS)
def _model_member(lookup: Lookup) -> Value | None:
    cx, model, found = lookup.cx, type_of(lookup.owner), known(lookup.found)
    if model is None:
        return None
    if lookup.name == "query" and found in (None, UNKNOWN) and lookup.want != AS_VARIABLE:
        row = without_class(lookup.owner)
        return declared_instance(cx, lookup.file, "sqlalchemy.orm", "Query", row, row)
    if found is None:
        return backref(cx, model, lookup.name)
    if lookup.want != ex.AS_VALUE:
        return None
    methods = [each.definition for each in functions_in(found)]
    if methods and "sqlalchemy.orm.declared_attr" not in decorated_as(cx, methods[0]):
        return None
    for field in methods[:1] or field_named(cx, model, lookup.name):
        declared = cx.typed(field.file, field.type) if methods else found
        call = made_by(cx, field)
        if call is None or not any(name in _RELATIONSHIPS for name in call.names()):
            return declared if methods else None
        if declared is not UNKNOWN:
            typed = union([with_models(cx, field.file, each) for each in options(declared)])
            if model_in(typed) is not None:
                return None if typed == found else typed
        if (target := target_of(call, None)) is not None:
            return related(cx, call, model, target)
    return None


@RULES.call(*_RELATIONSHIPS)
def _relationship(site: Site, call: Call) -> None:
    cx, named, back = site.cx, call.argument(0, "argument"), call.option("back_populates")
    target = target_of(call, site.symbol())
    if target is not None and named.text():
        site.at(named).link([target], "references")
    site.at(back).link(field_named(cx, target, back.text()), "references")
    for label in "order_by", "foreign_keys", "remote_side":
        for text, written in call.option(label).strings():
            for path in text.strip("[]").split(","):
                model, _, field = path.strip().partition(".")
                found = field_named(cx, model_named(cx, site.file, model), field.partition(".")[0])
                site.at(written).link(found, "reads")


@RULES.call(
    "sqlalchemy.orm.synonym",
    "sqlalchemy.orm.validates",
    "sqlalchemy.UniqueConstraint",
    "sqlalchemy.PrimaryKeyConstraint",
    "sqlalchemy.Index",
)
def _own_fields(site: Site, call: Call) -> None:
    """The first argument of `Index` is its own name."""
    member = site.symbol()
    for each in call.positional()["sqlalchemy.Index" in call.names() :]:
        site.at(each).link(field_named(site.cx, owner_of_field(member), each.text()), "references")


@RULES.call("sqlalchemy.ext.associationproxy.association_proxy")
def _proxy(site: Site, call: Call) -> None:
    cx, through, far = site.cx, call.argument(0, "target_collection"), call.argument(1, "attr")
    for field in field_named(cx, owner_of_field(site.symbol()), through.text()):
        site.at(through).link([field], "reads")
        if (relationship := made_by(cx, field)) is not None:
            site.at(far).link(field_named(cx, target_of(relationship, field), far.text()), "reads")


@RULES.call("sqlalchemy.ForeignKey")
def _foreign_key(site: Site, call: Call) -> None:
    column = call.argument(0, "column")
    key = ".".join(column.text().split(".")[-2:])
    site.at(column).consume(
        _COLUMNS + registry_of(site.file), key, "references", takes_nearest=True
    )


@RULES.subtype(MODELS[0])
def _model(site: Site, model: Definition) -> None:
    _provide_columns(site, model)
    for method in members_of(model.scope):
        for each in decorators_of(site.cx, method):
            _link_modifier(site, each, method)


def _provide_columns(site: Site, model: Definition) -> None:
    cx, table, seen = site.cx, table_of(site.cx, model), set()
    for field in [each for cls in own_ancestors(cx, model) for each in members_of(cls.scope)]:
        if table and field.scope.kind == facts.DATA and field.name not in seen:
            seen.add(field.name)
            column = made_by(cx, field)
            if column is None or not any(name in _RELATIONSHIPS for name in column.names()):
                name = (column and column.argument(0, "name").text()) or field.name
                site.provide(_COLUMNS + registry_of(site.file), f"{table}.{name}", [field])


def _link_modifier(site: Site, mark: Call, method: Definition) -> None:
    """A hybrid runs the method under `@radius.inplace.expression`, whatever that is called."""
    root = site.file.expression(mark.written.callee)
    while isinstance(root, ex.Member):
        root = site.file.expression(root.object)
    if isinstance(root, ex.Defined):
        hybrid = site.file.definition(root.definition)
        if any(name in _HYBRIDS for name in decorated_as(site.cx, hybrid)):
            site.in_symbol(hybrid).link([method])


@RULES.call("sqlalchemy.event.listen")
def _listen(site: Site, call: Call) -> None:
    site.entry_point("listener", call.argument(2, "fn").functions())


@RULES.parameter()
def _target_of_event(cx: Context, function: Definition, position: int) -> Value | None:
    """`def stamp(mapper, connection, target)` gets a row, as does `def changed(target, value)`."""
    made = decorator(cx, function, "sqlalchemy.event.listens_for") if function.decorators else None
    if made is None or position != _PLACE_OF_ROW.get(made.argument(1, "identifier").text()):
        return None
    row = _entity(made.argument(0, "target"))
    return None if row is _NO_MODEL else row


@RULES.file()
def _migration(site: Site) -> None:
    if is_migration(site.file):
        steps = [e for name in ("upgrade", "downgrade") for e in site.file.definitions_named(name)]
        site.entry_point("lifecycle method", steps)
