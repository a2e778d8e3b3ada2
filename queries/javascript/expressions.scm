[(identifier) (type_identifier) (shorthand_property_identifier)] @expr.name
[(this) (this_type)] @expr.self
(super) @expr.super
(member_expression object: (_) @object property: (_) @name) @expr.member
(nested_type_identifier module: (_) @object name: (_) @name) @expr.member
(nested_identifier) @expr.path
((member_expression object: (_) @type property: (_) @_key) @expr.cast (#eq? @_key "prototype"))
((member_expression object: (this) @value property: (_) @_key) @expr.typeof (#eq? @_key "constructor"))
((subscript_expression object: (_) @object index: (_) @item) @expr.index)
(subscript_expression object: (_) @object index: (string) @name) @expr.member

(call_expression function: (_) @callee type_arguments: (_)? @type_arguments
  arguments: (arguments) @arguments) @expr.call
(call_expression function: (_) @callee arguments: (template_string) @operand) @expr.call
(new_expression constructor: (_) @callee type_arguments: (_)? @type_arguments
  arguments: (_)? @arguments) @expr.new
; React's `const Form = forwardRef(() => …)` returns the function, which so takes the variable's
; name.
((call_expression function: (_) @_name arguments: (arguments . (_) @value)) @expr.inner
  (#match? @_name "^(React\\.memo|(React\\.)?(forwardRef|useCallback))$"))
; Many projects have a `memo` of their own, but only a component's name is in capitals.
(variable_declarator name: (_) @_variable
  value: (call_expression function: (identifier) @_name arguments: (arguments . (_) @value)) @expr.inner
  (#eq? @_name "memo") (#match? @_variable "^[A-Z]"))
(export_statement
  value: (call_expression function: (identifier) @_name arguments: (arguments . (_) @value)) @expr.inner
  (#eq? @_name "memo"))
((spread_element) @argument (#set! spread))

[(parenthesized_expression) (non_null_expression) (instantiation_expression)] @expr.inner
([(assignment_expression) (augmented_assignment_expression) (sequence_expression)] @expr.inner (#set! last))
(satisfies_expression) @expr.inner
(as_expression . (_) @value (type)? @type .) @expr.cast
((comment) @type . (parenthesized_expression (_) @value) @expr.cast (#match? @type "@type\\b"))
(comment) @expr.doc_comment
((await_expression) @expr.operation (#set! op "await"))
; The grammar reads `await f<T>(x)` as `(await f)<T>(x)`, and `!f<T>(x)` and `a + f<T>(x)` likewise.
(call_expression function: (await_expression (_) @callee) @expr.call
  type_arguments: (_) @type_arguments arguments: (arguments) @arguments)
((call_expression function: (await_expression) @value type_arguments: (_)) @expr.operation
  (#set! op "await"))
(call_expression function: [(unary_expression argument: (_) @callee) (binary_expression right: (_) @callee)]
  type_arguments: (_)) @expr.call
; `Promise.all([a, b])` keeps each promise's own type, through the prelude's `listed_all`.
(call_expression function: (member_expression) @_name @expr
  arguments: (arguments . (array) @_all @expr.tuple)
  (#eq? @_name "Promise.all") (#not-match? @_all "[\\[,]\\s*\\.\\.\\.") (#set! prefix "listed_"))
((spread_element) @expr.operation (#set! op "element"))
(ternary_expression consequence: (_) @item alternative: (_) @item) @expr.union
(binary_expression operator: ["||" "??"]) @expr.union
(binary_expression operator: "&&" right: (_) @value) @expr.inner

[(null) (undefined)] @expr.null
([(string) (template_string) (template_literal_type)] @expr.literal (#set! name "string"))
((number) @expr.literal (#set! name "number"))
([(true) (false)] @expr.literal (#set! name "boolean"))
((regex) @expr.literal (#set! name "RegExp"))
(array) @expr.collection

; Types

[(type_annotation) (parenthesized_type) (readonly_type) (literal_type) (constraint) (default_type)
 (optional_type) (type_predicate_annotation) (asserts_annotation) (asserts)] @expr.inner
(predefined_type) @expr.name
(generic_type name: (_) @object type_arguments: (_) @items) @expr.generic
[(union_type) (intersection_type)] @expr.union
((type_predicate type: (_) @item) @expr.container (#set! name "TypeIs"))
(conditional_type consequence: (_) @item alternative: (_) @item) @expr.union
(lookup_type . (_) @object (literal_type (string) @name)) @expr.projection
((lookup_type . (_) @object (predefined_type)) @expr.projection (#set! name "[]"))
(array_type) @expr.container
(tuple_type) @expr.tuple
(type_query) @expr.typeof
[(function_type return_type: (_) @type) (constructor_type type: (_) @type)] @expr.function_type
(function_type parameters: (formal_parameters (_ pattern: [(identifier) (object_pattern) (array_pattern)]) @item))
  @expr.function_type
(function_type parameters: (formal_parameters (_ pattern: (this) type: (_) @receiver))) @expr.function_type
([(required_parameter) (optional_parameter)] @expr.inner (#set! last))
