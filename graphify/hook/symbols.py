"""What the graph knows about a name that grep cannot show: which is which, and who calls each."""

from graphify.hook import lookup, safe
from graphify.hook.lookup import Definition
from graphify.hook.project import Project
from graphify.hook.scope import Scope
from graphify.hook.topic import Topic, counted
from graphify.store import spellings

# How many definitions, and callers of each, a telling shows. Each is tried until one fits.
LENGTHS = ((6, 12), (6, 8), (5, 6), (5, 4), (4, 3), (3, 3), (4, 2), (3, 2), (3, 1), (2, 1), (1, 1))
MAX_DEFINITIONS = LENGTHS[0][0]


def about_symbol(project: Project, scope: Scope, dotted: str, ignore_case: bool) -> Topic | None:
    *owners, name = dotted.split(".")
    name = lookup.as_spelled(project.db, name, ignore_case)
    first, found = lookup.definitions(project.db, scope, name, owners, MAX_DEFINITIONS)
    shown = [
        _Description(project, scope, each)
        for each in first
        if project.is_unchanged(each.path, each.size, each.mtime_ns)
    ]
    if not shown:
        return None
    everywhere = lookup.count_definitions(project.db, name)
    heading = f"`{safe.name(name)}`: {counted(everywhere, 'definition')}"
    if found < everywhere:
        heading += f", {found} relevant to this search"
    unresolved = lookup.count_unresolved(project.db, name)
    doubts = f"{counted(unresolved, 'call')} of that name unresolved"
    unparsed = _unparsed(project, name, [each.definition for each in shown])
    heading += f"; {doubts}{_warning(unparsed)}"
    tellings = [[heading, *_lines(shown, found, *length)] for length in (*LENGTHS, (1, 0))]
    fact = "\n".join([safe.name(name), doubts, *(e.fact for e in shown)])
    fact += "".join(f"\n{path!r}" for path, _ in unparsed)
    return Topic(fact, tellings, _command(project, shown[0].definition, name))


def _unparsed(project: Project, name: str, shown: list[Definition]) -> list[tuple[str, int]]:
    """The paths and lines where a use of the name may have been lost."""
    families = {each.family for each in shown}
    places = (spellings.places_of(project.db, name, family) for family in families)
    return sorted((path, line) for each in places for path, line, _ in each)


def _warning(unparsed: list[tuple[str, int]]) -> str:
    if not unparsed:
        return ""
    path, line = unparsed[0]
    where = safe.place(path, line) if line else safe.path(path)
    more = f" +{len(unparsed) - 1}" * (len(unparsed) > 1)
    return f"; may be incomplete: also spelled at {where}{more} (parsed in part or skipped)"


class _Description:
    """One definition, its callers, and counts of its other edges."""

    def __init__(self, project: Project, scope: Scope, definition: Definition) -> None:
        self.definition = definition
        self.callers: list[tuple[str, str, int]] = []  # name, path and line
        self.calls = self.elsewhere = self.changed = 0
        self._read_callers(project, scope)
        self.notes = [*self._overridden(project), *self._other_edges(project)]
        if noted := project.count_notes(definition.keys):
            self.notes.append(f"has {counted(noted, 'note')} (see explain)")
        # Lines that have merely moved do not make an answer new.
        who = [caller[:2] for caller in self.callers]
        self.fact = repr((definition.qualified_name, definition.path, who, self.calls, self.notes))

    def _read_callers(self, project: Project, scope: Scope) -> None:
        rows = lookup.callers(project.db, scope, self.definition)
        for in_scope, calls, path, size, mtime_ns, caller, kind, line in rows:
            if not in_scope:
                self.elsewhere += calls
            elif not project.is_unchanged(path, size, mtime_ns):
                self.changed += calls
            else:
                self.calls += calls
                self.callers.append(("" if kind == "file" else caller, path, line))

    def _overridden(self, project: Project) -> list[str]:
        """A call points at the declaration that it names, and may arrive here from there."""
        bases = lookup.overridden(project.db, self.definition)
        if not bases:
            return []
        calls = sum(count for _, count in bases)
        through = f" ({counted(calls, 'call')} may arrive through its bases)" if calls else ""
        return [f"overrides `{safe.name(bases[0][0])}`{through}"]

    def _other_edges(self, project: Project) -> list[str]:
        nouns = "possible call", "override", "subtype", "other reference"
        counts = zip(lookup.count_other_edges(project.db, self.definition), nouns, strict=True)
        return [counted(count, noun) for count, noun in counts if count]

    def line(self, most: int) -> str:
        each = self.definition
        parts = [self._calls(most)] if self.calls else []
        if self.elsewhere:
            parts.append(f"{counted(self.elsewhere, 'call')} outside the searched files")
        if self.changed:
            parts.append(f"{counted(self.changed, 'call')} in files changed since indexing")
        told = "; ".join([*(parts or ["no resolved calls"]), *self.notes])
        name, place = safe.name(each.qualified_name), safe.place(each.path, each.line)
        return f"- {safe.kind(each.kind)} `{name}` {place}: {told}"

    def _calls(self, most: int) -> str:
        sites, last_path = [], self.definition.path
        for name, path, line in self.callers[:most]:
            place = f"L{safe.number(line)}" if path == last_path else safe.place(path, line)
            sites.append(f"`{safe.name(name)}` {place}" if name else f"top level {place}")
            last_path = path
        if sites and len(self.callers) > most:
            sites.append(f"+{counted(len(self.callers) - most, 'caller')}")
        return counted(self.calls, "call") + (f" from {', '.join(sites)}" if sites else "")


def _lines(shown: list[_Description], total: int, definitions: int, callers: int) -> list[str]:
    lines = [each.line(callers) for each in shown[:definitions]]
    return lines + [f"- {total - len(lines)} more not shown"] * (total > len(lines))


def _command(project: Project, first: Definition, name: str) -> str:
    """Ask about the first definition, by the shortest name that is its alone."""
    qualified_name = str(first.qualified_name)
    target = safe.name(qualified_name)
    if lookup.count_definitions(project.db, name, target) != 1:
        target = safe.place(first.path, first.line)
    return f"callers {safe.argument(safe.name(name) if '*' in target else target)}"
