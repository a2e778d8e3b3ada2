"""Review a change: make the graphs before and after it, and read the difference."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from graphify.ask.answers import Site
from graphify.ask.dispatch import Dispatch, Hop
from graphify.discover.git_files import outermost_absent
from graphify.model.graph import ACCESSES, DATA_KINDS, FUNCTION_KINDS, INHERITANCE, Symbol
from graphify.past.changes import Difference, compare
from graphify.past.replica import Workshop
from graphify.past.repository import Repository, Tree, differing
from graphify.pipeline.progress import Progress
from graphify.review.answers import UNRESOLVED, Dangling, Reading, Review
from graphify.review.dangling import find_dangling
from graphify.review.noted import notes_on
from graphify.review.reach import Reach
from graphify.review.structure import new_cycles, new_dependencies
from graphify.store.analysis import load_community_names
from graphify.store.files import incomplete
from graphify.store.rows import symbol_key
from graphify.system.errors import GraphifyError

_USES = ("calls", "references", *sorted(ACCESSES | INHERITANCE))
_MOST_READ = 8
_MOST_READ_FOR_ONE = 2  # places, for one changed symbol


def review(root: str, out: str, base: str, staged: bool, progress: Progress | None) -> Review:
    with Workshop(root, out, progress) as workshop:
        commit, head, tree = _ends(workshop.repository, base, staged)
        tree = workshop.working_tree() if tree is None else tree
        later = workshop.replica()
        later.move_to(tree)
        if not load_community_names(later.db):
            later.analyse()
        earlier = workshop.replica()
        if tree is not None or earlier.is_empty:  # otherwise the stored index is nearer to the base
            earlier.become(later)
        earlier.move_to(workshop.repository.tree(commit))
        difference = compare(earlier, later)
        notes = notes_on(workshop.root, out, difference)
        found = _read(difference, commit, head)
        unfetched = outermost_absent(workshop.root, workshop.repository.left_out)
        return replace(found, notes=notes, unread=found.unread + unfetched)


def _ends(repository: Repository, base: str, staged: bool) -> tuple[str, str, Tree | None]:
    """The base commit, and the name and the files of what is compared with it."""
    if ".." in base:
        if staged:
            raise GraphifyError(f"give a range ({base}) or ask for what is staged, not both")
        left, dots, right = base.partition("..." if "..." in base else "..")
        left, right = left or "HEAD", right or "HEAD"
        commit = repository.merge_base(left, right) if dots == "..." else repository.commit(left)
        head = repository.commit(right)
        return commit, head, repository.tree(head)
    if staged:
        return repository.commit(base or "HEAD"), "staged", repository.staged()
    if base:
        return repository.commit(base), "working tree", None
    return repository.merge_base(repository.default_branch(), "HEAD"), "working tree", None


def _read(difference: Difference, base: str, head: str) -> Review:
    reader = difference.after.reader
    dangling, possible = find_dangling(difference)
    edited = [
        change.after
        for change in difference.changes
        if change.after and not set(change.kinds) <= {"moved", "renamed"}
    ]
    touched = [change.after for change in difference.changes if change.after]
    touched += [each.source for each in dangling + possible if not each.is_prose]
    reach = Reach(difference.after, [symbol_key(id) for id in _ids(difference, touched)])
    tested, callers = reach.tested(), _callers(difference)
    return Review(
        base=base,
        head=head,
        paths=sorted(difference.paths),
        changes=difference.changes,
        dangling=dangling,
        possibly_dangling=possible,
        cycles=new_cycles(difference) if difference.paths else [],
        dependencies=list(new_dependencies(difference)) if difference.paths else [],
        callers=callers,
        tests=reach.test_files(),
        untested=[
            symbol
            for symbol in edited
            if symbol.kind in FUNCTION_KINDS and (key := symbol_key(symbol.id)) not in tested
            if reader.role(key) == "source"
        ],
        reading=_reading_list(difference, dangling + possible, callers),
        unread=_unread(difference),
    )


def _ids(difference: Difference, touched: list[Symbol]) -> Iterator[str]:
    """The touched symbols, and the users of what was removed: they may now run something else."""
    yield from (symbol.id for symbol in touched)
    reader = difference.before.reader
    dispatch = Dispatch(reader)
    for change in difference.changes:
        if change.after is None:
            for hop in dispatch.into(symbol_key(change.symbol.id), _USES):
                id = reader.symbol(hop.link.source).id
                if later := difference.new_ids.get(id, id):
                    yield later


def _callers(difference: Difference) -> list[Site]:
    """A new signature matters more than a new body, and a much used caller more than a leaf."""
    reader = difference.after.reader
    dispatch = Dispatch(reader)
    changed = {each.after.id for each in difference.changes if each.after}
    ranked: list[tuple[tuple[object, ...], Hop]] = []
    for change in difference.changes:
        is_resigned = "signature" in change.kinds
        if change.symbol.kind == "file" or not (is_resigned or "changed" in change.kinds):
            continue
        relations = (*_USES, "overrides") if is_resigned else _USES
        for hop in dispatch.into(symbol_key(change.symbol.id), relations):
            source = hop.link.source
            if hop.link.is_certain and reader.symbol(source).id not in changed:
                is_call = hop.link.relation in ("calls", "overrides", "reads")
                rank = (
                    reader.role(source) == "test",
                    not is_resigned,
                    not is_call,
                    not hop.is_direct,
                )
                ranked.append(((*rank, -reader.users(source), *hop.link[:4]), hop))
    firsts: dict[int, Hop] = {}
    for _, hop in sorted(ranked, key=lambda each: each[0]):
        firsts.setdefault(hop.link.source, hop)
    return [dispatch.site(hop) for hop in firsts.values()]


def _reading_list(
    difference: Difference, dangling: list[Dangling], callers: list[Site]
) -> list[Reading]:
    """Places that the diff does not show, spread over the changed symbols."""
    reader = difference.after.reader
    changed = {each.after.id: each for each in difference.changes if each.after}
    places = [
        (each.target, Reading(each.source, each.line, _reason(each)))
        for each in dangling
        if each.mention in ("", UNRESOLVED) and each.source.path == each.path
    ]
    for site in callers:
        if reader.role(symbol_key(site.source.id)) != "test":
            what = "value" if site.target.kind in DATA_KINDS else "code"
            what = "signature" if "signature" in changed[site.target.id].kinds else what
            reason = f"{site.relation} {site.target.qualified_name}, whose {what} changed"
            places.append((site.target, Reading(site.source, site.line, reason)))
    chosen: dict[str, Reading] = {}
    counts: Counter[str] = Counter()
    for target, reading in places:
        id = reading.symbol.id
        if id not in changed and id not in chosen and counts[target.id] < _MOST_READ_FOR_ONE:
            chosen[id] = reading
            counts[target.id] += 1
    return list(chosen.values())[:_MOST_READ]


def _reason(each: Dangling) -> str:
    verbs = {"override": "overrode", "unimplemented": "does not implement"}
    verb = "may use" if each.mention else verbs.get(each.cause, "still uses")
    return f"{verb} {each.name or each.target.qualified_name}"


def _unread(difference: Difference) -> list[str]:
    """The changed files that the graph holds only in part, or not at all."""
    before, after = (incomplete(side.db) for side in difference[:2])
    old, new = (side.replica.unread_files() for side in difference[:2])
    return sorted(after & difference.paths | after - before | differing(old, new))
