[(identifier) (type_identifier) (package_identifier)] @expr.name
(selector_expression operand: (_) @object field: (_) @name) @expr.member
(qualified_type package: (_) @object name: (_) @name) @expr.member
(index_expression operand: (_) @object index: (_) @item) @expr.index
((unary_expression operator: "<-") @expr.operation (#set! op "receive"))
(type_assertion_expression operand: (_) @value type: (_) @type) @expr.cast
[(parenthesized_expression) (unary_expression) (binary_expression) (slice_expression)
 (literal_element) (pointer_type) (parenthesized_type) (negated_type)] @expr.inner
((expression_list) @expr.tuple (#set! unwrap_single))
(nil) @expr.null
([(interpreted_string_literal) (raw_string_literal)] @expr.literal (#set! name "string") (#set! has_text))

; Calls

(call_expression function: (_) @callee type_arguments: (_)? @type_arguments
  arguments: (_) @arguments) @expr.call
(call_expression function: (index_expression operand: (_) @object index: (_) @item) @expr.generic)
(type_conversion_expression type: (_) @callee operand: (_) @operand) @expr.call
((call_expression function: (identifier) @_name arguments: (argument_list . (_) @type)) @expr.cast
  (#any-of? @_name "make" "new"))
; The grammar parses the `a` of `new(a)` as a type, even if it is a variable.
((call_expression function: (identifier) @_name
  arguments: (argument_list . (type_identifier) @value .)) @expr.inner (#eq? @_name "new"))
((call_expression function: (identifier) @_name
  arguments: (argument_list . (type_identifier) @name @expr.new .))
  (#eq? @_name "new") (#set! unless_variable) (#set! no_edge))
((variadic_argument) @argument (#set! spread))
(composite_literal type: (_) @callee body: (_) @operand) @expr.new
(literal_value) @expr.collection
([(keyed_element) (parameter_declaration) (variadic_parameter_declaration)] @expr.inner (#set! last))
((keyed_element key: (literal_element (interpreted_string_literal) @key)) @expr.inner (#set! last))
; `handlers[Kind](x)` looks like the call of a generic function.
[(call_expression function: (index_expression index: (_) @use))
 (call_expression type_arguments: (type_arguments . (type_elem (_) @use) .))
 (type_conversion_expression type: (generic_type type_arguments: (type_arguments . (type_elem (_) @use) .)))]

; Writes. `*p = 1` and `all[i] = 1` only read `p` and `all`.

[(assignment_statement left: (_ [(identifier) (selector_expression)] @write))
 (range_clause left: (_ [(identifier) (selector_expression)] @write) "=")
 (receive_statement left: (_ [(identifier) (selector_expression)] @write) "=")
 (inc_statement [(identifier) (selector_expression)] @write)
 (dec_statement [(identifier) (selector_expression)] @write)]

; A literal's opening brace stands for it. In `[]Oven{{Size: 1}}`, the outer one gives the inner
; one its type.
(composite_literal body: (literal_value "{" @expr.inner)) @value
(literal_value "{" @value
  [(literal_element (literal_value "{" @expr.operation))
   (keyed_element value: (literal_element (literal_value "{" @expr.operation)))] (#set! op "element"))
(literal_value "{" @value (keyed_element key: (literal_element (literal_value "{" @expr.operation)))
  (#set! op "key"))
(literal_value "{" @object (keyed_element key: (literal_element (identifier) @write.key)))
(keyed_element key: (literal_element (identifier) @expr.unknown))

; Types

(generic_type type: (_) @object type_arguments: (_) @items) @expr.generic
(type_instantiation_expression . (_) @object (_) @item) @expr.generic
[(type_elem) (type_constraint)] @expr.union
(slice_type element: (_) @item) @expr.container
(array_type element: (_) @item) @expr.container
(implicit_length_array_type element: (_) @item) @expr.container
((map_type) @expr.container (#set! name "mapping"))
((channel_type) @expr.container (#set! name "channel"))
(function_type parameters: (_) @items result: (_)? @type) @expr.function_type
((parameter_list) @expr.tuple (#set! unwrap_single))
; `(a, b T, err error)` is three results.
(_ result: (parameter_list (parameter_declaration name: (_) @item)) @expr.tuple (#set! unwrap_single))
(_ result: (parameter_list (parameter_declaration name: (_) @expr.inner type: (_) @value)))
(method_declaration receiver: (parameter_list (parameter_declaration type: (_) @use.type)))
