"""What counts as code in Blade, for `review` and `history`."""

from msgspec.structs import replace

from graphify.languages.php import hashing as php

# What the translation hides is markup, where only an attribute's plain value is a string.
HASHING = replace(
    php.HASHING,
    comment=rb"\{\{--(?s:.*?)(?:--\}\}|\Z)",
    string=rb'(?<==)"[^"\n{@<]*+"',
    has_prefixes=False,
)
