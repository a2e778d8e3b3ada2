"""Draw the names of symbols out of a search pattern.

A pattern is first spelled out as the few plain texts that it stands for. Those are then read as
scraps of code: `def save` names `save`, while `could not save` is prose and names nothing.
"""

from graphify.hook.shell import UNKNOWN

MAX_LENGTH = 500
MAX_SPELLINGS = 24

_PART = UNKNOWN  # unknown letters: the word that they touch is only part of a name
_DECLARES = frozenset(
    "class def defmacro defmodule defp enum extends fn fun func function impl implements import"
    " instanceof interface macro module new object proc protocol record struct sub trait"
    " type use".split()
)
_KEYWORDS = _DECLARES | frozenset(
    "abstract as async await bool const default export final for from int let local override"
    " private protected pub public raise return static throw throws val var virtual void".split()
)
_RECEIVERS = ("self", "this", "$this", "cls", "super", "Self")


def names_in(pattern: str, dialect: str) -> list[str]:
    """The names, perhaps dotted, in a "basic" or "extended" expression or a "fixed" string."""
    names: list[str] = []
    for line in pattern[:MAX_LENGTH].split("\n"):
        for text in [line] if dialect == "fixed" else _spell(_tokens(line, dialect))[0]:
            names += _names_in_text(text)
    return list(dict.fromkeys(names))


def glob_of_regex(regex: str) -> str | None:
    """The glob that matches the same file names, if the expression is simple enough."""
    body = regex.removeprefix("^").removesuffix("$")
    pieces = [piece.replace(".*", "*").replace(".", "?") for piece in body.split("\\.")]
    glob = ".".join(pieces)
    if any(char in "\\()[]{}|+^$?" + UNKNOWN for char in body.replace("\\.", "")):
        return None
    glob = "*" * (not regex.startswith("^")) + glob + "*" * (not regex.endswith("$"))
    return glob.replace("**", "*")


def _tokens(pattern: str, dialect: str) -> list[str]:
    """The atoms and operators, last first, so that `pop` reads them in order.

    A literal starts with "=", and a letter in either case with "~": `[Ss]a+` is "~Ss", "=a", "+".
    """
    opener, closer = ("\\(", "\\)") if dialect == "basic" else ("(", ")")
    tokens: list[str] = []
    opened: list[int] = []
    at = 0
    while at < len(pattern):
        token = pattern[at : at + 1 + (pattern[at] == "\\")]
        if token == "[" and (end := _class_end(pattern, at)):
            token = pattern[at:end]
        elif token in ("{", "\\{") and pattern[at + len(token) :][:1].isdigit():
            token = pattern[at : pattern.find("}", at) + 1] or token
        at += len(token)
        if token == opener:
            opened.append(len(tokens))
            tokens.append("=(")  # unless it is closed
        elif token == closer and opened and opened[-1] == len(tokens) - 1:
            tokens[opened.pop()] = "=()"  # `save()` means a call, whatever the dialect says
        elif token == closer and opened:
            tokens[opened.pop()] = "("
            tokens.append(")")
        else:
            tokens.append(_classify(token))
    return tokens[::-1]


def _class_end(pattern: str, start: int) -> int:
    at = start + 2 + pattern.startswith("[^", start)
    end = pattern.find("]", at)
    while end > 0 and pattern[end - 1] == ":" and "[:" in pattern[start + 1 : end]:
        end = pattern.find("]", end + 1)
    return end + 1


def _classify(token: str) -> str:
    if token in ("|", "\\|", "?", "\\?", "*", "+", "\\+"):
        return token[-1]
    if token.endswith("}") and len(token) > 2:
        return "+"
    if token.startswith("[") and len(token) > 2:
        members = token[1:-1].lstrip("\\")
        if len(members) == 1 and not token.startswith("[\\"):
            return f"={members}"
        if len(members) == 2 and members[0] == members[1].swapcase():  # [Ss]ave
            return f"~{members}"
        plain = members.replace("\\s", "").replace("\\t", "").replace("[:space:]", "")
        in_word = not token.startswith(("[^", "[\\s")) and any(c.isalnum() for c in plain)
        return f"={_PART}" if in_word else "= "
    if token in ("\\w", "\\d", "\\S"):
        return f"={_PART}"
    if token in ("^", "$", "\\<", "\\>") or (len(token) == 2 and token[1].isalpha()):
        return "= "
    return "." if token == "." else f"={token[-1]}"


def _spell(tokens: list[str]) -> tuple[list[str], bool]:
    """The texts of the alternatives up to a group's end, and whether it is a look-around."""
    looks_around = False
    if tokens[-1:] == ["?"]:  # (?:…), (?i), (?=…), (?<!…)
        tokens.pop()
        looks_around = tokens[-1:] in (["=="], ["=!"], ["=<"])
        while tokens and tokens[-1] != ")" and not looks_around and tokens.pop() != "=:":
            pass
    done: list[str] = []
    texts = [""]
    while tokens and (token := tokens.pop()) != ")":
        if token == "|":
            done, texts = done + texts, [""]
        elif choices := _choices(token, tokens):
            texts = [text + choice for text in texts for choice in choices][:MAX_SPELLINGS]
    return (done + texts)[:MAX_SPELLINGS], looks_around


def _choices(token: str, tokens: list[str]) -> list[str]:
    """What one atom, with the repetition after it, can stand for."""
    if token == "(":
        choices, looks_around = _spell(tokens)
        choices = [" "] if looks_around else choices
    elif token.startswith("~"):
        choices = list(token[1:])
    else:
        choices = [token.removeprefix("=")] if token[0] in "=." else []
    repeat = tokens.pop() if tokens[-1:] in (["?"], ["*"], ["+"]) else ""
    if token == "." and repeat:
        return [" "]
    if repeat in ("?", "*") and choices not in ([" "], [_PART]):
        return [*choices, ""]
    return choices


def _names_in_text(text: str) -> list[str]:
    text = text.replace("::", ".").replace("->", ".").replace("?.", ".")
    spaced = "".join(c if c.isalnum() or c in "_$.-" + _PART else f" {c} " for c in text)
    tokens = spaced.split()
    words = [token for token in tokens if token.strip(".$")[:1].replace("_", "a").isalpha()]
    subjects = [word for word in words if word not in _KEYWORDS]
    is_prose = len(words) > 2 and words[:2] == subjects[:2]
    names = []
    for before, word, after in zip(["", *tokens], tokens, [*tokens[1:], ""], strict=False):
        declared = before in _DECLARES and not is_prose
        if word not in subjects and not (word in words and declared and after in ("", "(")):
            continue
        if before == "from" and "import" in words:
            continue
        shaped = "_" in word or "." in word.rstrip(".") or word[1:] != word[1:].lower()
        is_code = shaped or declared or after == "(" or (len(words) > len(subjects) == 1)
        if (is_code or len(words) == 1) and (name := _dotted(word)):
            names.append(name)
    return names


def _dotted(word: str) -> str:
    """`self.store.save` is `store.save`; `get_\\w+` is nothing."""
    *owners, name = word.rstrip("-").strip(".").split(".")
    if _PART in name or not name.replace("$", "_").replace("-", "_").isidentifier():
        return ""
    known = [owner for owner in owners if owner and owner not in _RECEIVERS and _PART not in owner]
    return ".".join([*known, name])
