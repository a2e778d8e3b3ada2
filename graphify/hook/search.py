"""A search, as the hook understands it, whichever tool made it."""


class Search:
    def __init__(self, paths: list[str]) -> None:
        self.paths = paths  # absolute; they may hold wildcards
        self.lists_files = False  # it looks for files, not for text in them
        self.names: list[str] = []  # the symbols that it looks for, perhaps dotted
        self.ignore_case = False  # of the names
        # Globs. One without a slash is for a file's name; the others start at a searched path.
        self.required: list[list[str]] = []  # a file must match one glob of each list
        self.excluded: list[str] = []  # these also match folders
        self.ignore_path_case = False
        self.max_depth: int | None = None

    def require(self, globs: list[str]) -> None:
        if globs:
            self.required.append(globs)

    def add_globs(self, globs: list[str]) -> None:
        """Take globs as ripgrep does: `!` excludes."""
        self.require([glob for glob in globs if not glob.startswith("!")])
        self.excluded += [glob[1:] for glob in globs if glob.startswith("!")]
