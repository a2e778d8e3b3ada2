"""A file's place, and the names that it exports, tell what Astro calls."""

import re

from graphify.resolve.frameworks.code import members_of
from graphify.resolve.frameworks.rules import Rules
from graphify.resolve.frameworks.site import Site

RULES = Rules()

_PAGE = r"(?:^|/)src/pages/(?!_|.*/_)"  # a name that begins with `_` is no route
_MIDDLEWARE = r"(?:^|/)src/middleware(?:/index)?\.[jt]s$"
_METHODS = "ALL DELETE GET HEAD OPTIONS PATCH POST PUT".split()


@RULES.file()
def _entry_points(site: Site) -> None:
    path = site.file.path
    if re.search(_MIDDLEWARE, path):
        _mark(site, "handler", "onRequest")
    elif re.search(_PAGE, path) and path.endswith((".astro", ".js", ".ts")):
        _mark(site, "lifecycle method", "getStaticPaths")
        if path.endswith(".astro"):
            site.entry_point("handler", [path])
        else:
            _mark(site, "handler", *_METHODS)


def _mark(site: Site, kind: str, *names: str) -> None:
    named = [each for each in members_of(site.file.top) if each.name in names]
    site.entry_point(kind, [each for each in named if site.file.exported(each.name)])
