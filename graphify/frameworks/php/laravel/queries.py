"""A model and a relation forward to a builder, which forwards to the model's scopes."""

import re

from graphify.frameworks.php.laravel.attributes import CANDIDATES, accessors, column
from graphify.frameworks.php.laravel.common import (
    RULES,
    call_taking,
    called,
    class_named,
    classes_in,
    initial,
)
from graphify.frameworks.php.laravel.models import (
    BUILDER,
    COLLECTION,
    ELEMENT,
    ENUMERABLE,
    FACTORY,
    MODEL,
    MODEL_EVENTS,
    QUERY,
    builder_of,
    builders_of,
    collections_of,
    element_of,
    is_marked_scope,
    may_be_model,
    models_of,
    relation_named,
    scope_named,
)
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.views import PROJECT, Definition
from graphify.resolve.frameworks.code import Call, Expr
from graphify.resolve.frameworks.names import is_a, type_of
from graphify.resolve.frameworks.rules import ANY, Lookup
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.context import Context
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import functions_in, known, options, union
from graphify.resolve.types.values import SELF, UNKNOWN, Value

_RELATING = (
    "belongsTo belongsToMany hasMany hasManyThrough hasOne hasOneThrough morphedByMany morphMany"
    " morphOne morphTo morphToMany"
).split()
_CHAINED = re.compile(
    r"(or)?(where|having|has|doesnthave)\w*|(add)?select\w*|(left|right|cross)?join\w*"
    r"|(with|order|group|from|union|latest|oldest|inrandom|lock)\w*"
    r"|as|chaperone|clone|distinct|forpage|limit|offset|ofmany|on|onlytrashed|reorder|scopes"
    r"|sharedlock|skip|take|tap|unless|using|when"
)
_NAMES_RELATIONS = re.compile(r"with(only|out|count|exists)?|load(count|missing)?")
_NAMES_A_RELATION = re.compile(
    r"(or)?(with)?(where)?(has|doesnthave|relation)(morph)?|with(aggregate|avg|max|min|sum)"
)
_NAMES_A_COLUMN = re.compile(
    r"(or|first)?where(not)?(between|date|in|like|null)?|orderby(desc)?|groupby"
    r"|avg|latest|max|min|oldest|pluck|select|sum|value"
)
_PASSES_ITSELF = frozenset("firstwhere orwhere orwherenot tap unless when where wherenot".split())
_LOADING = [f"{x}.{y}" for x in (MODEL, COLLECTION) for y in ("load", "loadCount", "loadMissing")]


@RULES.member(MODEL)
def _on_model(lookup: Lookup) -> Value | None:
    cx, model = lookup.cx, type_of(lookup.owner)
    if lookup.want != ex.AS_CALLEE or model is None or lookup.name.startswith(("$", "__", "<")):
        return None
    written = functions_in(lookup.found)
    if written and not is_marked_scope(cx, written[0].definition):
        return _own_query(cx, model, written[0].definition) if lookup.name == "query" else None
    builder = builder_of(cx, lookup.file, model)
    forwarded = known(cx.own_member(builder, lookup.name, lookup.want, lookup.file))
    if forwarded is not None and forwarded is not UNKNOWN:
        return forwarded
    # A subclass may have it, so the call is unresolved rather than Eloquent's.
    return UNKNOWN if lookup.found is v.EXTERNAL and type(lookup.owner) is v.Instance else None


def _own_query(cx: Context, model: Definition, method: Definition) -> Value | None:
    """`static function query(): BoatBuilder` need not say that the builder is for boats."""
    builder = cx.return_type(method) if method.origin is PROJECT else UNKNOWN
    if not isinstance(builder, v.Instance) or not is_a(cx, builder, BUILDER):
        return None
    with_model = v.Instance(builder.type, (v.Instance(model),))
    return None if models_of(cx, builder) else v.Generated((method,), with_model)


@RULES.member(ANY)
def _in_trait(lookup: Lookup) -> Value | None:
    """A trait that calls `$this->belongsTo(…)` is for models."""
    cls, name = type_of(lookup.owner), lookup.name
    if lookup.found is not None or cls is None or cls.kind != "trait":
        return None
    is_relating = any(name == each.lower() for each in _RELATING)
    model = class_named(lookup.cx, lookup.file, MODEL) if is_relating else None
    if model is None:
        return None
    return lookup.cx.own_member(v.Instance(model), name, lookup.want, lookup.file)


