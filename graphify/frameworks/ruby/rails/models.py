"""Active Record: what associations, enums and relations give, and what a query names."""

from typing import NamedTuple

from graphify.frameworks.ruby.rails.naming import (
    class_named,
    is_symbol,
    library_class,
    literals,
    singulars,
    symbols_named,
)
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_CALLEE
from graphify.resolve.db.views import Definition, File
from graphify.resolve.frameworks.code import Call, Expr, decorator, members_of, own_ancestors
from graphify.resolve.frameworks.names import is_a, type_of
from graphify.resolve.frameworks.rules import Lookup, Rules
from graphify.resolve.frameworks.search import calls_in_project
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.generics import applied, instance_of
from graphify.resolve.infer.hierarchy.owners import member_scopes
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import concrete, known, options, union, without_class
from graphify.resolve.types.values import UNKNOWN, Value

RULES = Rules()

_BASE, _RELATION = "ActiveRecord.Base", "ActiveRecord.Relation"
_ASSOCIATION, _ENUM = "ActiveRecord.Macros.association", "ActiveRecord.Macros.enum"
_TO_MANY = "has_many", "has_and_belongs_to_many"
_NESTING = "eager_load", "includes", "joins", "left_joins", "left_outer_joins", "preload"
_STARTING = *_NESTING, "find_by", "find_by!", "order", "unscoped", "where"  # only a model has these
_DEEPEST = 6  # of `includes(crew: {hats: :badge})`


def _relation_of(cx: Context, file: File, record: Value) -> Value:
    relation = library_class(cx, file, "ActiveRecord", "Relation")
    return instance_of(cx, applied(cx, relation, (record,)))


def _record_of(value: Value) -> Value:
    """What a relation holds, or an instance of a model's class."""
    value = concrete(without_class(concrete(value)))
    return value.arguments[0] if isinstance(value, v.Instance) and value.arguments else value


@RULES.result("ActiveRecord.Macros.scope")
def _scope(call: Call) -> Value:
    """Its method gives a relation of whichever class it is called on."""
    return _relation_of(call.cx, call.file, without_class(call.receiver()))


@RULES.member("ActiveSupport.Concern")
def _query_of_host(lookup: Lookup) -> Value | None:
    """`class_methods do def fresh = where(…) end` queries whichever model includes it."""
    cx, owner, cls = lookup.cx, lookup.owner, type_of(lookup.owner)
    is_concern = cls is not None and cls.kind == "module" and type(owner) is v.ClassObject
    if lookup.name not in _STARTING or not is_concern or known(lookup.found) is not None:
        return None
    relation = _relation_of(cx, lookup.file, without_class(owner))
    return known(cx.own_member(relation, lookup.name, lookup.want, lookup.file))


# Associations. The method that one defines gives what its macro's call is taken to give.


@RULES.result(_ASSOCIATION)
def _association(call: Call) -> Value:
    record = _associated(call)
    return _relation_of(call.cx, call.file, record) if call.name() in _TO_MANY else record


def _associated(call: Call) -> Value:
    cx, file, name, owner = call.cx, call.file, call.argument(0).text(), type_of(call.receiver())
    if owner is None or not name:
        return UNKNOWN
    names = singulars(name) if call.name() in _TO_MANY else [name]
    if written := call.option("class_name") or call.option("source_type"):
        if (named := written.call()) is not None:  # `class_name: Owner.name`
            return instance_of(cx, named.object().value())
        names = [written.text()]
    elif call.option("through"):
        between = _read(cx, v.Instance(owner), call.option("through").text(), file)
        sources = [call.option("source").text()] if call.option("source") else [*names, name]
        for source in sources:
            if (found := _read(cx, between, source, file)) is not UNKNOWN:
                return found
        if call.option("source"):
            return UNKNOWN
    elif _is_on(call, "polymorphic"):
        return _hosts(call, name, owner)
    classes = (class_named(cx, file, each, owner.qualified_name) for each in names)
    return next((v.Instance(each) for each in classes if each is not None), UNKNOWN)


