"""Move the facts of a text with soft breaks onto the lines of its file."""

from msgspec.structs import replace

from graphify.model.facts import Facts


def folded(found: Facts, lines: list[int]) -> Facts:
    """`lines` is as `file_lines` gives it."""
    scopes = [
        replace(each, bases=tuple([replace(base, line=lines[base.line]) for base in each.bases]))
        for each in found.scopes
    ]
    definitions = [
        replace(
            each,
            line=lines[each.line],
            end_line=lines[each.end_line],
            decorators=tuple([replace(mark, line=lines[mark.line]) for mark in each.decorators]),
        )
        for each in found.definitions
    ]
    references = [replace(each, line=lines[each.line]) for each in found.references]
    return replace(
        found,
        scopes=scopes,
        definitions=definitions,
        references=list(dict.fromkeys(references)),
        lines=lines[found.lines],
        stores=[replace(each, line=lines[each.line]) for each in found.stores],
        strings=list(dict.fromkeys([(string, lines[line]) for string, line in found.strings])),
    )
