"""Answers from the index, within a token budget."""
