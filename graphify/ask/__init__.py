"""Answers to questions, from an index that the caller has refreshed."""
