"""Where a Kotlin import leads."""


def facade(path: str) -> str:
    stem = path.rpartition("/")[2].rpartition(".")[0].replace(".", "_")
    return f"{stem[:1].upper()}{stem[1:]}Kt"
