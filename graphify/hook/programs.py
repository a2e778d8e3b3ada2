"""Read the command lines of grep, rg, git grep, ag, ack, find, fd and git ls-files."""

from graphify.hook.patterns import glob_of_regex, names_in
from graphify.hook.search import Search
from graphify.hook.shell import UNKNOWN, Command, program_name, resolve_path

# The options that take a value: letters for each program, and long names for all of them.
_VALUED_LETTERS = {
    "grep": "efmABCdD",
    "git grep": "efmABC",
    "git ls-files": "xX",
    "rg": "efmABCdEgjMrtT",
    "ag": "mABCGgp",
    "fd": "deEjStoc",
}
_VALUED_NAMES = frozenset(
    "after-context before-context binary-files changed-before changed-within colors context"
    " context-separator depth devices directories encoding engine exclude exclude-dir"
    " exclude-from extension file file-search-regex glob iglob ignore ignore-dir ignore-file"
    " include label max-columns max-count max-depth max-filesize max-results min-depth owner pre"
    " regexp replace size sort sortr threads type type-add type-not".split()
)
_ALIASES = {
    **dict.fromkeys(("egrep", "fgrep", "ugrep", "ggrep"), "grep"),
    "ack": "ag",
    "fdfind": "fd",
}
# ripgrep's file types, where they are more than the extension of that name.
_TYPES = {
    "c": "c,h",
    "cpp": "cpp,cc,cxx,h,hh,hpp,hxx,inl",
    "csharp": "cs",
    "elixir": "ex,exs",
    "js": "js,jsx,mjs,cjs,vue",
    "julia": "jl",
    "kotlin": "kt,kts",
    "objc": "h,m",
    "objcpp": "h,mm",
    "ps": "ps1,psm1,psd1",
    "py": "py,pyi",
    "python": "py,pyi",
    "ruby": "rb,rake,gemspec",
    "rust": "rs",
    "scala": "scala,sbt",
    "sh": "sh,bash,zsh",
    "ts": "ts,tsx,cts,mts",
    "typescript": "ts,tsx,cts,mts",
    "verilog": "v,vh,sv,svh",
}
_FIND_GLOBS = ("-name", "-iname", "-path", "-ipath", "-wholename")
_FIND_NEUTRAL = frozenset(
    "-o -or -a -and -not -type -maxdepth -mindepth -print -print0 -printf -prune -ls".split()
)
_NO_FILE = "/"  # as a required glob: the matches cannot be told from their paths


def globs_of_types(types: list[str]) -> list[str]:
    return [f"*.{suffix}" for each in types for suffix in _TYPES.get(each, each).split(",")]


def searches_by(commands: list[Command]) -> list[Search]:
    found: dict[Command | None, Search] = {}
    for command in commands:
        listing = found.get(command.upstream)
        listing = listing if listing and listing.lists_files else None
        search = _read(command.words, command, listing)
        if search is not None:
            if search is listing:
                del found[command.upstream]
            found[command] = search
    return list(found.values())


class _Line:
    """A command line, as options and operands."""

    def __init__(self, program: str, words: list[str]) -> None:
        self.program = program
        self.options: list[tuple[str, str]] = []
        self.operands: list[str] = []
        self.dashes: int | None = None  # how many operands came before `--`
        rest = words[::-1]
        while rest:
            word = rest.pop()
            if word == "--" and self.dashes is None:
                self.dashes = len(self.operands)
            elif self.dashes is not None or word == "-" or not word.startswith("-"):
                self.operands.append(word)
            elif word.startswith("--"):
                name, equals, value = word[2:].partition("=")
                is_flag = equals or name not in _VALUED_NAMES or not rest
                is_flag = is_flag or (program, name) == ("fd", "glob")
                self.options.append((name, value if is_flag else rest.pop()))
            else:
                self._read_letters(word, rest)

    def _read_letters(self, word: str, rest: list[str]) -> None:
        for at, letter in enumerate(word[1:], 2):
            if letter in _VALUED_LETTERS[self.program]:
                self.options.append((letter, word[at:] or (rest.pop() if rest else "")))
                return
            self.options.append((letter, ""))

    def values(self, *names: str) -> list[str]:
        return [value for name, value in self.options if name in names]

    def has(self, *names: str) -> bool:
        return bool(self.values(*names))

    def depth(self, *names: str) -> int | None:
        return next((_number(value) for value in self.values(*names)), None)


def _number(word: str) -> int | None:
    return int(word) if word.isdecimal() and len(word) < 6 else None


