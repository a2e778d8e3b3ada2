"""Ruby: the methods that Rails's class macros define, as `scope :afloat, -> { … }` does.

Each has its macro's call as a decorator, from which the rules learn what it is. No query can say
this much: `delegate :name, to: :owner, prefix: true` defines `owner_name`.
"""

import re
from functools import partial
from typing import Final

from msgspec.structs import replace
from tree_sitter import Node

from graphify.extract.binder import Binder
from graphify.extract.drafts import Draft
from graphify.extract.lowering.lowerer import Lowerer
from graphify.extract.matches import Match, Properties, children_of
from graphify.extract.scope_tree import ScopeTree
from graphify.extract.scopes import Binding
from graphify.extract.source import segments
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.modifiers import VISIBILITY

_READERS: Final = frozenset(
    """belongs_to has_one has_many has_and_belongs_to_many has_one_attached has_many_attached
    has_rich_text composed_of alias_attribute""".split()
)
_SHARED_FIELDS: Final = frozenset(
    """class_attribute cattr_accessor cattr_reader mattr_accessor mattr_reader
    thread_mattr_accessor thread_cattr_accessor""".split()
)
_MACROS: Final = (
    _READERS | _SHARED_FIELDS | {"attribute", "delegate", "enum", "scope", "store_accessor"}
)
_SIGN: Final = re.compile(rf"(?:{'|'.join(sorted(_MACROS))})[ (]\s*+\w*+:".encode())
_TYPES: Final = "class", "module", "singleton_class"
_CLASS_BLOCKS: Final = "included", "with_options"  # what they hold is part of the class's body
_ENUM_OPTIONS: Final = "_prefix", "_suffix", "_scopes", "_default", "_instance_methods"
_HIDDEN: Final = VISIBILITY | facts.PRIVATE
_ANY_ARGUMENTS: Final = (
    facts.Parameter("arguments", ex.UNKNOWN, facts.VARIADIC, "", "arguments"),
    facts.Parameter("options", ex.UNKNOWN, facts.KEYWORDS, "", "options"),
)


