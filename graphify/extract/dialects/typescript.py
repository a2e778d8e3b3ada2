"""TypeScript: a field must be declared, and a declaration may be global."""

import re
from typing import Final

from graphify.extract.binder import Binder
from graphify.extract.dialects.angular_components import read_components
from graphify.extract.dialects.javascript import JavaScript
from graphify.extract.matches import Match, Matches
from graphify.languages.javascript.ambient import GLOBAL, GLOBAL_IF_AMBIENT
from graphify.model import facts

_PLAIN_TABLE: Final = re.compile(rb":\s*Record<string,\s*(?:string|number|boolean)>")


class TypeScript(JavaScript):
    def rewrite_matches(self, matches: Matches) -> None:
        """`this.name = "Burnt"` sets a field that is declared elsewhere, perhaps by a library."""
        super().rewrite_matches(matches)
        for match in matches.listed["field"]:
            if "owner" not in match.parts:
                match.properties = {**match.properties, "no_symbol": None}
        for match in matches.listed["binding"]:
            if _is_plain_table(match):
                match.parts = {part: x for part, x in match.parts.items() if part != "type"}

    def finish_binding(self, binder: Binder) -> None:
        super().finish_binding(binder)
        _register_globals(binder)
        read_components(binder)


def _is_plain_table(binding: Match) -> bool:
    """`const LABELS: Record<string, string> = { ok: "OK" }`: the type would only hide the keys."""
    type, value = binding.part("type"), binding.part("value")
    if type is None or value is None or value.type != "object" or not value.named_child_count:
        return False
    return bool(_PLAIN_TABLE.fullmatch(type.text or b""))


def _register_globals(binder: Binder) -> None:
    """Let other files find what `declare global { … }` holds, or a file that is no module."""
    scopes, listed = binder.scopes, binder.scopes.matches.listed
    is_script = not (binder.exports or listed["import"] or scopes.file.glob_imports)
    windows = [
        each
        for each in scopes.definitions
        if each.kind == "interface" and each.name == "Window"
        if is_script or each.flags & facts.EVERYWHERE
    ]
    holders = [(scopes.file, 0)] + [(each.scope, each.flags) for each in windows]
    for scope, flags in holders:
        for name, bindings in scope.members.items():
            for each in bindings:
                if (each.flags | flags) & facts.EVERYWHERE:
                    binder.export_binding(GLOBAL + name, each)
                elif is_script:
                    binder.export_binding(GLOBAL_IF_AMBIENT + name, each)


DIALECT = TypeScript
