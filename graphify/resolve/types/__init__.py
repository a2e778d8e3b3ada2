"""Values and provenance. Everything here is pure."""
