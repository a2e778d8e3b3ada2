"""Estimate what a text costs a model, by its size. A tokeniser would take too long to load."""

BYTES_PER_TOKEN = 2.6  # of paths and names, as benchmarks/tokens.py measures it; prose has more


def count_tokens(text: str) -> int:
    return -int(-byte_size(text) // BYTES_PER_TOKEN)  # rounded up


def byte_size(text: str) -> int:
    return len(text.encode(errors="replace"))
