"""The SQLite index, and the output folder around it.

Invariant: all SQL is here, but for the hook's own (hook/lookup.py). Other layers get an `Index`
from database.py, hand it to these modules, and meet SQLite's failures as errors.py's.

This module imports nothing, because the hook loads it.
"""
