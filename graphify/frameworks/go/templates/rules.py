"""A template is known by each tail of its path, and by the names that it defines."""

import re
from fnmatch import fnmatchcase
from itertools import takewhile

from graphify.languages.gotemplate.prepare import member_for
from graphify.languages.paths import joined, nearest
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.records import fields_of, record_name
from graphify.resolve.db.views import File
from graphify.resolve.frameworks.code import Call, Expr
from graphify.resolve.frameworks.names import type_of
from graphify.resolve.frameworks.rules import Rules
from graphify.resolve.frameworks.search import calls_in_project
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.context import Context
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import is_project_instance, union
from graphify.resolve.types.values import UNKNOWN, Value

RULES = Rules()

_LANGUAGE = "gotemplate"
_TEMPLATES, _FUNCTIONS, _CLOSURES = "go template", "go template function", "go template closure"
_PACKAGE, _TYPE = "html/template.", "html/template.Template."
_BY_NAME = _TYPE + "ExecuteTemplate", "github.com/gin-gonic/gin.Context.HTML"
_PARSERS = [
    owner + name for owner in (_PACKAGE, _TYPE) for name in ("ParseFiles", "ParseGlob", "ParseFS")
]
_MOST_STEPS = 8  # from a template back to the call that parsed it
_RENDERER = re.compile(r"(?i)render|template")


@RULES.name()
def _action(cx: Context, file: File, name: ex.Name) -> Value | None:
    """What `languages/gotemplate/prepare.py` writes."""
    is_action = file.language_name == _LANGUAGE and name.name.startswith("_")
    return v.Generated((), UNKNOWN, name=f"action.{name.name}") if is_action else None


@RULES.file()
def _file(site: Site) -> None:
    if site.file.language_name != _LANGUAGE:
        _guess_renderers(site)
        return
    for tail in _tails(site.file.path):
        site.provide(_TEMPLATES, tail, [site.source])


def _tails(path: str) -> list[str]:
    parts = path.split("/")
    return ["/".join(parts[start:]) for start in range(len(parts))]


def _guess_renderers(site: Site) -> None:
    """`render(w, "home")` is the project's own, and may put any folder or extension around it."""
    for reference in site.subject.references:
        if reference.role != facts.CALLS or not _RENDERER.search(reference.name):
            continue
        call = Expr(site.cx, site.file, reference.expression).call()
        if call is not None and Expr(site.cx, site.file, call.written.callee).functions():
            here = site.of(reference)
            for name in filter(None, [each.text() for each in call.positional()]):
                for extension in [""] if "." in name else [".html", ".gohtml", ".tmpl"]:
                    key = name + extension
                    here.consume(_TEMPLATES, key, "references", takes_nearest=True, is_sure=False)


@RULES.call("action._dot")
def _define(site: Site, call: Call) -> None:
    site.provide(_TEMPLATES, call.argument(0).text(), [site.file.path])


@RULES.call("action._template", _TYPE + "Lookup")
def _include(site: Site, call: Call) -> None:
    _use(site, call.argument(0))


@RULES.call(*_BY_NAME)
def _execute_by_name(site: Site, call: Call) -> None:
    _use(site, call.argument(1))


@RULES.call(_TYPE + "Execute")
def _execute(site: Site, call: Call) -> None:
    _use(site, _first_parsed(call.object()))


@RULES.call(*_PARSERS)
def _parse(site: Site, call: Call) -> None:
    for argument in _paths(call):
        if "*" not in (pattern := _path_text(argument)):
            _use(site, argument)
            continue
        paths = site.cx.project.below("", _LANGUAGE)
        depth = pattern.count("/")
        tails = [(path, "/".join(path.split("/")[-1 - depth :])) for path in paths]
        matching = [path for path, tail in tails if fnmatchcase(tail, pattern)]
        site.at(argument).link(nearest(matching, site.file.path), "references")


def _use(site: Site, names: Expr) -> None:
    for each in names.items():
        here, tail = site.at(each), _path_text(each)
        here.consume(_TEMPLATES, tail, "references", takes_nearest=True)
        # One with no action is not known to be Go's, and so provides nothing.
        if len(paths := _named(site.cx, tail, site.file.path)) == 1 and tail.endswith(".html"):
            here.link([x for x in paths if site.cx.project.family_of(x) != "go"], "references")


def _named(cx: Context, tail: str, asker: str) -> list[str]:
    """The nearest files whose path ends so."""
    namesakes = cx.project.named(tail.rpartition("/")[2])
    return nearest([each for each in namesakes if f"/{each}".endswith(f"/{tail}")], asker)


