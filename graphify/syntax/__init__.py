"""What queries may say, and how a source is made fit for its grammar."""
