"""What a language counts as code, as against comments and layout. Fingerprints read this.

Invariant: notes store fingerprints, so a change here or in a language's rules makes them stale.
"""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

# An unclosed string or comment runs to the end of its line or file, so that it is scanned once.
DOUBLE_QUOTED = rb'"(?:[^"\\\n]|\\(?s:.))*+"?'
SINGLE_QUOTED = rb"'(?:[^'\\\n]|\\.)*+'?"
TRIPLE_QUOTED = rb'"""(?s:.*?)(?:"""|\Z)'
CHARACTER = rb"'(?:[^'\\\n]|\\[^\n][^'\n]{0,8})'"
BLOCK_COMMENT = rb"/\*(?s:.*?)(?:\*/|\Z)"


class Rules(Struct, frozen=True, kw_only=True):
    """Each `bytes` is a regular expression, and the empty one matches nothing."""

    # For the lexer that reads text which an edit hid from the parser.
    comment: bytes = rb"//.*|" + BLOCK_COMMENT
    string: bytes = b"|".join([TRIPLE_QUOTED, DOUBLE_QUOTED, SINGLE_QUOTED])
    preprocessor: bytes = b""  # a directive, to the end of its line
    has_semicolons: bool = False  # is every `;` required?
    has_prefixes: bool = True  # is hidden text part of the definition after it? C: `API int f()`

    pragma: bytes = b""  # the part of a comment that a tool acts on. Go: `//go:build linux`
    preamble: bytes = b""  # comments that are code if group 1 matches. Go: those above `import "C"`
    literal: Callable[[bytes], bytes] | None = None  # normalises a literal: `'a'` is `"a"`
    attribute: bytes = b""  # starts a sibling that is part of the next definition. Rust: `#[`

    # Node types. In `wrappers` and `separators`, one may be followed by the type of a child.
    wrappers: frozenset[str] = frozenset()  # are part of their definition. C++: `template <>`
    verbatim: frozenset[str] = frozenset()  # are literals, though their names do not say so
    unparsed: frozenset[str] = frozenset()  # are leaves that hold code. C: a macro's body
    separators: frozenset[str] = frozenset()  # have a `,` or `;` with meaning: `for (; a;)`
    spaced: frozenset[str] = frozenset()  # keep the spaces between children. JSX: `{a} {b}`

    # Each takes a tree_sitter.Node.
    needs_punctuation: Callable[[Any], bool] | None = None  # do its parentheses or its `;` count?
    is_documentation: Callable[[Any], bool] | None = None
