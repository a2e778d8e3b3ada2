"""Make repository text safe to print: no escape sequence, line break or hidden reordering."""


def printable(text: str) -> str:
    """One line of text, with every character that is not plainly visible spelled as an escape."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)
