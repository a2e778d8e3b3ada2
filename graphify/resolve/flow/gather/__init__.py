"""One file's constraints. See model/flow.py."""
