"""Solve value flow, where an update has changed a constraint, and write the edges that it gives."""

from collections.abc import Collection

from graphify.languages.registry import policy_of
from graphify.model import flow
from graphify.resolve import solve, solved
from graphify.store import flows
from graphify.store.database import Index


class FlowUpdate:
    """Tell it of each file that is resolved or gone, and then call `finish`."""

    def __init__(self, db: Index) -> None:
        self._db = db
        self._unsolved: set[str] = set()  # families
        self._moved: set[int] = set()  # the files whose rows are to be written anew

    def resolved(self, file: int, constraints: bytes, places: bytes) -> None:
        self._moved.add(file)
        self._unsolved |= flows.replace(self._db, file, constraints, places)

    def removed(self, files: Collection[int]) -> None:
        for file in files:
            self._unsolved |= flows.replace(self._db, file, b"", b"")

    def finish(self) -> None:
        db = self._db
        for family in sorted(self._unsolved):
            self._solve(family)
        for file in sorted(self._moved):
            if (stored := flows.placed(db, file)) is not None:
                path, places, answers = stored
                found = solved(path, flow.decode_places(places), flow.decode_answers(answers))
                flows.write_rows(db, file, *found)

    def _solve(self, family: str) -> None:
        stored = flows.of_family(self._db, family)
        constraints = {each.path: flow.decode_constraints(each.constraints) for each in stored}
        answers = solve(constraints, policy_of(family))
        for each in stored:
            if (encoded := flow.encode(answers[each.path])) != each.answers:
                flows.save_answers(self._db, each.file, encoded)
                if each.file not in self._moved:
                    flows.delete_rows(self._db, each.file)
                    self._moved.add(each.file)
