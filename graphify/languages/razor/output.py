"""Turn a text into code from left to right. What is not kept leaves only its line breaks."""

from graphify.syntax.edits import Edit


class Output:
    def __init__(self, source: bytes) -> None:
        self._source = source
        self._edits: list[Edit] = []
        self._kept = 0  # where the last stretch that was kept ends
        self._reached = 0
        self._pieces: list[bytes] = []  # what takes the place of the text between those two

    def write(self, text: bytes, at: int) -> None:
        """Add code with no line break, on the line of a position."""
        if at > self._reached:
            self._pieces.append(b"\n" * self._source.count(b"\n", self._reached, at))
            self._reached = at
        self._pieces.append(text)

    def keep(self, start: int, end: int) -> None:
        if start < end:
            self._close_gap(start)
            self._kept = self._reached = end

    def finish(self) -> list[Edit]:
        self._close_gap(len(self._source))
        return self._edits

    def _close_gap(self, end: int) -> None:
        self.write(b"", end)
        self._edits.append((self._kept, end, b"".join(self._pieces)))
        self._pieces = []
