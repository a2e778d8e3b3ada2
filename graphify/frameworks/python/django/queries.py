"""A field that a query names is read, or written."""

from typing import Final

from graphify.frameworks.python.django import classes, managers, schema
from graphify.frameworks.python.django.signals import send_for_model
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.subject import Subject
from graphify.resolve.db.views import Definition
from graphify.resolve.frameworks.code import Call, Expr
from graphify.resolve.frameworks.names import type_of
from graphify.resolve.frameworks.site import Site

_DEEPEST: Final = 12  # expressions within one argument
_LONGEST_QUERY: Final = 30  # lines
_LOOKS_UP: Final = frozenset("exclude filter get get_or_create update_or_create".split())
_SETS: Final = frozenset({"create", "update"})
_CREATES: Final = frozenset({"create", "get_or_create", "update_or_create"})
_LISTS: Final = frozenset(
    "defer distinct earliest latest only order_by prefetch_related select_related values"
    " values_list".split()
)
_TAKE_LOOKUPS: Final = frozenset({"django.db.models.Q", "django.db.models.When"})
_TAKE_NAMES: Final = frozenset(f"django.db.models.{x}" for x in ("Func", "Index", "Prefetch"))
_NAMING_LABELS: Final = frozenset(
    "default expression fields include lookup order_by partition_by then".split()
)


class _Parts:
    """What a file's expressions leave out: the lines of labels, and the `b` of `a & b`."""

    def __init__(self, subject: Subject) -> None:
        self.lines: dict[tuple[str, int, str], list[int]] = {}  # by source, call and label
        self.operands: dict[tuple[str, int], list[int]] = {}  # by source and left operand
        for each in subject.references:
            call, source = subject.expressions[each.expression], subject.source_of(each)
            if not isinstance(call, ex.Call):
                continue
            if each.role == facts.CALLS and call.style == ex.IMPLICIT:
                method = subject.expressions[call.callee]
                if isinstance(method, ex.Shadowed):  # `a &= b`
                    method = subject.expressions[method.callee]
                if isinstance(method, ex.Member):
                    self.operands.setdefault((source, method.object), []).extend(call.arguments)
            else:
                label = each.name if each.role == facts.SETS_BY_ARGUMENT else ""
                self.lines.setdefault((source, each.expression, label), []).append(each.line)


class Fields:
    """Links a site to the fields of one model."""

    def __init__(self, site: Site, model: Definition) -> None:
        self._site, self._model = site, model
        self._seen: set[int] = set()

    def path(self, site: Site, text: str, relation: str = "reads") -> None:
        """Each field of a lookup such as "-home__name__in"."""
        model: Definition | None = self._model
        for name in text.lstrip("-^=@$").split("__"):
            if model is None:
                return
            field, model = schema.follow(site.cx, model, name, site.file)
            site.link([field] if field else [], relation)

    def strings(self, written: Expr, relation: str = "reads") -> None:
        for text, each in written.strings():
            self.path(self._site.at(each), text, relation)

    def keys(self, written: Expr, relation: str) -> None:
        for key, value in written.pairs():
            self.path(self._site.at(key), key.text(), relation)
            self.within(value, takes_names=False)

    def within(self, written: Expr, *, takes_names: bool, depth: int = 0) -> None:
        """`Q`, `F` and the like. A bare string is a field's name only in some places."""
        site = self._site
        if written.text():
            if takes_names:
                self.path(site.at(written), written.text())
            return
        if depth > _DEEPEST or written.file is not site.file or written.index in self._seen:
            return
        self._seen.add(written.index)
        expression = written.written()
        inner = [written.step()] if isinstance(expression, (ex.Inferred, ex.Assigned)) else []
        if isinstance(expression, ex.Call):
            self._call(written, Call(site.cx, written.file, expression), depth)
        elif isinstance(expression, ex.Either):
            inner = [written.beside(each) for each in expression.options]
        elif isinstance(expression, (ex.Builtin, ex.Tuple, ex.Name, ex.Member)) and takes_names:
            inner = written.items()
        elif isinstance(expression, ex.Operation) and expression.operator == "divide":
            inner = [written.beside(expression.operand)]
        for each in inner:
            self.within(each, takes_names=takes_names, depth=depth + 1)
        if isinstance(expression, (ex.Call, ex.Inferred, ex.Either)):
            for index in self._parts().operands.get((site.source, written.index), []):
                self.within(written.beside(index), takes_names=False, depth=depth + 1)

    def _call(self, written: Expr, call: Call, depth: int) -> None:
        if call.name() in ("asc", "desc"):
            self.within(call.object(), takes_names=False, depth=depth + 1)
        names = call.names()
        takes_lookups = not _TAKE_LOOKUPS.isdisjoint(names)
        if not takes_lookups and _TAKE_NAMES.isdisjoint(names):
            return
        inside = Fields(self._at(written, ""), self._model)
        inside._seen = self._seen
        for each in call.positional():
            inside.within(each, takes_names=not takes_lookups, depth=depth + 1)
        for label, value in call.labelled():
            is_name = label == "then" if takes_lookups else label in _NAMING_LABELS
            if takes_lookups and not is_name:
                self.path(self._at(written, label), label)
            inside.within(value, takes_names=is_name, depth=depth + 1)

    def _at(self, call: Expr, label: str) -> Site:
        """It is written within the query, or else in a variable before it."""
        site = self._site
        lines = self._parts().lines.get((site.source, call.index, label), [])
        later = [each for each in lines if 0 <= each - site.line < _LONGEST_QUERY]
        earlier = [each for each in lines if each < site.line]
        return site.at(min(later) if later else max(earlier, default=site.line))

    def _parts(self) -> _Parts:
        site, none = self._site, None
        found: _Parts | None = site.cx.memo.get(("parts", site.file), none, _Parts, site.subject)
        assert found is not None
        return found