def _path_text(path: Expr) -> str:
    """Of `filepath.Join(root, "views", "home.html")`, the tail that is known."""
    call = path.call()
    parts = call.positional() if call and "path/filepath.Join" in call.names() else [path]
    known = list(takewhile(bool, [each.text() for each in reversed(parts)]))
    return joined(*reversed(known))


def _paths(parser: Call) -> list[Expr]:
    """`ParseFiles(paths...)` spreads a list."""
    given = [Expr(parser.cx, parser.file, each) for each in parser.written.arguments]
    return [item for each in given[parser.name() == "ParseFS" :] for item in each.items()]


def _first_parsed(template: Expr) -> Expr:
    """The path of the file that `Execute` runs."""
    for _ in range(_MOST_STEPS):
        origin = template.origin()
        if isinstance(result := origin.written(), ex.Item):  # `page, err := ParseFiles(…)`
            origin = origin.beside(result.value)
        if (call := origin.call()) is None:
            break
        if any(each in _PARSERS for each in call.names()):
            return next(iter(_paths(call)), template.beside(ex.UNKNOWN))
        if _PACKAGE + "Must" not in call.names():
            break
        template = call.argument(0)
    return template.beside(ex.UNKNOWN)


@RULES.call(_PACKAGE + "FuncMap", _TYPE + "Funcs")
def _register(site: Site, call: Call) -> None:
    literal = call if call.written.style == ex.CONSTRUCT else call.argument(0).call()
    for key, value in literal.argument(0).pairs() if literal else []:
        for function in value.functions():
            if function.is_symbol:
                site.provide(_FUNCTIONS, key.text(), [function])
            elif function.file is site.file:  # its code counts for the symbol around it
                site.provide(_CLOSURES, key.text(), [site.in_symbol(function).source])


@RULES.call("action._function")
def _function(site: Site, call: Call) -> None:
    site.consume(_FUNCTIONS, call.argument(0).text(), takes_nearest=True)
    site.consume(_CLOSURES, call.argument(0).text(), "references", is_sure=False)


@RULES.result("action._dot")
def _dot(call: Call) -> Value | None:
    """The data that this file is given, or else the template that it defines."""
    cx, file, defined = call.cx, call.file, call.argument(0).text()
    none: dict[str, list[Expr]] = {}
    executed = cx.memo.get(("go templates' data",), none, _executed, cx, file)
    if defined:
        given = executed.get(defined, [])
        closest = nearest([each.file.path for each in given], file.path)
        given = [each for each in given if each.file.path in closest]
    else:
        tails = _tails(file.path)
        given = [
            each
            for tail in tails
            for each in executed.get(tail, [])
            if _named(cx, tail, each.file.path) == [file.path]
        ]
    values = dict.fromkeys(map(_data, given))
    # Many files define "content", and each is meant for one of the types that a layout passes on.
    is_known = UNKNOWN not in values and (len(values) == 1 or not defined)
    return union(values) if values and is_known else None


def _data(given: Expr) -> Value:
    """A struct, or a record for a map that is written out: `gin.H{"user": user}`."""
    value, literal = given.value(), given.call()
    is_struct = is_project_instance(value) and (cls := type_of(value)) and cls.kind == "struct"
    if literal is not None and not is_struct and (pairs := literal.argument(0).pairs()):
        fields = {member_for(key.text()): held.value() for key, held in pairs}
        fields = {name: held for name, held in fields.items() if name.isidentifier()}
        return v.ExternalInstance(record_name(fields), tuple(fields.values()))
    is_record = isinstance(value, v.ExternalInstance) and bool(fields_of(value.name))
    return value if is_record or isinstance(value, v.Instance) else UNKNOWN


def _executed(cx: Context, file: File) -> dict[str, list[Expr]]:
    """By a template's name, the data that it is given."""
    found: dict[str, list[Expr]] = {}
    for written in "Execute", "ExecuteTemplate", "HTML", "_template":
        for call, _ in calls_in_project(cx, file, written):
            names = cx.memo.probe(call.names)[0]
            if any(each in _BY_NAME for each in names):
                template, data = call.argument(1), call.argument(2)
            elif "action._template" in names:
                template, data = call.argument(0), call.argument(1)
            elif _TYPE + "Execute" in names:
                template, data = _first_parsed(call.object()), call.argument(1)
            else:
                continue
            for each in template.items():
                found.setdefault(_path_text(each), []).append(data)
    return found
