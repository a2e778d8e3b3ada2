; `prepare` has rewritten each `{expression}` of the markup as a statement in parentheses.
(expression_statement (parenthesized_expression) @use)
; It has also declared `const $oven = oven["[current]"]`, on a line that uses nothing.
((variable_declarator name: (_) @target value: (subscript_expression object: (_) @expr.name index: (string) @_key))
  @binding (#eq? @_key "\"[current]\"") (#set! no_symbol) (#set! no_read))
