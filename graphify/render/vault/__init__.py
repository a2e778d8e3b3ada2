"""The graph as linked Markdown pages: an Obsidian vault, or a wiki.

Invariant: nothing that a person wrote, whether a page, a line or a setting, is lost.
"""