def _read(words: list[str], command: Command, listing: Search | None) -> Search | None:
    """The search that some words make. `listing` is the file search that feeds them, if any."""
    called = program_name(words[0]) if words else ""
    program, arguments, cwd = _ALIASES.get(called, called), words[1:], command.cwd
    if program == "git":
        while arguments and arguments[0].startswith("-"):
            if arguments[0] == "-C":
                cwd = resolve_path(cwd, "".join(arguments[1:2]))
            arguments = arguments[1 + (arguments[0] in ("-C", "-c")) :]
        program, arguments = f"git {''.join(arguments[:1])}", arguments[1:]
    if "--help" in arguments or "--version" in arguments:
        return None
    if program == "find":
        return _read_find(arguments, cwd)
    if program == "fd":
        return _read_fd(arguments, cwd)
    if program not in _VALUED_LETTERS:
        return None
    line = _Line(program, {"egrep": ["-E"], "fgrep": ["-F"]}.get(called, []) + arguments)
    if program == "git ls-files" or line.has("files") or (program == "ag" and line.has("g")):
        search = _place(line, line.operands, cwd)
        search.lists_files = True
        return search
    return _read_text_search(line, command, cwd, listing)


def _read_text_search(
    line: _Line, command: Command, cwd: str, listing: Search | None
) -> Search | None:
    patterns, paths = line.values("e", "regexp"), line.operands
    if not patterns and not line.has("f", "file"):
        if not paths:
            return None
        patterns, paths = paths[:1], paths[1:]
    if line.program == "git grep" and line.dashes:  # revisions stand before the dashes
        paths = paths[max(0, line.dashes - (len(line.operands) - len(paths))) :]
    paths = [path for path in paths if path not in ("-", "{}")]
    if not paths and command.through_xargs:
        search = listing or Search([cwd])
        search.lists_files = False
    elif paths or command.input_file or not _reads_stdin(line, command):
        search = _place(line, paths or [command.input_file] * bool(command.input_file), cwd)
    else:
        return _filter_listing(listing, line, patterns) if listing else None
    if not line.has("v", "invert-match"):
        search.names = [name for each in patterns for name in names_in(each, _dialect(line))]
    search.ignore_case = line.has("i", "ignore-case", "S", "smart-case") or line.program == "ag"
    return search


def _reads_stdin(line: _Line, command: Command) -> bool:
    if line.program == "grep":
        recursive = line.has("r", "R", "recursive", "dereference-recursive")
        return "-" in line.operands or not recursive
    return line.program != "git grep" and command.upstream is not None


def _dialect(line: _Line) -> str:
    if line.has("F", "fixed-strings", "Q", "literal"):
        return "fixed"
    extended = line.has("E", "P", "extended-regexp", "perl-regexp")
    return "basic" if line.program.endswith("grep") and not extended else "extended"


def _filter_listing(listing: Search, line: _Line, patterns: list[str]) -> Search:
    """`find . | grep store` is still a search for files."""
    globs = [glob for pattern in patterns for glob in _globs_anywhere(pattern)]
    if not line.has("v", "invert-match"):
        listing.require(globs)
    elif _NO_FILE in globs:
        listing.require([_NO_FILE])
    else:
        listing.excluded += globs
    listing.ignore_path_case |= line.has("i", "ignore-case")
    return listing


def _globs_anywhere(regex: str) -> list[str]:
    """Globs for the paths that hold a match, in a folder's name or the file's."""
    globs = []
    for branch in regex.replace("\\|", "|").split("|"):
        glob = None if branch.startswith("^") else glob_of_regex(branch)
        if glob is None:
            return [_NO_FILE]
        globs += [f"**/{glob}", *[f"**/{glob}/**"] * glob.endswith("*")]
    return globs


def _place(line: _Line, paths: list[str], cwd: str) -> Search:
    """A search of some paths, narrowed by the line's options."""
    search = Search([])
    if line.program.startswith("git"):
        paths = _read_pathspecs(search, paths)
    if all(UNKNOWN in path for path in paths):  # as in `grep save $(git ls-files)`
        paths = [UNKNOWN] if paths else ["."]
    search.paths = [resolve_path(cwd, path) for path in paths]
    search.require(line.values("include"))
    search.excluded += line.values("exclude", "exclude-dir", "ignore", "ignore-dir")
    if line.program == "rg":
        search.add_globs(line.values("g", "glob", "iglob"))
        search.require(globs_of_types(line.values("t", "type")))
        search.excluded += globs_of_types(line.values("T", "type-not"))
        search.max_depth = line.depth("d", "max-depth")
    elif line.program == "ag":
        search.require(globs_of_types([name for name, _ in line.options if name in _TYPES]))
        for regex in line.values("g", "G", "file-search-regex"):
            search.require(_globs_anywhere(regex))
    return search


