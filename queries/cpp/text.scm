(raw_string_literal) @text.string
(operator_name) @text.verbatim
