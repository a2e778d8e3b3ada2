"""Notes whose fingerprint is of version 1, which hashed the text that the parser saw.

Invariant: such a note is judged by the hash that made it, and is never rewritten unless it is
confirmed. tests/test_release_1_notes.py holds real ones.
"""
