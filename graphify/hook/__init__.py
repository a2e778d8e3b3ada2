"""The Claude Code hook: a search in, what the graph knows about it out.

It runs before every shell command, so it imports next to nothing: `re`, `json`, `typing`,
`dataclasses` and `pathlib` each cost about as much as starting Python.
"""
