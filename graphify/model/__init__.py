"""Plain immutable data: facts, symbols and edges."""
