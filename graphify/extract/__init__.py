"""One file's bytes to facts."""
