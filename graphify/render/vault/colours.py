"""Colour Obsidian's graph view by subsystem, without touching a person's settings."""

import colorsys
import json
import os
import re
from typing import Any

from graphify.render.vault.notes import TAG
from graphify.system.files import replace_file

SETTINGS = ".obsidian"
INVITATION = f"tag:#{TAG.rstrip('/')}"

_OUR_QUERY = re.compile(rf"tag:#{TAG}community/(\d{{1,9}})")
_GOLDEN_TURN = 0.381966  # keeps any few hues apart


def colour_graph(vault: str, subsystems: list[int]) -> bool:
    """Say whether it is coloured. Existing settings are added to only if a group asks for that."""
    folder = os.path.join(vault, SETTINGS)
    path = os.path.join(folder, "graph.json")
    if os.path.islink(folder) or os.path.islink(path):
        return False
    settings = _inviting_settings(path) if os.path.exists(path) else {"colorGroups": []}
    if settings is None:
        return False
    old = settings["colorGroups"]
    kept = [group for group in old if not _is_left_over(group, subsystems)]
    queries = [group["query"] for group in kept]
    # The first group that matches wins, and the invitation matches every page.
    at = queries.index(INVITATION) if INVITATION in queries else len(kept)
    kept[at:at] = [group for group in map(_group, subsystems) if group["query"] not in queries]
    if kept != old:
        os.makedirs(folder, exist_ok=True)
        replace_file(path, json.dumps(settings | {"colorGroups": kept}, indent=2).encode())
    return True


def _inviting_settings(path: str) -> dict[str, Any] | None:
    try:
        with open(path, "rb") as file:
            settings: dict[str, Any] = json.load(file)
        invites = [group["query"].startswith(INVITATION) for group in settings["colorGroups"]]
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
    return settings if any(invites) else None


def _is_left_over(group: dict[str, Any], subsystems: list[int]) -> bool:
    ours = _OUR_QUERY.fullmatch(group["query"])
    return ours is not None and int(ours[1]) not in subsystems and group == _group(int(ours[1]))


def _group(subsystem: int) -> dict[str, Any]:
    lightness = (0.42, 0.55, 0.68)[subsystem % 3]
    shares = colorsys.hls_to_rgb(subsystem * _GOLDEN_TURN % 1, lightness, 0.7)
    rgb = int.from_bytes(bytes(round(share * 255) for share in shares))
    return {"query": f"tag:#{TAG}community/{subsystem}", "color": {"a": 1, "rgb": rgb}}
