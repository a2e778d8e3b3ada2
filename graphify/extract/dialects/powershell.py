"""PowerShell: a script's own variables, and `$script:size`, whose prefix an edit drops."""

import re
from typing import Final

from tree_sitter import Node

from graphify.extract.binder import Binder
from graphify.extract.dialects.base import Dialect
from graphify.extract.matches import Match
from graphify.extract.scope_tree import ScopeTree
from graphify.extract.scopes import Binding, LexicalScope
from graphify.model import facts

_OUTER_SCOPE: Final = re.compile(rb"(?i)\$(?:script|global):")
_IN_PLACE: Final = re.compile(rb"(?i)(?:ForEach|Where)(?:-Object)?|[%?.]")
# PowerShell's own, a drive's such as `$env:PATH`, and the list of exports that prepare.py writes.
_NO_SYMBOL: Final = re.compile(
    r"\$(?:null|_|args|error|input|matches|lastexitcode|ofs|outputencoding|erroractionpreference"
    r"|(?:confirm|debug|information|progress|verbose|warning|whatif)preference"
    r"|psdefaultparametervalues|psnativecommand\w+|exported|.*:.*)"
)


class PowerShell(Dialect):
    def __init__(self) -> None:
        self._outer: dict[int, Node] = {}  # those like `$script:size` in a function, by `Node.id`
        self._globals: set[int] = set()  # those among them like `$global:size`

    def add_implied_definitions(self, scopes: ScopeTree) -> None:
        edited = scopes.source.edited
        for node in scopes.matches.names if _OUTER_SCOPE.search(edited.original) else ():
            start = edited.original_span(*node.byte_range)[0]
            if node.type == "variable" and (found := _OUTER_SCOPE.match(edited.original, start)):
                self._outer[node.id] = node
                if found[0].lower() == b"$global:":
                    self._globals.add(node.id)

    def bind_assignment(self, binder: Binder, match: Match, name: str, binding: Binding) -> bool:
        scopes = binder.scopes
        node = _variable_in(match.part("target"))
        if node is None or scopes.source.text(node) != name:
            return False
        functions = [s for s in scopes.scope_at(node.start_byte).ancestors() if s.draft]
        if functions and node.id in self._outer:
            binding.flags |= 0 if node.id in self._globals else facts.INTERNAL
            binder.bind_global(name, binding, match, node)
            return True
        blocks = [each for each in functions if each.draft and each.draft.kind == "lambda"]
        own = next((each for each in blocks if not _runs_in_place(each)), None)
        if own is None or len(blocks) < len(functions):
            return False
        # A script block at the top of a file has variables of its own, as a function has.
        binder.lowerer.accesses.exclude(node)
        binding.is_assignment = True
        binder.bind(own, name, binding)
        return True

    def finish_binding(self, binder: Binder) -> None:
        scopes = binder.scopes
        for node in self._outer.values():  # so that no local hides it
            if scopes.scope_at(node.start_byte).nearest(facts.FUNCTION) is not None:
                scopes.matches.by_node["expr"][node.id] = Match(
                    "member", node, {"name": [node]}, {}, 0
                )
        for key, bindings in scopes.file.members.items():
            if _NO_SYMBOL.fullmatch(key) or any(map(_is_parameter, bindings)):
                for each in bindings:
                    each.site = None

    def data_name(self, key: str) -> str:
        return key.removeprefix("$")


def _variable_in(target: Node | None) -> Node | None:
    """The grammar wraps it in a node for each level of precedence, and in any `[int]`."""
    while target is not None and target.type != "variable":
        target = target.named_children[-1] if target.named_child_count else None
    return target


def _runs_in_place(block: LexicalScope) -> bool:
    """The block of `ForEach-Object { … }` or `. { … }` runs in the scope around it."""
    node = block.draft.match.node if block.draft else None
    while node is not None and node.type not in ("command", "pipeline"):
        node = node.parent
    return node is not None and bool(_IN_PLACE.fullmatch(node.children[0].text or b""))


def _is_parameter(binding: Binding) -> bool:
    return binding.site is not None and binding.site[0].node.type == "script_parameter"


DIALECT = PowerShell
