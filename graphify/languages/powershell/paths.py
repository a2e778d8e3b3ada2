"""Work out the paths that a PowerShell script computes from its own location."""

import re
from itertools import takewhile

# Specifiers that stand for a file beside the importer.
MANIFEST = "<manifest>"  # a module's manifest
TESTED = "<tested>"  # the script that a Pester file is named after

_SELF = "./<self>"
_DEEPEST = 8
_MOST_STEPS = 200
_STRING = r"""'[^'\n]*'|"(?:\$\((?:[^()\n]|\([^()\n]*\))*\)|[^"\n])*\""""
_TOKEN = rf"""{_STRING}|[$@]?\(|[),+]|(?:\$\{{\w+\}}|[^\s'"(),+`])+"""
_VARIABLE = r"(?i)\$\((?:[^()]|\([^()]*\))*\)|\$\{\w+\}|\$MyInvocation[\w.]*|\$\w+"
_ASSIGNMENT = r"(?m)(?:^|[{;])[ \t]*(?:\[\w+\][ \t]*)?\$(\w+)[ \t]*=[ \t]*([^\n;#]+)"
_OWN_PATH = r"(?i)pscommandpath|myinvocation\.mycommand\.(?:path|definition|source)"
_OWN_FOLDER = r"(?i)here|\w*(?:script|module)_?(?:dir|path|root)\w*"
_FOR_TESTED = r"(?i)replace\W+Tests\b"
_NAMES_PATH = ("-path", "-literalpath", "-name")
_NAMES_OTHER = ("-ea", "-erroraction", "-exclude", "-filter", "-include", "-scope")

Word = str | list["Word"]  # a token, or what stands in parentheses


class Paths:
    """Paths are relative to the script's folder. None is one that cannot be known."""

    def __init__(self, source: str) -> None:
        self._assigned: dict[str, set[str]] = {}
        self._steps = 0
        for name, value in re.findall(_ASSIGNMENT, source):
            self._assigned.setdefault(name.lower(), set()).add(value.strip())

    def arguments(self, text: str) -> list[str | None]:
        """A command's first argument, which may be a list."""
        self._steps = 0
        if re.search(_FOR_TESTED, text):
            return [TESTED]
        words = _positional(_grouped(text))
        count = 1 + 2 * len(list(takewhile(lambda each: each == ",", words[1::2])))
        paths = [self._word(each, 0) for each in words[:count:2]]
        return [TESTED if path and path.endswith(TESTED) else path for path in paths]

    def _word(self, word: Word, depth: int) -> str | None:
        self._steps += 1
        if depth > _DEEPEST or self._steps > _MOST_STEPS:
            return None
        if isinstance(word, list):
            return self._command(word, depth + 1)
        if word.startswith("'"):
            return word[1:-1]
        text = word.strip('"')
        values = [self._variable(each, depth + 1) for each in re.findall(_VARIABLE, text)]
        if None in values:
            return None
        return re.sub(_VARIABLE, lambda _: values.pop(0) or "", text)

    def _variable(self, written: str, depth: int) -> str | None:
        if written.startswith("$("):
            return self._command(_grouped(written[2:-1]), depth)
        name = written.strip("${}").lower()
        if re.fullmatch(_OWN_PATH, name):
            return _SELF
        values = list(self._assigned.get(name, ()))
        if len(values) == 1 and re.search(_FOR_TESTED, values[0]):
            return TESTED
        known = self._command(_grouped(values[0]), depth) if len(values) == 1 else None
        return known or ("." if re.fullmatch(_OWN_FOLDER, name) else None)

    def _command(self, words: list[Word], depth: int) -> str | None:
        verb = words[0].lower() if words and isinstance(words[0], str) else ""
        if verb in ("join-path", "split-path", "resolve-path", "convert-path"):
            parts = [self._word(each, depth) for each in _positional(words[1:])]
            flags = [each.lower() for each in words if isinstance(each, str)]
            if not parts or None in parts or "-leaf" in flags:
                return None
            path = "/".join(filter(None, parts))
            if verb != "split-path":
                return path
            return "." if path == _SELF else f"{path}/.."
        if re.fullmatch(r"\[(?:system\.)?io\.path\]::combine", verb) and len(words) == 2:
            return self._command(["join-path", *(w for w in words[1] if w != ",")], depth)
        if any(each != "+" for each in words[1::2]) or verb[:1].isalpha():
            return None  # some other command
        parts = [self._word(each, depth) for each in words[::2]]
        return None if None in parts else "".join(filter(None, parts))


def _grouped(text: str) -> list[Word]:
    open_groups: list[list[Word]] = [[]]
    for token in re.findall(_TOKEN, text[:500]):
        if token.endswith("("):
            open_groups[-1].append(group := list[Word]())
            open_groups.append(group)
        elif token != ")":
            open_groups[-1].append(token)
        elif len(open_groups) > 1:
            open_groups.pop()
    return open_groups[0]


def _positional(words: list[Word]) -> list[Word]:
    """Arguments without their flags. Those that a flag names as the path come first."""
    named, plain, flag = list[Word](), list[Word](), ""
    for word in words:
        if isinstance(word, str) and word.startswith("-"):
            flag = word.lower()
        elif flag in _NAMES_OTHER:
            flag = ""
        else:
            (named if flag in _NAMES_PATH else plain).append(word)
    return named + plain
