[(namespace_identifier) (destructor_name) (operator_name)] @expr.name
(nested_namespace_specifier) @expr.path
; languages/cpp/prepare.py writes `__` for the global namespace.
(namespace_alias_definition (namespace_identifier) @expr.root (#eq? @expr.root "__"))
(qualified_identifier scope: (_)? @object name: (_) @value) @expr.qualified
([(template_type name: (_) @object arguments: (_) @items)
  (template_function name: (_) @object arguments: (_) @items)
  (template_method name: (_) @object arguments: (_) @items)] @expr.generic)
[(dependent_type) (dependent_name)] @expr.inner
(parameter_declaration) @expr.inner
(class_specifier name: (_) @value !body) @expr.inner
(decltype) @expr.typeof
(this) @expr.self

[(primitive_type) (sized_type_specifier)] @expr.literal
((number_literal) @expr.literal (#set! name "int"))
([(true) (false)] @expr.literal (#set! name "bool"))
([(char_literal) (string_literal) (raw_string_literal) (concatenated_string)] @expr.literal (#set! name "char"))
(type_descriptor type: (_) @item declarator: [(abstract_pointer_declarator) (abstract_array_declarator)]) @expr.container
(type_descriptor type: (_) @type declarator: [(abstract_function_declarator parameters: (_) @items)
  (_ (abstract_function_declarator parameters: (_) @items))]) @expr.function_type

(field_expression argument: (_) @object operator: "." field: [(field_identifier) (destructor_name)] @name) @expr.member
((field_expression argument: (_) @object operator: "->" field: [(field_identifier) (destructor_name)] @name)
  @expr.member (#set! op "arrow"))
((field_expression argument: (this)) @expr (#set! op ""))
; A qualified member, `object->Base::f`, is looked up as `Base::f`.
(field_expression field: (qualified_identifier) @value) @expr.inner
(call_expression function: (field_expression argument: (_) @object operator: "." field: [
  (template_method name: (_) @name arguments: (_) @type_arguments)
  (dependent_name (template_method name: (_) @name arguments: (_) @type_arguments))]) @expr.member) @expr
(call_expression function: (field_expression argument: (_) @object operator: "->" field: [
  (template_method name: (_) @name arguments: (_) @type_arguments)
  (dependent_name (template_method name: (_) @name arguments: (_) @type_arguments))]) @expr.member
  (#set! op "arrow")) @expr
((pointer_expression operator: "*" argument: (_) @value) @expr.operation (#set! op "star"))
; In `(a + b).f()`, the sum has its first operand's type. A difference, as of two times, may not.
(field_expression argument: (parenthesized_expression [(unary_expression operator: ["~" "-"])
  (binary_expression operator: ["+" "*" "/"])] @expr.inner))
((field_expression argument: (parenthesized_expression (binary_expression operator: "-") @expr.operation))
  (#set! op "minus"))
(pointer_expression argument: (this)) @expr.inner
(subscript_expression argument: (_) @object indices: (subscript_argument_list . (_) @item)) @expr.index
((call_expression function: (template_function name: (identifier) @_cast arguments: (_ (_) @type))
  arguments: (argument_list (_) @value)) @expr.cast
  (#any-of? @_cast "static_cast" "dynamic_cast" "reinterpret_cast" "const_cast"))
((parameter_pack_expansion) @argument (#set! spread))

(new_expression type: (_) @callee arguments: (_)? @arguments) @expr.new
(compound_literal_expression type: [(type_identifier) (template_type) (qualified_identifier)] @callee
  value: (_) @arguments) @expr.new
(declaration type: [(type_identifier) (template_type) (qualified_identifier)] @callee
  declarator: (init_declarator declarator: [(identifier) (qualified_identifier)]
    value: [(argument_list) (initializer_list)] @arguments) @expr.new @_declarator
  (#not-match? @_declarator "^[^({]*="))
(field_initializer . [(template_method) (qualified_identifier)] @callee (_) @arguments) @expr.new
(field_initializer . (field_identifier) @name (_) @arguments (#set! initialises)) @expr.new

(assignment_expression right: (qualified_identifier) @use)
(initializer_list (qualified_identifier) @use)
