"""Put a value into words."""

from graphify.model import facts
from graphify.model.records import fields_of
from graphify.model.traces import Remark
from graphify.resolve.db.views import PRELUDE, Definition
from graphify.resolve.explain.excerpt import plain
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import concrete
from graphify.resolve.types.values import Value


def about(text: str, definition: Definition) -> Remark:
    return Remark(text, definition.symbol_id if definition.is_symbol else "")


def name_of(definition: Definition) -> str:
    """A short name, since a place follows it: `Store`, `Store.save`."""
    if not definition.name:
        return (
            "an object literal" if definition.kind == "object" else f"a nameless {definition.kind}"
        )
    name = plain(definition.name)
    if definition.origin is PRELUDE:
        name = name.lstrip("$_") if definition.scope.kind == facts.TYPE else name  # `$Array`
    if definition.scope.kind != facts.FUNCTION or definition.parent.is_container:
        return name
    owner = definition.qualified_name.removesuffix(definition.name).rstrip(".").rpartition(".")[2]
    owner = owner.lstrip("$_") if definition.origin is PRELUDE else owner
    return f"{plain(owner)}.{name}" if owner else name


def bodies(functions: tuple[v.Function, ...]) -> dict[str, Definition]:
    """Those that are symbols, by id. A prototype counts only if there is nothing else."""
    symbols = [each.definition for each in functions if each.definition.is_symbol]
    defined = [each for each in symbols if not each.flags & facts.PROTOTYPE]
    return {each.symbol_id: each for each in defined or symbols}


def saying(lead: str, value: Value, tail: str = "") -> Remark:
    """`lead` and then the value, as in "`store` is" "an instance of Store"."""
    described = describe(value)
    return Remark(f"{lead} {described.text}{tail}", described.symbol)


def describe(value: Value) -> Remark:
    value = concrete(value)
    if isinstance(value, v.Instance):
        cls = value.type
        if cls.origin is PRELUDE or cls.kind != "object":
            standard = f"the {_whose(cls)}" if cls.origin is PRELUDE else ""
            return about(f"an instance of {standard}{_short_type(value)}", cls)
        return _definition(cls)
    if isinstance(value, v.ClassObject):
        of = concrete(value.of)
        if isinstance(of, v.ExternalInstance):
            return describe(v.External(of.name))
        return _definition(of.type) if isinstance(of, v.Instance) else Remark("a type")
    if isinstance(value, v.Overloads):
        symbols = list(bodies(value.functions).values())
        if len(symbols) > 1:
            return Remark(f"one of {len(symbols)} definitions of {name_of(symbols[0])}")
        return _definition(symbols[0] if symbols else value.functions[0].definition)
    if isinstance(value, v.Union):
        return Remark(" or ".join(dict.fromkeys([describe(each).text for each in value.options])))
    if isinstance(value, v.Super):
        return about(f"the bases of {name_of(value.type.type)}", value.type.type)
    if isinstance(value, v.Module):
        if value.scope.file.module:
            return Remark(f"the framework's module {value.scope.file.module}")
        within = "".join([f"{name} in " for name in value.scope.path[-1:]])
        return Remark(f"the module {within}{value.scope.file.path}")
    return Remark(_other(value))


def type_text(value: Value) -> str:
    """A value's type, briefly: `list[Store]`, `Cat | Dog`, `(Store, ?)`, `type[Store]`."""
    value = concrete(value)
    if isinstance(value, (v.Instance, v.ExternalInstance)):
        name = _full_name(value.type) if isinstance(value, v.Instance) else value.name or "?"
        arguments = ", ".join([type_text(each) for each in value.arguments])
        return name.partition("`")[0] + (f"[{arguments}]" if arguments else "")  # C#: List`1
    if isinstance(value, v.ClassObject):
        return f"type[{type_text(value.of)}]"
    if isinstance(value, v.Union):
        return " | ".join([type_text(each) for each in value.options])
    if isinstance(value, v.Tuple):
        return f"({', '.join([type_text(each) for each in value.items])})"
    return "function" if isinstance(value, (v.Overloads, v.Signature)) else "?"


def _full_name(definition: Definition) -> str:
    return definition.qualified_name if definition.name else f"an anonymous {definition.kind}"


def _short_type(value: Value) -> str:
    """`list[Store]`, or just `list` unless all its arguments are known."""
    value = concrete(value)
    if not isinstance(value, (v.Instance, v.ExternalInstance)):
        return ""
    name = name_of(value.type) if isinstance(value, v.Instance) else _library_name(value.name)
    arguments = [_short_type(each) for each in value.arguments]
    return f"{name}[{', '.join(arguments)}]" if name and arguments and all(arguments) else name


def _library_name(name: str) -> str:
    return "" if fields_of(name) else plain(name)


def _definition(definition: Definition) -> Remark:
    if not definition.name:
        return Remark(name_of(definition))
    return about(f"the {_whose(definition)}{definition.kind} {name_of(definition)}", definition)


def _whose(definition: Definition) -> str:
    if definition.file.framework:
        return "framework's "
    return "standard " if definition.origin is PRELUDE else ""


def _other(value: Value) -> str:
    if isinstance(value, v.ExternalInstance):
        if fields := fields_of(value.name):
            return f"a record with {', '.join(fields)}"
        # The name is that of a type, or of the function that made it: Go's `http.NewRequest()`.
        name = _short_type(value)
        return f"a value from outside the project ({name})" if name else "a library's value"
    if isinstance(value, v.External):
        return "something from outside the project"
    if isinstance(value, v.Namespace):
        name = ".".join(value.path).rstrip("/")
        return f"the namespace {name}" if name else "the outermost namespace"
    if isinstance(value, v.Folder):
        return f"the package {value.path}/"
    if isinstance(value, v.Generated):
        return "a member that a framework makes"
    if isinstance(value, v.Signature):
        return "a function of which only the type is known"
    if isinstance(value, v.Tuple):
        return f"a tuple of {len(value.items)}"
    return "only ever null" if value is v.NULL else "of no known type"