def _is_on(call: Call, label: str) -> bool:
    """`true` is no expression, and `false` is null."""
    return label in call.written.labels and call.option(label).index != ex.NULL


def _read(cx: Context, record: Value, association: str, file: File) -> Value:
    methods = symbols_named(cx, record, association, file) if association else []
    calls = [decorator(cx, each, _ASSOCIATION) for each in methods]
    return union([_record_of(cx.return_type(m)) for m, c in zip(methods, calls, strict=True) if c])


def _hosts(call: Call, name: str, owner: Definition) -> Value:
    """The models that say `has_many :pictures, as: :subject` of a polymorphic `subject`."""
    found = []
    for macro in "has_many", "has_one":
        for other, _ in calls_in_project(call.cx, call.file, macro):
            is_inverse = [text for text, _ in literals([other.option("as")])] == [name]
            if is_inverse and _ASSOCIATION in other.names():
                if type_of(_associated(other)) is owner:
                    found.append(concrete(without_class(other.receiver())))
    return union(found)


@RULES.call(_ASSOCIATION)
def _name_model(site: Site, call: Call) -> None:
    cx, owner = site.cx, without_class(call.receiver())
    if not _is_on(call, "polymorphic"):
        record = _associated(call)
        named = site.at(call.option("class_name"))
        named.link(filter(None, map(type_of, options(record))), "references")
        _use(site, record, call.option("inverse_of").strings())
        _use(
            site,
            _read(cx, owner, call.option("through").text(), site.file),
            call.option("source").strings(),
        )
        _use_scopes(site, record, call.argument(1))
    for label in "through", "before_add", "after_add", "before_remove", "after_remove":
        for name, written in call.option(label).strings():
            site.at(written).link(symbols_named(cx, owner, name, site.file), "references")


def _use_scopes(site: Site, record: Value, scope: Expr) -> None:
    """In `has_many :hives, -> { active.by_age }`, those are a hive's scopes."""
    for function in scope.functions():
        for each in function.file.path_of(function.returned()):
            site.link(symbols_named(site.cx, v.ClassObject(record), each.name, site.file))


# The methods that come with an association or an enum.


class _Extra(NamedTuple):
    symbol: Definition
    gives: str = ""  # "record" or "relation", if it carries a type


_Extras = dict[tuple[str, bool], _Extra]  # by name, and by whether it is the class's


@RULES.member(_BASE)
def _member(lookup: Lookup) -> Value | None:
    cx, file, name, cls = lookup.cx, lookup.file, lookup.name, type_of(lookup.owner)
    if known(lookup.found) is not None or lookup.want != AS_CALLEE or cls is None:
        return None
    record = without_class(lookup.owner)
    is_static = record is not lookup.owner
    if isinstance(record, v.Super):
        is_static, record = record.static, v.TypeVar(v.SELF, record.type)
    none: _Extras = {}
    extra = cx.memo.get(("extras", cls), none, _extras, cx, cls).get((name, is_static))
    if extra is not None:
        result = cx.return_type(extra.symbol) if extra.gives == "record" else UNKNOWN
        result = _relation_of(cx, file, record) if extra.gives == "relation" else result
        return v.Generated((extra.symbol,), result)
    if not is_static:
        return None
    found = known(cx.own_member(_relation_of(cx, file, record), name, AS_CALLEE, file))
    is_finder = found is None and name.startswith("find_by_")
    return v.Generated((), record) if is_finder else found


def _extras(cx: Context, cls: Definition) -> _Extras:
    found: _Extras = {}
    above = own_ancestors(cx, cls)
    for scope in [scope for each in reversed(above) for scope in member_scopes(cx, each)]:
        for member in members_of(scope):
            if call := decorator(cx, member, _ASSOCIATION):
                found |= _of_association(member, call)
            elif call := decorator(cx, member, _ENUM):
                found |= _of_enum(member, call)
    return found


