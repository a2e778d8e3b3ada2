"""The one error that reaches a user as a message instead of a traceback."""


class GraphifyError(Exception):
    """Something that the user can mend. The message is one line, naming the file and the cause."""

    exit_code = 1