def query(site: Site, call: Call) -> None:
    method = next((x for x in call.names() if not x.endswith("*")), "").rpartition(".")[2]
    for model in managers.models_queried(site.cx, call.object().value(), site.symbol()):
        _arguments(site, call, model, method, call.positional())
        if method in _CREATES:
            site.link(classes.method_named(site.cx, model, "save", site.file))
        if method in _CREATES or method == "delete":
            send_for_model(site, model, "delete" if method == "delete" else "save")


def shortcut(site: Site, call: Call) -> None:
    """`get_object_or_404(Boat, name=name)`."""
    for model in managers.models_of(site.cx, call.argument(0, "klass").value()):
        _arguments(site, call, model, "get", call.positional()[1:])


def _arguments(
    site: Site, call: Call, model: Definition, method: str, positional: list[Expr]
) -> None:
    fields = Fields(site, model)
    if method == "bulk_update":
        fields.strings(call.argument(1, "fields"), "writes")
    elif method in ("dates", "datetimes"):
        fields.strings(call.argument(0, "field_name"))
    elif method == "bulk_create":
        fields.strings(call.option("unique_fields"))
        fields.strings(call.option("update_fields"), "writes")
    for each in positional:
        fields.within(each, takes_names=method in _LISTS)
    if method in _LISTS:
        fields.strings(call.option(ex.SPREAD))
    elif method in _LOOKS_UP or method in _SETS:
        fields.keys(call.option(ex.SPREAD), "writes" if method in _SETS else "reads")
    for label, value in call.labelled():
        if method in _CREATES and label in ("defaults", "create_defaults"):
            fields.keys(value, "writes")
            continue
        if method in _LOOKS_UP or method in _SETS:
            fields.path(site.at(label), label, "writes" if method in _SETS else "reads")
        fields.within(value, takes_names=False)


def construct(site: Site, call: Call) -> None:
    """`Boat(home_id=1)`. Python's own rule has the labels that are fields."""
    model = Expr(site.cx, call.file, call.written.callee).named_type()
    for label, _ in call.labelled():
        if model and (field := schema.foreign_key_of(site.cx, model, label)):
            site.at(label).link([field], "writes")


def on_row(site: Site, call: Call) -> None:
    """`save`, `delete` and `refresh_from_db`."""
    model = type_of(call.receiver())
    if model is None:
        return
    if "django.db.models.Model.refresh_from_db" in call.names():
        Fields(site, model).strings(call.option("fields"))
    elif "django.db.models.Model.save" in call.names():
        send_for_model(site, model, "save")
    else:
        send_for_model(site, model, "delete")


def updated_fields(site: Site) -> None:
    """`boat.save(update_fields=…)`, which no rule for calls sees if Boat overrides `save`."""
    subject = site.subject
    for each in subject.references:
        if each.role == facts.SETS_BY_ARGUMENT and each.name == "update_fields":
            written = subject.expressions[each.expression]
            call = Call(site.cx, site.file, written) if isinstance(written, ex.Call) else None
            if call is not None and call.name() in ("asave", "save"):
                if model := schema.as_model(site.cx, type_of(call.receiver())):
                    fields = Fields(site.of(each), model)
                    fields.strings(call.option("update_fields"), "writes")
