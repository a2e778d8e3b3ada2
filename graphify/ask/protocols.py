"""Which methods a language may call with no name written: operators, `with`, iteration.

This only decides whether an answer warns of calls that it may lack. It does not read the languages'
policies, as loading one takes longer than a question does.
"""

import re

from graphify.ask import mentions
from graphify.model.graph import FUNCTION_KINDS, Symbol

# By family of languages. Operators that are named by their sign need no entry.
_NAMES = {
    "c": r"~\w+|begin|end|operator\b.*|object(At|For)\w+Subscript:|setObject:\w+Subscript:",
    "csharp": r"Dispose(Async)?|Get(Async)?Enumerator|MoveNext(Async)?|Deconstruct|GetAwaiter"
    r"|ToString",
    "dart": r"call|moveNext|toString",
    "javascript": r"\[?Symbol\..*|toString|valueOf|toJSON|then|next",
    "julia": r"getindex|setindex!|iterate|getproperty|setproperty!",
    "jvm": r"close|iterator|hasNext|next|toString|apply|update|unapply(Seq)?|foreach|map|flatMap"
    r"|withFilter|unary_.",
    "lua": r"__[a-z]+",
    "php": r"__[a-z]\w+|offset(Get|Set|Exists|Unset)|getIterator|current|key|next|rewind|valid",
    "python": r"__\w+__",
    "ruby": r"each|call|coerce|to_(s|str|a|ary|hash|proc)|method_missing",
    "rust": r"(add|sub|mul|div|rem|bit(and|or|xor)|sh[lr])(_assign)?|neg|not|eq|ne|partial_cmp"
    r"|index(_mut)?|deref(_mut)?|drop|next|into_iter|fmt|from|poll",
    "swift": r"subscript|callAsFunction|make(Async)?Iterator|next|deinit",
}


def is_protocol_method(symbol: Symbol, family: str) -> bool:
    if symbol.kind not in FUNCTION_KINDS or symbol.kind == "constructor":
        return False
    modifiers = symbol.signature.partition(symbol.name)[0].split()
    if "operator" in modifiers:  # Kotlin: `operator fun plus(other: Money)`
        return True
    is_listed = family in _NAMES and re.fullmatch(_NAMES[family], symbol.name) is not None
    return is_listed or not mentions.is_searchable(symbol.name)