def _of_association(symbol: Definition, call: Call) -> _Extras:
    name = symbol.name
    found = {(f"{name}{end}", False): _Extra(symbol) for end in ("=", "_attributes=")}
    if call.name() in _TO_MANY:
        ids = [f"{each}_ids{end}" for each in singulars(name) for end in ("", "=")]
        return found | {(each, False): _Extra(symbol) for each in ids}
    makers = f"build_{name}", f"create_{name}", f"create_{name}!", f"reload_{name}"
    return found | {(each, False): _Extra(symbol, "record") for each in makers}


def _of_enum(symbol: Definition, call: Call) -> _Extras:
    name, labels = symbol.name, [label for label, _ in call.labelled()]
    written = call.argument(1, "" if call.positional() else name)
    values = [key.text() for key, _ in written.pairs()] or [text for text, _ in written.strings()]
    if not written:  # `enum :status, draft: 0, sent: 1`
        values = [
            each for each in labels if each not in ("prefix", "suffix", "default", "validate")
        ]
    prefix, suffix = (_affix(call, label, name) for label in ("prefix", "suffix"))
    plurals = f"{name}s", f"{name}es", f"{name[:-1]}ies"
    found = {(each, True): _Extra(symbol) for each in plurals} | {
        (f"{name}=", False): _Extra(symbol)
    }
    for value in ["_".join(filter(None, (prefix, each, suffix))) for each in values if each]:
        found |= {(f"{value}{mark}", False): _Extra(symbol) for mark in "?!"}
        found |= {(f"{start}{value}", True): _Extra(symbol, "relation") for start in ("", "not_")}
    return found


def _affix(call: Call, label: str, default: str) -> str:
    given = [call.option(each) for each in (label, f"_{label}") if _is_on(call, each)]
    return (given[0].text() or default) if given else ""


# The names in a query.


def _use(site: Site, record: Value, names: list[tuple[str, Expr]]) -> None:
    for name, written in names:
        _use_attribute(site.at(written), record, name)


def _use_attribute(site: Site, record: Value, name: str) -> None:
    """Only what a macro defines: a `def name` is not the column `name`."""
    for each in symbols_named(site.cx, record, name, site.file):
        if each.scope.kind == facts.DATA:
            site.link([each], "reads")
        elif each.decorators:
            site.link([each], "references")


@RULES.call(f"{_RELATION}.where", f"{_RELATION}.find_by", f"{_RELATION}.pluck")
def _query(site: Site, call: Call) -> None:
    record, is_nesting = _record_of(call.receiver()), call.name() in _NESTING
    for label, value in call.labelled():
        _use_attribute(site.at(label), record, label)
        if is_nesting:
            _use_nested(site.at(label), _read(site.cx, record, label, site.file), value, 1)
    for each in call.positional():
        if is_nesting:
            _use_nested(site, record, each, 0)
        elif is_symbol(each):
            _use(site, record, each.strings())


def _use_nested(site: Site, record: Value, written: Expr, depth: int) -> None:
    if record is UNKNOWN or depth > _DEEPEST:
        return
    _use(site, record, written.strings())
    for key, value in written.pairs():
        _use(site, record, key.strings())
        _use_nested(site, _read(site.cx, record, key.text(), site.file), value, depth + 1)
    for each in written.items():
        if (
            each.index != written.index
            and isinstance(each.written(), ex.Builtin)
            and not each.text()
        ):
            _use_nested(site, record, each, depth + 1)


@RULES.call(f"{_RELATION}.create", f"{_BASE}.update", _BASE)
def _assign(site: Site, call: Call) -> None:
    """`Boat.new(name: "Ark")` and `boat.update(name: "Ark")` run `name=`."""
    is_new = call.written.style == ex.CONSTRUCT
    record = _record_of(
        Expr(site.cx, site.file, call.written.callee).value() if is_new else call.receiver()
    )
    for label, _ in call.labelled() if is_a(site.cx, record, _BASE) else []:
        for each in symbols_named(site.cx, record, f"{label}=", site.file):
            site.at(label).link([each], "writes" if each.scope.kind == facts.DATA else "calls")
