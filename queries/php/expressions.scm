; A primitive type is left unknown, so that what an `array` holds is inferred from the code.
(variable_name) @expr.name
((variable_name) @expr.self (#eq? @expr.self "$this"))
[(qualified_name) (namespace_name)] @expr.path
((relative_name) @expr.path @name (#set! trim "namespace\\"))
((relative_scope) @expr.self (#set! as_type))
((relative_scope "parent") @expr.super)

; A bare name is a type or a function only in these places. Elsewhere it is a constant.
(primary_expression/name) @expr.name
([(base_clause (name) @expr.name) (class_interface_clause (name) @expr.name)
  (use_declaration (name) @expr.name) (named_type (name) @expr.name)
  (attribute (name) @expr.name) (object_creation_expression (name) @expr.name)
  (class_constant_access_expression . (name) @expr.name)
  (scoped_call_expression scope: (name) @expr.name)
  (scoped_property_access_expression scope: (name) @expr.name)
  (binary_expression operator: "instanceof" right: (name) @expr.name)] (#set! as_type))
((named_type (name) @expr.super) (#eq? @expr.super "parent"))
[(function_call_expression function: (name) @expr.name) (namespace_use_clause . (name) @expr.name)]
(binary_expression operator: "instanceof" right: [(name) (qualified_name)] @use.type)

([(member_access_expression object: (_) @object name: (name) @name)
  (nullsafe_member_access_expression object: (_) @object name: (name) @name)] @expr.member
  (#set! prefix "$"))
(scoped_property_access_expression scope: (_) @object name: (variable_name) @name) @expr.member
((class_constant_access_expression . (_) @object (name) @name .) @expr.member
  (#set! prefix "::"))
([(scoped_property_access_expression scope: [(qualified_name) (relative_name)] name: (variable_name))
  (class_constant_access_expression . [(qualified_name) (relative_name)])] @expr (#set! static))
((class_constant_access_expression . (_) @value (name) @_name .) @expr.inner (#eq? @_name "class"))
(class_constant_access_expression . [(name) (qualified_name)] @use.type)
([(use_as_clause (class_constant_access_expression . (_) @object (name) @name .) @expr.member)
  (use_instead_of_clause (class_constant_access_expression . (_) @object (name) @name .) @expr.member)]
  (#set! prefix ""))
((subscript_expression . (_) @value) @expr.operation (#set! op "index"))
(subscript_expression . (_) @object . (integer) @item) @expr.index

(function_call_expression function: (_) @callee arguments: (_) @arguments) @expr.call
[(member_call_expression object: (_) @object name: (name) @name arguments: (_) @arguments)
 (nullsafe_member_call_expression object: (_) @object name: (name) @name arguments: (_) @arguments)
 (scoped_call_expression scope: (_) @object name: (name) @name arguments: (_) @arguments)] @expr.call
((scoped_call_expression scope: [(qualified_name) (relative_name)] name: (name)) @expr (#set! static))
(object_creation_expression . [(name) (qualified_name) (relative_name)] @callee
  (arguments)? @arguments) @expr.new
; The class is a value here, as in `new $class`.
(object_creation_expression . [(variable_name) (member_access_expression)] @callee
  (arguments)? @arguments) @expr.call
(object_creation_expression (anonymous_class (arguments)? @arguments) @callee) @expr.new
(attribute . (_) @callee parameters: (_)? @arguments) @expr.new
((argument) @argument (#set! last))
((argument name: (_) @name) @argument (#set! last))
((argument (variadic_unpacking)) @argument (#set! spread))

; `f(...)` and `[$object, 'method']` name a function without calling it.
((function_call_expression function: (_) @value arguments: (arguments (variadic_placeholder)))
  @expr.inner @use (#set! as_callee))
([(member_call_expression object: (_) @object name: (name) @name arguments: (arguments (variadic_placeholder)))
  (scoped_call_expression scope: (_) @object name: (name) @name arguments: (arguments (variadic_placeholder)))]
  @expr.member @use)
; A pipe calls its right side: `$a |> f(...)`.
(binary_expression left: (_) @operand operator: "|>" right: (_) @callee) @expr.call
((function_call_expression function: (_) @_name arguments: (arguments . (argument (_) @value .))) @expr.inner
  (#eq? @_name "\\clone"))

[(parenthesized_expression) (clone_expression) (error_suppression_expression) (by_ref)] @expr.inner
([(assignment_expression) (reference_assignment_expression) (augmented_assignment_expression)
  (array_element_initializer)] @expr.inner (#set! last))
((variadic_unpacking) @expr.operation (#set! op "element"))
(conditional_expression body: (_) @item alternative: (_) @item) @expr.union
(conditional_expression condition: (_) @item !body alternative: (_) @item) @expr.union
(binary_expression operator: "??") @expr.union
((cast_expression type: (_) @_type value: (_) @value) @expr.inner (#eq? @_type "array"))
(match_expression body: (match_block (_ return_expression: (_) @item))) @expr.union

[(null) (throw_expression)] @expr.null
([(string) (encapsed_string) (heredoc) (nowdoc)] @expr.literal (#set! name "string") (#set! has_text))
((array_creation_expression) @expr.collection (#set! types_items))
((function_call_expression function: (name) @_name arguments: (_) @items) @expr.collection
  (#eq? @_name "compact"))
((array_creation_expression
  . (array_element_initializer . [(variable_name) (class_constant_access_expression)] @object .)
  . (array_element_initializer . (string (string_content) @name) .) .) @expr.member @use
  (#match? @object "^\\$this$|::class$"))

((subscript_expression . (variable_name) @_name . (string (string_content) @name)) @expr.member
  (#eq? @_name "$GLOBALS") (#set! prefix "$"))

; Implicit calls

((subscript_expression . (_) @object) @implicit (#set! name "offsetGet"))
([(assignment_expression left: (subscript_expression . (_) @object) @implicit)
  (list_literal (subscript_expression . (_) @object) @implicit)] (#set! name "offsetSet"))
((augmented_assignment_expression left: (subscript_expression . (_) @object) @implicit) (#set! name "[]+="))
((unset_statement (subscript_expression . (_) @object) @implicit) (#set! name "offsetUnset"))
((unset_statement (member_access_expression object: (_) @object) @implicit) (#set! name "__unset"))
((function_call_expression function: (name) @_name
  arguments: (arguments (argument (subscript_expression . (_) @object) @implicit)))
  (#any-of? @_name "isset" "empty") (#set! name "offsetExists"))
((function_call_expression function: (name) @_name
  arguments: (arguments (argument (member_access_expression object: (_) @object) @implicit)))
  (#any-of? @_name "isset" "empty") (#set! name "__isset"))
([(foreach_statement . (_) @object @implicit) (variadic_unpacking (_) @object) @implicit
  (yield_expression . (expression) @object) @implicit] (#set! name "foreach"))
((clone_expression (_) @object) @implicit (#set! name "__clone"))
((cast_expression type: (_) @_type value: (_) @object) @implicit (#eq? @_type "string") (#set! name "__toString"))
([(echo_statement (_) @object @implicit) (print_intrinsic (_) @object @implicit)
  (encapsed_string [(variable_name) (member_access_expression)] @object @implicit)
  (binary_expression left: [(variable_name) (member_access_expression)] @object @implicit operator: ".")
  (binary_expression operator: "." right: [(variable_name) (member_access_expression)] @object @implicit)]
  (#set! name "__toString"))

; Types

[(named_type) (optional_type)] @expr.inner
[(union_type) (intersection_type) (disjunctive_normal_form_type) (type_list)] @expr.union
