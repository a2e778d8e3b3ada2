"""Ruby: accessors, globals, blocks, calls without parentheses, and how receivers are used."""

from functools import partial
from typing import Final

from msgspec.structs import replace
from tree_sitter import Node

from graphify.extract.binder import Binder
from graphify.extract.dialects.base import Dialect
from graphify.extract.dialects.ruby_macros import Macros
from graphify.extract.drafts import Draft
from graphify.extract.lexer import Lexer
from graphify.extract.lowering.arena import Arena
from graphify.extract.lowering.calls import arguments_of
from graphify.extract.lowering.lowerer import Lowerer
from graphify.extract.lowering.paths import last_name
from graphify.extract.matches import Match, children_of
from graphify.extract.scope_tree import ScopeTree
from graphify.extract.scopes import Binding, LexicalScope
from graphify.extract.source import segments
from graphify.languages.ruby.libraries import FACTORY, set_by
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.modifiers import VISIBILITY

_MOST_METHODS: Final = 16  # in one list of a `Usage`


class Ruby(Dialect):
    def __init__(self) -> None:
        self._usage: _ReceiverUsage | None = None
        self._accessors: list[tuple[Binding, Draft]] = []  # each with the field that it declares
        self._macros = Macros()

    def add_implied_definitions(self, scopes: ScopeTree) -> None:
        self._macros.define(scopes)

    def bind_reserved_names(self, binder: Binder, draft: Draft, scope: LexicalScope) -> None:
        """`attr_accessor :size` declares the field `@size`, and is the method `size=` too."""
        role = draft.match.properties.get("accessor")
        if role is None or scope.kind != facts.TYPE:
            return
        draft.flags |= facts.FIELD
        node, static = draft.match.node, draft.flags & facts.STATIC
        field = Binding(_nil, facts.IS_VARIABLE | static)
        field.site = Match("", node, {}, {}, draft.match.pattern), node
        binder.bind(scope, f"@{draft.name}", field)
        self._accessors.append((field, draft))
        if role == "both":
            value = partial(binder.lowerer.arena.add, ex.Defined(draft.index))
            binder.bind(scope, f"{draft.name}=", Binding(value, facts.IS_FUNCTION | static))

    def bind_assignment(self, binder: Binder, match: Match, name: str, binding: Binding) -> bool:
        """`$log = …` sets a global, wherever it stands."""
        if name.startswith(FACTORY):
            made = partial(_made_by_factory, binder.lowerer, match)
            binder.bind(binder.scopes.file, name, Binding(made, facts.IS_VARIABLE))
            return True
        if not name.startswith("$"):
            return False
        binder.bind_global(name, binding, match, match.parts["name"][0])
        return True

    def finish_binding(self, binder: Binder) -> None:
        _add_block_parameters(binder)
        self._macros.bind(binder)
        for scope in binder.scopes.emitted:
            for key, bindings in scope.members.items():
                for each in bindings:
                    if each.site is not None and _is_private(binder, scope, key, each):
                        each.flags |= facts.PRIVATE
            if scope.draft and scope.draft.name.endswith(("Controller", "Mailer")):
                _bind_by_action(binder, scope)

    def data_name(self, key: str) -> str:
        return key.lstrip("@$")

    def result(self, arena: Arena, draft: Draft, type: int, returns: int) -> tuple[int, int]:
        return type, self._macros.returned(draft) or returns

    def amend_facts(self, lowerer: Lowerer, lexer: Lexer, found: facts.Facts) -> None:
        """Each name of `attr_reader :size, :door` has a signature of its own."""
        self._macros.amend(lowerer, found)
        for field, draft in reversed(self._accessors):
            if field.symbol >= 0 and (signature := _signature(lowerer, draft)):
                symbol = found.definitions[field.symbol]
                found.definitions[field.symbol] = replace(symbol, signature=signature)

    def is_local_function(self, lowerer: Lowerer, value: int) -> bool:
        """`heat` calls a `def heat` inside the method, but only reads a `heat = -> {}`."""
        expression = lowerer.arena.expressions[value]
        if isinstance(expression, ex.Either):
            return all(self.is_local_function(lowerer, each) for each in expression.options)
        return (
            isinstance(expression, ex.Defined)
            and lowerer.scopes.definitions[expression.definition].match.form == "function"
        )

    def receiver_usage(self, lowerer: Lowerer, call: Match, method: str) -> ex.Usage | None:
        """Duck typing: after `oven.preheat`, `oven.bake` likely means a class that has both."""
        if self._usage is None:
            self._usage = _ReceiverUsage(lowerer)
        nodes, labels = arguments_of(lowerer, call)
        given = [each for each in labels or ("",) * len(nodes) if each != ex.TRAILING]
        is_count_known = call.form == "call" and ex.SPREAD not in given
        counts = given.count(""), len(given) if is_count_known else -1
        return self._usage.usage(call.parts["object"][0], method, counts)


def _nil() -> int:
    return ex.NULL


