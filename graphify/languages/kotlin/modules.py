"""The name under which Java sees a Kotlin file."""


def facade(path: str) -> str:
    """The top-level functions of `stringUtils.kt` are static methods of `StringUtilsKt`."""
    stem = path.rpartition("/")[2].rpartition(".")[0].replace(".", "_")
    return f"{stem[:1].upper()}{stem[1:]}Kt"
