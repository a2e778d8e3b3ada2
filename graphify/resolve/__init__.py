"""Facts to edges: one evaluator for all languages."""
