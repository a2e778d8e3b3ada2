"""How Vue behaves, as far as shared code needs to know."""

import re

from msgspec.structs import replace

from graphify.languages.javascript import policy as javascript


def _registered_as(name: str) -> tuple[str, ...]:
    """`XyZ` may also have been registered as `xyZ` or `xy-z`."""
    if not name[:1].isupper():
        return ()
    return name, name[0].lower() + name[1:], re.sub(r"\B(?=[A-Z])", "-", name).lower()


POLICY = replace(
    javascript.POLICY,
    callable_files=True,
    # Markup sees through a reactive wrapper, as if by delegation.
    operators={**javascript.POLICY.operators, "delegate": (("[unwrapped]",),)},
    registered_as=_registered_as,
)
