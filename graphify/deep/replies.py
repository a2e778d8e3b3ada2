"""Check a model's reply. It is untrusted: the repository that it read may have steered it."""

import re
from typing import TypeVar

import msgspec

from graphify.deep.prompts import LONGEST_REASON, LONGEST_SUMMARY, Request
from graphify.model.semantic import Kind
from graphify.store.deep_cache import Link

_T = TypeVar("_T")
# Servers that cannot enforce a schema pass on a model's thinking and its code fence.
_WRAPPING = re.compile(r"\A(?:<think>.*?</think>\s*)?(?:```(?:json)?)?|```\Z", re.DOTALL)


class BadReply(Exception):
    """This reply is of no use, but the next may be."""


class _Summary(msgspec.Struct):
    summary: str


class _Link(msgspec.Struct):
    source: int
    target: int
    kind: Kind
    reason: str


class _Links(msgspec.Struct):
    links: list[_Link]


def read_summary(text: str) -> str:
    if summary := _one_line(_decode(text, _Summary).summary, LONGEST_SUMMARY):
        return summary
    raise BadReply("the summary was empty")


def read_links(text: str, request: Request, joined: set[frozenset[str]]) -> tuple[list[Link], int]:
    """The links between two symbols that were shown, and how many others were dropped."""
    offered = _decode(text, _Links).links
    ids = {number: symbol.id for number, symbol in enumerate(request.symbols, 1)}
    links: dict[frozenset[str], Link] = {}
    for link in offered:
        source, target = ids.get(link.source), ids.get(link.target)
        reason = _one_line(link.reason, LONGEST_REASON)
        if source and target and source != target and reason:
            if (pair := frozenset((source, target))) not in joined:
                links.setdefault(pair, Link(source, target, link.kind, reason))
    return list(links.values()), len(offered) - len(links)


def _decode(text: str, shape: type[_T]) -> _T:
    try:
        return msgspec.json.decode(_WRAPPING.sub("", text.strip()), type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise BadReply("the reply was not JSON of the form that was asked for") from None


def _one_line(text: str, limit: int) -> str:
    text = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    return text if len(text) <= limit else text[: limit - 1] + "…"