@RULES.member(QUERY)
def _on_query(lookup: Lookup) -> Value | None:
    cx, file, name = lookup.cx, lookup.file, lookup.name
    query = lookup.owner.type if isinstance(lookup.owner, v.Super) else lookup.owner
    if lookup.want != ex.AS_CALLEE or functions_in(lookup.found) or name.startswith(("$", "__")):
        return None
    if not isinstance(query, v.Instance):
        return None
    models = models_of(cx, query)
    if scopes := [each for model in models for each in scope_named(cx, model, name)]:
        return v.Generated(tuple(dict.fromkeys(scopes)), query)
    if not is_a(cx, query, BUILDER):
        plain = class_named(cx, file, BUILDER)
        builder = builders_of(cx, file, models) if models else plain and v.Instance(plain)
        found = cx.own_member(builder or UNKNOWN, name, lookup.want, file)
        if functions_in(found):
            return _rebound(found, SELF, query)
    if _CHAINED.fullmatch(name) and known(lookup.found) is None:
        return v.Generated((), query, name=f"{BUILDER}.{name}")
    return None if models or known(lookup.found) else UNKNOWN


@RULES.member(BUILDER, ENUMERABLE, FACTORY)
def _with_element(lookup: Lookup) -> Value | None:
    """See `element_of`."""
    holder = lookup.owner
    if not isinstance(holder, v.Instance) or len(holder.arguments) != 1:
        return None
    functions = functions_in(lookup.found)
    if not functions or functions[0].definition.origin is PROJECT:
        return None
    is_lost = dict(functions[0].bindings).get(ELEMENT, UNKNOWN) is UNKNOWN
    return _rebound(lookup.found, ELEMENT, element_of(lookup.cx, holder)) if is_lost else None


def _rebound(found: Value | None, variable: str, value: Value) -> Value:
    function = functions_in(found)[0]
    bindings = dict(function.bindings) | {variable: value}
    return v.Overloads((v.Function(function.definition, tuple(bindings.items())),))


@RULES.result(f"{MODEL}.query", f"{MODEL}.newQuery")
def _query(call: Call) -> Value | None:
    models = models_of(call.cx, call.receiver())
    return builders_of(call.cx, call.file, models) if models else None


@RULES.result(f"{MODEL}.all", f"{BUILDER}.get")
def _collection(call: Call) -> Value | None:
    models = models_of(call.cx, call.receiver())
    return collections_of(call.cx, call.file, models) if models else None


@RULES.result(*(f"{MODEL}.{name}" for name in _RELATING))
def _relation(call: Call) -> Value | None:
    cx, related = call.cx, call.argument(0, "related")
    functions = functions_in(options(cx.evaluate(call.file, call.written.callee))[0])
    kind = type_of(cx.return_type(functions[0].definition)) if functions else None
    model = union([v.Instance(each) for each in classes_in(related)])
    return v.Instance(kind, (model,)) if kind else None


@RULES.parameter()
def _query_parameter(cx: Context, function: Definition, position: int) -> Value | None:
    if position != 0:
        return None
    if function.kind == "lambda":
        return _constrained(cx, function)
    if function.parent.kind != facts.TYPE or not may_be_model(
        cx, model := function.parent.definition()
    ):
        return None
    if model.kind == "trait" and not function.parameters[0].type:
        return None
    is_scope = re.match(r"scope[A-Z]", function.name) or is_marked_scope(cx, function)
    return builder_of(cx, function.file, model) if is_scope else None


def _constrained(cx: Context, closure: Definition) -> Value | None:
    """The query that `whereHas('crew', fn ($query) => …)` passes."""
    if (call := call_taking(cx, closure)) is None:
        return None
    file, name = call.file, called(call)
    if name in MODEL_EVENTS or name == "addglobalscope":
        models = models_of(cx, call.receiver()) if is_a(cx, call.receiver(), MODEL) else []
        instances = union([v.Instance(each) for each in models])
        return instances if name in MODEL_EVENTS else builders_of(cx, file, models)
    if _NAMES_RELATIONS.fullmatch(name) or _NAMES_A_RELATION.fullmatch(name):
        pairs = call.argument(0).pairs()
        keys = [key for key, value in pairs if closure in value.functions()]
        path = (keys[0] if keys else call.argument(0)).text()
    elif name in _PASSES_ITSELF:
        path = ""
    else:
        return None
    if not any(each == f"{BUILDER}.*" or each in _LOADING for each in call.names()):
        return None
    models = models_of(cx, call.receiver())
    if name in _PASSES_ITSELF:
        return builders_of(cx, file, models)
    steps = _relations_on(cx, models, path)
    if len(steps) <= path.count("."):
        return None
    relation = union([cx.return_type(each) for each in steps[-1]])
    return union([builders_of(cx, file, models_of(cx, relation)), relation])


