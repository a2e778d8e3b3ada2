"""Edit every Swift file before it is parsed."""

import re

from graphify.syntax.edits import Edited, Parse
from graphify.syntax.patterns import SLASH_COMMENT, deletions
from graphify.syntax.repairs import Rewrite, Steps

GRAMMAR = "tree_sitter_swift"
_SPECIALISED = rb"(?<=\w)<[A-Z\[(][\w.,<>\[\]():?& ]{0,200}>(?=\.\w)"


def _unspecialised(text: Edited, parse: Parse) -> Edited:
    """The grammar reads `Box<T>.make()` as two comparisons, so the arguments have to go."""
    if not re.search(_SPECIALISED, text.source):
        return text
    root = parse(GRAMMAR, text.source)

    def dropped(match: re.Match[bytes]) -> bytes:
        around = root.named_descendant_for_byte_range(match.start(), match.start() + 1)
        return b"" if around.type in ("comparison_expression", "ERROR") else match[0]

    return text.sub(_SPECIALISED, dropped)


PREPARE: Steps = (
    # These say nothing about calls, and can make the grammar lose a whole type.
    deletions(
        Rewrite(
            "conditional compilation among the cases of a `switch`",
            example=b"switch a {\n#if DEBUG\ncase .b: log()\n#endif\ndefault: run()\n}",
            rule=rb"\#(?:if|elseif|else|endif)\b[^\n/]*",
        ),
        Rewrite(
            "`try` or `await` in a condition",
            example=b"func f() {\n  if let a = try? load {\n    run(a)\n  }\n}",
            rule=rb"(?<![\w.`])(?:try[?!]?|await) +(?=[\w(\[$])",
        ),
        Rewrite(
            "a parameter's second attribute",
            example=b"func f(@_inheritActorContext @_implicitSelfCapture run: () -> Void) {}",
            rule=rb"(?<=[ (])@_\w+ ",
        ),
        skipped=rb'%s|"(?:[^"\\\n]|\\.)*"?' % SLASH_COMMENT,
    ),
    Rewrite(
        "a member of a type with type arguments",
        example=b"let box = Box<Item>.make(size)",
        rule=_unspecialised,
        is_silent=True,
    ),
)
