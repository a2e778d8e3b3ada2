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
; The grammar takes the `size` of `Oven oven(size);` and of `Rack<size>` for a type.
(declaration declarator: (function_declarator parameters: (parameter_list
  (parameter_declaration type: (type_identifier) @expr.name !declarator))))
(template_argument_list (type_descriptor type: [(type_identifier) @expr.name @use (qualified_identifier) @use] !declarator))
(qualified_identifier name: (type_identifier) @expr.name)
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
(pointer_expression operator: "&" argument: [(identifier) (field_expression) (subscript_expression)] @item) @expr.collection
(pointer_expression argument: (this)) @expr.inner
(subscript_expression argument: (_) @object indices: (subscript_argument_list . (_) @item)) @expr.index
((call_expression function: (template_function name: (identifier) @_cast arguments: (_ (_) @type))
  arguments: (argument_list (_) @value)) @expr.cast
  (#any-of? @_cast "static_cast" "dynamic_cast" "reinterpret_cast" "const_cast"))
((parameter_pack_expansion) @argument (#set! spread))

; The word `new` stands for the object, and the whole expression for a pointer to it.
(new_expression "new" @expr.new type: (_) @callee arguments: (_)? @arguments)
(new_expression "new" @item) @expr.collection
(compound_literal_expression type: [(type_identifier) (template_type) (qualified_identifier)] @callee
  value: (_) @arguments) @expr.new
(declaration type: [(type_identifier) (template_type) (qualified_identifier)] @callee
  declarator: (init_declarator declarator: [(identifier) (qualified_identifier)]
    value: [(argument_list) (initializer_list)] @arguments) @expr.new @_declarator
  (#not-match? @_declarator "^[^({]*="))
(field_initializer . [(template_method) (qualified_identifier)] @callee (_) @arguments) @expr.new
(field_initializer . (field_identifier) @name (_) @arguments (#set! initialises)) @expr.new
(field_initializer . (field_identifier) @expr.member @name @write (#set! of_self))
(field_initializer . (field_identifier) @use)
[(assignment_expression left: (qualified_identifier) @write)
 (update_expression argument: (qualified_identifier) @write)]

(return_statement (initializer_list "{" @expr.expected))
(assignment_expression left: (_) @value right: (initializer_list "{" @expr.inner))

; Implicit calls

([(declaration type: [(type_identifier) (template_type) (qualified_identifier)] @callee
    declarator: [(identifier) (array_declarator declarator: (identifier))] @expr.new)
  (declaration type: [(type_identifier) (template_type) (qualified_identifier)] @callee
    declarator: (init_declarator declarator: (identifier) "=" value: (initializer_list) @arguments @expr.new))]
  @_whole (#not-match? @_whole "^extern\\b") (#set! implicit))
((call_expression function: [
  (template_function name: (_) @_name arguments: (_ . (type_descriptor) @callee) @expr.new)
  (qualified_identifier name: (template_function name: (_) @_name arguments: (_ . (type_descriptor) @callee) @expr.new))]
  arguments: (_) @arguments) (#any-of? @_name "make_unique" "make_shared") (#set! implicit))

([(binary_expression left: (_) @object operator: _ @name right: (_) @operand)
  (unary_expression operator: _ @name argument: (_) @object)] @expr.call
  (#any-of? @name "+" "-" "*" "/" "%" "&" "|" "^" "<<" ">>" "~") (#set! implicit) (#set! prefix "operator"))
((binary_expression left: (_) @object operator: _ @name right: (_) @operand) @implicit
  (#any-of? @name "==" "!=" "<" "<=" ">" ">=" "<=>") (#not-eq? @object "this") (#set! prefix "operator"))
([(assignment_expression left: (_) @object operator: _ @name right: (_) @operand)
  (unary_expression operator: "!" @name argument: (_) @object)
  (pointer_expression operator: "*" @name argument: (_) @object)
  (field_expression argument: (_) @object operator: "->" @name)
  (update_expression operator: _ @name . argument: (_) @object)
  ; `it++` is told from `++it` by a dummy argument.
  (update_expression argument: (_) @object . operator: _ @name @operand)] @implicit
  (#not-eq? @object "this") (#set! prefix "operator"))
((subscript_expression argument: (_) @object indices: (_ . (_) @operand)) @implicit (#set! name "operator[]"))
((condition_clause value: [(identifier) (field_expression) (call_expression)] @object) @implicit
  (#set! name "operator bool"))
((for_range_loop right: (_) @object) @implicit (#set! name "for"))
