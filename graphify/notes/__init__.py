"""Notes that stay tied to code, and know when they are stale.

Invariant: what a note is about, and its state, follow from the notes and the code alone, so every
clone agrees. Reading never changes a note's file, and nothing deletes one.
"""
