"""The one place where prose and names enter the vault, the wiki and the deep report.

Beyond Markdown's own marks, it disarms Obsidian's, and those that its plug-ins run as code.
"""

import re
import sys

from graphify.render import report_text

_OBSIDIAN_MARKS = re.compile(r"[%=^{}]|\A[-+]|(?<=\d)[.)](?= )")
# Wikilinks, comments and templates are found by some readers even inside a code span.
_PAIRS = re.compile(r"(?<=\[)(?=\[)|(?<=[<%{])(?=%)|(?<=\{)(?=\{)|(?<=<)(?=!--)")
_QUERY = re.compile(r"\A`\s*(?=\$?=)")


def text(words: str, limit: int = 600) -> str:
    escaped = report_text.plain(_start(words.strip(), limit), sys.maxsize)
    return _OBSIDIAN_MARKS.sub(r"\\\g<0>", escaped)


def code(words: str, limit: int = 200) -> str:
    span = report_text.code(_start(words, limit) or " ", sys.maxsize)
    return _QUERY.sub("`…", _PAIRS.sub(" ", span))


def _start(words: str, limit: int) -> str:
    return words if len(words) <= limit else words[: limit - 1] + "…"
