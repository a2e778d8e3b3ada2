"""Find the values that reach each node, and so the targets of each site."""
