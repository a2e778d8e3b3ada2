"""Models, their fields and their relationships."""

from graphify.languages.paths import nearest
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.views import PROJECT, Definition, File
from graphify.resolve.frameworks.code import Call, Expr, decorated_as, members_of, own_ancestors
from graphify.resolve.frameworks.names import declared_bases, declared_instance, type_of
from graphify.resolve.frameworks.search import calls_in_project, types_named
from graphify.resolve.infer.context import AS_VARIABLE, Context
from graphify.resolve.infer.names.entries import sequence_of
from graphify.resolve.infer.variables import variables_in
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import functions_in, options, union
from graphify.resolve.types.values import UNKNOWN, Value

MODELS = (
    "sqlalchemy.orm.DeclarativeBase",
    "sqlalchemy.orm.as_declarative",
    "sqlalchemy.orm.registry.mapped",
)
RELATIONSHIP = "sqlalchemy.orm.relationship"


def is_model(cx: Context, cls: Definition) -> bool:
    decorators = [name for each in own_ancestors(cx, cls) for name in decorated_as(cx, each)]
    return any(name in MODELS for name in (*declared_bases(cx, cls), *decorators))


def is_migration(file: File) -> bool:
    """Alembic knows a revision by these two variables."""
    return bool(file.top.entries("revision") and file.top.entries("down_revision"))


def registry_of(file: File) -> str:
    """A migration keeps its own copies of models, as they were when it was written."""
    return file.path if is_migration(file) else ""


def model_named(cx: Context, file: File, name: str) -> Definition | None:
    """A string names a model whether or not its file imports it."""
    found = [e for e in types_named(cx, file, name.rpartition(".")[2]) if is_model(cx, e)]
    found = [each for each in found if registry_of(each.file) == registry_of(file)]
    paths = [each.file.path for each in found]
    closest = [file.path] if file.path in paths else nearest(paths, file.path)
    found = [each for each in found if each.file.path in closest]
    return found[0] if len(found) == 1 else None


def field_named(cx: Context, model: Definition | None, name: str) -> list[Definition]:
    if model is None or not name:
        return []
    return variables_in(cx, cx.own_member(v.Instance(model), name, AS_VARIABLE, model.file))


def owner_of_field(field: Definition | None) -> Definition | None:
    is_member = field is not None and field.parent.kind == facts.TYPE
    return field.parent.definition() if field and is_member else None


def made_by(cx: Context, field: Definition) -> Call | None:
    """The call that a field is given, or that a `declared_attr` returns."""
    given = field.returned() if field.scope.kind == facts.FUNCTION else field.initial()
    return Expr(cx, field.file, given).call()


def target_of(relationship: Call, field: Definition | None) -> Definition | None:
    """The model at the other end: by class, by name, by a lambda, or else by annotation."""
    cx, written = relationship.cx, relationship.argument(0, "argument")
    if name := written.text():
        return model_named(cx, relationship.file, name)
    if lambdas := functions_in(written.value()):
        return type_of(cx.return_type(lambdas[0].definition))
    if written or field is None or (owner := owner_of_field(field)) is None:
        return written.named_type()
    return model_in(cx.member(v.Instance(owner), field.name, ex.AS_VALUE, field.file))


def model_in(value: Value) -> Definition | None:
    """The project's type that a value is, or is a collection of."""
    for each in options(value):
        cls = type_of(each)
        if cls is not None and cls.origin is PROJECT:
            return cls
        if type(each) is v.Instance and each.arguments:
            return model_in(each.arguments[-1])
    return None


def related(cx: Context, settings: Call | None, owner: Definition, target: Definition) -> Value:
    """What a relationship holds. `settings` is its call, or that of its `backref`."""
    one, file = v.Instance(target), owner.file
    if settings is not None and settings.option("lazy").text() == "dynamic":
        return declared_instance(cx, file, "sqlalchemy.orm", "Query", one, one)
    is_many, many = _is_many(cx, settings, owner, target), sequence_of(cx, file, one)
    return union([one, many]) if is_many is None else many if is_many else one


def _is_many(
    cx: Context, settings: Call | None, owner: Definition, target: Definition
) -> bool | None:
    if settings is not None:
        if said := settings.option("uselist").text():
            return said == "True"
        if settings.argument(1, "secondary") or settings.option("remote_side"):
            return not settings.option("remote_side")
    points_away, points_back = _refers(cx, owner, target), _refers(cx, target, owner)
    return None if points_away == points_back else points_back


def _refers(cx: Context, model: Definition, other: Definition) -> bool:
    """Has it a foreign key to the other's table?"""
    fields = [each for cls in own_ancestors(cx, model) for each in members_of(cls.scope)]
    columns = [made_by(cx, each) for each in fields if each.scope.kind == facts.DATA]
    for argument in [each for column in columns if column for each in column.positional()]:
        key = argument.call()
        if key is not None and "sqlalchemy.ForeignKey" in key.names():
            written = key.argument(0, "column")
            table = written.text().split(".")[-2:-1]
            if table == [table_of(cx, other)] or owner_of_field(written.variable()) is other:
                return True
    return False


def table_of(cx: Context, model: Definition) -> str:
    """Flask-SQLAlchemy names the table of `HayBale` `hay_bale`."""
    for entry in model.scope.entries("__tablename__"):
        return Expr(cx, model.file, entry.value).text()
    return "".join("_" + c.lower() if c.isupper() else c for c in model.name).lstrip("_")


def backref(cx: Context, model: Definition, name: str) -> Value | None:
    """`barn = relationship("Barn", backref="horses")` gives each Barn `horses`."""
    none: dict[str, list[tuple[Call, Definition]]] = {}
    declared = cx.memo.get("sqlalchemy backrefs", none, _backrefs, cx, model.file)
    for call, field in declared.get(name, []):
        other = owner_of_field(field)
        if other is not None and target_of(call, field) in own_ancestors(cx, model):
            is_shared = bool(call.argument(1, "secondary"))
            value = related(cx, call.option("backref").call(), model, other)
            if is_shared and type(value) is v.Union:
                value = sequence_of(cx, model.file, v.Instance(other))
            return v.Generated((field,), value, is_data=True)
    return None


def _backrefs(cx: Context, file: File) -> dict[str, list[tuple[Call, Definition]]]:
    found: dict[str, list[tuple[Call, Definition]]] = {}
    for call, field in calls_in_project(cx, file, "relationship"):
        if field is not None and (written := call.option("backref")):
            detailed = written.call()
            name = (detailed.argument(0, "name") if detailed else written).text()
            if RELATIONSHIP in call.names():
                found.setdefault(name, []).append((call, field))
    return found


def with_models(cx: Context, file: File, value: Value) -> Value:
    """In `Mapped[list["Horse"]]`, `Horse` need not be imported."""
    if type(value) is v.ExternalInstance and value.name:
        model = model_named(cx, file, value.name)
        return v.Instance(model) if model else UNKNOWN
    if type(value) is v.Instance and value.arguments:
        return v.Instance(value.type, tuple([with_models(cx, file, e) for e in value.arguments]))
    return value