def _is_private(binder: Binder, scope: LexicalScope, key: str, data: Binding) -> bool:
    """A field with no accessor is, and what `private` or `private_constant` applies to."""
    assert data.site is not None
    if data.flags & facts.ASSIGNED and key.startswith("@"):
        return True
    return bool(binder.modifiers.of(data.site[1].start_byte, scope, key.lstrip("@")) & VISIBILITY)


def _bind_by_action(binder: Binder, controller: LexicalScope) -> None:
    """Rails: a view sees the `@boat` that its own action sets, whatever the other actions set."""
    for key, bindings in list(controller.members.items()):
        for each in bindings if key.startswith("@") else []:
            if each.site is None or each.flags & facts.STATIC:
                continue
            around = binder.scopes.scope_at(each.site[1].start_byte).ancestors()
            method = next((s.draft for s in around if s.draft and s.draft.name), None)
            if method is not None and method.kind == "method" and method.name_node is not None:
                marks = binder.modifiers.of(method.name_node.start_byte, controller, method.name)
                action = set_by(key, "" if marks & VISIBILITY else method.name)
                binding = Binding(each.value, facts.IS_VARIABLE)
                controller.members.setdefault(action, []).append(binding)


def _signature(lowerer: Lowerer, accessor: Draft) -> str:
    arguments = accessor.match.node.parent
    call = arguments.parent if arguments else None
    if arguments is None or call is None:
        return ""
    declarer = lowerer.source.data[call.start_byte : arguments.start_byte]
    return f"{''.join(declarer.decode(errors='replace').split()[:1])} :{accessor.name}"


def _made_by_factory(lowerer: Lowerer, factory: Match) -> int:
    """An instance of its `class:`, or what its parent makes, or else of the class of its name."""
    arena, spelling = lowerer.arena, lowerer.source.spelling
    written, parent = factory.part("type"), factory.part("value")
    if written is None and parent is not None:
        key = FACTORY + spelling(parent).lstrip(":")
        return arena.add(ex.Member(arena.add(ex.Root()), key, ex.AS_VALUE))
    path = segments(spelling(written or factory.node).lstrip(":"))
    names = ["".join(word[:1].upper() + word[1:] for word in each.split("_")) for each in path]
    return arena.inferred(arena.typed(lowerer.names.path(["", *names], 0, ex.AS_TYPE)))


def _add_block_parameters(binder: Binder) -> None:
    """`yield oven` gives its method a last parameter: a block that takes an `Oven`."""
    for match in binder.scopes.matches.listed["yield"]:
        scopes = binder.scopes.scope_at(match.node.start_byte).ancestors()
        drafts = (each.draft for each in scopes if each.draft)
        method = next((each for each in drafts if each.match.form != "lambda"), None)
        if match.form == "block" and method and method.scope.kind == facts.FUNCTION:
            method.parameters.append(partial(_block_parameter, binder.lowerer, match))


def _block_parameter(lowerer: Lowerer, match: Match) -> facts.Parameter:
    arena, arguments = lowerer.arena, children_of(match.parts["arguments"][0])
    types = tuple([arena.type_of(arena.inferred(lowerer.lower(each))) for each in arguments])
    type = arena.add(ex.FunctionType(types, ex.UNKNOWN))
    return facts.Parameter("", type, facts.OPTIONAL, "", "")


class _ReceiverUsage:
    """The methods that a file calls on each variable or field."""

    def __init__(self, lowerer: Lowerer) -> None:
        self._variable_of: dict[int, tuple[LexicalScope, str]] = {}  # by a receiver's `Node.id`
        self._by_variable: dict[tuple[LexicalScope, str], set[str]] = {}
        self._by_name: dict[str, set[str]] = {}  # of all the file's variables of one name
        for match in lowerer.matches.by_node["expr"].values():
            receiver = match.part("object")
            if match.form == "call" and receiver and (name := last_name(lowerer, receiver)[1]):
                variable = _scope_of(lowerer, receiver, name), name
                self._variable_of[receiver.id] = variable
                method = lowerer.source.name_in(match)
                self._by_variable.setdefault(variable, set()).add(method)
                self._by_name.setdefault(name, set()).add(method)

    def usage(self, receiver: Node, method: str, counts: tuple[int, int]) -> ex.Usage:
        variable = self._variable_of.get(receiver.id)
        if variable is None:
            return ex.Usage("", counts)
        near, far = self._by_variable[variable], self._by_name[variable[1]]
        return ex.Usage(variable[1], counts, _first_few(near - {method}), _first_few(far - near))


def _scope_of(lowerer: Lowerer, receiver: Node, name: str) -> LexicalScope:
    """The scope throughout which a receiver's name is likely to mean one object."""
    for scope in lowerer.scopes.scope_at(receiver.start_byte).ancestors():
        if scope.kind == facts.TYPE or (name in scope.locals and not receiver.child_count):
            return scope
    return lowerer.scopes.file


def _first_few(names: set[str]) -> tuple[str, ...]:
    return tuple(sorted(names)[:_MOST_METHODS])


DIALECT = Ruby
