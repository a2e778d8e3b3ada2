[(string_literal) (raw_string_literal)] @text.string
(extern_modifier) @text.verbatim

; Macro arguments that `prepare` could not make parseable, except where they never run, as in
; `quote!`.
((macro_invocation macro: (_) @_name (token_tree) @unparsed)
  (#not-match? @_name "(^|:)((parse_)?quote(_spanned)?|stringify|cfg)$"))
(macro_rule right: (_) @unparsed)

([(source_file) (ERROR)] @lexer (#set! strings "\\b[bc]?r(?P<raw>#*)\".*?(?:\"(?P=raw)|\\Z)"))
