"""Methods that a framework implements from their names, and that spelled a field which is gone."""

from collections.abc import Iterable, Iterator

from graphify.model.facts import ABSTRACT
from graphify.model.graph import FRAMEWORK
from graphify.review.answers import Dangling, Finding
from graphify.review.comparison import Comparison
from graphify.review.suspects import Suspect
from graphify.store.rows import symbol_key


def broken_queries(both: Comparison, suspects: Iterable[Suspect]) -> Iterator[Finding]:
    """Java: Spring Data's `findBySize` needs a field `size`. Another may have taken its place."""
    before = both.before
    for was, now, cause, *_ in suspects:
        is_gone = was.kind == "field" and cause in ("removed", "renamed")
        for link in before.reader.incoming(symbol_key(was.id), ["reads"]) if is_gone else ():
            query = before.reader.symbol(link.source)
            if link.mechanism != FRAMEWORK or not before.flags(query) & ABSTRACT:
                continue
            later = both.now(query.id)
            if later is not None and later.name == query.name:
                yield Finding(Dangling(later, was, later.path, later.line, cause, now), False)
