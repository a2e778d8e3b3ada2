; Uniform access: `oven.size` is a call, if `size` is a method.
([(identifier) (operator_identifier)] @expr.name (#set! calls_if_function))
((field_expression value: (_) @object field: (_) @name) @expr.member (#set! calls_if_function))
((postfix_expression . (_) @object (_) @name .) @expr.member (#set! calls_if_function))
((method_value) @expr.inner (#set! as_callee))

((identifier) @expr.self (#eq? @expr.self "this"))
((identifier) @expr.super (#eq? @expr.super "super"))
((identifier) @expr.root (#eq? @expr.root "_root_"))
((field_expression value: (_) @label field: (_) @_name) @expr.self (#eq? @_name "this"))
((stable_identifier . (_) @label (_) @_name .) @expr.self (#eq? @_name "this"))
((field_expression field: (_) @_name) @expr.super (#eq? @_name "super"))

; `pair._1` is the item at position 0.
((field_expression value: (_) @object field: (_) @_name) @expr.call
  (#eq? @_name "_1") (#set! name "0") (#set! maybe_call))
((field_expression value: (_) @object field: (_) @_name) @expr.call
  (#eq? @_name "_2") (#set! name "1") (#set! maybe_call))
((field_expression value: (_) @object field: (_) @_name) @expr.call
  (#eq? @_name "_3") (#set! name "2") (#set! maybe_call))
((field_expression value: (_) @object field: (_) @_name) @expr.call
  (#eq? @_name "_4") (#set! name "3") (#set! maybe_call))

[(ascription_expression) (generic_function)] @use

[(interpolated_string_expression interpolator: (_) @use.none) (access_qualifier) @use.none
 (infix_expression operator: (_) @use.none) (field_expression field: (_) @use.none)
 (arrow_renamed_identifier name: (_) @use.none) (name_and_type name: (_) @use.none)
 (infix_type operator: (_) @use.none)]

; Writes. `oven.size = 1` does not run the method `size`.
((assignment_expression left: (identifier) @write @expr.name) (#set! as_callee))
((assignment_expression left: (field_expression) @write @expr) (#set! as_callee))
((infix_expression left: (_) @write operator: (operator_identifier) @_name)
  (#match? @_name "^([^=].*=)$") (#not-match? @_name "^[<>!]=$"))

; Implicit calls
((infix_expression left: (_) @object operator: (operator_identifier) @name right: (_) @operand) @implicit
  (#any-of? @name "+=" "-=" "*=" "/=" "%=" "|=" "&=" "^=" "++=" "--=" ":+="))
((infix_expression left: (_) @object operator: (operator_identifier) @_name right: (_) @operand) @implicit
  (#any-of? @_name "==" "!=") (#set! name "equals"))
((prefix_expression ["+" "-" "!" "~"] @name (_) @object) @implicit (#set! prefix "unary_"))
((assignment_expression left: (call_expression function: (_) @object arguments: (arguments (_) @operand))
  right: (_) @operand) @implicit (#set! name "update"))
([(case_class_pattern type: (_) @object) (infix_pattern operator: (_) @object)] @implicit (#set! name "case"))
((enumerator "<-" . (_) @object) @implicit (#set! name "foreach"))
((for_expression (enumerators (enumerator "<-" . (_) @object) @implicit) "yield") (#set! name "map"))
((for_expression (enumerators (enumerator "<-" . (_) @object) @implicit (enumerator "<-")) "yield")
  (#set! name "flatMap"))
([(enumerator "<-" . (_) @object (guard)) @implicit
  (enumerators (enumerator "<-" . (_) @object) @implicit . (enumerator . (guard)))] (#set! name "if"))

; Calls

(call_expression function: (_) @callee arguments: (arguments) @arguments) @expr.call
(call_expression function: (_) @callee arguments: [(block) (case_block) (colon_argument)] @operand)
  @expr.call
((function_definition name: (_) @_name body: [
   (call_expression function: (identifier) @callee arguments: (_) @arguments) @expr.new
   (block (call_expression function: (identifier) @callee arguments: (_) @arguments) @expr.new)
   (indented_block (call_expression function: (identifier) @callee arguments: (_) @arguments) @expr.new)])
  (#eq? @_name "this") (#eq? @callee "this"))
; `a(i) = x` does not run `apply`.
(assignment_expression left: (call_expression) @expr.unknown)
(call_expression function: (instance_expression) @value) @expr.inner
(generic_function function: (_) @object type_arguments: (_) @items) @expr.generic
; `Show[A]` applies the object to implicit arguments, unless written ones follow.
((generic_function function: [(identifier) @_name (field_expression field: (_) @_name)] @object
  type_arguments: (_) @type_arguments) @expr.call (#match? @_name "^[A-Z]") (#set! name "apply"))
(call_expression function: (generic_function function: (_) @object type_arguments: (_) @items) @expr.generic)
((generic_function function: (field_expression value: (_) @value field: (_) @_name)
  type_arguments: (_ . (_) @type)) @expr.cast (#eq? @_name "asInstanceOf"))
((generic_function function: (identifier) @_name type_arguments: (_ . (_) @type)) @expr.cast
  (#eq? @_name "super"))

((infix_expression left: (_) @object operator: (_) @name right: (_) @operand) @expr.call
  (#not-match? @name ":$") (#not-match? @operand "^\\("))
((infix_expression left: (_) @object operator: (_) @name
  right: [(parenthesized_expression) (tuple_expression) (unit)] @arguments) @expr.call
  (#not-match? @name ":$"))
((infix_expression left: (_) @object operator: (_) @name
  right: [(infix_expression) (field_expression) (call_expression) (generic_function)] @operand) @expr.call
  (#not-match? @name ":$") (#match? @operand "^\\("))
((infix_expression left: (_) @operand operator: (_) @name right: (_) @object) @expr.call
  (#match? @name ":$"))
((infix_expression operator: (_) @_name) @expr.literal
  (#any-of? @_name "==" "!=" "eq" "ne") (#set! name "Boolean"))
((infix_expression left: (_) @item operator: (_) @_name right: (_) @item) @expr.tuple (#eq? @_name "->"))

(instance_expression . [(type_identifier) (stable_type_identifier) (generic_type)] @callee .) @expr.new
(instance_expression . (_) @callee . (arguments) @arguments .) @expr.new
; `new Oven(1) { … }` has its base's type. The call of that base's constructor is captured on the
; keyword `new`.
(instance_expression "new" @expr.new
  [(type_identifier) (stable_type_identifier) (generic_type)] @callee (template_body))
(instance_expression [(type_identifier) (stable_type_identifier) (generic_type)] @type (template_body))
  @expr.cast
(instance_expression "new" @expr (arguments) @arguments (template_body))
(instance_expression "new" @expr.new (early_defs)
  [(type_identifier) (stable_type_identifier) (generic_type)] @callee)
(instance_expression "new" @expr.new (compound_type base:
  [(type_identifier) @callee (stable_type_identifier) @callee (generic_type) @callee
   (applied_constructor_type . (_) @callee (arguments) @arguments)]))
(extends_clause "extends" . type: (_) @callee . (arguments) @arguments) @expr.new

(arguments (assignment_expression left: (identifier) @name right: (_) @value) @argument)
((vararg) @argument (#set! spread))

[(parenthesized_expression) (prefix_expression) (try_expression)] @expr.inner
([(block) (indented_block) (case_clause)] @expr.inner (#set! last))
(colon_argument . (_) @value .) @expr.inner
(ascription_expression . (_) @value type: (_) @type) @expr.cast
(if_expression [consequence: (_) @item alternative: (_) @item]) @expr.union
(match_expression body: (_) @items) @expr.union
(for_expression "yield" body: (_) @item) @expr.collection
(tuple_expression) @expr.tuple

(null_literal) @expr.null
([(string) (interpolated_string_expression)] @expr.literal (#set! name "String"))
((character_literal) @expr.literal (#set! name "Char"))
((boolean_literal) @expr.literal (#set! name "Boolean"))
((integer_literal) @expr.literal (#set! name "Int"))
((floating_point_literal) @expr.literal (#set! name "Double"))

; Types

(type_identifier) @expr.name
[(stable_type_identifier . (_) @object (_) @name .)
 (projected_type type: (_) @object selector: (_) @name)] @expr.member
((stable_identifier . (_) @object (_) @name .) @expr.member (#not-eq? @name "this"))
(generic_type type: (_) @object type_arguments: (_) @items) @expr.generic
(singleton_type) @expr.typeof
((tuple_type) @expr.tuple (#set! unwrap_single))
(function_type parameter_types: (_) @items return_type: (_) @type) @expr.function_type
[(lazy_parameter_type) (repeated_parameter_type) (annotated_type) (applied_constructor_type)
 (existential_type)] @expr.inner
(compound_type) @expr.union
((infix_type left: (_) @item operator: (_) @_name right: (_) @item) @expr.union (#any-of? @_name "|" "&"))
(infix_type left: (wildcard) right: (_) @value) @expr.inner

(annotation name: (_) @use.type)
(typed_pattern type: (_) @use.type)
(case_class_pattern type: (_) @use.type)
[(context_bound type: (_) @use.type) (lower_bound type: (_) @use.type) (derives_clause type: (_) @use.type)
 (parameters type: (_) @use.type) (name_and_type type: (_) @use.type)
 (given_definition return_type: (_) @use.type body: (expression))]
