(identifier) @expr.name
[(dot_index_expression table: (_) @object field: (_) @name)
 (method_index_expression table: (_) @object method: (_) @name)] @expr.member
((bracket_index_expression table: (_) @value) @expr.operation (#set! op "element"))
(bracket_index_expression table: (_) @object field: (string) @name) @expr.member
((dot_index_expression table: (identifier) @_table field: (_) @name) @expr.path
  (#eq? @_table "_G") (#set! absolute))

(function_call name: (_) @callee arguments: (_) @arguments) @expr.call

(parenthesized_expression) @expr.inner
(binary_expression "or") @expr.union
(binary_expression "and" right: (_) @value) @expr.inner
[(nil) (false)] @expr.null
((string) @expr.literal (#set! name "string"))
((binary_expression "..") @expr.literal (#set! name "string"))
(table_constructor . (field !name) . (field !name)) @expr.collection
((field) @expr.inner (#set! last))
((function_call name: (identifier) @_name arguments: (arguments . (_) @value)) @expr.inner
  (#eq? @_name "assert"))

; Metamethods. Two tables must be compared for `__eq` to run, so `oven == nil` runs none.

((binary_expression left: (_) @object ["+" "-" "*" "/" "//" "%" "^" "&" "|" "~" "<<" ">>"] @name
  right: (_) @operand) @expr.call (#set! implicit))
(binary_expression left: (_) @object [".." "<" "<=" ">" ">="] @name) @implicit
(binary_expression left: (_) @object ["==" "~="] @name
  right: [(identifier) (dot_index_expression) (bracket_index_expression) (function_call)]) @implicit
((unary_expression ["-" "#" "~"] @name operand: (_) @object) @implicit (#set! prefix "unary"))
((function_call name: (identifier) @name arguments: (arguments . (_) @object .)) @implicit
  (#any-of? @name "tostring" "pairs") (#set! prefix "__"))

; Modules

((function_call name: (identifier) @_name arguments: (arguments . (string content: (_) @module) .))
  @expr.module (#any-of? @_name "require" "dofile"))
((function_call name: (identifier) @_name arguments: (arguments . (binary_expression) @module .))
  @expr.module (#eq? @_name "require") (#match? @module "^\\(?\\.\\.\\.|^\\w+ *\\.\\. *[\"'][\\w./]+[\"']$")
  (#set! scheme "beside:"))
; In `ok, v = pcall(f, x)`, the argument list is captured as the call `f()`, whose result `v` gets.
((function_call name: (identifier) @_name arguments: (arguments . (_) @callee) @expr.call)
  (#eq? @_name "pcall") (#not-eq? @callee "require") (#set! no_edge))
((function_call name: (identifier) @_name
  arguments: (arguments . (identifier) @_first . (string content: (_) @module) .) @expr.module)
  (#eq? @_name "pcall") (#eq? @_first "require") (#set! deferred))
((variable_declaration (assignment_statement (variable_list . name: (_) . name: (_) @name)
  (expression_list . (function_call name: (identifier) @_name arguments: (_) @value) .))) @binding
  (#eq? @_name "pcall"))
([(chunk (assignment_statement (variable_list . name: (_) . name: (identifier) @name)
    (expression_list . (function_call name: (identifier) @_name arguments: (_) @value) .)) @assignment)
  (block (assignment_statement (variable_list . name: (_) . name: (identifier) @name)
    (expression_list . (function_call name: (identifier) @_name arguments: (_) @value) .)) @assignment)]
  (#eq? @_name "pcall"))

; Metatables. The argument list of `setmetatable(x, m)` is captured as `m.__index`, where `x` finds
; its methods.

((function_call name: (identifier) @_name arguments: (arguments . (_) . (_) @object) @expr.member)
  (#eq? @_name "setmetatable") (#set! name "__index") (#set! no_read))
((function_call name: (identifier) @_name arguments: (arguments . (_) . (identifier) @value) @expr.inner)
  (#eq? @_name "setmetatable") (#eq? @value "self"))
((function_call name: (identifier) @_name arguments: (arguments . (_) @value)) @expr.inner
  (#eq? @_name "setmetatable"))
; Inside a function, `setmetatable({}, Oven)` gives an instance of `Oven`.
((block [
  (_ (expression_list . (function_call name: (identifier) @_name
    arguments: (arguments . (_) . [(identifier) (dot_index_expression)]) @value) @expr.inner))
  (variable_declaration (assignment_statement (expression_list . (function_call name: (identifier) @_name
    arguments: (arguments . (_) . [(identifier) (dot_index_expression)]) @value) @expr.inner)))])
  (#eq? @_name "setmetatable"))
