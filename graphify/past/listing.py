"""Choose from a commit's files those that a build of its checkout would list."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from graphify.discover.ignore import IgnoreFile, verdict
from graphify.discover.listing import UNREMARKABLE, evidence_of_tools
from graphify.past.repository import Tree

IGNORE = ".graphifyignore"


def listed(tree: Tree, ignores: Mapping[str, str], hidden: Collection[str]) -> Tree:
    """`ignores` has the text of each ignore file, and `hidden` the paths of Graphify's output."""
    entries: dict[str, set[str]] = defaultdict(set)
    for path in tree:
        while path:
            path, _, name = path.rpartition("/")
            is_known = path in entries
            entries[path].add(name)
            if is_known:
                break
    kept: Tree = {}
    pending: list[tuple[str, tuple[IgnoreFile, ...]]] = [("", ())]
    for folder, rules in pending:
        prefix = folder and folder + "/"
        if prefix + IGNORE in ignores:
            rules = (IgnoreFile(prefix, ignores[prefix + IGNORE]), *rules)
        for name in entries[folder] - UNREMARKABLE:
            path = prefix + name
            ignored = verdict(rules, path, name, path not in tree)
            if ignored or path in hidden:
                continue
            if path in tree:
                kept[path] = tree[path]
            elif ignored is False or not evidence_of_tools(name, entries[path]):
                pending.append((path, rules))
    return kept
