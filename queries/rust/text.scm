[(string_literal) (raw_string_literal)] @text.string
(extern_modifier) @text.verbatim

; Arguments that no reading could expose, but for those that do not run here.
((macro_invocation macro: (_) @_name (token_tree) @unread)
  (#not-match? @_name "(^|:)((parse_)?quote(_spanned)?|stringify|cfg)$"))
(macro_rule right: (_) @unread)

([(source_file) (ERROR)] @lexer (#set! strings "\\b[bc]?r(?P<raw>#*)\".*?(?:\"(?P=raw)|\\Z)"))
