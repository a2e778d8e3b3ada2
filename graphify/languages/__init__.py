"""One module a language: its policy and how it finds modules."""
