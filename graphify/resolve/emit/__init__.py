"""Turn what inference found into a file's edges, uses and explanations."""
