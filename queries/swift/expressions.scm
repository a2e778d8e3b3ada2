[(simple_identifier) (type_identifier)] @expr.name
(self_expression) @expr.self
(super_expression) @expr.super
((simple_identifier) @expr.self . [(navigation_suffix) (call_suffix)]
  (#eq? @expr.self "Self") (#set! as_type))

(navigation_expression . (_) @object suffix: (navigation_suffix suffix: (_) @name)) @expr.member
((navigation_expression . (_) @value suffix: (navigation_suffix suffix: (_) @_name)) @expr.inner
  (#any-of? @_name "init" "self"))

(call_expression . (_) @callee) @expr.call
(_ (call_suffix (value_arguments) @arguments)) @expr
(_ (call_suffix . (lambda_literal) @trailing)) @expr
(_ (call_suffix (value_arguments) . (lambda_literal) @trailing)) @expr
(_ (call_suffix (simple_identifier) . (lambda_literal) @operand)) @expr
(call_suffix (simple_identifier) @name . (lambda_literal) @argument @value)
((call_expression . (_ . [(self_expression) (super_expression)] @callee
  . (navigation_suffix) @_name)) @expr.new (#eq? @_name ".init"))
; `f(x) { … }` is one call, even where the grammar makes two of it.
(_ (call_expression . (_) @callee . (_ (value_arguments) @arguments .))
  . (call_suffix . (lambda_literal))) @expr
(_ (call_expression (_ (value_arguments) .) .) @expr.unknown . (call_suffix . (lambda_literal)))
; `f(_:to:)` names a function, and does not call it.
((_ (call_suffix (value_arguments . (value_argument reference_specifier: (_))))) @expr.inner
  (#set! as_callee))
(selector_expression (_) @use)
(call_expression . (_) @object (call_suffix (value_arguments "["))) @expr.index
((call_expression . (simple_identifier) @_name) @expr.unknown (#eq? @_name "defer"))
((call_expression . (simple_identifier) @_name
  (call_suffix (value_arguments . (value_argument name: (_) @_label value: (_) @value) .)))
  @expr.typeof (#eq? @_name "type") (#eq? @_label "of"))
((_ (array_literal . (_) @item .) . (call_suffix (value_arguments "(")))
  @expr.container (#set! instance))
((_ (dictionary_literal (_) @item) . (call_suffix (value_arguments "(")))
  @expr.container (#set! name "Dictionary") (#set! instance))
(constructor_expression constructed_type: (_) @callee) @expr.new
(constructor_expression (constructor_suffix (value_arguments) @arguments)) @expr
(constructor_expression (constructor_suffix (lambda_literal) @trailing)) @expr
(macro_invocation (simple_identifier) @callee (call_suffix (value_arguments) @arguments)) @expr.call

((value_argument) @argument (#set! last))
(value_argument name: (_) @name value: (_) @value) @argument

; The grammar reads `a + b.f()` as `(a + b.f)()`, and `!f()` as `(!f)()`. So an operation stands for
; its last operand, which is mostly its type too.
([(additive_expression) (multiplicative_expression) (prefix_expression) (infix_expression)
  (bitwise_operation) (try_expression) (await_expression)]
  @expr.inner (#set! last))
(postfix_expression) @expr.inner
((tuple_expression value: (_) @item) @expr.tuple (#set! unwrap_single))
(as_expression . (_) @value (_) @type .) @expr.cast
(check_expression (_) @use.type .)
(nil_coalescing_expression) @expr.union
(_ "?" if_true: (_) @item if_false: (_) @item) @expr.union
(switch_statement (switch_entry (statements . (_) @item .))) @expr.union
(_ "if" (statements . (_) @item .)) @expr.union
; In `onHot = { event in … }`, the closure takes its parameter types from the variable.
(_ target: (directly_assignable_expression) @type result: (lambda_literal) @value) @expr.cast @use
(directly_assignable_expression) @expr.typeof

; An implicit member expression, `.make()`, is a member of the expected type, and a key path starts
; from one. extract/dialects/swift.py finds those types.
(prefix_expression operation: "." @object target: (_) @value) @expr.qualified
((prefix_expression operation: "." @value target: (_) @_name) @expr.inner (#eq? @_name "init"))
(key_path_expression "\\") @expr.unknown
(key_path_expression . (_) @type) @expr.cast

; `$size` is what the wrapper of the property `size` projects.
((simple_identifier) @expr.name @name (#match? @name "^[$][^0-9]") (#set! trim "$"))
((navigation_expression suffix: (navigation_suffix suffix: (_) @_name)) @expr
  (#match? @_name "^[$]") (#set! trim "$"))

(directly_assignable_expression (_) @write)
[(navigation_suffix) (value_argument_label) (availability_condition) (operator_declaration)
  (precedence_group_declaration)] @use.none
[(pattern (simple_identifier) @use.none . ":") (pattern "." . (simple_identifier) @use.none)
  (attribute (simple_identifier) @use.none . ":") (tuple_expression name: (_) @use.none)
  (tuple_type_item (simple_identifier) @use.none) (enum_type_parameters (simple_identifier) @use.none)
  (lambda_parameter (simple_identifier) @use.none) (call_suffix (simple_identifier) @use.none)
  (control_transfer_statement ["break" "continue"] (_) @use.none)]
(prefix_expression operation: "." target: (simple_identifier) @use.none)
(_ condition: "." . condition: (simple_identifier) @use.none)
(_ condition: (simple_identifier) @use.none . condition: ":")
((attribute . (user_type) @_name) @use.none (#any-of? @_name "available" "objc" "inline" "unchecked"))
((call_expression . (simple_identifier) @use.none) (#any-of? @use.none "defer" "type"))
(macro_invocation (simple_identifier) @expr.name (#set! no_read))

[(additive_expression) (multiplicative_expression) (equality_expression) (comparison_expression)
  (infix_expression) (bitwise_operation)] @use.operator
((assignment operator: _ @_operator) @use.operator (#not-eq? @_operator "="))
((prefix_expression operation: _ @_operator) @use.operator (#not-match? @_operator "^[.&]$"))
(postfix_expression operation: ["++" "--"]) @use.operator
[(switch_statement) (if_statement) (guard_statement) (while_statement) (for_statement) (catch_block)]
  @use.cases
((for_statement collection: (_) @object) @implicit (#set! name "for"))

(array_literal) @expr.collection
; The grammar has no node for a pair in `[key: value]`, so the first colon is captured as one.
(dictionary_literal . (_) @item . ":" @expr.tuple . (_) @item)
((dictionary_literal . (_) . ":" @item) @expr.collection (#set! name "Dictionary") (#set! pairs))
([(line_string_literal) (multi_line_string_literal) (raw_string_literal)] @expr.literal
  (#set! name "String"))
([(integer_literal) (hex_literal) (bin_literal) (oct_literal)] @expr.literal (#set! name "Int"))
((real_literal) @expr.literal (#set! name "Double"))
([(boolean_literal) (equality_expression) (comparison_expression) (conjunction_expression)
  (disjunction_expression) (check_expression)] @expr.literal (#set! name "Bool"))
((range_expression start: (_) @item) @expr.collection (#set! name "Range"))
(nil_literal) @expr.null

; Types. An optional is its wrapped type.

(user_type) @expr.chain
(type_arguments) @expr.tuple
((user_type . (type_identifier) @value . (type_identifier) @_name .) @expr.typeof
  (#eq? @_name "Type"))
([(type_annotation) (optional_type) (existential_type) (opaque_type) (tuple_type_item)]
  @expr.inner (#set! last))
(protocol_composition_type) @expr.union
((tuple_type) @expr.tuple (#set! unwrap_single))
(array_type) @expr.container
((dictionary_type) @expr.container (#set! name "Dictionary"))
(function_type params: (_) @items (_) @type .) @expr.function_type
(attribute . (user_type) @use.type)
