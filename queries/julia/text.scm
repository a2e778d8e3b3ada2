[(string_literal) (prefixed_string_literal) (command_literal) (prefixed_command_literal)] @text.string
; `var"a name"`
((prefixed_string_literal prefix: (_) @_prefix) @text.verbatim (#eq? @_prefix "var"))
; A type: `::MIME"text/plain"`.
(typed_expression "::" . (prefixed_string_literal) @text.verbatim)
(unary_typed_expression (prefixed_string_literal) @text.verbatim)
