"""Mask the credentials in a text, by their shape or by the name that they are given.

Invariants: every line keeps its number. The names of events and routes, which are what deep mode
looks for, stay; anything else is masked if in doubt.
"""

import re
from collections.abc import Iterator

from graphify.deep.words import MESSAGING, words_of

MASK = "…"

_MOST_PIECES = 24  # strings, brackets and commas that are read of one value
_LONGEST_GAP, _LONGEST_VALUE = 120, 4000  # characters

_Span = tuple[int, int]

# In each, the one group is the credential.
_SHAPES = tuple(
    map(
        re.compile,
        (
            r"PRIVATE KEY(?: BLOCK)?-----((?:[^-]|-(?!----))++)-----END",
            # postgres://admin:password@host, but not http://host:80/@me. A doc may be cut short.
            r"""://[^\s/:@"'`]{0,99}+:(?!\d+/)([^\s"'`]{1,200})(?:@|…$)""",
            r"""://(?!git@)([^\s/:@"'`]{1,200}+)(?::[^\s/@]{0,20}oauth[^\s/@]{0,20})?@""",
            r"""\w:([^\s"'`:]{1,200})@(?:tcp|unix)\(""",  # MySQL in Go
            r"""jdbc:oracle:\w+:\w+/([^\s"'`@]{1,200})@""",
            r"""\s(?:-u|--user)[ =]["']?[^\s:]{1,99}:([^\s"'`]+)""",  # curl
            r"(?:hooks\.slack\.com/\w+|discord(?:app)?\.com/api/webhooks)/([\w/-]+)",
            r"(?i:authorization)\W{1,6}(?i:bearer|basic|token|digest|apikey) +([\w+/=.~-]+)",
            r"(?:Bearer|bearer|Basic) +(?![a-z]+\b(?![=.-]\w))([\w+/=.~-]{6,})",
            r"""[?&](?i:key|sig|signature|x-amz-signature|code)=([^\s&#"'`{$]+)""",
            r"(?i:<(?:password|secret|token|api-?key)>)([^<\n]+)</",
            r"(?<![\w-])((?:gh[pousr]_|github_pat_|gl(?:pat|ptt|rt|dt)-|xox[a-z]-|xapp-|sk-|whsec_"
            r"|[prs]k_(?:live|test)_|AIza|ya29\.|GOCSPX-|shp(?:at|ss|ca)_|do[opr]_v1_|hvs\."
            r"|AGE-SECRET-KEY-|pypi-Ag)[\w-]{10,}|(?:npm|hf)_[A-Za-z0-9]{20,}"
            r"|A[KS]IA[A-Z0-9]{12,}|(?:eyJ|SG\.)[\w-]{8,}+\.[\w.-]+)",
        ),
    )
)
_LONG_RUN = re.compile(r"[A-Za-z0-9+/_-]{20,}+=*")
_CHANGE_OF_CLASS = re.compile(r"[a-z](?=[A-Z0-9])|[A-Z](?=[0-9])|[0-9](?=[A-Za-z])")

