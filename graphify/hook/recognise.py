"""Find the searches in a tool call: Grep, Glob, or the search programs of a shell command."""

from graphify.hook.search import Search
from graphify.hook.shell import UNKNOWN, parse, resolve_path
from graphify.hook.wire import text_field

_PROGRAMS = frozenset(
    {"grep", "egrep", "fgrep", "ugrep", "ggrep", "rg", "ag", "ack", "find", "fd", "fdfind"}
)


def searches_in(tool: str, arguments: object, cwd: str) -> list[Search]:
    """The searches whose place is known."""
    if not isinstance(arguments, dict):
        return []
    if tool == "Bash":
        searches = _in_shell(text_field(arguments, "command"), cwd)
    elif tool in ("Grep", "Glob") and (pattern := text_field(arguments, "pattern")):
        search = Search([resolve_path(cwd, text_field(arguments, "path"))])
        if tool == "Grep":
            _read_grep(search, pattern, arguments)
        else:
            _read_glob(search, pattern)
        searches = [search]
    else:
        return []
    for search in searches:
        search.paths = [path for path in search.paths if UNKNOWN not in path]
    return [search for search in searches if search.paths]


def _in_shell(text: str, cwd: str) -> list[Search]:
    commands = parse(text, cwd)
    if not any(
        command.program in _PROGRAMS
        or (command.program == "git" and ("grep" in command.words or "ls-files" in command.words))
        for command in commands
    ):
        return []
    from graphify.hook.programs import searches_by

    return searches_by(commands)


def _read_grep(search: Search, pattern: str, arguments: dict[str, object]) -> None:
    from graphify.hook.patterns import names_in
    from graphify.hook.programs import globs_of_types

    search.names = names_in(pattern, "extended")
    search.ignore_case = arguments.get("-i") is True
    globs = text_field(arguments, "glob")
    search.add_globs((globs if "{" in globs else globs.replace(",", " ")).split())
    search.require(globs_of_types(text_field(arguments, "type").split()))


def _read_glob(search: Search, pattern: str) -> None:
    search.lists_files = True
    if "/" in pattern:
        search.paths = [resolve_path(search.paths[0], pattern)]
    else:
        search.require([pattern])
