"""Deep mode: the only part of Graphify that uses a network, and only when a flag asks for it."""
