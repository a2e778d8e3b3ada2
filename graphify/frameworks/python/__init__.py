"""Frameworks of Python."""
