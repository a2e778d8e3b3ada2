[(string) (charlist) (sigil) (quoted_atom)] @text.string
[(char) (quoted_keyword)] @text.verbatim
