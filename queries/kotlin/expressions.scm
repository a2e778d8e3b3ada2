(identifier) @expr.name
(qualified_identifier) @expr.path
(this_expression) @expr.self
(this_expression (identifier) @label) @expr.self
(super_expression) @expr.super
(super_expression (type) @type) @expr.cast
(navigation_expression . (_) @object (identifier) @name .) @expr.member
((index_expression) @expr.operation (#set! op "index"))
((property_delegate) @expr.operation (#set! op "delegated"))

; References: `::f`, `a::f` and `A::class`

((callable_reference . (identifier) .) @expr.inner (#set! as_callee))
((callable_reference . (_) @object (identifier) @name .) @expr.member (#set! as_callee))
((navigation_expression "::") @expr (#set! as_callee))
((navigation_expression . (_) @item "::" (identifier) @_name) @expr.container
  (#eq? @_name "class") (#set! name "KClass") (#set! instance))

; Calls. The grammar parses `f(a) { b }` as two nested calls, so the inner one is cancelled.

(call_expression . (_) @callee) @expr.call
(call_expression (type_arguments) @type_arguments) @expr
(call_expression (value_arguments) @arguments) @expr
(call_expression (annotated_lambda (lambda_literal) @trailing)) @expr
(call_expression
  . (call_expression . (_) @callee (type_arguments)? @type_arguments (value_arguments) @arguments .)
    @expr.unknown
  . (annotated_lambda)) @expr.call
(infix_expression . (_) @object . (identifier) @name . (_) @operand .) @expr.call
(delegation_specifier (constructor_invocation . (_) @callee (value_arguments) @arguments) @expr.new)
(constructor_delegation_call "this" @callee @expr.self (value_arguments) @arguments) @expr.new
(constructor_delegation_call "super" @callee @expr.super (value_arguments) @arguments) @expr.new

((value_argument) @argument (#set! last))
(value_argument . (identifier) @name "=") @argument
((value_argument (spread_expression)) @argument (#set! spread) (#set! last))
((value_argument "=") @argument (#set! last))

; The grammar parses `!a.f()` as `(!a).f()`, so a unary operator must stand for its operand.
[(parenthesized_expression) (unary_expression) (spread_expression) (binary_expression)] @expr.inner
([(block) (annotated_expression) (labeled_expression) (when_entry) (catch_block)] @expr.inner
  (#set! last))
(as_expression left: (_) @value right: (_) @type) @expr.cast
(binary_expression left: (_) @item operator: "?:" right: (_) @item) @expr.union
(if_expression ")" . (_) @item) @expr.union
(if_expression "else" . (_) @item) @expr.union
(when_expression) @expr.union
(try_expression [(block) (catch_block)] @item) @expr.union

; Writes, and names that are no variables
[(assignment left: (_) @write) (unary_expression operator: ["++" "--"] argument: (_) @write)
 (unary_expression argument: (_) @write operator: ["++" "--"])]
(return_expression label: (_) @use.none)
((labeled_expression (label) @_jump (identifier) @use.none) (#any-of? @_jump "break@" "continue@"))
[(super_expression (identifier) @use.none) (parameter . (identifier) @use.none)]
; The grammar has no node for the name in `"$size"`, so the dialect cuts it out of the text.
((_ (string_content) @_sign . (string_content) @expr.name) (#eq? @_sign "$") (#set! in_string))
; The named arguments of an annotation or an enum's entry set its properties.
((annotation (constructor_invocation . (_) @callee (value_arguments) @arguments) @expr.new) (#set! no_edge))
((class_declaration name: (_) @callee (enum_class_body (enum_entry (value_arguments) @arguments @expr.new)))
  (#set! no_edge))

; Operator conventions
((binary_expression left: (_) @object operator: _ @name right: (_) @operand) @implicit
  (#match? @name "^([-+*/%]|[<>]=?|[=!]=)$"))
(range_expression . (_) @object [".." "..<"] @name (_) @operand .) @implicit
(assignment left: (_) @object operator: ["+=" "-=" "*=" "/=" "%="] @name right: (_) @operand) @implicit
((unary_expression operator: ["+" "-" "!" "++" "--"] @name argument: (_) @object) @implicit
  (#set! prefix "unary"))
((unary_expression argument: (_) @object operator: ["++" "--"] @name) @implicit (#set! prefix "unary"))
((in_expression left: (_) @operand right: (_) @object) @implicit (#set! name "contains"))
((when_expression (when_subject (expression) @operand) (when_entry (range_test (_) @object) @implicit))
  (#set! name "contains"))
((index_expression . (_) @object "[" @implicit (_) @operand) (#set! name "get"))
((assignment left: (index_expression . (_) @object "[" @implicit) operator: "=" right: (_) @operand)
  (#set! name "set"))
((assignment left: (index_expression . (_) @object (_) @operand) operator: ["+=" "-=" "*=" "/=" "%="] @implicit
  right: (_) @operand) (#set! name "set"))
((for_statement "in" . (_) @object @implicit) (#set! name "for"))
((property_delegate (_) @object) @implicit (#set! name "by"))
((property_declaration "var" (property_delegate (_) @object) @implicit) (#set! name "var by"))


((binary_expression operator: ["==" "!=" "===" "!==" "<" ">" "<=" ">=" "&&" "||"]) @expr.literal
  (#set! name "Boolean"))
; A sum has the type of its first operand, but not its text.
((binary_expression left: [(identifier) (navigation_expression) (string_literal)] operator: "+")
  @expr.operation (#set! op "sum"))
(collection_literal) @expr.collection
; The grammar reads `a + f<T>(b)` as `(a + f)<T>(b)`.
((call_expression . (binary_expression) @expr.inner) (#set! last))
((call_expression . (binary_expression right: (binary_expression) @expr.inner)) (#set! last))
(call_expression . (infix_expression (_) @callee .) (type_arguments)) @expr
([(is_expression) (in_expression)] @expr.literal (#set! name "Boolean"))
([(string_literal) (multiline_string_literal)] @expr.literal (#set! name "String") (#set! has_text))
((character_literal) @expr.literal (#set! name "Char"))
((number_literal) @expr.literal (#set! name "Int"))
((float_literal) @expr.literal (#set! name "Double"))
((range_expression) @expr.literal (#set! name "IntRange"))
((number_literal) @expr.literal (#match? @expr.literal "L$") (#set! name "Long"))
((float_literal) @expr.literal (#match? @expr.literal "[fF]$") (#set! name "Float"))
((identifier) @expr.literal (#any-of? @expr.literal "true" "false") (#set! name "Boolean"))
((identifier) @expr.null (#eq? @expr.null "null"))

; Types. The parts of a dotted name are siblings, so each is a member of the one before it.

([(user_type) (nullable_type) (parenthesized_type) (type_projection) (parameter)] @expr.inner
  (#set! last))
(non_nullable_type) @expr.inner
(user_type (identifier) @object . (identifier) @name @expr.member)
(user_type (identifier) @object . (type_arguments) @items .) @expr.generic
(function_type (function_type_parameters) @items . (_) @type) @expr.function_type
(function_type (_) @receiver . "." (function_type_parameters)) @expr

(annotation (user_type) @use.type)
(is_expression right: (_) @use.type)
(type_test (type) @use.type)
[(callable_reference) (navigation_expression "::") (as_expression)] @use
