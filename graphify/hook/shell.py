"""Split a shell command into its simple commands, without running or expanding anything.

It reads what agents write, not all of Bash, and accepts any text: an unclosed quote or
substitution simply runs to the end.
"""

import os

UNKNOWN = "\0"  # stands in a word for a variable or a substitution
MAX_LENGTH = 20_000
MAX_DEPTH = 8

_ENDS_WORD = frozenset(" \t\r\n;&|()<>")
_RESERVED = frozenset({"!", "{", "}", "if", "then", "elif", "else", "while", "until", "do"})
# Programs that run their arguments, with those of their options that take a value.
_WRAPPERS = {
    "command": "",
    "env": "-u",
    "exec": "",
    "nice": "-n",
    "nohup": "",
    "stdbuf": "-i -o -e",
    "sudo": "-u -g",
    "time": "-f -o",
    "timeout": "-k -s",
    "xargs": "-a -d -E -I -L -n -P -s",
}


class Command:
    """One program and its arguments, with quotes and wrappers such as `sudo` removed."""

    def __init__(self, cwd: str, upstream: "Command | None" = None) -> None:
        self.cwd = cwd  # holds UNKNOWN after a `cd` that cannot be followed
        self.upstream = upstream  # the command that is piped into this one
        self.words: list[str] = []
        self.input_file = ""
        self.writes_file = False
        self.through_xargs = False

    @property
    def program(self) -> str:
        return program_name(self.words[0]) if self.words else ""


def program_name(word: str) -> str:
    return word.replace("\\", "/").rpartition("/")[2].removesuffix(".exe")


def resolve_path(cwd: str, path: str) -> str:
    if path == "~" or path.startswith("~/"):
        path = os.path.expanduser(path)
    elif os.name == "nt" and path[:1] == path[2:3] == "/":  # Git Bash writes C:\ as /c/
        path = f"{path[1]}:{path[2:]}"
    joined = os.path.join(cwd, path)
    return UNKNOWN if UNKNOWN in joined else os.path.normpath(joined)


def parse(text: str, cwd: str) -> list[Command]:
    """Every simple command, in the order in which they would start."""
    commands: list[Command] = []
    _Parser(text[:MAX_LENGTH], commands).read_list(cwd, "", 0)
    return commands


