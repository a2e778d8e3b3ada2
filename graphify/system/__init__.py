"""What every layer may need of the machine: errors, files, git and the terminal."""
