"""How the places of words are written, for extract/words.py and store/words.py to agree on.

A place is one number: `line * LINE_STEP + context`. The hook loads this, so it imports nothing.
"""

LINE_STEP = 4
IN_CODE, STRING, COMMENT = 0, 1, 2  # contexts

SUFFIXES = "?!$"  # they end a name: `valid?`, `save!`, `users$`
FOLDED = "@"  # ends a word in lower case, of a language that ignores case

# A word's bucket is the sum of its bytes. Neither the case of an ASCII letter nor FOLDED changes
# that modulo 32, so one scan finds a word and its folded form.
BUCKETS = 32

Row = tuple[int, bytes, bytes, bytes]  # the bucket, and the columns `hashes`, `ends` and `places`
