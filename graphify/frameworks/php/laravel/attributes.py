"""A model's properties that run its methods: relations, accessors and mutators."""

import re

from graphify.frameworks.php.laravel.common import (
    RULES,
    called,
    field,
    initial,
    is_template,
    methods,
    own_methods,
    returned,
    types_in,
    types_of_file,
    written_member,
)
from graphify.frameworks.php.laravel.models import (
    BUILDER,
    ELOQUENT,
    MODEL,
    RELATION,
    collections_of,
    gives,
    may_be_model,
    models_of,
    relation_named,
)
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.views import Definition, File
from graphify.resolve.frameworks.code import Call, own_ancestors
from graphify.resolve.frameworks.names import is_a, type_of
from graphify.resolve.frameworks.rules import ANY, Lookup
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.calls.resolution import is_defined
from graphify.resolve.infer.context import AS_VARIABLE, Context
from graphify.resolve.infer.hierarchy.raw_types import has_raw_type
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import known, options, union
from graphify.resolve.types.values import UNKNOWN, Value

_ATTRIBUTE = f"{ELOQUENT}.Casts.Attribute"
_TO_ONE = [
    f"{ELOQUENT}.Relations.{each}" for each in ("BelongsTo", "HasOne", "HasOneThrough", "MorphOne")
]
_FILLING = (
    *(f"{MODEL}.{each}" for each in ("fill", "forceFill", "update")),
    *(f"{BUILDER}.{x}" for x in "create firstOrCreate firstOrNew forceCreate make".split()),
    f"{BUILDER}.updateOrCreate",
)
# Who has a member of a name, for a receiver of which too little is known.
CANDIDATES = "eloquent member"


@RULES.member(ANY)
def _property(lookup: Lookup) -> Value | None:
    """`$boat->crew` runs `crew()`, and `$boat->full_name` runs `getFullNameAttribute()`."""
    cx, model = lookup.cx, type_of(lookup.owner)
    if not lookup.name.startswith("$") or model is None or not may_be_model(cx, model):
        return None
    name = lookup.name[1:]
    stored = field(cx, model, name)
    if stored is not None and not stored.flags & facts.ASSIGNED:
        return None  # PHP asks `__get` only for what is not declared
    getters, setters = accessors(cx, model, name), _mutators(cx, model, name)
    relations = [] if getters else relation_named(cx, model, name)
    if not (getters or setters or relations):
        return None if lookup.want == AS_VARIABLE else _cast(cx, model, name)
    result = UNKNOWN
    if lookup.want != AS_VARIABLE:
        values = [_accessed(cx, each) for each in getters]
        result = union(values + [_related(cx, lookup.file, each) for each in relations])
        if result is UNKNOWN or has_raw_type(result):  # `@property` may say more
            result = known(written_member(cx, model, lookup.name, ex.AS_VALUE)) or result
    data = [stored] if stored else []
    reached = (*getters, *relations, *data)
    return v.Generated(reached, result, is_data=True, setters=(*setters, *data))


def accessors(cx: Context, model: Definition, name: str) -> list[Definition]:
    joined = name.replace("_", "")
    return methods(cx, model, f"get{joined}attribute") or _with_side(cx, model, joined, 0, "get")


def _mutators(cx: Context, model: Definition, name: str) -> list[Definition]:
    joined = name.replace("_", "")
    return methods(cx, model, f"set{joined}attribute") or _with_side(cx, model, joined, 1, "set")


def _with_side(cx: Context, model: Definition, name: str, at: int, side: str) -> list[Definition]:
    """`function title(): Attribute`, unless it plainly has only the other side."""
    found = [each for each in methods(cx, model, name) if gives(cx, each, _ATTRIBUTE)]
    for method in found:
        if (made := _attribute_call(cx, method)) is not None:
            is_one_sided = called(made) in ("get", "set")
            if not (called(made) == side if is_one_sided else made.argument(at, side)):
                return []
    return found


def _attribute_call(cx: Context, method: Definition) -> Call | None:
    made = returned(cx, method).call()
    return made if made and any(each.startswith(_ATTRIBUTE) for each in made.names()) else None


def _accessed(cx: Context, getter: Definition) -> Value:
    if not gives(cx, getter, _ATTRIBUTE):
        return cx.return_type(getter)
    made = _attribute_call(cx, getter)
    closures = made.argument(0, "get").functions() if made else []
    return union([cx.return_type(each) for each in closures])


def _related(cx: Context, file: File, method: Definition) -> Value:
    relation = cx.return_type(method)
    models = models_of(cx, relation)
    if any(is_a(cx, each, name) for each in options(relation) for name in _TO_ONE):
        return union([v.Instance(each) for each in models])
    return collections_of(cx, file, models)


