"""Check a vault or a wiki with independent parsers. As a program: `vault_check.py FOLDER`."""

import re
import sys
import unicodedata
from pathlib import Path
from urllib.parse import unquote

import yaml
from markdown_it import MarkdownIt

WIKILINK = re.compile(r"\[\[([^\]|]*)(?:\|[^\]]*)?\]\]")
_ILLEGAL = re.compile(r'[<>:"\\|?*#^\[\]\x00-\x1f]|^\.|^(con|prn|aux|nul|com\d|lpt\d)\.', re.I)
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_page(path):
    start, front, body = re.split(r"(?m)^---\n", path.read_text("utf-8"), maxsplit=2)
    assert not start
    return yaml.load(front, _LOADER), body


def inline_tokens(body):
    blocks = MarkdownIt("commonmark").parse(body)
    assert all(b.content.startswith("<!-- graphify:") for b in blocks if b.type == "html_block")
    return [token for block in blocks for token in block.children or []]


def check(folder, *, wiki=False):
    """Return the numbers of pages and of links."""
    paths = sorted(Path(folder).rglob("*.md"))
    names = {path.relative_to(folder).as_posix() for path in paths}
    assert len({unicodedata.normalize("NFD", name).casefold() for name in names}) == len(paths)
    links = 0
    for path in paths:
        assert not _ILLEGAL.search(path.name) and len(path.name.encode()) < 140, path
        properties, body = read_page(path)
        assert list(properties) == ["type", "language", "path", "community", "tags"], path
        if wiki:
            found = [t.attrs["href"] for t in inline_tokens(body) if t.type == "link_open"]
            assert all((path.parent / unquote(href)).is_file() for href in found), path
            assert "[[" not in body, path
        else:
            found = WIKILINK.findall(body)
            assert all(f"{target}.md" in names for target in found), path
            assert body.count("[[") == len(found), path
        links += len(found)
    return len(paths), links


if __name__ == "__main__":
    print("{:,} pages parse, and all {:,} links resolve".format(*check(Path(sys.argv[1]))))
