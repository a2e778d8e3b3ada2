"""Communities, rankings and cycles."""