def _read_pathspecs(search: Search, specs: list[str]) -> list[str]:
    paths = []
    for spec in specs:
        if spec.startswith((":!", ":^", ":(exclude)")):
            search.excluded.append(spec.removeprefix(":(exclude)").lstrip(":!^"))
        else:
            folder, slash, name = spec.rpartition("/")
            paths.append(f"{folder}{slash}**/{name}" if name.startswith("*") else spec)
    return paths


def _read_find(words: list[str], cwd: str) -> Search | None:
    words = words[words[:1] in (["-L"], ["-H"], ["-P"], ["-E"]) :]
    count = next((at for at, w in enumerate(words) if w.startswith(("-", "(", "!"))), len(words))
    search = Search([resolve_path(cwd, path) for path in words[:count] or ["."]])
    search.lists_files = True
    if "-delete" in words:
        return None
    end = next((at for at, word in enumerate(words) if word.startswith("-exec")), len(words))
    _read_find_tests(search, words[count:end], words[0] if count else ".")
    return _run_on_each(search, words[end + 1 :], cwd)


def _read_find_tests(search: Search, words: list[str], start: str) -> None:
    if "-prune" in words:  # what comes before the last one names the folders to leave out
        cut = len(words) - words[::-1].index("-prune")
        tests = [at for at in range(cut - 1) if words[at] in _FIND_GLOBS]
        search.excluded += [_find_glob(words[at], words[at + 1], start) for at in tests]
        words = words[cut + 1 :]
    alternative = False
    for before, word, value in zip(["", *words], words, [*words[1:], ""], strict=False):
        if word in _FIND_GLOBS:
            glob = _find_glob(word, value, start)
            search.ignore_path_case |= word.startswith("-i")
            if before in ("!", "-not"):
                search.excluded.append(glob)
            elif alternative and search.required:
                search.required[-1].append(glob)
            else:
                search.require([glob])
            alternative = False
        elif word in ("-o", "-or"):
            alternative = True
        elif word == "-maxdepth":
            search.max_depth = _number(value)
        elif (word, value) == ("-type", "d") or (
            word.startswith("-") and word not in _FIND_NEUTRAL and before not in _FIND_GLOBS
        ):
            search.require([_NO_FILE])


def _find_glob(test: str, glob: str, start: str) -> str:
    """In `-path`, a star also matches slashes."""
    if test.endswith("name") and test != "-wholename":
        return glob
    parts = glob.removeprefix(start.rstrip("/") + "/").split("/")
    deep = "/".join("**" if part == "*" else "**/" * part.startswith("*") + part for part in parts)
    return f"./{deep}" + "{,/**}" * (glob.endswith("*") and parts[-1] != "*")


def _read_fd(words: list[str], cwd: str) -> Search | None:
    runs = ("-x", "-X", "--exec", "--exec-batch")
    end = next((at for at, word in enumerate(words) if word in runs), len(words))
    line = _Line("fd", words[:end])
    pattern = "".join(line.operands[:1])
    search = Search([resolve_path(cwd, path) for path in line.operands[1:] or ["."]])
    search.lists_files = True
    search.ignore_path_case = pattern.islower() or line.has("i", "ignore-case")
    if line.has("g", "glob"):
        search.require([pattern or "*"])
    elif line.has("p", "full-path"):
        search.require(_globs_anywhere(pattern))
    elif pattern not in ("", "."):
        search.require([glob_of_regex(branch) or _NO_FILE for branch in pattern.split("|")])
    search.require([f"*.{each.lstrip('.')}" for each in line.values("e", "extension")])
    search.require([_NO_FILE for each in line.values("t", "type") if each.startswith("d")])
    search.excluded += line.values("E", "exclude")
    search.max_depth = line.depth("d", "max-depth")
    return _run_on_each(search, words[end + 1 :], cwd)


def _run_on_each(listing: Search, words: list[str], cwd: str) -> Search:
    """`-exec grep …` searches the listed files, as `| xargs grep …` does."""
    command = Command(cwd)
    command.through_xargs = True
    end = next((at for at, word in enumerate(words) if word in (";", "+")), len(words))
    is_search = words and program_name(words[0]).endswith(("grep", "rg"))
    return (is_search and _read(words[:end], command, listing)) or listing
