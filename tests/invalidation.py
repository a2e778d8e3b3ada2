"""Edit resolved files in memory, and check that each file whose edges change was invalidated."""

import re

from msgspec.structs import replace

from graphify.model.facts import decode_facts
from graphify.resolve import Invalidation, Resolver


def invalidation(before, after):
    """What an update would make of the differences between two MemoryReaders."""
    found = Invalidation()
    for path in before.languages.keys() | after.languages.keys():
        old, new = before.languages.get(path), after.languages.get(path)
        if old != new:
            found.source_replaced(path, old, new)
        elif before.encoded[path] != after.encoded[path]:
            found.source_edited(path, new, before.encoded[path], after.encoded[path])
        else:
            continue
        found.exports_changed(_exported(before, path), _exported(after, path))
    for path in before.manifests.keys() | after.manifests.keys():
        if (old := before.manifests.get(path)) != (new := after.manifests.get(path)):
            found.manifest_changed(path, old, new)
    found.finish(after.languages, lambda key, limit: min(len(after.exporters(key)), limit))
    return found


def _exported(reader, path):
    return {key for key, paths in reader.exports.items() if path in paths}


def is_stale(reads, changed):
    local = (names for file, names in changed.names.items() if file in reads)
    return not reads.isdisjoint(changed.shared) or any(not reads.isdisjoint(each) for each in local)


def edits(text, facts):
    """A source less each definition in turn, and with each name that it binds renamed."""
    lines = text.split("\n")
    for each in facts.definitions:
        if each.name:
            kept = [
                "" if each.line <= number <= each.end_line else line
                for number, line in enumerate(lines, 1)
            ]
            yield f"deleting {each.qualified_name}", "\n".join(kept)
    names = [each.name for each in facts.definitions]
    names += [name for scope in facts.scopes for name in scope.names]
    for name in dict.fromkeys(word[0] for each in names if (word := re.search(r"\w+", each))):
        yield f"renaming {name}", re.sub(rf"(?i)\b{name}\b", r"\g<0>X", text)


def check_updates(files, reader, resolved, reader_of):
    """`resolved` has each file's result from `reader`, and `reader_of` reads a dict of files."""
    failures = []
    for path in reader.languages if len(reader.languages) > 1 else ():
        changes = dict(edits(files[path], decode_facts(reader.encoded[path])))
        for what, text in {**changes, "deleting it": None}.items():
            after = reader_of({**files, path: text} if text else _without(files, path))
            changed = invalidation(reader, after)
            resolver = Resolver(after)
            for other, old in resolved.items():
                is_read_again = other == path or after.encoded[other] != reader.encoded[other]
                if not is_read_again and not is_stale(old.reads, changed):
                    if replace(resolver.resolve(other), reads=old.reads) != old:
                        failures.append(f"{what} in {path} changes {other}, which read none of it")
    assert not failures, "\n".join(failures)


def _without(files, path):
    return {each: text for each, text in files.items() if each != path}