def _text(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node is not None else ""


def _name(node: Node | None) -> str:
    return _text(node).strip(":\"'")


class _Macro:
    """One call."""

    def __init__(self, match: Match, name: str, holder: Node) -> None:
        self.call, self.name, self.holder = match.node, name, holder
        self.has_block = "trailing" in match.parts
        self.arguments = children_of(match.parts["arguments"][0])
        self.symbols = [each for each in self.arguments if each.type == "simple_symbol"]
        self.pairs = [each for each in self.arguments if each.type == "pair"]

    def option(self, label: str) -> Node | None:
        for pair in self.pairs:
            if _name(pair.child_by_field_name("key")) == label:
                return pair.child_by_field_name("value")
        return None

    def prefix(self, default: str) -> str:
        """`prefix: true` stands for the default."""
        written = self.option("prefix")
        if written is None or written.type in ("false", "nil"):
            return ""
        return f"{default if written.type == 'true' else _name(written)}_"


class Macros:
    """Those of one file."""

    def __init__(self) -> None:
        self._made: dict[Draft, _Macro] = {}
        self._shared: list[Draft] = []  # the accessors of a class that its instances have too
        self._lowerer: Lowerer | None = None

    def define(self, scopes: ScopeTree) -> None:
        if not _SIGN.search(scopes.source.data):
            return
        written = {
            (holder.id, each.name, each.flags & facts.STATIC)
            for each in scopes.drafts.values()
            if each.name and (holder := _holder(each.match.node)) is not None
        }
        for match in scopes.matches.by_node["expr"].values():
            if match.form != "call" or "object" in match.parts or "arguments" not in match.parts:
                continue
            name = _text(match.part("piece"))
            if name not in _MACROS or (holder := _holder(match.node)) is None:
                continue
            macro = _Macro(match, name, holder)
            for draft in self._drafts(scopes, macro) if macro.arguments else []:
                if holder.type == "singleton_class":
                    draft.flags |= facts.STATIC
                # `def owner = super || nobody` keeps its name, and its id, to itself.
                is_written = (holder.id, draft.name, draft.flags & facts.STATIC) in written
                if not is_written or name == "scope":
                    draft.flags &= ~facts.ABSTRACT
                    scopes.drafts[-(draft.name_node or match.node).id] = draft
                    self._made[draft] = macro

    def _drafts(self, scopes: ScopeTree, macro: _Macro) -> list[Draft]:
        name, symbols = macro.name, macro.symbols
        first = symbols[:1] if macro.arguments[:1] == symbols[:1] else []
        if name == "scope":
            return [_scope(scopes, macro)] if first and len(macro.arguments) > 1 else []
        if name == "delegate":
            return [_delegator(macro, each) for each in symbols if macro.option("to")]
        if name == "enum" and not first:  # `enum status: [:draft], size: [:small]`
            keys = [(each, each.children[0]) for each in macro.pairs]
            return [_draft(pair, key) for pair, key in keys if _name(key) not in _ENUM_OPTIONS]
        if name in _READERS or name == "enum":
            return [_draft(macro.call, each) for each in first]
        base = _text(macro.holder.child_by_field_name("superclass"))
        if name in _SHARED_FIELDS or base.endswith("CurrentAttributes"):
            found = [_accessor(each, {"static": None}) for each in symbols]
            self._shared += found
            return found
        if name == "attribute":
            return [] if macro.has_block else [_accessor(each, {}) for each in first]
        is_renamed = macro.option("prefix") or macro.option("suffix")
        return [] if is_renamed else [_accessor(each, {}) for each in symbols[1:]]

    def bind(self, binder: Binder) -> None:
        self._lowerer = binder.lowerer
        for draft in self._shared:
            if draft in self._made and (scope := draft.scope.parent) is not None:
                value = partial(binder.lowerer.arena.add, ex.Defined(draft.index))
                for key in draft.name, f"{draft.name}=":
                    binder.bind(scope, key, Binding(value, facts.IS_FUNCTION))

    def returned(self, draft: Draft) -> int:
        """What a method gives, if a macro made it. For most, the rule for that macro says."""
        macro, lowerer = self._made.get(draft), self._lowerer
        if macro is None or lowerer is None or draft.scope.parent is None:
            return ex.UNKNOWN
        this = ex.This(draft.scope.parent.index, bool(draft.flags & facts.STATIC))
        if "accessor" in draft.match.properties:
            field = ex.Member(lowerer.arena.add(this), f"@{draft.name}", ex.AS_VALUE)
            return lowerer.arena.add(field)
        if macro.name == "delegate" and (target := macro.option("to")) is not None:
            return _forwarded(lowerer, lowerer.arena.add(this), target, draft.match.node)
        return lowerer.lower(macro.call)

    def amend(self, lowerer: Lowerer, found: facts.Facts) -> None:
        for draft, macro in self._made.items():
            if "accessor" in draft.match.properties:
                continue
            line = macro.call.start_point[0] + 1
            decorator = facts.Decorator(lowerer.lower(macro.call), line, macro.name)
            made = found.definitions[draft.index]
            # A `private` above it leaves what a macro defines public.
            flags = made.flags if macro.option("private") else made.flags & ~_HIDDEN
            made = replace(made, decorators=(decorator,), flags=flags)
            if macro.name == "delegate":
                target = _name(macro.option("to"))
                signature = f"delegate {_text(draft.name_node)}"
                is_plain = re.fullmatch(r"@?[\w:]+", target)
                signature += f", to: :{target}" if is_plain else ""
                made = replace(made, signature=signature, flags=made.flags | facts.ALIAS)
            if macro.name == "delegate" or (macro.name == "scope" and not _lambda(macro)):
                made = replace(made, parameters=_ANY_ARGUMENTS)
            found.definitions[draft.index] = made


def _holder(statement: Node) -> Node | None:
    """The class or module in whose body a statement stands."""
    body = statement.parent
    if body is None or body.type not in ("body_statement", "block_body"):
        return None
    around = body.parent
    if around is None or around.type in _TYPES:
        return around
    call = around.parent
    if call is None or call.type != "call" or around.child_by_field_name("parameters"):
        return None
    return _holder(call) if _text(call.child_by_field_name("method")) in _CLASS_BLOCKS else None


def _draft(
    node: Node, name: Node, properties: Properties | None = None, body: Node | None = None
) -> Draft:
    parts = {"name": [name], "body": [body]} if body is not None else {"name": [name]}
    draft = Draft(Match("function", node, parts, properties or {}, 0), _name(name), 0)
    draft.scope.start = name.start_byte  # the macro itself is called by the class
    return draft


def _accessor(name: Node, properties: Properties) -> Draft:
    return _draft(name, name, {"accessor": "both", "no_symbol": None, **properties})


def _lambda(scope: _Macro) -> Node | None:
    """`-> { … }`, or the block of `lambda { … }`."""
    written = scope.arguments[1]
    return written if written.type == "lambda" else written.child_by_field_name("block")


def _scope(scopes: ScopeTree, macro: _Macro) -> Draft:
    """It takes over the parameters and the body of its lambda."""
    body = _lambda(macro)
    if body is not None:
        scopes.drafts.pop(body.id, None)
        body = body.child_by_field_name("body") or body
    return _draft(macro.call, macro.arguments[0], {"static": None}, body)


def _delegator(macro: _Macro, name: Node) -> Draft:
    draft = _draft(name, name)
    draft.name = macro.prefix(_name(macro.option("to"))) + draft.name
    return draft


def _forwarded(lowerer: Lowerer, this: int, target: Node, name: Node) -> int:
    """The call of `size` on `items` that `delegate :size, to: :items` makes."""
    arena, written = lowerer.arena, _name(target)
    if target.type not in ("simple_symbol", "string"):
        receiver = lowerer.lower(target)
    elif written == "class":
        receiver = arena.type_of(this)
    elif written[:1].isupper():
        receiver = lowerer.names.path(segments(written), target.start_byte, ex.AS_TYPE)
    elif written.startswith("@"):
        receiver = arena.add(ex.Member(this, written, ex.AS_VALUE))
        lowerer.accesses.add(facts.READS, receiver, target)
    else:
        reader = arena.add(ex.Member(this, written, ex.AS_CALLEE))
        receiver = arena.add(ex.Call(reader, (), ex.MAYBE_CALL))
        lowerer.use(facts.CALLS, receiver, target, written)
    usage = ex.Usage(written, (0, -1))
    method = arena.add(ex.Member(receiver, _name(name), ex.AS_CALLEE, 0, usage))
    call = arena.add(ex.Call(method, (ex.UNKNOWN,), ex.CALL, (ex.SPREAD,)))
    lowerer.use(facts.CALLS, call, name, _name(name))
    return call
