"""How the places of words are written, for extract/words.py and store/words.py to agree on.

A place is one number: `line * LINE_STEP + context`. The hook loads this, so it imports nothing.
"""

LINE_STEP = 4
IN_CODE, STRING, COMMENT = 0, 1, 2  # contexts

SUFFIXES = "?!$"  # they end a name: `valid?`, `save!`, `users$`
FOLDED = "@"  # ends a word in lower case, of a language that ignores case
