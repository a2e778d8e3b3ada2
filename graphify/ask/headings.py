"""What a heading adds to an answer's own counts: other uses, mentions, how the name was read."""

from collections import Counter
from collections.abc import Collection

from msgspec import structs

from graphify.ask import caveats, rows
from graphify.ask.answers import Calls, Explanation, Impact, Naming, Site, UseCounts
from graphify.ask.paging import Json
from graphify.ask.rows import count
from graphify.model.graph import Symbol

_SEE_USES = "(see `graphify uses`)"
_IMPLICIT = (
    "It can run with no name written. Such implicit calls are found only where the receiver's type"
    " is known; the others are in no list."
)
# What one and several of each field of `UseCounts` are called.
_NOUNS = {
    "reads": ("read", "reads"),
    "writes": ("write", "writes"),
    "types": ("as a type", "as a type"),
    "subtypes": ("subtype", "subtypes"),
    "overrides": ("override", "overrides"),
    "imports": ("import", "imports"),
    "values": ("as a value", "as a value"),
    "possible": ("possible", "possible"),
    "unresolved": ("unresolved", "unresolved"),
}
_MOST_IN_TEXT, _MOST_IN_JSON = 2, 10  # namesakes


def other_uses(
    counts: UseCounts, *, but: Collection[str] = (), label: str = "other uses"
) -> list[str]:
    """Parts of a heading's first line. `but` has the kinds that the line counts already."""
    kinds = [
        count(number, *nouns)
        for kind, nouns in _NOUNS.items()
        if kind not in but and (number := getattr(counts, kind))
    ]
    parts = [f"{label}: {', '.join(kinds)}"] if kinds else []
    parts += [count(counts.mentions, "mention")] if counts.mentions else []
    return [*parts[:-1], f"{parts[-1]} {_SEE_USES}"] if parts else []


def accesses(direct: list[Site], inherited: int) -> str:
    """What stands for the number of calls, in an answer about data."""
    if not direct:
        return f"no {'direct' if inherited else 'known'} reads or writes"
    tally = Counter(site.relation for site in direct)
    told = ", ".join(count(tally[each], each[:-1]) for each in sorted(tally))
    return f"{told} in {count(len({site.source.id for site in direct}), 'symbol')}"


def spelled(mentions: int) -> str:
    """Of a name that no symbol has."""
    return f"it has {count(mentions, 'mention')} {_SEE_USES}"


def lines(answer: Calls | Impact | Explanation) -> list[str]:
    """What follows the counts, in an answer about who uses a symbol."""
    return [
        *naming_lines(answer.naming, answer.symbols),
        *[f"Entry point: {x.framework} calls it, as {_a(x.kind)}." for x in answer.entry_points],
        *[_IMPLICIT] * answer.runs_implicitly,
        *caveats.lines(answer.unparsed),
    ]


def _a(noun: str) -> str:
    return f"an {noun}" if noun[0] in "aeiou" else f"a {noun}"


def fields(answer: Calls | Impact | Explanation) -> Json:
    entry_points = [structs.asdict(each) for each in answer.entry_points]
    return {
        **({"entry_points": entry_points} if entry_points else {}),
        "other_uses": structs.asdict(answer.other_uses),
        **({"runs_implicitly": True} if answer.runs_implicitly else {}),
        **naming_fields(answer.naming),
        **caveats.fields(answer.unparsed),
    }


def naming_lines(naming: Naming, symbols: list[Symbol]) -> list[str]:
    found = []
    if naming.heir:
        owner = symbols[0].qualified_name.removesuffix(symbols[0].name).rstrip(".")
        found.append(
            f"{naming.heir.name} inherits {symbols[0].name} from {owner}."
            " The answer is for every type that has it."
        )
    if others := naming.namesakes:
        named = [f"{each.kind} {rows.address(each)}" for each in others[:_MOST_IN_TEXT]]
        named += [f"and {len(others) - _MOST_IN_TEXT} more"] * (len(others) > _MOST_IN_TEXT)
        found.append(f"That also names data, which is not meant here: {', '.join(named)}")
    return found


def naming_fields(naming: Naming, prefix: str = "") -> Json:
    found: Json = {"heir": rows.symbol_record(naming.heir)} if naming.heir else {}
    if naming.namesakes:
        found["namesakes"] = rows.symbol_records(naming.namesakes[:_MOST_IN_JSON])
        found["total_namesakes"] = len(naming.namesakes)
    return {prefix + name: value for name, value in found.items()}
