"""How the places that could not be parsed read: in a heading, and in JSON.

They are on every page, so only the first few are shown, and the rest are counted.
"""

from collections.abc import Sequence

from msgspec import structs

from graphify.ask.answers import Unparsed
from graphify.ask.paging import Json
from graphify.ask.rows import shorten

_MOST_IN_TEXT, _MOST_IN_JSON = 4, 10


def lines(places: Sequence[Unparsed]) -> list[str]:
    by_reason: dict[str, list[str]] = {}
    for place in places[:_MOST_IN_TEXT]:
        at = f"{place.path}:{place.line}" if place.line else place.path
        by_reason.setdefault(place.reason, []).append(f"{place.name} at {at}" if place.name else at)
    parts = [f"{', '.join(each)} ({shorten(reason)})" for reason, each in by_reason.items()]
    parts += [f"and {len(places) - _MOST_IN_TEXT} more"] * (len(places) > _MOST_IN_TEXT)
    return [f"May be incomplete; check {'; '.join(parts)}"] if places else []


def fields(places: Sequence[Unparsed]) -> Json:
    shown = [structs.asdict(place) for place in places[:_MOST_IN_JSON]]
    return {"unparsed": shown, "total_unparsed": len(places)}
