"""Frameworks of Swift."""
