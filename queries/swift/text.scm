[(line_string_literal) (multi_line_string_literal) (raw_string_literal)] @text.string
(regex_literal) @text.verbatim

; `#if os(Linux)` calls nothing.
([(source_file) (ERROR)] @lexer (#set! ignored "#(?:else)?if\\b[^\\n]*"))
