"""What the graph knows about a name that grep cannot show: which is which, and who uses each."""

import sqlite3

from graphify.hook import lookup, safe
from graphify.hook.lookup import Definition
from graphify.hook.project import Project
from graphify.hook.scope import Scope
from graphify.hook.topic import Topic, counted
from graphify.store import mentions, spellings, words

# How many definitions, and users of each, a telling shows. Each is tried until one fits.
LENGTHS = ((6, 12), (6, 8), (5, 6), (5, 4), (4, 3), (3, 3), (4, 2), (3, 2), (3, 1), (2, 1), (1, 1))
MAX_DEFINITIONS = LENGTHS[0][0]
MAX_SPELLED = 1000  # lines; to tell the mentions among more would take too long

_ACCESSED = "field", "property", "constant", "variable", "variant"
# For each relation, what a site and a symbol with such sites are called. Writes say most of data.
_NOUNS = {"calls": ("call", "caller"), "writes": ("write", "writer"), "reads": ("read", "reader")}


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
    doubts = f"{_unresolved(project, name, shown[0])}; {_mentions(project, name)}"
    unparsed = _unparsed(project, name, [each.definition for each in shown])
    heading += f"; {doubts}{_warning(unparsed)}"
    tellings = [[heading, *_lines(shown, found, *length)] for length in (*LENGTHS, (1, 0))]
    fact = "\n".join([safe.name(name), doubts, *(e.fact for e in shown)])
    fact += "".join(f"\n{path!r}" for path, _ in unparsed)
    return Topic(fact, tellings, _command(project, shown[0].definition, name))


def _unresolved(project: Project, name: str, first: "_Description") -> str:
    calls, accesses = lookup.count_unresolved(project.db, name)
    counts = {"call": calls, "access": accesses}
    told = " and ".join(counted(count, noun) for noun, count in counts.items() if count)
    return f"{told or counted(0, first.noun)} of that name unresolved"


def _mentions(project: Project, name: str) -> str:
    if not (spelling := words.spelling_of(name)):
        return "mentions not searched"
    try:
        files = mentions.spelled(project.db, spelling, MAX_SPELLED)
    except sqlite3.DataError:  # a huge file's row is longer than the hook will load
        return "mentions not counted"
    if sum(len(each.lines) for each in files) >= MAX_SPELLED:
        return f"mentions among {MAX_SPELLED}+ lines that spell it"
    return counted(mentions.count_among(project.db, spelling, files), "mention")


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
    """One definition, who calls, reads or writes it, and counts of its other uses."""

    def __init__(self, project: Project, scope: Scope, definition: Definition) -> None:
        self.definition = definition
        self.noun = "use" if definition.kind in _ACCESSED else "call"
        # By relation. A user is a name, a path and a line.
        self.users: dict[str, list[tuple[str, str, int]]] = {relation: [] for relation in _NOUNS}
        self.counts = dict.fromkeys(_NOUNS, 0)
        self.elsewhere = self.changed = 0
        self._read_users(project, scope)
        self.notes = [*self._overridden(project), *self._other_uses(project)]
        if noted := project.count_notes(definition.keys):
            self.notes.append(f"has {counted(noted, 'note')} (see explain)")
        # Lines that have merely moved do not make an answer new.
        who = [user[:2] for users in self.users.values() for user in users]
        self.fact = repr((definition.qualified_name, definition.path, who, self.counts, self.notes))

    def _read_users(self, project: Project, scope: Scope) -> None:
        rows = lookup.users(project.db, scope, self.definition)
        for relation, in_scope, sites, path, size, mtime_ns, user, kind, line in rows:
            if not in_scope:
                self.elsewhere += sites
            elif not project.is_unchanged(path, size, mtime_ns):
                self.changed += sites
            else:
                self.counts[relation] += sites
                self.users[relation].append(("" if kind == "file" else user, path, line))

    def _overridden(self, project: Project) -> list[str]:
        """A use points at the declaration that it names, and may arrive here from there."""
        bases = lookup.overridden(project.db, self.definition)
        if not bases:
            return []
        uses = sum(count for _, count in bases)
        through = f" ({counted(uses, self.noun)} may arrive through its bases)" if uses else ""
        return [f"overrides `{safe.name(bases[0][0])}`{through}"]

    def _other_uses(self, project: Project) -> list[str]:
        nouns = f"possible {self.noun}", "override", "subtype", "other reference", "import"
        counts = zip(lookup.count_other_uses(project.db, self.definition), nouns, strict=True)
        return [counted(count, noun) for count, noun in counts if count]

    def line(self, most: int) -> str:
        each = self.definition
        relations = [relation for relation, count in self.counts.items() if count]
        parts = [self._sites(relation, -(-most // len(relations))) for relation in relations]
        if self.elsewhere:
            parts.append(f"{counted(self.elsewhere, self.noun)} outside the searched files")
        if self.changed:
            parts.append(f"{counted(self.changed, self.noun)} in files changed since indexing")
        nothing = "no resolved calls" if self.noun == "call" else "no resolved reads or writes"
        told = "; ".join([*(parts or [nothing]), *self.notes])
        name, place = safe.name(each.qualified_name), safe.place(each.path, each.line)
        return f"- {safe.kind(each.kind)} `{name}` {place}: {told}"

    def _sites(self, relation: str, most: int) -> str:
        users, (site, user) = self.users[relation], _NOUNS[relation]
        # `L12` is in the file named last, which after another list may not be the definition's.
        is_first = relation == next(each for each, count in self.counts.items() if count)
        sites, last_path = [], self.definition.path if is_first else None
        for name, path, line in users[:most]:
            place = f"L{safe.number(line)}" if path == last_path else safe.place(path, line)
            sites.append(f"`{safe.name(name)}` {place}" if name else f"top level {place}")
            last_path = path
        if sites and len(users) > most:
            sites.append(f"+{counted(len(users) - most, user)}")
        return counted(self.counts[relation], site) + (f" from {', '.join(sites)}" if sites else "")


def _lines(shown: list[_Description], total: int, definitions: int, callers: int) -> list[str]:
    lines = [each.line(callers) for each in shown[:definitions]]
    return lines + [f"- {total - len(lines)} more not shown"] * (total > len(lines))


def _command(project: Project, first: Definition, name: str) -> str:
    """Ask about the first definition, by the shortest name that is its alone."""
    qualified_name = str(first.qualified_name)
    target = safe.name(qualified_name)
    if lookup.count_definitions(project.db, name, target) != 1:
        target = safe.place(first.path, first.line)
    return f"uses {safe.argument(safe.name(name) if '*' in target else target)}"
