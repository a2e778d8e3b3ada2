[(string_literal) (multiline_string_literal)] @text.string

; A call with only a lambda: `items.any { … }`.
([(source_file) (ERROR)] @lexer (#set! bare_calls "\\.([a-z]\\w*)[ \\t]*\\{"))
