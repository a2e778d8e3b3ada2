; A template has no class. Its `@boat` is a free name, which whatever renders it may supply.
((instance_variable) @expr.name @name)
([(assignment left: (instance_variable) @name right: (_) @value)
  (operator_assignment left: (instance_variable) @name operator: "||=" right: (_) @value) @branch]
  @assignment (#set! local) (#set! no_symbol))

; Edits hide only markup and comments, which call nothing.
([(program) (ERROR)] @lexer (#set! code "\\A()"))
