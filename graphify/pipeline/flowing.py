"""Solve value flow where an update has changed a constraint, and write the edges that it gives."""

from graphify.languages.registry import policy_of
from graphify.model import flow
from graphify.resolve import components, solve, solved
from graphify.store import flows
from graphify.store.database import Index
from graphify.store.flows import Stored
from graphify.store.rows import Rows


class FlowUpdate:
    """Tell it of each file that is resolved or gone, and then call `finish`."""

    def __init__(self, db: Index) -> None:
        self._db = db
        self._unsolved: dict[str, set[str]] = {}  # paths, by family
        self._unwritten: set[int] = set()  # the files that have no rows from flow now

    def resolved(self, rows: Rows) -> None:
        self._unwritten.add(rows.file)
        self._note(flows.replace(self._db, rows.file, rows.flow))

    def removed(self, file: int) -> None:
        self._note(flows.replace(self._db, file, None))

    def _note(self, changed: list[tuple[str, list[str]]]) -> None:
        for family, paths in changed:
            self._unsolved.setdefault(family, set()).update(paths)

    def finish(self) -> set[int]:
        """Returns the files that were resolved, or whose rows from flow are new."""
        db = self._db
        for family, paths in sorted(self._unsolved.items()):
            for component in components(flows.neighbours(db, family), paths):
                self._solve(family, flows.stored(db, component))
        for file in sorted(self._unwritten):
            if (stored := flows.placed(db, file)) is not None:
                path, places, answers = stored
                found = solved(path, flow.decode_places(places), flow.decode_answers(answers))
                flows.write_rows(db, file, *found)
        return self._unwritten

    def _solve(self, family: str, files: list[Stored]) -> None:
        constraints = {each.path: flow.decode_constraints(each.constraints) for each in files}
        answers = solve(constraints, policy_of(family))
        for each in files:
            if (encoded := flow.encode(answers[each.path])) != each.answers:
                flows.save_answers(self._db, each.file, encoded)
                if each.file not in self._unwritten:
                    flows.delete_rows(self._db, each.file)
                    self._unwritten.add(each.file)
