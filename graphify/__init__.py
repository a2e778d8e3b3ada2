"""Graphify: a local call graph of a repository."""
