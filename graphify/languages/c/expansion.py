"""Expand the project's own macros, as the preprocessor would, where that can add to the facts.

Invariant: a name with several definitions in reach is never replaced by one of them.
"""

import re
from typing import Final

from graphify.languages.c.defines import UNDEFINED, defines_in, tokens_of
from graphify.languages.c.macro_uses import STATEMENTS
from graphify.languages.c.templates import Template, template_of
from graphify.model.facts import Stop
from graphify.model.macros import Lookup
from graphify.syntax.expansions import Budget, Expansion, OutOfBounds, Stopped, Token, is_word

_NAME: Final = re.compile(rb"\b[A-Za-z_]\w*+")
_NEXT: Final = re.compile(rb"\s*+(.?)")
_TYPE_BEFORE: Final = re.compile(rb"(\w+)[\s*&]+\Z")
_LOOK_BACK: Final = 80  # bytes
_MOST_SEARCHED: Final = 500  # macros, to tell whether one of them adds anything
_UNSETTLED: Final = b""  # hides no macro: it marks a name that has several definitions
_RIVALS: Final = "{} has several definitions in reach"


def expand(source: bytes, lookup: Lookup) -> tuple[list[Expansion], list[Stop]]:
    return _Expander(source, lookup).run()


class _Expander:
    def __init__(self, source: bytes, lookup: Lookup) -> None:
        self._source, self._lookup, self._own = source, lookup, defines_in(source)
        self._budget = Budget()
        self._texts: dict[bytes, list[bytes]] = {}
        self._adding: dict[bytes, bool] = {}
        self._position = 0  # of the use at hand
        self._has_pasted = False
        self._open = 0  # braces that expansions have opened, and not yet closed

    def run(self) -> tuple[list[Expansion], list[Stop]]:
        code = bytes(self._own.code)
        macros = {name for name in set(_NAME.findall(code)) if self._variants(name)}
        expansions: list[Expansion] = []
        stops: list[Stop] = []
        line, counted, done = 1, 0, 0
        for found in _NAME.finditer(code) if macros else ():
            name, start = found[0], found.start()
            if name not in macros or start < done:
                continue
            if not self._adds(name) and not self._may_name_function(found):
                continue
            line, counted = line + self._source.count(b"\n", counted, start), start
            try:
                if use := self._expand_use(name, start, line):
                    expansions.append(use)
                    done = use.end
            except Stopped as why:
                stops.append(Stop(line, name.decode(), str(why), isinstance(why, OutOfBounds)))
        return expansions, stops

    def _variants(self, name: bytes) -> list[bytes]:
        """Anywhere in the file."""
        if name not in self._texts:
            own = {self._own.text(each) for each in self._own.by_name.get(name, ())}
            self._texts[name] = sorted(own.union(self._lookup(name)) - {UNDEFINED})
        return self._texts[name]

    def _adds(self, name: bytes) -> bool:
        """Does this macro add anything, or one that it leads to?"""
        if name not in self._adding:
            seen, pending, adds = {name}, [name], False
            while pending and not adds:
                for template in map(template_of, self._variants(pending.pop())):
                    more = sorted(n for n in template.names - seen if self._adding.get(n, True))
                    seen.update(more)
                    pending += more
                    adds = adds or template.adds or len(seen) > _MOST_SEARCHED
            is_for_all = not adds or len(seen) > _MOST_SEARCHED  # so no long chain is walked twice
            self._adding.update(dict.fromkeys(seen if is_for_all else [name], adds))
        return self._adding[name]

    def _may_name_function(self, found: re.Match[bytes]) -> bool:
        """`IN_RAM(open)(int size)`, or `shut(box)` after `#define shut box_close`."""
        if self._after(found.end()) != b"(":
            return False
        templates = [template_of(each) for each in self._variants(found[0])[:_MOST_SEARCHED]]
        if any(t.parameters is None and len(t.tokens) == len(t.names) == 1 for t in templates):
            return not self._follows_type(found.start())
        return (
            re.compile(rb"\s*\([^;{}]{0,200}?\)\s*\(").match(found.string, found.end()) is not None
        )

    def _after(self, position: int) -> bytes:
        found = _NEXT.match(self._own.code, position)
        return bytes(found[1]) if found else b""

    def _follows_type(self, position: int) -> bool:
        found = _TYPE_BEFORE.search(self._own.code, max(0, position - _LOOK_BACK), position)
        return found is not None and bytes(found[1]) not in STATEMENTS

    def _expand_use(self, name: bytes, start: int, line: int) -> Expansion | None:
        self._position, self._has_pasted = start, False
        self._budget.begin_use()
        self._budget.spend(1)
        texts = self._reaching(name)
        if not texts - {UNDEFINED}:
            return None
        written, end = self._read_use(start, line)
        if not written:
            return None
        # `int open(int flags) {` is the function that stands in where the macro is not defined.
        if name.islower() and len(written) > 1 and self._follows_type(start):
            if self._after(end) == b"{" and _count_groups(written) == 1:
                return None
        if len(texts) > 1:
            if not self._adds(name):
                return None
            raise Stopped(_RIVALS.format("it"))
        tokens = self._expanded(written, 0)
        if [each.text for each in tokens] == [each.text for each in written]:
            return None
        if not self._has_pasted and not any(each.text in b"([{;" for each in tokens):
            if not template_of(min(texts)).adds:
                return None
        if tokens and tokens[-1].text == b";" == self._after(end):
            tokens.pop()  # the grammars take no empty declaration among fields
        self._budget.keep(tokens)
        if not self._keeps_balance([each.text for each in tokens]):
            return None
        is_call = min(texts).startswith(b"(")
        return Expansion(name, start, end, line, written[-1].line, tokens, is_call)

    def _keeps_balance(self, texts: list[bytes]) -> bool:
        """`BEGIN_NAMESPACE` is left to the rules by spelling, and so is the macro that ends it."""
        opened = texts.count(b"{") - texts.count(b"}")
        if self._open + opened < 0 or (opened > 0 and (b"namespace" in texts or b'"C"' in texts)):
            return False
        self._open += opened
        return True

    def _read_use(self, start: int, line: int) -> tuple[list[Token], int]:
        """A name and all the parentheses after it. Nothing, if they are never closed."""
        tokens, depth = [], 0
        for token, end in tokens_of(self._source, start, len(self._source), line):
            self._budget.spend(1)
            if token.text == b"#":
                raise Stopped("a directive stands among its arguments")
            tokens.append(token)
            depth += (token.text == b"(") - (token.text == b")")
            if not depth:
                following = self._after(end)
                if following != b"(" or b"#" in self._source[end : self._own.code.find(b"(", end)]:
                    return tokens, end
        return [], start

    def _reaching(self, name: bytes) -> set[bytes]:
        """Another file's definitions count as if they stood before all of this file's."""
        if name not in self._own.by_name:
            return set(self._lookup(name))
        texts, is_settled, steps = self._own.reaching(name, self._position)
        self._budget.spend(steps)
        return texts if is_settled else texts.union(self._lookup(name))

    def _expanded(self, tokens: list[Token], depth: int) -> list[Token]:
        """With Prosser's hide sets: what came out of a macro does not expand that macro again."""
        pending, done = tokens[::-1], list[Token]()
        while pending:
            token = pending.pop()
            name = token.text
            self._budget.spend(1, depth + len(token.hidden))
            texts = self._reaching(name) if is_word(name) and name not in token.hidden else set()
            if len(texts) > 1:
                # `#define PLATFORM_FIELDS int fd;` would spoil the declaration after it.
                if not all(each == b" " or _is_whole(each) for each in texts):
                    done.append(token._replace(hidden=token.hidden | {_UNSETTLED}))
                continue
            template = template_of(*texts) if texts - {UNDEFINED} else None
            result = self._replace(token, template, pending, depth) if template else None
            if result is None:
                done.append(token)
            else:
                pending += reversed(result)
        return done

    def _replace(
        self, name: Token, template: Template, pending: list[Token], depth: int
    ) -> list[Token] | None:
        """Takes the arguments off `pending`. None if the macro needs some, and has none."""
        hidden, arguments = name.hidden, {}
        if template.parameters is not None:
            values, count = _arguments(pending, template)
            self._budget.spend(count)
            if values is None:
                return None
            hidden &= pending[-count].hidden
            del pending[-count:]
            arguments = dict(zip(template.parameters, values, strict=True))
        hidden |= {name.text}
        result = self._substituted(template, arguments, depth)
        return [
            Token(text, line, number, own | hidden if own else hidden)
            for text, line, number, own in result
        ]

    def _substituted(
        self, template: Template, arguments: dict[bytes, list[Token]], depth: int
    ) -> list[Token]:
        rest = template.parameters[-1] if template.parameters and template.is_variadic else b""
        body = _with_options(template.tokens, bool(arguments.get(rest)))
        texts = [b"", *(each.text for each in body), b""]
        expanded: dict[bytes, list[Token]] = {}
        result: list[Token] = []
        is_open = False  # did the last operand give a token, to which the next can be pasted?
        for before, token, after in zip(texts, body, texts[2:], strict=False):
            name, piece = token.text, [token]
            if name == b"##" or (name == b"#" and after in arguments):
                continue
            if name in arguments and before == b"#":
                piece = [Token(b'""')]
            elif name in arguments and b"##" in (before, after):
                piece = arguments[name]
            elif name in arguments:
                if name not in expanded:
                    expanded[name] = self._expanded(arguments[name], depth + 1)
                piece = expanded[name]
            self._budget.spend(len(piece) + 1)
            if before == b"##" and is_open and name == rest and result[-1].text == b",":
                result[-1:] = [result[-1], *piece] if piece else []  # GNU: `f(a, ## __VA_ARGS__)`
            elif before == b"##" and is_open and piece:
                result[-1:] = [self._pasted(result[-1], piece[0]), *piece[1:]]
            else:
                result += piece
            is_open = bool(result) and (bool(piece) or (before == b"##" and is_open))
        return result

    def _pasted(self, left: Token, right: Token) -> Token:
        for each in left, right:
            if _UNSETTLED in each.hidden:
                raise Stopped(_RIVALS.format(each.text.decode(errors="replace")))
        text = left.text + right.text
        self._budget.spend(len(text))
        self._has_pasted |= is_word(text)
        return Token(text, left.line or right.line)


