[(identifier) (type_identifier)] @expr.name
(scoped_identifier) @expr.path
(this) @expr.self
(super) @expr.super
(field_access object: (_) @object field: (identifier) @name) @expr.member
(field_access object: (_) @type field: (this)) @expr.cast
((method_reference . (_) @object (identifier) @name .) @expr.member (#set! as_callee))
(method_reference . (_) @value "new") @expr.inner
((array_access array: (_) @value) @expr.operation (#set! op "element"))

(method_invocation object: (_)? @object type_arguments: (_)? @type_arguments name: (_) @name
  arguments: (_) @arguments) @expr.call
(object_creation_expression type: (_) @callee arguments: (_) @arguments) @expr.new
(explicit_constructor_invocation constructor: (_) @callee arguments: (_) @arguments) @expr.new
; The grammar rejects `super(a)` and `this(a)` after other statements, so a repair writes
; `$super(a)` and `$this(a)`.
((method_invocation name: (_) @callee @expr.super arguments: (_) @arguments) @expr.new
  (#eq? @callee "$super"))
((method_invocation name: (_) @callee @expr.self arguments: (_) @arguments) @expr.new
  (#eq? @callee "$this"))


; Writes, and names that are no variables
[(assignment_expression left: (_) @write) (update_expression (_) @write)]
(labeled_statement . (identifier) @use.none)
[(break_statement) (continue_statement) (receiver_parameter) (module_declaration)] @use.none
; In `case LOW`, the name is a constant of the selector's enum.
((switch_expression condition: (_) @object body: (_ (_ (switch_label (identifier) @name @expr.member))))
  (#set! or_bare))
; In `@Heat(degrees = 200)`, the key is a method of the annotation.
((annotation name: (_) @object arguments: (_ (element_value_pair key: (_) @name @expr.member @use)))
  (#set! static) (#set! as_callee))

; Implicit calls
((resource value: (_) @object) @implicit (#set! name "close"))
((resource . [(identifier) (field_access)] @object .) @implicit (#set! name "close"))
((enhanced_for_statement value: (_) @object @implicit) (#set! name "for"))
; `LOW(1)` runs the constructor, which has its enum's name.
(enum_declaration name: (_) @piece body: (_
  (enum_constant arguments: (_ (_) @operand) @object @expr.self) @implicit))

(parenthesized_expression) @expr.inner
(assignment_expression) @expr.inner
[(method_reference) (cast_expression) (class_literal) (array_creation_expression)] @use
; In `handler = x -> …`, the variable gives the lambda its type.
(assignment_expression left: (_) @value operator: "=" @expr.typeof right: (lambda_expression))
(assignment_expression operator: "=" @type right: (lambda_expression) @value) @expr.cast @use
(cast_expression type: (_) @type value: (_) @value) @expr.cast
(ternary_expression consequence: (_) @item alternative: (_) @item) @expr.union
(switch_expression body: (switch_block (switch_rule
  [(expression_statement (_) @item) (block (yield_statement (_) @item) .)]))) @expr.union

; Arithmetic has the type of its first operand, which is enough to choose an overload.
[(binary_expression) (unary_expression) (update_expression)] @expr.inner
; A sum has that type, but not that text.
((binary_expression left: [(identifier) (field_access) (string_literal)] operator: "+")
  @expr.operation (#set! op "sum"))
((binary_expression operator: "+" right: (string_literal)) @expr.literal (#set! name "String"))
((binary_expression operator: ["==" "!=" "<" ">" "<=" ">=" "&&" "||"]) @expr.literal
  (#set! name "boolean"))

(null_literal) @expr.null
((string_literal) @expr.literal (#set! name "String") (#set! has_text))
((character_literal) @expr.literal (#set! name "char"))
([(true) (false) (instanceof_expression)] @expr.literal (#set! name "boolean"))
((element_value_pair value: (true) @expr.literal) (#set! name "boolean") (#set! has_text))
([(decimal_integer_literal) (hex_integer_literal) (octal_integer_literal) (binary_integer_literal)]
  @expr.literal (#set! name "int"))
([(decimal_floating_point_literal) (hex_floating_point_literal)] @expr.literal (#set! name "double"))
((decimal_integer_literal) @expr.literal (#match? @expr.literal "[lL]$") (#set! name "long"))
((decimal_floating_point_literal) @expr.literal (#match? @expr.literal "[fF]$") (#set! name "float"))
((class_literal . (_) @item) @expr.container (#set! name "Class") (#set! instance))
((array_creation_expression type: (_) @item dimensions: (_) @dimensions) @expr.container
  (#set! instance))
[(array_initializer) (element_value_array_initializer)] @expr.collection
(element_value_pair key: (_) @name value: (_) @value) @argument
; An annotation as a value: the `@Dial` of `@Oven(dial = @Dial(1))`.
([(element_value_pair (annotation name: (_) @callee arguments: (_) @arguments) @expr.new)
  (element_value_array_initializer (annotation name: (_) @callee arguments: (_) @arguments) @expr.new)]
  (#set! no_edge))

; Types

[(integral_type) (floating_point_type) (boolean_type) (void_type)] @expr.literal
(scoped_type_identifier . (_) @object (type_identifier) @name .) @expr.member
(generic_type . (_) @object (type_arguments) @items) @expr.generic
([(wildcard) (annotated_type)] @expr.inner (#set! last))
(catch_type) @expr.union
(array_type element: (_) @item dimensions: (_) @dimensions) @expr.container

[(annotation name: (_) @use.type) (marker_annotation name: (_) @use.type)]
(throws (_) @use.type)
(permits (type_list (_) @use.type))
(instanceof_expression right: (_) @use.type)

; A qualified construction: `outer.new Inner()`.
(object_creation_expression . (_) @value . "new" @expr.typeof)
(object_creation_expression . (_) . "new" @object type: (type_identifier) @name @expr.member)
