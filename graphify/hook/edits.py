"""Tell whether a tool call may have changed files. Agents edit through the shell as well."""

import os

from graphify.hook.shell import UNKNOWN, Command, parse, resolve_path
from graphify.hook.wire import text_field

_ONLY_READS = frozenset(
    ": [ [[ ack ag basename cat cmp column cut date diff dirname done du echo egrep export false"
    " fd fgrep fi file for graphify grep head jq less ls nl printf ps pwd readlink realpath rg"
    " sleep sort stat tail test tr tree true type uniq wc which".split()
)
_GIT_ONLY_READS = frozenset(
    "add blame branch commit diff fetch grep log ls-files push remote rev-parse show status"
    " tag".split()
)


def edited_folder(tool: str, arguments: object, cwd: str) -> str:
    """A folder in the project that the call may have changed, or ""."""
    if tool == "Bash":
        commands = parse(text_field(arguments, "command"), cwd)
        folder = next((command.cwd for command in commands if _may_write(command)), "")
        return cwd if UNKNOWN in folder else folder
    path = text_field(arguments, "file_path")
    return os.path.dirname(resolve_path(cwd, path)) if path else ""


def _may_write(command: Command) -> bool:
    arguments = command.words[1:]
    if command.writes_file:
        return True
    if command.program == "git":
        return "".join(arguments[:1]) not in _GIT_ONLY_READS
    if command.program == "sed":
        return any(word.startswith(("-i", "-Ei", "-ri", "--in-place")) for word in arguments)
    if command.program == "find":
        runs = [arguments[at + 1 : at + 2] for at, word in enumerate(arguments) if "-exec" in word]
        return "-delete" in arguments or any("".join(run) not in _ONLY_READS for run in runs)
    return command.program not in _ONLY_READS
