"""Lines of code that share one line of their file, as those of a notebook may.

Clean text holds no carriage return, so a lone one stands for such a break.
"""

import re

SOFT_BREAK = b"\r"
_SOFT = re.compile(rb"\r(?!\n)")
_ANY = re.compile(rb"\n|\r(?!\n)")


def unfolded(text: bytes) -> bytes:
    """With each line of code on a line of its own."""
    return _SOFT.sub(b"\n", text) if SOFT_BREAK in text else text


def file_lines(text: bytes) -> list[int]:
    """The file's line for each line of the unfolded text, by its number."""
    lines = [0, 1]
    for each in _ANY.findall(text):
        lines.append(lines[-1] + (each == b"\n"))
    return lines
