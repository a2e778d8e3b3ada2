"""Find `queries/` and `hooks/`: inside the package in a wheel, beside it in a checkout."""

import os

_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


def resource(*parts: str) -> str:
    packaged = os.path.join(_PACKAGE, "data")
    base = packaged if os.path.isdir(packaged) else os.path.dirname(_PACKAGE)
    return os.path.join(base, *parts)
