[(string) (multiline_string)] @text.string
; A name may be quoted: `@"type"`.
(identifier) @text.verbatim
((builtin_function (builtin_identifier) @_name) @text.verbatim (#eq? @_name "@import"))
