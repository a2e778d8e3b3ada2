"""Assemble expressions from the parts that the queries captured, and note what they refer to."""

from collections.abc import Callable
from typing import Final

from tree_sitter import Node

from graphify.extract.arena import Arena
from graphify.extract.clues import ClueFinder
from graphify.extract.drafts import Draft, Outline, arity_in, inner, items
from graphify.extract.grammar import Match, Matches
from graphify.extract.names import Names
from graphify.extract.text import Source, segments
from graphify.extract.written_types import WrittenType, apply_operator
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_CALLEE, AS_TYPE, AS_VALUE, NULL, UNKNOWN
from graphify.model.language import Language

_DEEPEST: Final = 150  # chains are built from the inside out, so only true nesting counts
_MOST_ITEMS: Final = 16
_MOST_EXPECTED: Final = 64  # arguments; asking what each one should be is quadratic
_AS_LETTERS: Final = str.maketrans(".$", "__")
_NAMING: Final = frozenset({ex.Name, ex.Member, ex.Defined})

Root = int | None  # what the leftmost name of a path is a member of
Use = tuple[int, int, int, int, str]  # role, expression, line, position, name


class Builder:
    def __init__(
        self, matches: Matches, outline: Outline, source: Source, language: Language
    ) -> None:
        policy, self._documented_types = language.policy, language.documented_types
        self.arena = Arena()
        self.names = Names(outline, self.arena, policy, self.type)
        self.uses: list[Use] = []
        self._matches, self._outline, self._source, self._policy = matches, outline, source, policy
        self._by_node, self._by_type = matches.by_node["expr"], matches.by_type["expr"]
        self._add = self.arena.add
        self._calls: dict[int, int] = {}
        self._lambdas: dict[int, list[tuple[Draft, int]]] = {}  # those passed to each call
        self._clues: ClueFinder | None = None
        self._depth = 0
        self._invoked = AS_VALUE if policy.uniform_access else AS_CALLEE

    def build(self, node: Node | None, want: int = AS_VALUE, root: Root = None) -> int:
        if node is None:
            return UNKNOWN
        key = node.id
        match = self._by_node.get(key)
        if match is None:
            if (draft := self._outline.drafts.get(key)) is not None and draft.index >= 0:
                return self._add(ex.Defined(draft.index))
            match = self._by_type.get(node.kind_id)
        if match is None or self._depth > _DEEPEST:
            return UNKNOWN
        self._depth += 1
        value = _FORMS[match.form](self, match, node, want, root)
        self._depth -= 1
        return value

    def type(self, node: Node | None) -> int:
        return self.build(node, AS_TYPE)

    def value(self, node: Node | None, want: int = AS_VALUE) -> int:
        """An expression whose value is passed on, so that naming a function there uses it."""
        value = self.build(node, want)
        if node is not None and want != AS_TYPE:
            if type(self.arena.expressions[value]) in _NAMING:
                self.use(facts.USES_VALUE, value, node)
        return value

    def use(self, role: int, expression: int, node: Node, name: str = "") -> None:
        self.uses.append((role, expression, node.start_point[0] + 1, node.start_byte, name))

    def written_type(self, text: str, node: Node, position: int) -> int:
        reader = WrittenType(text, position, self.names, self.arena, self._policy)
        type = reader.read()
        for mentioned in reader.mentioned:
            self._mention(mentioned, node)
        return type

    def expect(self, value: int, context: int) -> None:
        """Tell an anonymous function or object what type it is expected to have."""
        expression = self.arena.expressions[value]
        for option in expression.options if isinstance(expression, ex.Either) else (value,):
            defined = self.arena.expressions[option]
            if context > NULL and isinstance(defined, ex.Defined):
                draft = self._outline.definitions[defined.definition]
                if draft.is_literal or draft.match.form == "lambda":
                    draft.context = draft.context or context
                    asked = self.arena.expressions[context]
                    if isinstance(asked, ex.Expected) and self._policy.infers_from_context:
                        self._lambdas.setdefault(asked.call, []).append((draft, asked.position))
            elif context > NULL:
                for draft, position in self._lambdas.pop(option, ()):
                    draft.context = self._add(ex.Expected(option, position, context))

    def _mention(self, named: int, node: Node) -> int:
        if type(self.arena.expressions[named]) in _NAMING and self.names.importing is None:
            self.use(facts.USES_TYPE, named, node)
        return named

    def _items(self, match: Match, node: Node) -> list[Node]:
        if "item" in match.parts:
            return match.parts["item"]
        if "items" in match.parts:
            return items(match.parts["items"][0])
        return [] if "object" in match.parts else items(node)

    def _name(self, match: Match, node: Node, want: int, root: Root) -> int:
        if match.parts or match.properties:
            name = self._source.name_in(match) or self._source.spelling(node)
            if "as_type" in match.properties:
                want = AS_TYPE
            elif "as_callee" in match.properties:
                want = AS_CALLEE
            if want != AS_CALLEE:
                name += arity_in(match)
        else:
            name = self._source.spelling(node)
        if want == AS_TYPE and (operator := self.names.type_operators.get(name)):
            if operator == "self":
                return self.names.own_type(node.start_byte)
            if operator == "unknown":
                return UNKNOWN
        key = self._source.key(name)
        if root is not None:
            value = self._add(ex.Member(root, key, want))
        elif want == AS_VALUE and "invokes" in match.properties:
            local = self.names.local(key, node.start_byte, want)
            if local is not None and not self._is_named_function(local):
                return local
            return self._invoke(self.names.lookup(key, node.start_byte, self._invoked), node, name)
        else:
            value = self.names.lookup(key, node.start_byte, want)
        return self._mention(value, node) if want == AS_TYPE else value

    def _is_named_function(self, value: int) -> bool:
        """Is this local a nested function, or a name that a function imports?"""
        expression = self.arena.expressions[value]
        if self._policy.uniform_access:
            return isinstance(expression, (ex.Defined, ex.Member))
        if isinstance(expression, ex.Either):
            return all(map(self._is_named_function, expression.options))
        definitions = self._outline.definitions
        return (
            isinstance(expression, ex.Defined)
            and definitions[expression.definition].match.form == "function"
        )

    def _invoke(self, callee: int, node: Node, name: str) -> int:
        call = self._add(ex.Call(callee, (), ex.MAYBE_CALL))
        self.use(facts.CALLS, call, node, name)
        return call

    def _path(self, match: Match, node: Node, want: int, root: Root) -> int:
        path = segments(self._source.name_in(match) or self._source.text(node)[:500])
        if "absolute" in match.properties and path[0] and root is None:
            path.insert(0, "")
        if "as_type" in match.properties:
            want = AS_TYPE
        value = self.names.path(path, node.start_byte, want, root if path[0] else None)
        return self._mention(value, node) if want == AS_TYPE else value

    def _chain(self, match: Match, node: Node, want: int, root: Root) -> int:
        """Names, operations and type arguments side by side, each applied to what came before."""
        steps = [(each, self._matches.meaning("expr", each)) for each in items(node)]
        names = [each for each, step in steps if step and step.form in ("name", "chain")]
        for each, step in steps:
            wanted = want if want == AS_TYPE or [each] == names[-1:] else AS_VALUE
            if root is None or each in names:
                root = self.build(each, wanted, root)
            elif step is not None and step.form == "operation":
                root = self.arena.operation(step.properties.get("op") or "", root)
            elif isinstance(listed := self.arena.expressions[self.type(each)], ex.Tuple):
                root = self._add(ex.Generic(root, listed.items))
        return root or UNKNOWN

    def _member(self, match: Match, node: Node, want: int, root: Root) -> int:
        name = self._source.name_in(match)
        if "as_type" in match.properties:
            want = AS_TYPE
        if want == AS_TYPE and (operator := self.names.type_operators.get(name)):
            if operator == "self":
                return self.names.own_type(node.start_byte)
            if operator == "unknown":
                return UNKNOWN
        if "as_callee" in match.properties:
            want = AS_CALLEE
        if want == AS_VALUE and "invokes" in match.properties:
            callee = self._member_of(match, node, name, self._invoked, root)
            return self._invoke(callee, match.part("name") or node, name)
        value = self._member_of(match, node, name, want, root)
        if self.names.narrowed and self._source.key(name) in self.names.narrowed:
            written = self._source.key(self._source.text(node))
            return self.names.narrow(value, written, node.start_byte, -1)
        return self._mention(value, node) if want == AS_TYPE else value

    def _member_of(self, match: Match, node: Node, name: str, want: int, root: Root) -> int:
        properties = match.properties
        if "object" in match.parts:
            is_path = want in (AS_TYPE, ex.AS_ANY) or "static" in properties
            is_path = is_path and not self._policy.uniform_access
            owner = self.build(match.parts["object"][0], AS_TYPE if is_path else AS_VALUE, root)
        elif "of_self" in properties:
            owner = self._self(match, node, AS_VALUE, None)
        elif "of_super" in properties:
            owner = self._super(match, node, AS_VALUE, None)
        else:
            owner = self._add(ex.Root()) if root is None else root
        if properties and (operators := properties.get("op")):
            owner = self.arena.operation(operators, owner)
        scope = self.names.start(node.start_byte) if self._policy.extensions else 0
        is_guessable = self._policy.unique_methods and want == AS_CALLEE and "object" in match.parts
        clues = self._clues_of(match, name) if is_guessable else None
        return self._add(ex.Member(owner, self._source.key(name), want, scope, clues))

    def _clues_of(self, match: Match, name: str) -> ex.Clues:
        if self._clues is None:
            self._clues = ClueFinder(self._matches, self._outline, self._source, self._last_name)
        nodes, labels = self._arguments(match)
        return self._clues.of(match, name, labels or ("",) * len(nodes))

    def _within(self, match: Match, node: Node, want: int, root: Root) -> int:
        """`a::rest`, where the grammar nests to the right."""
        owner = match.part("object")
        prefix = self.build(owner, AS_TYPE, root) if owner else self._add(ex.Root())
        return self.build(match.part("value"), want, prefix)

    def _call(self, match: Match, node: Node, want: int, root: Root) -> int:
        if (known := self._calls.get(node.id)) is not None:
            return known
        if "unless_variable" in match.properties:
            local = self.names.local(self._source.text(node), node.start_byte, AS_VALUE)
            if local is not None:
                return local
        self._calls[node.id] = UNKNOWN
        importing, self.names.importing = self.names.importing, None
        style = ex.CONSTRUCT if match.form == "new" else ex.CALL
        if "maybe" in match.properties:
            style = ex.MAYBE_CALL
        elif "initialises" in match.properties:
            style = ex.INITIALISE
        callee, at, name = self._callee(match, node, style)
        nodes, labels = self._arguments(match)
        values = tuple([self.value(argument) for argument in nodes])
        parts, expressions = match.parts, self.arena.expressions
        given = (
            items(parts["type_arguments"][0]) if "type_arguments" in parts else parts.get("item")
        )
        types = tuple(map(self.type, given)) if given else ()
        called = expressions[callee]
        if type(called) is ex.Generic and style != ex.CONSTRUCT:
            callee, types = called.base, called.arguments
        call = self._calls[node.id] = self._add(ex.Call(callee, values, style, labels, types))
        if "silent" not in match.properties:
            self.use(facts.CALLS, call, at, name)
        elif style == ex.CONSTRUCT:  # Go: `new(Oven)` runs no code, but uses the type
            self.use(facts.USES_TYPE, callee, at, "")
        for position, value in enumerate(values):
            form = type(expressions[value])
            if form is ex.Defined or form is ex.Either or value in self._lambdas:
                self.expect(value, self._add(ex.Expected(call, position)))
        self.names.importing = importing
        if "result" in parts:
            call = self._calls[node.id] = self.arena.typed(self.build(parts["result"][0]))
        return call

    def _callee(self, match: Match, node: Node, style: int) -> tuple[int, Node, str]:
        """What is called, the node whose line counts, and the name as written."""
        as_type = style == ex.CONSTRUCT and not self._policy.types_are_values
        want = AS_TYPE if as_type else AS_CALLEE
        if (written := match.part("callee")) is not None:
            if "of_variable" in match.properties:
                return self.arena.type_of(self.build(written)), node, ""
            mentions = len(self.uses)
            callee = self.build(written, want)
            if style == ex.CONSTRUCT and len(self.uses) > mentions and self.uses[-1][1] == callee:
                self.uses.pop()  # constructing a type says more than mentioning it
            return callee, *self._last_name(written)
        name = self._source.name_in(match)
        at = match.part("name") or match.part("piece") or node
        if "enclosing_name" in match.properties:
            function = self._outline.scope_at(node.start_byte).outwards()
            name = next((s.draft.name for s in function if s.draft and s.draft.name), "")
        if style == ex.INITIALISE:  # no parameter hides the field
            start = self.names.start(node.start_byte)
            return self._add(ex.Name(self._source.key(name), start, ex.AS_ANY)), at, name
        if not name:
            own = self._super if "of_super" in match.properties else self._self
            return own(match, node, AS_VALUE, None), at, ""
        if "object" in match.parts or match.properties.keys() & {"of_self", "of_super"}:
            return self._member_of(match, node, name, want, None), at, name
        return self.names.lookup(self._source.key(name), node.start_byte, want), at, name

    def _last_name(self, node: Node) -> tuple[Node, str]:
        while (match := self._by_node.get(node.id) or self._by_type.get(node.kind_id)) is not None:
            if match.form in ("name", "member", "path"):
                name = self._source.name_in(match) or self._source.spelling(node)
                last = segments(name)[-1] if match.form == "path" else name
                return match.part("name") or node, last
            if match.form not in ("inner", "within", "generic", "chain"):
                break
            inside = match.part("object") if match.form == "generic" else inner(match, node)
            if match.form == "chain":
                inside = next(reversed(items(node)), None)
            if inside is None:
                break
            node = inside
        return node, ""

    def _arguments(self, match: Match) -> tuple[list[Node], tuple[str, ...]]:
        parts = match.parts
        nodes = items(parts["arguments"][0]) if "arguments" in parts else []
        if "first" in parts or "operand" in parts:
            nodes = [*parts.get("first", ()), *nodes, *parts.get("operand", ())]
        labels: list[str] = []
        by_node, by_type = self._matches.by_node["argument"], self._matches.by_type["argument"]
        for position, node in enumerate(nodes):
            if (argument := by_node.get(node.id) or by_type.get(node.kind_id)) is not None:
                nodes[position] = inner(argument, node) or node
                is_spread = "spread" in argument.properties
                if label := ex.SPREAD if is_spread else self._source.name_in(argument):
                    labels = labels or [""] * len(nodes)
                    labels[position] = self._source.key(label)
        if "trailing" in parts:
            labels = [*(labels or [""] * len(nodes)), ex.TRAILING]
            nodes.append(parts["trailing"][0])
        return nodes, tuple(labels)

    def _self(self, match: Match, node: Node, want: int, root: Root) -> int:
        if want == AS_TYPE or "as_type" in match.properties:
            return self.names.own_type(node.start_byte)
        if (label := match.part("label")) is not None:
            own = self.names.labelled(node.start_byte, self._source.spelling(label))
        else:
            own = self.names.own(node.start_byte)
        value = self._add(ex.Own(*own)) if own else UNKNOWN
        if (written := self._source.text(node)) in self.names.narrowed:
            return self.names.narrow(value, written, node.start_byte, -1)
        return value

    def _super(self, match: Match, node: Node, want: int, root: Root) -> int:
        own = self.names.own(node.start_byte)
        is_type = "as_type" in match.properties
        return self._add(ex.Super(own[0], own[1] or is_type)) if own else UNKNOWN

    def _root(self, match: Match, node: Node, want: int, root: Root) -> int:
        """The prefix of a grouped import itself, or else the outermost namespace."""
        return self._add(ex.Root()) if root is None else root

    def _inner(self, match: Match, node: Node, want: int, root: Root) -> int:
        if "as_callee" in match.properties:
            want = AS_CALLEE
        return self.build(inner(match, node), want, root)

    def _literal(self, match: Match, node: Node, want: int, root: Root) -> int:
        if want == AS_TYPE and "quoted" in match.properties:
            return self.written_type(self._source.text(node).strip("\"'"), node, node.start_byte)
        value = self.arena.builtin(self._source.name_in(match) or self._source.spelling(node))
        return self.arena.type_of(value) if want == AS_TYPE else value

    def _collection(self, match: Match, node: Node, want: int, root: Root) -> int:
        """A literal of a standard container. A mapping's items are pairs."""
        if want == AS_TYPE:
            return self._tuple(match, node, want, root)
        arena = self.arena
        values = [self.value(item) for item in self._items(match, node)][:_MOST_ITEMS]
        name = self._source.name_in(match) or self._policy.sequence
        if "pairs" in match.properties:
            columns = (arena.either(arena.item(pair, side) for pair in values) for side in (0, 1))
            return arena.builtin(name, *columns)
        return arena.builtin(name, arena.either(values))

    def _container(self, match: Match, node: Node, want: int, root: Root) -> int:
        """The type of a standard container that has syntax of its own, such as `T[]`."""
        contents = [self.arena.typed(self.type(item)) for item in self._items(match, node)]
        name = self._source.name_in(match) or self._policy.sequence
        value = self.arena.builtin(name, *contents)
        tokens = [token for each in match.parts.get("brackets", ()) for token in each.children]
        for _ in range(min(sum(token.type == "[" for token in tokens), _MOST_ITEMS) - 1):
            value = self.arena.builtin(name, value)
        return value if "instance" in match.properties else self.arena.type_of(value)

    def _tuple(self, match: Match, node: Node, want: int, root: Root) -> int:
        nodes = self._items(match, node)
        if len(nodes) == 1 and "single" in match.properties:
            return self.build(nodes[0], want, root)
        return self._add(ex.Tuple(tuple([self.value(item, want) for item in nodes][:_MOST_ITEMS])))

    def _either(self, match: Match, node: Node, want: int, root: Root) -> int:
        return self.arena.either([self.value(item, want) for item in self._items(match, node)])

    def _cast(self, match: Match, node: Node, want: int, root: Root) -> int:
        typed = self.arena.typed(self.type(match.part("type")))
        value = self.value(match.part("value"))
        self.expect(value, typed)
        return typed or value

    def _typeof(self, match: Match, node: Node, want: int, root: Root) -> int:
        return self.arena.type_of(self.build(inner(match, node)))

    def _projection(self, match: Match, node: Node, want: int, root: Root) -> int:
        """The type of a type's member, as in `T["key"]`."""
        owner = self.arena.typed(self.type(match.part("object")))
        member = ex.Member(owner, self._source.name_in(match), AS_VALUE)
        return self.arena.type_of(self._add(member))

    def _expected(self, match: Match, node: Node, want: int, root: Root) -> int:
        """What the call around an argument, or else the function around a result, asks for."""
        if (around := match.part("of")) is not None:
            written, call = self._by_node.get(around.id), self.build(around)
            made = self.arena.expressions[call]
            if not isinstance(made, ex.Call) or len(made.arguments) > _MOST_EXPECTED:
                return UNKNOWN
            nodes = self._arguments(written)[0] if written else []
            position = sum(each.end_byte <= node.start_byte for each in nodes)
            value = self._add(ex.Expected(call, position))
        else:
            scope = self._outline.scope_at(node.start_byte).nearest(facts.FUNCTION)
            if scope is None or scope.draft is None:
                return UNKNOWN
            value = self.arena.typed(self.type(scope.draft.match.part("type")))
            if scope.draft.flags & facts.ASYNC:
                value = self.arena.operation("await", value)
        value = self.arena.operation(match.properties.get("op") or "", value)
        return self.arena.type_of(value) if want == AS_TYPE else value

    def _generic(self, match: Match, node: Node, want: int, root: Root) -> int:
        written = match.part("object")
        arguments = tuple(self.type(item) for item in self._items(match, node)[:_MOST_ITEMS])
        if written and (operator := self.names.type_operators.get(self._last_name(written)[1])):
            return apply_operator(self.arena, operator, arguments)
        base = self.build(written, want, root)
        if (
            isinstance(read := self.arena.expressions[base], ex.Call)
            and read.style == ex.MAYBE_CALL
        ):
            return self._add(ex.Call(read.callee, (), read.style, (), arguments))
        return self._add(ex.Generic(base, arguments)) if arguments else base

    def _index(self, match: Match, node: Node, want: int, root: Root) -> int:
        written, keys = match.part("object"), match.parts.get("item", [])
        if want == AS_TYPE or (
            written
            and self._policy.types_are_values
            and self._last_name(written)[1] in self.names.type_operators
        ):
            return self._generic(match, node, AS_TYPE, root)
        owner = self.build(written)
        if len(keys) == 1 and (key := self._source.text(keys[0])) in tuple("0123456789"):
            if isinstance(self.arena.expressions[owner], ex.Tuple):
                return self.arena.item(owner, int(key))
            return self._add(ex.Item(owner, -1 - int(key))) if owner > NULL else UNKNOWN
        element = self.arena.operation("index", owner, tuple(self.build(key) for key in keys))
        if "computed_members" in match.properties and owner > NULL and keys:
            key = self._source.text(keys[0])
            if len(key) > 1 and key.translate(_AS_LETTERS).isidentifier():  # `this[kClose]`
                return self.arena.either([self._add(ex.Member(owner, f"[{key}]", want)), element])
        return element

    def _documented(self, match: Match, node: Node, want: int, root: Root) -> int:
        """The type that a comment gives."""
        read = self._documented_types
        text = read(self._source.text(node)).get("") if read else None
        return self.written_type(text, node, node.start_byte) if text else UNKNOWN

    def _operation(self, match: Match, node: Node, want: int, root: Root) -> int:
        operand = self.value(inner(match, node))
        return self.arena.operation(match.properties.get("op") or "", operand)

    def _signature(self, match: Match, node: Node, want: int, root: Root) -> int:
        listed = match.part("items")
        written = items(listed) if listed else match.parts.get("item", [])
        parameters = tuple(self.type(each) for each in written)
        result, receiver = self.type(match.part("type")), self.type(match.part("receiver"))
        return self._add(ex.FunctionType(parameters, result, receiver))

    def _module(self, match: Match, node: Node, want: int, root: Root) -> int:
        """A module that an expression loads, as in `require("x")`."""
        specifier = self.specifier(match, match.part("module") or node)
        scope = self._outline.scope_at(node.start_byte)
        module = self._add(
            ex.Module(specifier, (scope.nearest(facts.NAMESPACE) or self._outline.file).index)
        )
        if "silent" not in match.properties:
            is_late = "deferred" in match.properties or scope.nearest(facts.FUNCTION)
            self.use(facts.IMPORTS_LATER if is_late else facts.IMPORTS, module, node, specifier)
        container = match.properties.get("container")
        return self.arena.builtin(container, module) if container and want != AS_TYPE else module

    def specifier(self, match: Match, node: Node) -> str:
        written = self._source.text(node)[:500].strip("\"'`")
        return (match.properties.get("scheme") or "") + written

    def _null(self, match: Match, node: Node, want: int, root: Root) -> int:
        return NULL

    def _unknown(self, match: Match, node: Node, want: int, root: Root) -> int:
        return UNKNOWN


_FORMS: Final[dict[str, Callable[[Builder, Match, Node, int, Root], int]]] = {
    form: getattr(Builder, f"_{form}")
    for form in (
        "call cast chain collection container documented either expected generic index inner"
        " literal member module name null operation path projection root self signature super"
        " tuple typeof unknown within"
    ).split()
} | {"new": Builder._call, "": Builder._unknown}
