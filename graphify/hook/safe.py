"""The one place where text from a repository or its index is made fit for the hook's reply.

The reply reaches the model with system authority, and the index may have come with a cloned
repository. So nothing from it is trusted, not even its types. What comes out of here is short,
and has no space, quote, angle bracket or invisible character; `*` stands for what was left out.
"""

from functools import cache

MAX_NAME = 48  # bytes of UTF-8, as are the others
MAX_PATH_PART = 64
MAX_WHOLE = 140

_KINDS = frozenset(
    "class constant constructor enum field function interface macro method module object property"
    " protocol struct trait type variable variant".split()
)
_ASCII_ALNUM = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0"  # letters to Unicode, invisible on a screen


def _is_plain(text: str, marks: str, limit: int) -> bool:
    fits = len(text) <= limit and len(text.encode("utf-8", "replace")) <= limit
    rest = text.strip(_ASCII_ALNUM + marks) if fits else ""  # quick, and most often all of it
    return fits and all((c.isalnum() and c not in _BLANK_LETTERS) or c in marks for c in rest)


def name(value: object) -> str:
    """A dotted name. Only its last three parts are kept."""
    if not isinstance(value, str):
        return "*"
    return ".".join(_name_part(part) for part in value.split(".")[-3:]) or "*"


def _name_part(part: str) -> str:
    if _is_plain(part, "_$@#~?!:=-", MAX_NAME):
        return part
    head = part[: MAX_NAME // 2]
    return f"{head}*" if part.isidentifier() and _is_plain(head, "_", MAX_NAME) else "*"


@cache  # each length of an answer asks again
def path(value: object) -> str:
    if not isinstance(value, str):
        return "*"
    parts = [_path_part(part) for part in value.split("/")[-20:]]
    cut = value.count("/") >= 20
    while len("/".join(parts).encode()) > MAX_WHOLE:
        del parts[0]
        cut = True
    return "**/" * cut + "/".join(parts)


def _path_part(part: str) -> str:
    if _is_plain(part, "._-+@$[]()", MAX_PATH_PART):
        return part
    _, dot, suffix = part.rpartition(".")
    return f"*.{suffix}" if dot and _is_plain(suffix, "", 6) else "*"


def community(value: object) -> str:
    """A community is named after up to three folders or files, perhaps with a number."""
    if not isinstance(value, str):
        return ""
    head, _, tail = value.rpartition(" ")
    parts = [part.strip() for part in (head if tail.isdigit() else value).split(",")[:3]]
    return ",".join(part for part in parts if part and _is_plain(part, "._-+@/", MAX_NAME // 2))


def kind(value: object) -> str:
    return value if isinstance(value, str) and value in _KINDS else "symbol"


def number(value: object) -> int:
    return value if isinstance(value, int) and 0 <= value < 10**10 else 0


def place(file: object, line: object) -> str:
    return f"{path(file)}:{number(line)}"


def argument(sanitised: str) -> str:
    """Sanitised text as one word of a shell command, which no program takes for an option."""
    word = f"./{sanitised}" if sanitised.startswith("-") else sanitised
    return word if all(c.isalnum() or c in "._-/:+@" for c in word) else f"'{word}'"