def _cast(cx: Context, model: Definition, name: str) -> Value | None:
    """`protected $casts = ['rig' => Rig::class]`, for an enum."""
    tables = [initial(cx, model, "casts"), *(returned(cx, x) for x in methods(cx, model, "casts"))]
    for key, value in [pair for each in tables for pair in each.pairs()]:
        if key.text().lower() == name and (cls := value.named_type()) and cls.kind == "enum":
            return v.Instance(cls)
    return None


@RULES.call(*_FILLING)
def _fill(site: Site, call: Call) -> None:
    """`Boat::create(['name' => $name])` sets the attribute, through its mutator."""
    pairs = [pair for each in call.positional() for pair in each.pairs()]
    for model in models_of(site.cx, call.receiver()):
        for key, _ in pairs:
            if name := key.text().lower():
                site.at(key).link(_mutators(site.cx, model, name))
                site.at(key).link(column(site.cx, model, name), "writes")


def column(cx: Context, model: Definition, name: str) -> list[Definition]:
    """It is a symbol only if the model assigns to it."""
    stored = field(cx, model, name)
    return [stored] if stored and stored.flags & facts.ASSIGNED else []


@RULES.subtype(MODEL)
def _appended(site: Site, model: Definition) -> None:
    for name, written in initial(site.cx, model, "appends").strings():
        if written.file is site.file:
            site.at(written).link(accessors(site.cx, model, name.lower()), "references")


@RULES.file()
def _provide_candidates(site: Site) -> None:
    cx = site.cx
    for model in [each for each in types_of_file(site) if may_be_model(cx, each)]:
        owners = ["", *(each.symbol_id for each in own_ancestors(cx, model)[1:])]
        for method in own_methods(model):
            for key in _keys_of(cx, method):
                for owner in owners:
                    site.provide(CANDIDATES, f"{owner} {key}", [method])


def _keys_of(cx: Context, method: Definition) -> list[str]:
    name = method.name.lower()
    if old := re.fullmatch(r"([gs]et)(\w+)attribute", name):
        return [f"{old[1]} {old[2]}"]
    if re.match(r"scope[A-Z]", method.name):
        return [f"scope {name.removeprefix('scope')}"]
    if gives(cx, method, _ATTRIBUTE):
        return [f"get {name}", f"set {name}"]
    return [f"get {name.replace('_', '')}"] if gives(cx, method, RELATION) else []


@RULES.file()
def _guess(site: Site) -> None:
    """On a receiver of no known type, or of a base type, `->crew` may run any model's `crew()`."""
    cx, file = site.cx, site.file
    for reference in site.subject.references:
        written = file.expression(reference.expression)
        if reference.role == facts.CALLS and isinstance(written, ex.Call):
            written, side, want = file.expression(written.callee), "scope", ex.AS_CALLEE
        elif reference.role in (facts.READS, facts.WRITES):
            side, want = "get" if reference.role == facts.READS else "set", AS_VARIABLE
        else:
            continue
        if not isinstance(written, ex.Member) or written.name.startswith("$") == (side == "scope"):
            continue
        name = written.name.lstrip("$").replace("_", "")
        spellings = [side + name] if side == "scope" else [name, f"{side}{name}attribute"]
        if any(is_defined(cx, file, each) for each in spellings):
            here = site.of(reference)
            for owner in _owners_lacking(cx, file, written, want):
                if owner or side == "scope" or _is_telling(cx, file, spellings):
                    here.consume(CANDIDATES, f"{owner} {side} {name}", is_sure=False)


def _is_telling(cx: Context, file: File, spellings: list[str]) -> bool:
    """A view mostly holds models. Elsewhere, `$row->name` may be anything's."""
    return is_template(file) or any(cx.exports.only_definer(file, each) for each in spellings)


def _owners_lacking(cx: Context, file: File, member: ex.Member, want: int) -> list[str]:
    """The ids of the receiver's types, or "" for any, if the member reaches no symbol."""
    owner = cx.evaluate(file, member.object)
    found = options(cx.member(owner, member.name, want, file))
    if any(isinstance(x, v.Generated | v.Overloads) or _is_symbol(x) for x in found):
        return []
    if types := models_of(cx, owner) or types_in(owner):
        return [each.symbol_id for each in types]
    is_open = owner is UNKNOWN or owner is v.EXTERNAL or is_a(cx, owner, MODEL)
    return [""] if is_open or (want == ex.AS_CALLEE and found == (UNKNOWN,)) else []


def _is_symbol(value: Value) -> bool:
    return isinstance(value, v.Variable) and value.definition is not None
