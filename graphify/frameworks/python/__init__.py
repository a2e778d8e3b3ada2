"""Frameworks of Python."""


def importing(*packages: str) -> tuple[bytes, ...]:
    """Signs of an import. A bare name would be found in prose too, as `quart` is in "quarter"."""
    return tuple(
        f"{keyword} {each}".encode() for each in packages for keyword in ("import", "from")
    )
