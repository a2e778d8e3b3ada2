[(identifier) (type_identifier) (identifier_dollar_escaped)] @expr.name
(this) @expr.self
(super) @expr.super
(null_literal) @expr.null
((string_literal) @expr.literal (#set! name "String"))
([(true) (false)] @expr.literal (#set! name "bool"))
([(decimal_integer_literal) (hex_integer_literal)] @expr.literal (#set! name "int"))
((decimal_floating_point_literal) @expr.literal (#set! name "double"))

; Each selector, such as `.b` or `(c)`, applies to the node before it, and a cascade's first to its
; target. extract/dialects/dart.py nests them.

([(unconditional_assignable_selector (identifier) @name)
  (conditional_assignable_selector (identifier) @name)
  (cascade_selector (identifier) @name)] @expr.member (#set! postfix "object"))
(qualified "." . (identifier) @name @expr.member (#set! postfix "object"))
((unconditional_assignable_selector (identifier) @_name) @expr.inner
  (#eq? @_name "new") (#set! postfix "value"))
([(unconditional_assignable_selector (index_selector))
  (conditional_assignable_selector (index_selector))
  (cascade_selector (index_selector))] @expr.index (#set! postfix "object"))
([(selector "!") (cascade_section . (_))] @expr.inner (#set! postfix "value"))
((selector (type_arguments (_) @item) @expr.generic) (#set! postfix "object"))
(selector (argument_part (arguments) @arguments) @expr.call (#set! postfix "callee"))
(cascade_section (argument_part (arguments) @arguments) @expr.call (#set! postfix "callee"))
(selector (argument_part (type_arguments (_) @item)) @expr)
(cascade_section (argument_part (type_arguments (_) @item)) @expr)

(argument . (_) @value) @argument
(named_argument (label (identifier) @name) . (_) @value) @argument

; Constructor calls: `new Oven()`, `const Oven()`, `: super()`, `= Oven.cold`

[(new_expression . (type_identifier) @callee (arguments) @arguments)
  (const_object_expression (const_builtin) . (type_identifier) @callee (arguments) @arguments)
  (constructor_invocation . (type_identifier) @callee (arguments) @arguments)] @expr.call
([(new_expression (identifier) @name @expr.member)
  (const_object_expression (identifier) @name @expr.member)
  (constructor_invocation (identifier) @name @expr.member)
  (redirecting_factory_constructor_signature (formal_parameter_list) (identifier) @name @expr.member)]
  (#set! postfix "object"))
(redirecting_factory_constructor_signature
  (formal_parameter_list) @expr.call . (type_identifier) @callee)
[(initializer_list_entry (super) @callee . (arguments) @arguments)
  (redirection (this) @callee . (arguments) @arguments)] @expr.new
((initializer_list_entry (super) (identifier) @name (arguments) @arguments) @expr.call
  (#set! of_super) (#set! as_type))
((redirection (identifier) @name (arguments) @arguments) @expr.call (#set! of_self) (#set! as_type))
((enum_constant (argument_part (arguments) @arguments)) @expr.new (#set! as_type))
((enum_constant (identifier) . (identifier) @name (arguments) @arguments) @expr.call
  (#set! of_self) (#set! as_type))
(annotation name: (_) @use.type (arguments))

[(parenthesized_expression . (_) @value) (assignable_expression . (_) @value)
  (record_field (_) @value .) (unary_expression . (await_expression) @value)] @expr.inner
; Arithmetic mostly has the type of its first operand.
[(additive_expression . (_) @value) (multiplicative_expression . (_) @value)] @expr.inner
((await_expression . (_) @value) @expr.operation (#set! op "await"))
(type_cast_expression . (_) @value (type_cast (as_operator) . (_) @type)) @expr.cast
(if_null_expression (_) @item) @expr.union
(conditional_expression consequence: (_) @item) @expr.union
(conditional_expression alternative: (_) @item) @expr.union
(switch_expression (switch_expression_case (_) @item .)) @expr.union
(record_literal) @expr.tuple
; In `onHot = (event) {…}`, the function takes its parameter types from the variable.
(assignment_expression left: (_) @type "=" . right: (_) @value) @expr.cast @use
(assignment_expression left: (_) @item "??=" . right: (_) @item) @expr.union
(assignment_expression left: (assignable_expression . (_) @value) @expr.typeof)

(list_literal . (_) @item) @expr.collection
((set_or_map_literal . (_) @item) @expr.collection (#set! name "Set"))
((set_or_map_literal . (pair) @item) @expr.collection (#set! name "Map") (#set! pairs))
(pair (_) @item) @expr.tuple
((spread_element . (_) @value) @expr.operation (#set! op "element"))
[(for_element body: (_) @value) (if_element consequence: (_) @value)] @expr.inner
((list_literal (type_arguments (_) @item)) @expr.container (#set! instance))
((set_or_map_literal (type_arguments (_) @item)) @expr.container (#set! name "Set") (#set! instance))
((set_or_map_literal (type_arguments ",")) @expr (#set! name "Map"))

; Writes, and names that are no uses

(assignable_expression (_) @write .)
(cascade_section (_) @write
  . ["=" "+=" "-=" "*=" "/=" "%=" "~/=" "<<=" ">>=" ">>>=" "&=" "^=" "|=" "??="])
((field_initializer (identifier) @name @expr.member @write . "=") (#set! of_self))
(pattern_assignment (_ (constant_pattern . (identifier) @write .)))
[(label) (break_statement) (continue_statement) (symbol_literal) (dotted_identifier_list)] @use.none
(typed_identifier (identifier) @use.none)
(record_pattern (identifier) @use.none . ":")
(unconditional_assignable_selector (identifier) @use.none)

; Operators and loops. extract/dialects/dart.py adds the subscripts. Only the number of arguments
; matters, to tell `-a` from `a - b`, so the operator stands in for its operand.

[(additive_expression . (_) @object (additive_operator) @name @operand)
  (multiplicative_expression . (_) @object (multiplicative_operator) @name)
  (shift_expression . (_) @object (shift_operator) @name)
  (relational_expression . (_) @object (relational_operator) @name)
  (bitwise_and_expression . (_) @object "&" @name)
  (bitwise_or_expression . (_) @object "|" @name)
  (bitwise_xor_expression . (_) @object "^" @name)
  (postfix_expression . (_) @object (postfix_operator) @name @operand)
  (unary_expression . (increment_operator) @name @operand . (_) @object)
  (unary_expression . (prefix_operator [(tilde_operator) (minus_operator)]) @name . (_) @object)]
  @implicit
((equality_expression . (_) @object (equality_operator) @name . (_) @_other) @implicit
  (#not-eq? @_other "null"))
((assignment_expression left: (_ . (_) @object) operator: _ @name @operand) @implicit
  (#not-match? @name "^[?]*=$"))
((for_loop_parts "in" . (_) @object) @implicit (#set! name "for"))

; Types

("." . (type_identifier) @name @expr.member (#set! postfix "object"))
((type_identifier) . (type_arguments (_) @item) @expr.generic (#set! postfix "object"))
([(type_identifier) (type_arguments) (record_type)] . (nullable_type) @expr.inner
  (#set! postfix "value"))
(function_type (parameter_type_list (normal_parameter_type)? @item)) @expr.function_type
(function_type . [(type_identifier) (record_type)] @type) @expr.function_type
(function_type (parameter_type_list (normal_parameter_type) @item)) @expr.function_type
[(normal_parameter_type . (_) @value) (typed_identifier . (_) @value) (record_type_field . (_) @value)]
  @expr.inner
(record_type (record_type_field) @item) @expr.tuple
(type_alias (formal_parameter_list) @items @expr.function_type)
(type_alias (formal_parameter_list) @type) @definition
[(type_test (type_identifier) @use.type) (object_pattern . (type_identifier) @use.type)]

; Type promotion: `if (oven is Oven)`

(type_test_expression . (identifier) @subject . (type_test (is_operator) . (_) @type))
  @condition.test
((type_test_expression (type_test (is_operator) @_is)) @condition
  (#not-eq? @_is "is") (#set! negated))
((type_cast_expression . (identifier) @subject . (type_cast (as_operator) . (_) @type))
  @condition.test @guard @test (#set! after "true"))
(parenthesized_expression . (_) @value .) @condition.inner
(unary_expression (prefix_operator (negation_operator)) . (_) @value .) @condition.not
(logical_and_expression (logical_and_operator)) @condition.and
(logical_or_expression (logical_or_operator)) @condition.or

(if_statement . (_) @test consequence: (_) @then) @guard
(if_statement . (_) @test alternative: (_) @otherwise) @guard
(while_statement condition: (_) @test body: (_) @then) @guard
(object_pattern . (type_identifier) @type) @condition.test
(if_statement . (identifier) @subject . "case" . (object_pattern) @test . consequence: (_) @then) @guard
([(switch_statement condition: (_ . (identifier) @subject .)
    body: (_ (switch_statement_case (case_builtin) . (object_pattern) @test) @guard @then))
  (switch_expression condition: (_ . (identifier) @subject .)
    (switch_expression_case . (object_pattern) @test) @guard @then)]
  (#not-match? @then "^[^:=]*\\|\\|"))
(if_element . (_) @test consequence: (_) @then) @guard
(conditional_expression . (_) @test consequence: (_) @then) @guard
(conditional_expression . (_) @test alternative: (_) @otherwise) @guard
(logical_and_expression . (_) @test (logical_and_operator) (_) @then) @guard
(logical_or_expression . (_) @test (logical_or_operator) (_) @otherwise) @guard
((if_statement . (_) @test consequence: (_) @_exit) @guard
  (#match? @_exit "^(return|throw|continue|break)\\b") (#set! after "false"))
((if_statement . (_) @test consequence: (block (_) @_exit .)) @guard
  (#match? @_exit "^(return|throw|continue|break)\\b") (#set! after "false"))
[(block) (switch_statement_case)] @branch

; A dot shorthand, `.parse(a)`, has become `$Context.parse(a)`: a member of the type asked for.

([(identifier) (type_identifier)] @expr.unknown (#eq? @expr.unknown "$Context"))
([(return_statement . (identifier) @expr.expected) (function_body . (identifier) @expr.expected)]
  (#eq? @expr.expected "$Context"))
((argument_part (arguments (argument . (identifier) @expr.expected))) @of
  (#eq? @expr.expected "$Context"))
((argument_part (arguments (named_argument (label) . (identifier) @expr.expected))) @of
  (#eq? @expr.expected "$Context"))
; A shorthand argument is left untyped: in `f(.a, .b)`, each would depend on the other's type.
([(argument . (identifier) @_object . (selector (_ "." @value)))
  (named_argument (label) . (identifier) @_object . (selector (_ "." @value)))] @argument
  (#eq? @_object "$Context"))
([(return_statement . (identifier) @_object . (selector (_) @expr))
  (function_body . (identifier) @_object . (selector (_) @expr))
  (argument . (identifier) @_object . (selector (_) @expr))
  (named_argument (label) . (identifier) @_object . (selector (_) @expr))]
  (#eq? @_object "$Context") (#set! static))
((initialized_variable_definition (type_identifier) @value value: (identifier) @expr.inner)
  (#eq? @expr.inner "$Context"))
((_ (type_identifier) @value .
  [(initialized_identifier_list (_ . (identifier) . (identifier) @expr.inner))
   (static_final_declaration_list (_ . (identifier) . (identifier) @expr.inner))])
  (#eq? @expr.inner "$Context"))
([(return_statement . (identifier) @_object . (selector (_ (identifier) @_name) @expr.typeof))
  (function_body . (identifier) @_object . (selector (_ (identifier) @_name) @expr.typeof))
  (argument . (identifier) @_object . (selector (_ (identifier) @_name) @expr.typeof))
  (named_argument (label) . (identifier) @_object . (selector (_ (identifier) @_name) @expr.typeof))]
  (#eq? @_object "$Context") (#eq? @_name "new") (#set! postfix "value"))
; Beside another value: `heat == .low`, `heat = .low` and `case .low`.
([(equality_expression . (_) @value (equality_operator) . (identifier) @expr.typeof)
  (assignment_expression left: (_ . (_) @value) right: (identifier) @expr.typeof)
  (switch_statement condition: (_) @value body: (_ (switch_statement_case
    (constant_pattern (qualified . (type_identifier) @expr.typeof)))))
  (switch_expression condition: (_) @value (switch_expression_case
    (constant_pattern (qualified . (type_identifier) @expr.typeof))))]
  (#eq? @expr.typeof "$Context"))
