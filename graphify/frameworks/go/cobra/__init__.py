"""cobra."""

from graphify.model.framework import Framework

FRAMEWORK = Framework(
    name="cobra",
    signs=(b"spf13/cobra",),
    indexed_calls=("AddCommand", "SetArgs"),
    understands="`Execute` calls the `Run` functions and hooks of its command and of those added to"
    " it, or of the one that `SetArgs` picks; they are entry points",
    limits="a `Run` that is assigned after the literal; commands that come from a list or a"
    " parameter",
)
