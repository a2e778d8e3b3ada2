"""Run the rules of `graphify/frameworks/`, and all that those rules are written with."""
