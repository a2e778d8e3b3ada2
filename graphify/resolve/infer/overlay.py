"""The hooks through which frameworks add to inference. `resolve/frameworks/` implements them.

Each is asked only for a file that `has_frameworks`, and None leaves the answer as it is.
"""

from typing import TYPE_CHECKING

from graphify.model import expressions as ex
from graphify.resolve.db.views import Definition, File
from graphify.resolve.types.calls import Callee
from graphify.resolve.types.values import Value

if TYPE_CHECKING:
    from graphify.resolve.infer.context import Context


class Overlay:
    def name(self, cx: "Context", file: File, name: ex.Name) -> Value | None:
        """A bare name that nothing declares."""
        return None

    def member(
        self, cx: "Context", owner: Value, name: str, want: int, file: File, found: Value | None
    ) -> Value | None:
        return None

    def result(self, cx: "Context", callee: Callee, file: File, call: ex.Call) -> Value | None:
        return None

    def parameter(self, cx: "Context", function: Definition, position: int) -> Value | None:
        """One that has no declared type."""
        return None

    def generates_data(self, cx: "Context", file: File) -> bool:
        """May a read or write reach a symbol of another name than is written?"""
        return False
