"""The evaluator: what an expression is, in any language."""
