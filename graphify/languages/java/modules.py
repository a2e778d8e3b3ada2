"""The package that an import names. Nothing is located: all files add to shared packages."""


def package_of(path: str) -> str:
    """`java.util.Map.Entry` is in `java.util`: by convention, only types are capitalised."""
    names = path.split(".")
    first_type = next((at for at, name in enumerate(names) if name[:1].isupper()), len(names))
    return ".".join(names[:first_type] or names[:1])
