(string_literal) @text.string

; A command needs no parentheses: `Import-Module (Get-Path)`.
([(program) (ERROR)] @lexer (#set! bare_calls "[(|{;=][ \\t]*([A-Za-z]\\w*+(?:-\\w++)++)"))
