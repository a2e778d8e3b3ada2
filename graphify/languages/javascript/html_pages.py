"""The scripts that an HTML page loads together. They share one global scope."""

import re
from collections.abc import Mapping

from graphify.languages.paths import folder_of, folders_above, folders_from, joined
from graphify.model.language import Manifest, Tree

_MOST_PAGES = 200  # of more, only the nearest are read
_MOST_SCRIPTS = 200
# The path may stand inside a template's tag: `src="{% static 'js/app.js' %}"`.
_SOURCE = r"""(?<![^"'=\s}>])([\w./@-]++)(?:(?<=\.js)|(?<=\.mjs))(?![^"'?#\s>])"""
_SRC = r"(?i)\ssrc\s*+="
_MODULE = r"""(?i)\btype\s*+=\s*+["']?module"""
_SCRIPT_TAG = r"(?is)<!--.*?(?:-->|\Z)|(<script\b[^<>]*+>)"


def _script_tags(page: str) -> list[str]:
    return [tag for tag in re.findall(_SCRIPT_TAG, page) if "src" in tag]


def _shared_scripts(page: str) -> str | None:
    """A page matters only if it loads several scripts."""
    tags = _script_tags(page)
    return "\n".join(tags) if len(tags) > 1 else None


MANIFESTS = (Manifest(r".*\.html?", keep=_shared_scripts, is_incidental=True),)


def loaded_with(path: str, tree: Tree) -> Mapping[str, bool]:
    return tree.cached(_beside, path) if path.endswith((".js", ".mjs")) else {}


def _beside(tree: Tree, path: str) -> dict[str, bool]:
    found: dict[str, bool] = {}
    for page in tree.cached(_pages_near, folder_of(path)):
        if path in (scripts := tree.cached(_scripts, page)):
            found |= scripts
    return found


def _pages_near(tree: Tree, folder: str) -> list[str]:
    below = tree.cached(_pages_below)
    pages = (page for each in folders_from(folder) for page in below.get(each, ()))
    return list(dict.fromkeys(pages))[:_MOST_PAGES]


def _pages_below(tree: Tree) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for page in (*tree.named("*.html"), *tree.named("*.htm")):
        for folder in folders_above(page):
            if len(pages := found.setdefault(folder, [])) < _MOST_PAGES:
                pages.append(page)
    return found


def _scripts(tree: Tree, page: str) -> dict[str, bool]:
    """Each with whether it is a classic script, whose top-level names are globals."""
    scripts = {}
    for tag in _script_tags(tree.manifest(page) or "")[:_MOST_SCRIPTS]:
        written = re.search(_SOURCE, re.split(_SRC, tag, maxsplit=1)[-1])
        if written and not written[1].startswith("//") and (path := _file(tree, page, written[1])):
            scripts[path] = not re.search(_MODULE, tag)
    return scripts


def _file(tree: Tree, page: str, source: str) -> str | None:
    """Beside the page, or else under whichever folder the server may be serving."""
    roots = [
        joined(folder, each) for folder in folders_above(page) for each in ("", "static", "public")
    ]
    return next(filter(tree.has, (joined(root, source.lstrip("/")) for root in roots)), None)
