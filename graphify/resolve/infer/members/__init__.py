"""What a member of a value is, and the operators and signatures that are built on members."""
