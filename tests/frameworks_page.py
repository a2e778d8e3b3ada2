"""Write the table of docs/frameworks.md: `python tests/frameworks_page.py`."""

import re
from pathlib import Path

from graphify.frameworks.registry import frameworks_of
from graphify.languages.registry import languages

PAGE = Path(__file__).resolve().parent.parent / "docs" / "frameworks.md"
_GENERATED = re.compile(r"(?s)(<!-- frameworks -->\n).*?(<!-- /frameworks -->)")


def all_frameworks():
    families = sorted({each.family for each in languages().values()})
    return {id: each for family in families for id, each in frameworks_of(family).items()}


def table():
    lines = ["| Framework | Understood | Limits |", "|---|---|---|"]
    for each in sorted(all_frameworks().values(), key=lambda each: each.name.lower()):
        cells = each.name, each.understands, each.limits
        lines.append("| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |")
    return "\n".join(lines) + "\n"


def page():
    return _GENERATED.sub(lambda found: found[1] + table() + found[2], PAGE.read_text("utf-8"))


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
