"""Parts of the regular expressions that repairs are made of. None of them backtracks far."""

import re
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from graphify.syntax.edits import Edited, Parse
from graphify.syntax.repairs import Pass, Repair, Rewrite, Step

# An unclosed comment or string runs to the end of its line or file, so that it is scanned once.
SLASH_COMMENT = rb"//.*|/\*(?s:.*?)(?:\*/|\Z)"
QUOTED = rb""""(?:\\.|[^"\\\n])*+"?|'(?:\\.|[^'\\\n])*+'?"""
TRIPLE_QUOTED = rb"""(?s:\"\"\".*?(?:\"\"\"|\Z)|'''.*?(?:'''|\Z))"""


def nested(brackets: bytes, depth: int = 5) -> bytes:
    """A pair of brackets such as `()`, with up to so many levels of them inside."""
    opener, closer = re.escape(brackets[:1]), re.escape(brackets[1:])
    inner = b"|" + nested(brackets, depth - 1) if depth else b""
    return b"%s(?:[^%s%s]++%s)*+%s" % (opener, opener, closer, inner, closer)


PARENTHESES, BRACKETS, BRACES = nested(b"()"), nested(b"[]"), nested(b"{}")


def blank(text: bytes) -> bytes:
    """Spaces in place of all but its line breaks."""
    return re.sub(rb"[^\n]", b" ", text)


def all_blanked(found: re.Match[bytes]) -> bytes:
    """A replacement: spaces in place of the whole match."""
    return blank(found[0])


def blanked(found: re.Match[bytes]) -> bytes:
    """A replacement: the match, with spaces in place of its first group."""
    start, end = (at - found.start() for at in found.span(1))
    return found[0][:start] + blank(found[1]) + found[0][end:]


def within(pattern: bytes, replacement: bytes) -> Callable[[re.Match[bytes]], bytes]:
    """A replacement: the match, with another substitution made inside it."""
    return lambda found: re.sub(pattern, replacement, found[0])


def outside(skipped: bytes, *repairs: Repair) -> tuple[Repair, ...]:
    """The same repairs, but they begin in nothing that `skipped` matches: strings and comments."""

    def confined(repair: Repair) -> Repair:
        def replacement(found: re.Match[bytes]) -> bytes:
            if found["skipped"] is not None:
                return found[0]
            given = repair.replacement
            return given(found) if callable(given) else found.expand(given)

        pattern = b"%s|(?P<skipped>%s)" % (repair.pattern, skipped)
        return replace(repair, pattern=pattern, replacement=replacement)

    return tuple(map(confined, repairs))


def deletions(*rewrites: Rewrite[bytes], skipped: bytes = rb"(?!)") -> Pass[bytes]:
    """Delete, in one scan, what the rules match. They are patterns; `skipped` is as above."""

    def run(steps: Sequence[Step[bytes]], text: Edited, parse: Parse) -> Edited:
        pattern = b"|".join([b"(?P<skipped>%s)" % skipped, *(each.rule for each in steps)])
        return text.sub(pattern, lambda found: found["skipped"] or b"")

    return Pass(run, rewrites)
