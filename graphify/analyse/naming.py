"""Name communities after the folders and files that hold most of them."""

from collections import Counter

from graphify.analyse.paths import folder_of, is_index, name_of, stem_of


def name_communities(parts: dict[int, list[tuple[str, int]]]) -> dict[int, str]:
    """Unique names for sibling communities, given the parts of each, largest first."""
    names = {key: _name(found) for key, found in parts.items()}
    counts = Counter(names.values())
    return {key: name if counts[name] == 1 else f"{name} {key}" for key, name in names.items()}


def _name(parts: list[tuple[str, int]]) -> str:
    labels = [_label(path) for path, size in parts[:3] if 4 * size >= parts[0][1]]
    return ", ".join(dict.fromkeys(labels))


def _label(path: str) -> str:
    if path.endswith("/"):
        return name_of(path)
    return (name_of(folder_of(path)) if is_index(path) else "") or stem_of(path)
