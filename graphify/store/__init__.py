"""The SQLite index. This module imports nothing, because the hook loads it."""
