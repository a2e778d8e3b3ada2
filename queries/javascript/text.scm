[(string) (template_string) (jsx_text)] @text.string
[(literal_type) (template_literal_type) (regex)] @text.verbatim
(property_signature name: (string) @text.verbatim)
(method_signature name: (string) @text.verbatim)
(pair_pattern key: (string) @text.verbatim)
; The module in `x: import("./store").Store`.
(call_expression function: (import) arguments: (arguments . (string) @text.verbatim))

([(program) (ERROR)] @lexer (#set! strings "`(?:[^`\\\\]|\\\\.?)*+`?"))
