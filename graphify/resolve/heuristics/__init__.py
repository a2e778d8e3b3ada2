"""Evidence short of scopes and types, for a dialect to fall back on."""
