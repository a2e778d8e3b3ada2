"""List the words of a file that was parsed in part or not at all, for answers to warn by.

Most of a file with a syntax error is read as well as any other. What is listed is every word on a
damaged line and, since an error can reach far, whatever is written like a call anywhere else.
"""

import re
from collections import defaultdict

from graphify.extract.damage import damage_in
from graphify.model.facts import Facts
from graphify.model.language import Language
from graphify.store import spellings
from graphify.syntax.soft_breaks import file_lines, unfolded

_WORD = re.compile(r"\b[^\W\d]\w{0,199}+\b")
_HYPHENATED = re.compile(r"\b(?<!-)[^\W\d]\w*+(?:-\w++)++")  # PowerShell: `Get-Item`
_BEFORE_ARGUMENTS = re.compile(r"\b([^\W\d]\w{0,199}+)[?!]?(?:<[\w<>:,.* ]{0,80}?>)? ?\(")


def words_of_skipped(source: bytes, language: Language) -> list[spellings.Row]:
    folds = language.policy.names.ignores_case
    words = _words(source.decode().lower() if folds else source.decode())
    whole = [spellings.WHOLE_FILE]
    return [spellings.row(word, whole, ignores_case=folds) for word in sorted(words)]


def words_of_damaged(
    source: bytes, language: Language, variant: str, facts: Facts
) -> list[spellings.Row]:
    folds = language.policy.names.ignores_case
    fold = str.lower if folds else str
    places, source = file_lines(source), unfolded(source)
    damage = damage_in(source, language, variant)
    declared = {(spellings.word_of(fold(each.name)), each.line) for each in facts.definitions}
    lines: defaultdict[str, list[int]] = defaultdict(list)
    texts = (fold(text.decode(errors="replace")).split("\n") for text in (source, damage.code))
    for number, (line, code) in enumerate(zip(*texts, strict=True), 1):
        # A broken string may turn the end of its line into a comment: `get(http://a", save())`.
        is_damaged = number in damage.lines and bool(code.strip())
        start = code.lstrip()
        for word in _words(line) if is_damaged else set(_BEFORE_ARGUMENTS.findall(code)):
            # Java: below a method's broken header, the call `save();` is taken for a declaration.
            place = places[number]
            if (word, place) not in declared or (is_damaged and start.startswith(f"{word}(")):
                lines[word] += [place] if place not in lines[word][-1:] else []
    return [spellings.row(word, lines[word], ignores_case=folds) for word in sorted(lines)]


def _words(text: str) -> set[str]:
    return {*_WORD.findall(text), *_HYPHENATED.findall(text)}
