"""PowerShell: a script's own variables, and `$script:size`, whose prefix an edit drops."""

import re
from typing import Final

from tree_sitter import Node

from graphify.extract.binder import Binder
from graphify.extract.dialects.base import Dialect
from graphify.extract.matches import Match
from graphify.extract.scope_tree import ScopeTree
from graphify.extract.scopes import Binding
from graphify.model import facts

_OUTER_SCOPE: Final = re.compile(rb"(?i)\$(?:script|global):")
# PowerShell's own, a drive's such as `$env:PATH`, and the list of exports that prepare.py writes.
_NO_SYMBOL: Final = re.compile(
    r"\$(?:null|_|args|error|input|matches|lastexitcode|ofs|outputencoding|erroractionpreference"
    r"|(?:confirm|debug|information|progress|verbose|warning|whatif)preference"
    r"|psdefaultparametervalues|psnativecommand\w+|exported|.*:.*)"
)


class PowerShell(Dialect):
    def __init__(self) -> None:
        self._outer: dict[int, Node] = {}  # those like `$script:size` in a function, by `Node.id`

    def add_implied_definitions(self, scopes: ScopeTree) -> None:
        edited = scopes.source.edited
        for node in scopes.matches.names if _OUTER_SCOPE.search(edited.original) else ():
            start = edited.original_span(*node.byte_range)[0]
            if node.type == "variable" and _OUTER_SCOPE.match(edited.original, start):
                self._outer[node.id] = node

    def bind_assignment(self, binder: Binder, match: Match, name: str, binding: Binding) -> bool:
        scopes = binder.scopes
        node = _variable_in(match.part("target"))
        if node is None or node.id not in self._outer or scopes.source.text(node) != name:
            return False
        if scopes.scope_at(node.start_byte).nearest(facts.FUNCTION) is None:
            return False
        binder.bind_global(name, binding, match, node)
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


def _is_parameter(binding: Binding) -> bool:
    return binding.site is not None and binding.site[0].node.type == "script_parameter"


DIALECT = PowerShell
