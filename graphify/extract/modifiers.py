"""Give each declared name the modifiers that are written around it.

A `@modifier` marks a stretch of source, so one pattern serves every form of declaration, and a
label such as C++'s `private:` needs no other mechanism.
"""

from itertools import pairwise
from typing import Final

from graphify.extract.matches import Match
from graphify.extract.scope_tree import ScopeTree
from graphify.extract.scopes import LexicalScope, Nesting, Region
from graphify.model import modifiers as m

FLAGS: Final = {
    "chained": m.CHAINED,
    "has_friends": m.HAS_FRIENDS,
    "incomplete": m.INCOMPLETE,
    "keyword_only": m.KEYWORD_ONLY,
    "must_override": m.MUST_OVERRIDE,
    "override": m.OVERRIDE,
    "positional_only": m.POSITIONAL_ONLY,
    "private_constructor": m.PRIVATE_CONSTRUCTOR,
    "private_setter": m.PRIVATE_SETTER,
}
_VISIBILITIES: Final = {
    "public": 0,
    "private": m.IN_TYPE,
    "protected": m.IN_SUBTYPES,
    "file": m.IN_FILE,
    "package": m.IN_PACKAGE,
    "parent": m.IN_PARENT,
    "project": m.IN_PROJECT,
    "protected package": m.IN_SUBTYPES | m.IN_PACKAGE,
    "protected project": m.IN_SUBTYPES | m.IN_PROJECT,
}


_Effect = tuple[int, int]  # the flags that it sets, and those of outer modifiers that it cancels


class Modifiers:
    def __init__(self, scopes: ScopeTree) -> None:
        self._by_name: dict[tuple[LexicalScope, str], _Effect] = {}
        by_pattern: dict[int, _Effect] = {}
        by_span: dict[tuple[int, int], _Effect] = {}
        labels: dict[int, dict[int, _Effect]] = {}  # by the end of their node, and by their start
        for match in sorted(scopes.matches.listed["modifier"], key=lambda each: each.pattern):
            effect = by_pattern.get(match.pattern) or by_pattern.setdefault(
                match.pattern, _of(match)
            )
            start, end = span = match.node.byte_range
            if "name" in match.parts:
                self._by_name[scopes.scope_at(start), scopes.source.name_in(match)] = effect
            elif "within" in match.parts:
                labels.setdefault(match.parts["within"][0].end_byte, {})[start] = effect
            else:
                by_span[span] = _joined(effect, by_span[span]) if span in by_span else effect
        for end, effects in labels.items():
            for start, following in pairwise([*sorted(effects), end]):
                by_span[start, following] = effects[start]
        self._effects = {Region(*span): effect for span, effect in by_span.items()}
        nesting = Nesting(Region(0, scopes.file.end), self._effects)
        self._region_at, self._outer = nesting.at, dict(nesting.with_parents)

    def of(self, position: int, holder: LexicalScope, name: str = "") -> int:
        """The flags of a name that a scope declares. Those of the scope itself are left out."""
        region, effect = self._region_at(position), self._by_name.get((holder, name), (0, 0))
        while region in self._outer and (holder.draft is None or region.start > holder.start):
            effect = _joined(effect, self._effects[region])
            region = self._outer[region]
        return effect[0]


def _of(match: Match) -> _Effect:
    flags = sum(FLAGS.get(name, 0) for name in match.properties)
    cancelled = m.PASSING if flags & m.PASSING else 0
    if visibility := match.properties.get("visibility"):
        return flags | _VISIBILITIES[visibility], cancelled | m.VISIBILITY
    return flags, cancelled


def _joined(inner: _Effect, outer: _Effect) -> _Effect:
    return inner[0] | outer[0] & ~inner[1], inner[1] | outer[1]
