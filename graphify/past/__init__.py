"""The graph of other commits, and what changed between two graphs."""
