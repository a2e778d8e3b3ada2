"""Turn what inference found into a file's edges and uses."""
