"""Turn what the evaluator knows of an expression into values, and tell if that is all there is."""

from collections.abc import Callable
from typing import Final

from graphify.model import facts, flow
from graphify.model.flow import NOTHING
from graphify.resolve.db.memo import TooDeep
from graphify.resolve.db.views import PRELUDE, PROJECT, Definition, File
from graphify.resolve.flow.gather.builder import Builder
from graphify.resolve.infer.calls.overloads import bodies_of
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.generics import type_parameters
from graphify.resolve.infer.hierarchy.module_values import through_modules
from graphify.resolve.infer.members.operators import apply_operator
from graphify.resolve.infer.members.signatures import signature_of
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import concrete
from graphify.resolve.types.values import UNKNOWN, Value

_DEEPEST: Final = 3  # containers within containers


class Known:
    def __init__(self, cx: Context, file: File, builder: Builder) -> None:
        self._cx, self._file, self._builder = cx, file, builder
        self.has_objects = file.policy.flow.carries == "objects"
        self._nodes: dict[Value, int] = {}
        self._open: dict[Value, bool] = {}

    def ask(self, question: Callable[..., Value], *arguments: object) -> Value:
        """One outermost question to the evaluator."""
        self._cx.memo.begin()
        try:
            return question(*arguments)
        except TooDeep:
            return UNKNOWN

    def evaluate(self, index: int) -> Value:
        self._cx.memo.begin()
        try:
            return self._cx.evaluate(self._file, index)
        except TooDeep:
            return UNKNOWN

    def node(self, value: Value) -> int:
        if value is UNKNOWN:
            return NOTHING
        found = self._nodes.get(value)
        if found is None:
            try:
                found = self._node(value, 0)
            except TooDeep:
                found = NOTHING
            self._nodes[value] = found
        return found

    def _node(self, value: Value, depth: int) -> int:
        builder, value = self._builder, concrete(value)
        if isinstance(value, v.Union):
            return builder.union([self._node(each, depth) for each in value.options])
        if isinstance(value, v.Overloads):
            first = value.functions[0]
            bodies = bodies_of(self._cx, first, value.functions) or [first.definition]
            if self._are_overloaded(value):
                return NOTHING
            return builder.union([self.function(each, unbound=first.unbound) for each in bodies])
        if isinstance(value, v.Module):
            whole = through_modules(self._cx, value)
            if whole is UNKNOWN:
                return builder.variable(builder.module(value.scope.file.path))
            return NOTHING if isinstance(whole, v.Module) else self._node(whole, depth)
        if not self.has_objects or depth > _DEEPEST:
            return NOTHING
        if isinstance(value, v.ClassObject):
            of = concrete(value.of)
            kind = flow.SUBCLASS if type(value.of) is v.TypeVar else flow.CLASS
            return self.typed(kind, of.type) if isinstance(of, v.Instance) else NOTHING
        if isinstance(value, v.Tuple):
            items = [self._node(each, depth + 1) for each in value.items]
            return builder.union([builder.step(flow.WRAP, x, str(n)) for n, x in enumerate(items)])
        if not isinstance(value, v.Instance):
            return NOTHING
        if value.type.origin is PROJECT:
            is_one = value.type.kind == "object"
            return self.typed(flow.INSTANCE if is_one else flow.SUBTYPE, value.type)
        return self._contents(value, depth) if value.arguments else NOTHING

    def _are_overloaded(self, value: v.Overloads) -> bool:
        """Which one a name means then depends on where it goes."""
        if len(value.functions) == 1 or not self._file.policy.calls.overloads:
            return False
        return len([each for each in value.functions if each.definition.is_symbol]) > 1

    def _contents(self, container: v.Instance, depth: int) -> int:
        cx, file, builder = self._cx, self._file, self._builder
        if container.type.name == file.policy.types.future_type:
            return self._node(container.arguments[0], depth + 1)
        is_mapping = len(container.arguments) == 2
        inside = apply_operator(cx, "index" if is_mapping else "element", container, file)
        node = self._node(inside, depth + 1)
        return builder.step(flow.WRAP, node, flow.ENTRY if is_mapping else flow.ELEMENT)

    def typed(self, kind: int, cls: Definition) -> int:
        if cls.origin is not PROJECT or not self.has_objects:
            return NOTHING
        if self._cx.dialect(cls.file).is_library_type(self._cx, cls):
            return NOTHING
        is_function = cls.scope.kind == facts.FUNCTION and kind in (flow.CLASS, flow.SUBCLASS)
        return (
            self.function(cls)
            if is_function
            else self._builder.value(kind, self._builder.id_of(cls))
        )

    def function(
        self, function: Definition, *, unbound: bool = False, virtual: bool = False
    ) -> int:
        if function.origin is not PROJECT:
            return NOTHING
        node = self._builder.value(
            flow.VIRTUAL if virtual else flow.FUNCTION, self._builder.id_of(function)
        )
        takes_receiver = function.flags & (facts.RECEIVER | facts.STATIC) == facts.RECEIVER
        return self._builder.step(flow.SHIFT, node, "-1") if unbound and takes_receiver else node

    def is_open(self, value: Value) -> bool:
        """Does a declared type leave open what is called on, or through, a value of it?"""
        found = self._open.get(value)
        if found is None:
            try:
                found = self._is_open(value)
            except TooDeep:
                found = False
            self._open[value] = found
        return found

    def _is_open(self, value: Value) -> bool:
        cx, value = self._cx, concrete(value)
        vague = self._file.policy.flow.vague_types
        if value is UNKNOWN or isinstance(value, v.Signature):
            return True
        if isinstance(value, v.Union):
            return any(map(self._is_open, value.options))
        if isinstance(value, v.Tuple):
            return any(map(self._is_open, value.items))
        if isinstance(value, v.ClassObject):
            return self.has_objects and self._is_open(value.of)
        if isinstance(value, v.ExternalInstance):
            # An object of the project may derive from a library's type.
            return self.has_objects or any(map(self._is_open, value.arguments))
        if not isinstance(value, v.Instance):
            return False
        if signature_of(cx, value) is not None:
            return True
        if value.type.origin is not PRELUDE:
            return False
        if value.type.name in vague:
            return True
        if not value.arguments:
            return bool(type_parameters(cx, value.type))
        return any(map(self._is_open, value.arguments))
