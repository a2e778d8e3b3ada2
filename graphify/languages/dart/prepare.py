"""Edit every Dart file before it is parsed."""

import re

from graphify.syntax.edits import Edited, Parse
from graphify.syntax.patterns import deletions
from graphify.syntax.repairs import Rewrite, Steps

_GENERIC_CALL = rb"(?<=\w)<[A-Za-z_][\w.,<>? ]{0,200}>(?=\()"


def _generic_calls(text: Edited, parse: Parse) -> Edited:
    """The grammar reads `f<T>(x)` as two comparisons, but cannot mistake `f<T?>(x)`."""
    if not re.search(_GENERIC_CALL + rb"(?!\(\))", text.source):
        return text
    root = parse("dart", text.source)

    def nullable(match: re.Match[bytes]) -> bytes:
        opener = root.named_descendant_for_byte_range(match.start(), match.start() + 1)
        if opener.type != "relational_operator":
            return match[0]
        return match[0][:-1].removesuffix(b"?").replace(b"void", b"Null") + b"?>"

    return text.sub(_GENERIC_CALL, nullable)


PREPARE: Steps = (
    deletions(
        Rewrite(
            "an abstract field",
            example=b"abstract class A {\n  abstract int size;\n}",
            rule=rb"(?<=\n  )abstract ",
        ),
        Rewrite(
            "a null-aware element at the start of a list",
            example=b"var all = [?first];",
            rule=rb"(?<=\[)\?(?=\w)",
        ),
        Rewrite(
            "a null-aware element after another",
            example=b"var all = [first, ?rest.last];",
            rule=rb"(?<=[, ] )\?(?=\w+(?:\.\w+)*[,\]}])",
        ),
    ),
    Rewrite(
        "a call with type arguments",
        example=b"var box = make<Box>(size);",
        rule=_generic_calls,
        is_silent=True,
    ),
)
