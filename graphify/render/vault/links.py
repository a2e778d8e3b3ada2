"""The one way in which a vault and a wiki differ: how a page links to another."""

import posixpath
import re
from collections.abc import Callable
from urllib.parse import quote

from graphify.render.markdown import text
from graphify.system.terminal import printable

Linker = Callable[[str, str, str], str]  # from a page, to a page, with a label

_NOT_IN_ALIAS = re.compile(r"[^\w .,()+@/:'-]")  # a wikilink has no escapes
_LONGEST_LABEL = 100


def wikilinks(prefix: str) -> Linker:
    """Links hold the whole path from the vault's root, so a person's namesake cannot catch one."""

    def link(_: str, target: str, label: str) -> str:
        alias = _NOT_IN_ALIAS.sub("-", printable(label)[-_LONGEST_LABEL:])
        return f"[[{prefix}{target.removesuffix('.md')}|{alias}]]"

    return link


def markdown_link(source: str, target: str, label: str) -> str:
    here, there = posixpath.dirname(source), posixpath.dirname(target)
    path = posixpath.basename(target) if here == there else "../" * bool(here) + target
    return f"[{text(label[-_LONGEST_LABEL:])}]({quote(path)})"