def _relations_on(cx: Context, models: list[Definition], path: str) -> list[list[Definition]]:
    """The methods for each step of `crew.rank:id,title` or `crew as hands`, as far as known."""
    steps = []
    for name in re.split(r"[: ]", path.lower())[0].split("."):
        found = [each for model in models for each in relation_named(cx, model, name)]
        if not found:
            break
        steps.append(list(dict.fromkeys(found)))
        models = models_of(cx, union([cx.return_type(each) for each in found]))
    return steps


def _names_in(arguments: list[Expr]) -> list[tuple[str, Expr]]:
    """The strings and the keys among them."""
    keys = [key for each in arguments for key, _ in each.pairs()]
    return [named for each in arguments + keys for named in each.strings()]


def _link_relations(site: Site, models: list[Definition], listed: list[Expr], how: str) -> None:
    for path, written in _names_in(listed):
        for step in _relations_on(site.cx, models, path):
            site.at(written).link(step, how)
        if not models:
            name = re.split(r"[:. ]", path.lower())[0]
            site.at(written).consume(CANDIDATES, f" get {name}", how, is_sure=False)
    for each in listed:  # `['crew' => ['rank']]`
        for key, nested in each.pairs():
            steps = _relations_on(site.cx, models, key.text())
            related = union([site.cx.return_type(x) for step in steps[-1:] for x in step])
            if inner := models_of(site.cx, related):
                _link_relations(site, inner, [nested], how)


@RULES.call(f"{BUILDER}.*", *_LOADING)
def _named_in_query(site: Site, call: Call) -> None:
    cx, name, arguments = site.cx, called(call), call.positional()
    models = models_of(cx, call.receiver())
    if name == "scopes":
        for scope, written in _names_in(arguments[:1]):
            found = [each for model in models for each in scope_named(cx, model, scope.lower())]
            site.at(written).link(found)
            if not found:
                site.at(written).consume(CANDIDATES, f" scope {scope.lower()}", is_sure=False)
    elif _NAMES_RELATIONS.fullmatch(name):
        _link_relations(site, models, arguments, "references" if name == "without" else "calls")
    elif _NAMES_A_RELATION.fullmatch(name):
        _link_relations(site, models, arguments[:1], "calls")
    elif _NAMES_A_COLUMN.fullmatch(name):
        for text, written in _names_in(arguments if name == "select" else arguments[:1]):
            fields = [each for model in models for each in column(cx, model, text.lower())]
            site.at(written).link(fields, "reads")


@RULES.result(f"{ENUMERABLE}.pluck")
def _pluck(call: Call) -> Value | None:
    cx, key = call.cx, f"${call.argument(0).text().lower()}"
    holders = [v.Instance(each) for each in models_of(cx, call.receiver())]
    values = [known(cx.own_member(each, key, ex.AS_VALUE, call.file)) for each in holders]
    cls = class_named(cx, call.file, "Illuminate.Support.Collection")
    return v.Instance(cls, (UNKNOWN, union(filter(None, values)))) if cls else None


@RULES.call(f"{ENUMERABLE}.pluck")
def _plucked(site: Site, call: Call) -> None:
    cx, name = site.cx, call.argument(0).text().lower()
    for model in models_of(cx, call.receiver()) if name else []:
        site.link(accessors(cx, model, name) or relation_named(cx, model, name))
        site.link(column(cx, model, name), "reads")


@RULES.subtype(MODEL)
def _always_loaded(site: Site, model: Definition) -> None:
    listed = [initial(site.cx, model, each) for each in ("with", "withcount", "touches")]
    _link_relations(site, [model], [x for x in listed if x.file is site.file], "references")