def _is_whole(text: bytes) -> bool:
    return text.startswith(b" ") and text.endswith(b";")


def _count_groups(tokens: list[Token]) -> int:
    count = depth = 0
    for token in tokens:
        count += token.text == b"(" and not depth
        depth += (token.text == b"(") - (token.text == b")")
    return count


def _arguments(pending: list[Token], template: Template) -> tuple[list[list[Token]] | None, int]:
    """One for each parameter, if they fit, and how many tokens were read. `pending` is reversed."""
    wanted, depth = len(template.parameters or ()), 0
    values: list[list[Token]] = [[]]
    if not pending or pending[-1].text != b"(":
        return None, 0
    for count, token in enumerate(reversed(pending), 1):
        depth += (token.text == b"(") - (token.text == b")")
        if not depth:
            if template.is_variadic and len(values) == wanted - 1:
                values.append([])
            values = values if wanted or values != [[]] else []
            return values if len(values) == wanted else None, count
        is_rest = template.is_variadic and len(values) == wanted
        if depth == 1 and token.text == b"," and not is_rest:
            values.append([])
        elif count > 1:
            values[-1].append(token)
    return None, len(pending)


def _with_options(body: list[Token], has_rest: bool) -> list[Token]:
    """`__VA_OPT__(,)` is its argument if there are variable arguments, and otherwise nothing."""
    kept, depth, is_inside = [], 0, False
    for token in body:
        if token.text == b"__VA_OPT__":
            is_inside = True
        elif is_inside:
            is_outermost = not depth
            depth += (token.text == b"(") - (token.text == b")")
            is_inside = depth > 0
            kept += [token] * (has_rest and is_inside and not is_outermost)
        else:
            kept.append(token)
    return kept
