"""Types: their parameters, parts and ancestors."""
