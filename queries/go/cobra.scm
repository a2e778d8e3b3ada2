; The fields of a `cobra.Command{…}` that its rules read.
((keyed_element key: (literal_element (identifier) @key)) @expr.inner
  (#match? @key "^(?:Use|(?:Persistent)?(?:Pre|Post)?RunE?)$") (#set! last))
