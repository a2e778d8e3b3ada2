"""Write the vault or the wiki of an index."""

import contextlib
import os
from collections.abc import Sequence

from graphify.analyse.summary import analyse
from graphify.model.notes import Note
from graphify.render.vault.contents import Contents
from graphify.render.vault.folder import Tally, write_vault, write_wiki
from graphify.store.database import reading
from graphify.store.deep_cache import load_findings
from graphify.store.errors import explaining_damage
from graphify.store.lock import writer_lock
from graphify.store.snapshot import load_snapshot


def export(out: str, style: str, folder: str, notes: Sequence[Note], *, is_own: bool) -> Tally:
    """`style` is "obsidian" or "wiki". A folder that is not our own may lie within a vault."""
    with explaining_damage(out), reading(out) as db:
        snapshot = load_snapshot(db)
        analysis = analyse(snapshot)
        contents = Contents(snapshot, analysis, load_findings(db, analysis.placements), notes)
    # Two exports at once would both try to make each new page.
    with writer_lock(out) if os.access(out, os.W_OK) else contextlib.nullcontext():
        if style == "wiki":
            return write_wiki(folder, contents)
        return write_vault(folder, contents, may_be_nested=not is_own)
