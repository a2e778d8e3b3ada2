"""Time the stages of a build, and tell whoever is watching."""

import time
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Progress = Callable[[str, int, int], None]  # the stage, and how many of its files are done, of all

_Item = TypeVar("_Item")


class Stages:
    def __init__(self, progress: Progress | None) -> None:
        self.timings: dict[str, float] = {}
        self._progress = progress
        self._current = ""
        self._since = 0.0

    def start(self, stage: str, total: int = 0) -> None:
        self.stop()
        self._current, self._since = stage, time.perf_counter()
        if self._progress:
            self._progress(stage, 0, total)

    def stop(self) -> None:
        if stage := self._current:
            self.timings[stage] = self.timings.get(stage, 0) + time.perf_counter() - self._since
            self._current = ""

    def track(self, stage: str, items: Iterable[_Item], total: int) -> Iterator[_Item]:
        self.start(stage, total)
        for done, item in enumerate(items, 1):
            yield item
            if self._progress:
                self._progress(stage, done, total)
