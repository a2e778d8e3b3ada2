"""What the graph knows about the files that a search lists: their communities and main symbols."""

import os

from graphify.hook import lookup, safe
from graphify.hook.project import Project
from graphify.hook.scope import Scope
from graphify.hook.topic import Topic, counted

MAX_FILES = 100  # beyond this, ranking their symbols takes too long, and the build's ranks serve
MAX_SYMBOLS = 6
MAX_COMMUNITIES = 3


def about_files(project: Project, scope: Scope) -> Topic | None:
    groups = lookup.communities(project.db, scope)
    if not groups:
        return None
    total = sum(group[2] for group in groups)
    heading = f"{counted(total, 'indexed file')} matched, in {_communities(groups)}"
    ranking = lookup.most_used if total <= MAX_FILES else lookup.highest_ranked
    symbols = [
        f"- {safe.kind(kind)} `{safe.name(name)}` {safe.place(path, line)}"
        for name, kind, line, path, size, mtime_ns in ranking(project.db, scope, MAX_SYMBOLS)
        if project.is_unchanged(path, size, mtime_ns)
    ]
    tellings = [
        [heading, *["Main symbols:"] * bool(symbols[:n]), *symbols[:n]]
        for n in range(MAX_SYMBOLS, -1, -1)
    ]
    extremes = [str(path) for group in groups for path in group[3:]]
    return Topic("\n".join(tellings[0]), tellings, _command(extremes))


def _communities(groups: list[lookup.Community]) -> str:
    told = []
    for community, stored_name, size, _, _ in groups[:MAX_COMMUNITIES]:
        name = "" if stored_name is None else safe.community(stored_name)
        share = f" ({size})" * (len(groups) > 1)
        told.append(f"community {safe.number(community)}{f' `{name}`' * bool(name)}{share}")
    return ", ".join(told + [f"{len(groups) - len(told)} more"] * (len(groups) > len(told)))


def _command(paths: list[str]) -> str:
    common = os.path.commonpath([path.lstrip("/") for path in paths])
    target = safe.path(common.replace(os.sep, "/")).split("/")
    clear = next((at for at, part in enumerate(target) if "*" in part), len(target))
    return f"outline {safe.argument('/'.join(target[:clear]) or '.')}"
