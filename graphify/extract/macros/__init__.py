"""Add to a file's facts what its macros' bodies call, and what its uses of macros expand to.

Either is made into another text, which is extracted like any file. What is new in its facts is
then copied, so the file keeps all that it gave as it was written.
"""
