"""Read an event and write a reply, as JSON.

The `json` package imports `re`, which alone would double the hook's time. So this calls the
accelerator that `json` itself uses, and falls back on `json` where that is missing or differs.
"""


class _Decoding:
    """The settings that the accelerator reads from a decoder."""

    strict = False
    object_hook = object_pairs_hook = array_hook = None
    parse_float = parse_constant = float
    parse_int = int


def decode(data: bytes) -> object:
    text = data.decode("utf-8", "replace").lstrip("\ufeff \t\r\n")
    try:
        from _json import make_scanner

        return make_scanner(_Decoding)(text, 0)[0]  # type: ignore[arg-type]
    except Exception:
        import json

        return json.loads(text)


def encode_context(context: str) -> bytes:
    """The one shape of reply that reaches the model. It holds no decision on permission."""
    try:
        from _json import encode_basestring_ascii as quote
    except ImportError:
        from json.encoder import encode_basestring_ascii as quote
    fields = f'"hookEventName": "PreToolUse", "additionalContext": {quote(context)}'
    return f'{{"hookSpecificOutput": {{{fields}}}}}\n'.encode()


def text_field(record: object, key: str) -> str:
    """A field that should be a string, or "" if it or its record is anything else."""
    value = record.get(key) if isinstance(record, dict) else None
    # JSON can spell half a surrogate pair, which neither a path nor SQLite can hold.
    return value.encode("utf-8", "replace").decode() if isinstance(value, str) else ""
