"""A folder for each language, and beside them what several languages share."""
