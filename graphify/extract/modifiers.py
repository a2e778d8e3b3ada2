"""Give each declared name the modifiers that are written around it.

A `@modifier` marks a stretch of source, so one pattern serves every form of declaration, and a
label such as C++'s `private:` needs no other mechanism.
"""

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


class Modifiers:
    def __init__(self, scopes: ScopeTree) -> None:
        self._by_name: dict[tuple[LexicalScope, str], Match] = {}
        by_span: dict[tuple[int, int], list[Match]] = {}
        labels: dict[int, list[Match]] = {}  # by the end of the node that holds them
        for match in sorted(scopes.matches.listed["modifier"], key=lambda each: each.pattern):
            if name := scopes.source.name_in(match):
                self._by_name[scopes.scope_at(match.node.start_byte), name] = match
            elif (within := match.part("within")) is not None:
                labels.setdefault(within.end_byte, []).append(match)
            else:
                by_span.setdefault(match.node.byte_range, []).append(match)
        for end, matches in labels.items():
            starts = sorted({each.node.start_byte for each in matches})
            ends = dict(zip(starts, [*starts[1:], end], strict=True))
            for each in matches:
                start = each.node.start_byte
                by_span.setdefault((start, ends[start]), []).append(each)
        self._matches = {Region(*span): matches for span, matches in by_span.items()}
        nesting = Nesting(Region(0, scopes.file.end), self._matches)
        self._region_at, self._outer = nesting.at, dict(nesting.with_parents)

    def of(self, position: int, holder: LexicalScope, name: str = "") -> int:
        """The flags of a name that a scope declares. Those of the scope itself are left out."""
        region, applying = self._region_at(position), list[Match]()
        while region in self._outer and (holder.draft is None or region.start > holder.start):
            applying[:0] = self._matches[region]
            region = self._outer[region]
        if self._by_name and (named := self._by_name.get((holder, name))) is not None:
            applying.append(named)
        flags = 0
        for match in applying:
            flags = _amended(flags, match)
        return flags


def _amended(flags: int, match: Match) -> int:
    if visibility := match.properties.get("visibility"):
        flags = flags & ~m.VISIBILITY | _VISIBILITIES[visibility]
    for name in match.properties:
        flag = FLAGS.get(name, 0)
        flags = flags & ~m.PASSING | flag if flag & m.PASSING else flags | flag
    return flags
