"""Compare paths. The hook imports this, so it uses nothing beyond `os`."""

import os


def is_within(path: str, folder: str) -> bool:
    return os.path.join(os.path.normcase(path), "").startswith(
        os.path.join(os.path.normcase(folder), "")
    )