_SECRET = re.compile(
    r"\w*(?:password|passwd|passphrase|secret|token|credential|apikey)|credentials|passwords"
    r"|secrets|(?:db|user|admin)?(?:pass|pwd)|pw|passcode|creds|auth|authorization|cookie|salt"
    r"|(?:secret|private|access|auth)key"
)
_SECRET_KEYS = frozenset(
    "api secret private access auth signing encryption crypto master license account client app"
    " subscription shared ssh hmac jwt aes aws".split()
)
_NAME = re.compile(
    r"(?i)(?<![\w-])(?=[\w-]{0,60}?(?:pass|pw|secret|token|key|cred|auth|cookie|salt))[\w-]{1,99}+"
)
_LITERAL = (
    r'"""(?P<a>(?s:.)*?)(?:"""|\Z)'
    r"|'''(?P<b>(?s:.)*?)(?:'''|\Z)"
    r"|`(?P<c>[^`]*+)`?"
    r"""|\\"(?P<d>[^"\\\n]*+)(?:\\")?|"(?P<e>(?:[^"\\\n]|\\.)*+)"?|'(?P<f>(?:[^'\\\n]|\\.)*+)'?"""
    r"""|<<[<~-]?["']?(?P<tag>[A-Z]{2,30})\b[^\n]*\n(?P<g>(?s:.)*?)(?:\b(?P=tag)\b|\Z)"""
    r"|%[qQ][({\[](?P<h>[^)}\]]*+)[)}\]]?"
)
_STRING = re.compile(_LITERAL)
_PIECE = re.compile(
    rf"{_LITERAL}|(?P<open>[(\[{{])|(?P<close>[)\]}}])|[+\\|.]\s*\n|\n\s*+[+|.?:]|"
    r"(?P<end>[,;\n]|=>|\bfunc(?:tion)?\b)"
)
# What stands between a name and its value.
_ASSIGNMENT = re.compile(
    r"""(?:\\?["'`])?(?:\[\w*\]|[\])](?!:))?[ \t]*+"""
    r"(?:(?::[ \t]*+[\w&'<>\[\]|?. ]{1,40}?|(?i:string))[ \t]*+(?==))?"  # a type
    r"(?P<operator>=>|[!=]==?|(?:\|\||\?\?|:)=|\|\||\?\?|or\b|is\b:?|=|:(?![:\n]))\s{0,99}+"
)
_ARGUMENT = re.compile(
    r"""["']\s*,\s*(?=[@a-z]?["'`])"""  # getenv("PASSWORD", "…")
    r"""|(?:\.(?i:equals))?(?=\()"""  # setPassword("…")
    r"""|[ \t]+(?=(?:@|L)?["'])"""  # #define PASSWORD "…"
)
_UNQUOTED = re.compile(r"""[^\s"'`,;&(){}\[\]<>\\]{3,}+(?![(\[<"'`])""")
_IN_CONNECTION_STRING = re.compile(r"""\{[^}\n]*\}(?=;)|(?![{$%])[^;&"'`\n\\]+""")
_NO_VALUE = re.compile(
    r"(?i)none|null|nil|true|false|undefined|str|string|int|bool|boolean|bytes|number|any|new"
    r"|await|not|the|self|this|[$@%*].*|[a-z_]+(?:[.:?-]+[a-z_]+)*[.:]+[a-z_]+|\W*"
)
_NAME_LIKE = re.compile(r"(?:[A-Z]?[a-z]+|[A-Z]+\b|[A-Z]+_|(?<=v)\d|[ ./:_*%{}$<>-])++")
_DOTTED = re.compile(r"[a-z]++\d{0,2}+(?:[.:_-][a-z]++\d{0,2}+)++")  # s3.object.created
_ADDRESS = re.compile(r"(?:https?://|/|\$?\{\w+\}/)[\w.:{}<>$*/?&=%-]*")


def find_credentials(text: str) -> list[_Span]:
    """Where they are, in order. Spans may overlap."""
    spans = [found.span(1) for shape in _SHAPES for found in shape.finditer(text)]
    spans += [run.span() for run in _LONG_RUN.finditer(text) if _is_random(run[0])]
    reached = 0
    for name in _NAME.finditer(text):
        for span in _values_of(text, name) if name.start() >= reached else ():
            spans.append(span)
            reached = span[1]
    return sorted(span for span in spans if text[slice(*span)].strip())


class Masker:
    """Remembers what it has masked, so that a password is masked where it has no name, too."""

    def __init__(self) -> None:
        self._known: set[str] = set()

    def mask(self, text: str) -> str:
        spans = find_credentials(text)
        values = (text[start:end] for start, end in spans)
        self._known.update(value for value in values if not _NAME_LIKE.fullmatch(value))
        return _masked(text, spans)

    def mask_repeats(self, line: str) -> str:
        strings = (found.span(found.lastgroup or 0) for found in _STRING.finditer(line))
        return _masked(line, [span for span in strings if self.knows(line[slice(*span)])])

    def knows(self, value: str) -> bool:
        return value in self._known


def _masked(text: str, spans: list[_Span]) -> str:
    pieces, copied = [], 0
    for start, end in spans:
        if start >= copied:
            pieces += [text[copied:start], MASK]
        pieces.append("\n" * text.count("\n", max(start, copied), end))
        copied = max(copied, end)
    return "".join([*pieces, text[copied:]])


