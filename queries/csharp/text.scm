[(string_literal) (verbatim_string_literal) (raw_string_literal) (interpolated_string_expression)] @text.string

([(compilation_unit) (ERROR)] @lexer
  (#set! ignored "#[ \\t]*(?:pragma|error|warning|region|endregion|:)[^\\n]*")
  (#set! strings "@\\$?\"(?:[^\"]|\"\")*+\"?"))
