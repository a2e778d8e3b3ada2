"""Estimate, on the high side, what a text costs the model. A tokeniser would take too long."""


def _shape(char: str) -> str:
    if char.isalpha():
        return "a" if char.islower() else "A"
    return " " if char.isspace() else "0" if char.isdigit() else "."


_SHAPES = "".join(_shape(chr(code)) for code in range(128)).encode() + b"." * 128


def count_tokens(text: str) -> int:
    """One for each mark, byte beyond ASCII and line, pair of digits, and five letters of a word."""
    shape = text.encode().translate(_SHAPES).replace(b"AA", b".").replace(b"A", b" a")
    marks = shape.replace(b"00", b".").replace(b"0", b".")
    words = marks.replace(b".", b" ").split()
    return marks.count(b".") + text.count("\n") + sum((len(word) + 4) // 5 for word in words)
