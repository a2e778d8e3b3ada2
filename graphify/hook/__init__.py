"""The Claude Code hook: a search in, what the graph knows about it out.

It runs before every shell command, so it imports little beyond `json` and `sqlite3`: `typing`,
`dataclasses` and `pathlib` would each add milliseconds. docs/agents.md gives its time budget.
"""
