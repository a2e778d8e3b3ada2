"""Read an event and write a reply."""

import json


def decode(data: bytes) -> object:
    return json.loads(data.decode("utf-8-sig", "replace"), strict=False)


def encode_context(context: str) -> bytes:
    """The one shape of reply that reaches the model. It holds no decision on permission."""
    output = {"hookEventName": "PreToolUse", "additionalContext": context}
    return f"{json.dumps({'hookSpecificOutput': output})}\n".encode()


def text_field(record: object, key: str) -> str:
    """A field that should be a string, or "" if it or its record is anything else."""
    value = record.get(key) if isinstance(record, dict) else None
    # JSON can spell half a surrogate pair, which neither a path nor SQLite can hold.
    return value.encode("utf-8", "replace").decode() if isinstance(value, str) else ""
