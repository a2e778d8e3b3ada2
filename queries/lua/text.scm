(string) @text.string
; The name in `M["end"] = function() end`.
(variable_list (bracket_index_expression field: (string) @text.verbatim))