def _is_random(run: str) -> bool:
    """Hexadecimal and base64 switch among digits, capitals and small letters more than names."""
    digits = sum(map(str.isdigit, run))
    return digits > 1 and len(_CHANGE_OF_CLASS.findall(run)) > len(run) / 4


def _values_of(text: str, name: re.Match[str]) -> Iterator[_Span]:
    words = [word for word in words_of(name[0]) if not word.isdigit()] or [""]
    # `db_password` is one for sure. `password_url` and `cache_key` may be, by their values.
    is_key = words[-1] in ("key", "keys")
    is_sure = bool(_SECRET.fullmatch(words[-1])) or (is_key and not _SECRET_KEYS.isdisjoint(words))
    is_likely = is_sure or any(map(_SECRET.fullmatch, words))
    if not (is_likely or "key" in words or is_key):
        return
    at, before = name.end(), text[max(name.start() - 1, 0) : name.start()]
    if link := _ASSIGNMENT.match(text, at):
        at = link.end()
        if link[0] == "=" and is_sure and before in (";", "?", "&", '"', "'"):
            if value := _IN_CONNECTION_STRING.match(text, at):
                yield value.span()
                return
        if (value := _UNQUOTED.match(text, at)) and _is_bare_secret(value[0], words, link, is_sure):
            yield value.span()
    elif link := _ARGUMENT.match(text, at):
        at = link.end()
    elif is_sure and name[0].startswith("-") and (value := _UNQUOTED.match(text, at + 1)):
        yield value.span()  # --password hunter2
        return
    else:
        return
    for literal in _literals(text, at):
        span = literal.span(literal.lastgroup or 0)
        is_direct = is_sure and not re.search(r"\(|\w\[", text[at : literal.start()])
        callee = words_of(text[max(literal.start() - 30, at) : literal.start()])[-2:]
        if is_direct or MESSAGING.isdisjoint(callee):
            if not _is_harmless(text[slice(*span)], words, is_likely, is_direct):
                yield span


def _literals(text: str, start: int) -> Iterator[re.Match[str]]:
    """The strings of the expression that starts here."""
    depth, at = 0, start
    for _ in range(_MOST_PIECES):
        if not (near := _PIECE.search(text, at, at + _LONGEST_GAP)):
            return
        piece = _PIECE.match(text, near.start(), near.start() + _LONGEST_VALUE) or near
        at = piece.end()
        depth += (piece.lastgroup == "open") - (piece.lastgroup == "close")
        is_over = piece.lastgroup == "end" or (piece[0] == ")" and text[start] == "(")
        if depth < 0 or (not depth and is_over):
            return
        if piece.lastgroup not in (None, "open", "close", "end"):
            yield piece


def _is_bare_secret(value: str, name: list[str], link: re.Match[str], is_sure: bool) -> bool:
    """`password: hunter2`, in a comment or a string. In code that would be a variable or a type."""
    if _NO_VALUE.fullmatch(value) or link["operator"] not in ("=", ":", "is", "is:"):
        return False
    if not _NAME_LIKE.fullmatch(value):
        return is_sure or len(value) >= 8
    is_prose = link["operator"] == "is" or "\n" in link[0]
    return is_sure and not is_prose and name[-1] not in words_of(value)[-1:]


def _is_harmless(value: str, name: list[str], is_likely: bool, is_direct: bool) -> bool:
    is_name = _NAME_LIKE.fullmatch(value) is not None
    if not is_likely:  # routing_key = "order.placed"
        return is_name or bool(_DOTTED.fullmatch(value) or _ADDRESS.fullmatch(value))
    is_path = is_name and re.search(r"\w[./:]\w", value) is not None
    words = words_of(value)
    if is_direct:  # RESET_PASSWORD = "auth/reset-password"
        is_echo = len(name) > 1 and (words == name or (is_path and set(name) <= set(words)))
        return is_echo or (is_name and value.startswith("/"))
    is_variable = is_name and value.isupper() and "_" in value  # getenv("DB_PASSWORD")
    is_echo = len(name) > 1 and is_name and len(set(name) & set(words)) > 1
    return is_path or is_variable or is_echo or _ADDRESS.fullmatch(value) is not None
