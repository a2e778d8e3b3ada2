; C and Objective-C, but not C++. A pointer is treated as its pointee, so `a->b` is `a.b`.

[(pointer_declarator) (array_declarator)] @pattern.inner
(pointer_declarator (type_qualifier) declarator: (_) @value) @pattern.inner
(field_expression argument: (_) @object field: (_) @name) @expr.member
(subscript_expression argument: (_) @value) @expr.inner
(field_expression argument: (parenthesized_expression (binary_expression operator: ["+" "-"]) @expr.inner))
(compound_literal_expression type: (_) @type) @expr.cast

(function_declarator declarator: (identifier)
  parameters: (parameter_list (parameter_declaration type: (_) @type declarator: (_) @target) @parameter))
; A K&R definition: `int f(a) int a; {…}`.
(function_declarator parameters: (parameter_list (identifier) @name @parameter))

; `TEST(name) {…}`: a macro expands to the function's header.
((function_definition type: (type_identifier) declarator: (parenthesized_declarator (identifier) @name)
  body: (_) @body) @definition.function (#set! unbound))
(compound_statement (function_definition) @definition.none)