class _Parser:
    def __init__(self, text: str, commands: list[Command]) -> None:
        self.text = text
        self.at = 0
        self.commands = commands
        self.heredocs: list[str] = []

    def take(self, prefix: str) -> bool:
        found = self.text.startswith(prefix, self.at)
        self.at += len(prefix) * found
        return found

    def take_until(self, end: str) -> str:
        stop = self.text.find(end, self.at)
        stop = len(self.text) if stop < 0 else stop
        taken, self.at = self.text[self.at : stop], stop + 1
        return taken

    def read_list(self, cwd: str, closer: str, depth: int) -> None:
        """Read commands up to `closer`. A `cd` among them lasts only that far."""
        if depth > MAX_DEPTH:
            self.at = len(self.text)
        command = Command(cwd)
        while self.at < len(self.text) and not (closer and self.take(closer)):
            char = self.text[self.at]
            if char in " \t\r" or self.text.startswith("\\\n", self.at):
                self.at += 1 + (char == "\\")
            elif char == "#":
                self.take_until("\n")
                self.at -= 1
            elif self.take("(") or self.take("<(") or self.take(">("):
                self.read_list(command.cwd, ")", depth + 1)
                command.words += [UNKNOWN] * (char != "(")
            elif char in "<>" or self.text.startswith("&>", self.at):
                self.read_redirection(command, closer, depth)
            elif char in _ENDS_WORD:
                command = self.read_separator(command, depth)
            else:
                word = self.read_word(command.cwd, closer, depth)
                if not (word.isdigit() and self.text.startswith(("<", ">"), self.at)):
                    command.words.append(word)
        self.finish(command, depth)

    def read_separator(self, command: Command, depth: int) -> Command:
        if self.take("\n"):
            self.skip_heredocs()
            if not command.words:
                return command  # a pipe may end its line
        elif not self.take("||") and (self.take("|&") or self.take("|")):
            self.finish(command, depth)
            return Command(command.cwd, upstream=command)
        elif self.text.startswith((";", "&", ")"), self.at):
            self.at += 1
        return Command(self.finish(command, depth))

    def skip_heredocs(self) -> None:
        for delimiter in self.heredocs:
            while self.at < len(self.text) and self.take_until("\n").strip() != delimiter:
                pass
        self.heredocs.clear()

    def read_redirection(self, command: Command, closer: str, depth: int) -> None:
        operators = "<<<", "<<-", "<<", "&>>", "&>", ">>", ">&", "<&", ">|", "<", ">"
        operator = next(each for each in operators if self.take(each))
        while self.take(" "):
            pass
        target = self.read_word(command.cwd, closer, depth)
        if operator == "<":
            command.input_file = target
        elif operator.startswith("<<"):
            command.upstream = Command(command.cwd)
            self.heredocs += [target] * (operator != "<<<")
        elif not operator.endswith("&") and not target.startswith("/dev/"):
            command.writes_file = True

    def read_word(self, cwd: str, closer: str, depth: int) -> str:
        parts: list[str] = []
        quoted = False
        while self.at < len(self.text):
            char = self.text[self.at]
            if not quoted and (char in _ENDS_WORD or char == closer):
                break
            self.at += 1
            if char == '"':
                quoted = not quoted
            elif char == "'" and not quoted:
                parts.append(self.take_until("'"))
            elif char == "\\":
                escaped = self.text[self.at : self.at + 1]
                self.at += 1
                keeps_backslash = quoted and escaped not in '"\\$`\n'
                parts.append("\\" * keeps_backslash + escaped.strip("\n"))
            elif char == "`":
                self.read_list(cwd, "`", depth + 1)
                parts.append(UNKNOWN)
            elif char == "$":
                parts.append(self.read_expansion(cwd, quoted, depth))
            else:
                parts.append(char)
        return "".join(parts)

    def read_expansion(self, cwd: str, quoted: bool, depth: int) -> str:
        if self.take("(pwd)"):
            return cwd
        if self.take("("):
            self.read_list(cwd, ")", depth + 1)
            return UNKNOWN
        if not quoted and self.take("'"):
            return self.take_until("'")
        if self.take("{"):
            name = self.take_until("}")
        else:
            start = self.at
            while self.text[self.at : self.at + 1].replace("_", "a").isalnum():
                self.at += 1
            if not (name := self.text[start : self.at]):
                return "$"
        if name in ("HOME", "CLAUDE_PROJECT_DIR"):
            return os.environ.get(name, UNKNOWN)
        return cwd if name == "PWD" else UNKNOWN

    def finish(self, command: Command, depth: int) -> str:
        """Keep a command, and return the folder in which the next one runs."""
        _unwrap(command)
        arguments = command.words[1:]
        if command.program in ("cd", "pushd", "popd"):
            folder = next((word for word in arguments if not word.startswith("-")), "")
            bare = "~" if command.words == ["cd"] else UNKNOWN
            return resolve_path(command.cwd, folder or bare)
        if command.program in ("sh", "bash", "zsh") and arguments[:1] in (["-c"], ["-lc"]):
            _Parser("".join(arguments[1:2]), self.commands).read_list(command.cwd, "", depth + 1)
        elif command.words or command.writes_file:
            self.commands.append(command)
        return command.cwd


def _unwrap(command: Command) -> None:
    words = command.words
    while words:
        name, equals, _ = words[0].partition("=")
        if words[0] in _RESERVED or (equals and name.isidentifier()):
            del words[0]
        elif (wrapper := command.program) in _WRAPPERS and words[:2] != ["command", "-v"]:
            del words[0]
            while words and words[0].startswith("-"):
                del words[: 1 + (words[0] in _WRAPPERS[wrapper].split())]
            del words[: wrapper == "timeout"]  # its duration
            command.through_xargs |= wrapper == "xargs"
        else:
            return
