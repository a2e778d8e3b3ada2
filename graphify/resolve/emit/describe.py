"""Put a value into words."""

from graphify.model.traces import Remark
from graphify.resolve.db.views import PRELUDE, Definition
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import concrete
from graphify.resolve.types.values import Value


def about(text: str, definition: Definition) -> Remark:
    return Remark(text, definition.symbol_id if definition.is_symbol else "")


def name_of(definition: Definition) -> str:
    return definition.qualified_name if definition.name else f"an anonymous {definition.kind}"


def saying(lead: str, value: Value) -> Remark:
    """`lead` and then the value, as in "`store` is" "an instance of Store"."""
    described = describe(value)
    return Remark(f"{lead} {described.text}", described.symbol)


def describe(value: Value) -> Remark:
    value = concrete(value)
    if isinstance(value, v.Instance):
        cls = value.type
        if cls.origin is PRELUDE or cls.kind != "object":
            standard = "the standard " if cls.origin is PRELUDE else ""
            return about(f"an instance of {standard}{type_text(value)}", cls)
        return _definition(cls)
    if isinstance(value, v.ClassObject):
        of = concrete(value.of)
        if isinstance(of, v.ExternalInstance):
            return describe(v.External(of.name))
        return _definition(of.type) if isinstance(of, v.Instance) else Remark("a type")
    if isinstance(value, v.Overloads):
        return _functions([each.definition for each in value.functions])
    if isinstance(value, v.Union):
        return Remark(" or ".join(dict.fromkeys([describe(each).text for each in value.options])))
    if isinstance(value, v.Super):
        return about(f"the bases of {name_of(value.type.type)}", value.type.type)
    if isinstance(value, v.Module):
        within = "".join([f"{name} in " for name in value.scope.path[-1:]])
        return Remark(f"the module {within}{value.scope.file.path}")
    return Remark(_other(value))


def type_text(value: Value) -> str:
    """A value's type, briefly: `list[Store]`, `Cat | Dog`, `(Store, ?)`, `type[Store]`."""
    value = concrete(value)
    if isinstance(value, (v.Instance, v.ExternalInstance)):
        name = name_of(value.type) if isinstance(value, v.Instance) else value.name or "?"
        arguments = ", ".join([type_text(each) for each in value.arguments])
        return name.partition("`")[0] + (f"[{arguments}]" if arguments else "")  # C#: List`1
    if isinstance(value, v.ClassObject):
        return f"type[{type_text(value.of)}]"
    if isinstance(value, v.Union):
        return " | ".join([type_text(each) for each in value.options])
    if isinstance(value, v.Tuple):
        return f"({', '.join([type_text(each) for each in value.items])})"
    return "function" if isinstance(value, (v.Overloads, v.Signature)) else "?"


def _definition(definition: Definition) -> Remark:
    if not definition.name:
        return Remark(name_of(definition))
    standard = "standard " if definition.origin is PRELUDE else ""
    return about(f"the {standard}{definition.kind} {definition.qualified_name}", definition)


def _functions(functions: list[Definition]) -> Remark:
    symbols = {each.symbol_id: each for each in functions if each.is_symbol}
    first = next(iter(symbols.values()), functions[0])
    if len(symbols) > 1:
        return Remark(f"one of {len(symbols)} definitions of {first.qualified_name}")
    return _definition(first)


def _other(value: Value) -> str:
    if isinstance(value, v.ExternalInstance) and value.name:
        return f"an instance of {type_text(value)}, a type from outside the project"
    if isinstance(value, (v.External, v.ExternalInstance)):
        return "from outside the project"
    if isinstance(value, v.Namespace):
        name = ".".join(value.path).rstrip("/")
        return f"the namespace {name}" if name else "the outermost namespace"
    if isinstance(value, v.Folder):
        return f"the package {value.path}/"
    if isinstance(value, v.Signature):
        return "a function of which only the type is known"
    if isinstance(value, v.Tuple):
        return f"the tuple {type_text(value)}"
    return "only ever null" if value is v.NULL else "of no known type"
