; `prepare` has rewritten each `{expression}` of the markup as a list.
(program (expression_statement (array) @use))

; The frontmatter is the body of a function, which runs for each request.
(program (lexical_declaration (variable_declarator name: (_) @target) @binding) (#set! no_symbol))
