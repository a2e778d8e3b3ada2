"""What counts as code in Razor, for fingerprints. A change here makes stored notes stale."""

from msgspec.structs import replace

from graphify.languages.csharp import hashing as csharp

# These hold for markup, where `//` and `#` begin an address and not a comment.
HASHING = replace(
    csharp.HASHING,
    comment=rb"@\*(?s:.*?)(?:\*@|\Z)|<!--(?s:.*?)(?:-->|\Z)",
    preprocessor=b"",
)
