"""The one error that reaches a user as a message instead of a traceback."""


class GraphifyError(Exception):
    """Something that the user can mend. The message is one line, naming the file and the cause."""

    exit_code = 1


class Unwritable(GraphifyError):
    """The output folder cannot, or must not, be written. Questions can still be answered."""
