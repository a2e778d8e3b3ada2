"""Lower syntax to the language-neutral expressions of `graphify.model.expressions`.

Invariant: no local variable survives. Each use is replaced by the value that reaches it, so the
resolver knows nothing of blocks, control flow or positions.
"""
