"""What a call runs, and what it returns."""
