"""Which files to index, and their text."""
