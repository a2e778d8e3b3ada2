"""What a change means for the rest of the program."""
