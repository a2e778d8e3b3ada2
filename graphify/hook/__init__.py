"""The Claude Code hook: a search in, context out."""
