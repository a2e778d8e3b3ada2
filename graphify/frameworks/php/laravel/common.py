"""The table of rules, and what all of them ask of a class or a setting.

PHP ignores the case of names, so every name that is looked up here is in lower case.
"""

from graphify.discover.roles import role_of
from graphify.model import facts
from graphify.model.expressions import (
    AS_CALLEE,
    AS_TYPE,
    UNKNOWN,
    ContextualParameter,
    Expected,
    Operation,
)
from graphify.resolve.db.views import PROJECT, Definition, File
from graphify.resolve.frameworks.code import Call, Expr, members_of
from graphify.resolve.frameworks.names import type_of
from graphify.resolve.frameworks.rules import Rules
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.context import AS_VARIABLE, Context
from graphify.resolve.infer.members.inherited import inherited_member
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import functions_in, options
from graphify.resolve.types.values import Value

RULES = Rules(generates_data=True)


def written_member(cx: Context, cls: Definition, name: str, want: int) -> Value | None:
    """One that a class declares or inherits, with no rule asked."""
    instance = v.Instance(cls)
    return inherited_member(cx, instance, instance, name, want, static=False)


def methods(cx: Context, cls: Definition | None, *names: str) -> list[Definition]:
    """Those that the project gives a class."""
    found = [written_member(cx, cls, name, AS_CALLEE) for name in names] if cls else []
    firsts = [each.definition for value in found for each in functions_in(value)[:1]]
    return [each for each in firsts if each.origin is PROJECT]


def own_methods(cls: Definition) -> list[Definition]:
    """Less the constructor."""
    return [each for each in members_of(cls.scope) if each.kind == "method"]


def public_methods(cls: Definition) -> list[Definition]:
    return [each for each in own_methods(cls) if not each.flags & (facts.PRIVATE | facts.STATIC)]


def constructor(cx: Context, cls: Definition | None) -> list[Definition]:
    return methods(cx, cls, facts.CONSTRUCTOR)


def field(cx: Context, cls: Definition, name: str) -> Definition | None:
    found = written_member(cx, cls, f"${name}", AS_VARIABLE)
    return found.definition if isinstance(found, v.Variable) else None


def initial(cx: Context, cls: Definition, name: str) -> Expr:
    """The value with which a property is declared."""
    found = field(cx, cls, name)
    return Expr(cx, found.file, found.initial()) if found else Expr(cx, cls.file, UNKNOWN)


def returned(cx: Context, method: Definition) -> Expr:
    return Expr(cx, method.file, method.initial())


def types_in(value: Value) -> list[Definition]:
    """The project's types that a value may be, or be an instance of."""
    return [cls for each in options(value) if (cls := type_of(each)) and cls.origin is PROJECT]


def classes_in(listed: Expr) -> list[Definition]:
    """Of `A::class`, `'App\\A'` or `new A`, or of an array of those."""
    return [cls for each in listed.items() for cls in types_in(value_of(each))]


def value_of(given: Expr) -> Value:
    """A string that spells a class with its namespace is that class."""
    name = given.text().partition("@")[0]
    cls = class_named(given.cx, given.file, name.replace("\\", ".")) if "\\" in name else None
    return v.ClassObject(v.Instance(cls)) if cls else given.value()


def class_named(cx: Context, file: File, qualified_name: str) -> Definition | None:
    *path, name = qualified_name.lower().split(".")
    return type_of(cx.namespace_member(tuple(path), name, AS_TYPE, file) or v.UNKNOWN)


def types_of_file(site: Site) -> list[Definition]:
    return [each for each in site.subject.definitions() if each.scope.kind == facts.TYPE]


def is_in_namespace(cls: Definition, part: str) -> bool:
    """Laravel finds some classes by their folder alone."""
    return f".{part}." in f".{cls.qualified_name}"


def is_template(file: File) -> bool:
    return file.language_name == "blade"


def is_test(file: File) -> bool:
    """What only a test binds or passes is not there when the program runs."""
    return role_of(file.path, b"") == "test"


def called(call: Call) -> str:
    return call.name().lower()


def is_parameter(given: Expr, function: Definition, position: int) -> bool:
    written = given.origin().written()
    if not isinstance(written, ContextualParameter) or given.file is not function.file:
        return False
    return written.position == position and given.file.definition(written.definition) is function


def call_taking(cx: Context, closure: Definition) -> Call | None:
    """The call that a closure is passed to, by itself or in an array."""
    file = closure.file
    context = file.expression(closure.context)
    if isinstance(context, Operation):
        context = file.expression(context.operand)
    return Expr(cx, file, context.call).call() if isinstance(context, Expected) else None


def setting(cx: Context, file: File, config: str, *keys: str) -> Expr:
    """What the nearest application's config/NAME.php has under some keys."""
    suffix, found = f"config/{config}.php", Expr(cx, file, UNKNOWN)
    paths = [each for each in cx.project.named(f"{config}.php") if each.lower().endswith(suffix)]
    for path in cx.dialect(file).nearest_files(cx, paths, file)[:1] if paths else []:
        other = cx.project.file(path)
        for entry in other.exported(facts.WHOLE_MODULE)[:1]:
            found = Expr(cx, other, entry.value)
    for key in keys:
        matching = [value for written, value in found.pairs() if written.text() == key]
        found = matching[0] if matching else found.beside(UNKNOWN)
    return found
