"""The build: from a folder to an index, and from the index to the outputs."""
