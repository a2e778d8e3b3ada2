(identifier) @expr.name
"this" @expr.self
"base" @expr.super
(member_access_expression expression: _ @object name: (identifier) @name) @expr.member
(qualified_name qualifier: (_) @object name: (identifier) @name) @expr.member
[(member_access_expression expression: _ @object name: (generic_name) @value)
 (qualified_name qualifier: (_) @object name: (generic_name) @value)
 (alias_qualified_name name: (_) @value)] @expr.qualified
((alias_qualified_name alias: (_) @object) @expr (#not-eq? @object "global"))
(generic_name (identifier) @object (type_argument_list) @items) @expr.generic
(generic_name (identifier) @expr.name (type_argument_list) @arity)
((element_access_expression expression: _ @value) @expr.operation (#set! op "index"))
(element_access_expression expression: _ @value subscript: (_ (argument (range_expression)))) @expr.inner

; Calls

(invocation_expression function: (_) @callee arguments: (_) @arguments) @expr.call
(invocation_expression function:
  (member_access_expression expression: _ @object name: (generic_name (identifier) @name)) @expr.member)
(invocation_expression function: (member_access_expression name: (generic_name (_) (_) @type_arguments)))
  @expr
((invocation_expression function: (identifier) @_name) @expr.literal
  (#eq? @_name "nameof") (#set! name "string"))
((invocation_expression function: (identifier) @_name
  arguments: (_ . (argument [(identifier) @spelling (member_access_expression name: (_) @spelling)]) .)) @expr
  (#eq? @_name "nameof") (#set! has_text))
((invocation_expression function: (identifier) @_name arguments: (_) @unevaluated) (#eq? @_name "nameof"))
(object_creation_expression type: (_) @callee arguments: (_)? @arguments) @expr.new
(constructor_initializer ["this" "base"] @callee (argument_list) @arguments) @expr.new
(base_list (_) @callee . (argument_list) @arguments @expr.new)
(primary_constructor_base_type type: (_) @callee (argument_list) @arguments) @expr.new
((argument) @expr.inner (#set! last))
(argument "this" @value) @expr.inner
(argument name: (_) @name) @argument @value
((argument ["ref" "out"]) @argument @value (#set! name "&"))

; A target-typed `new()` constructs the type that its context expects.
(implicit_object_creation_expression "new" @callee (argument_list) @arguments) @expr.new
[(return_statement (implicit_object_creation_expression "new" @expr.expected))
 (arrow_expression_clause (implicit_object_creation_expression "new" @expr.expected))]
(property_declaration type: (_) @value value: (implicit_object_creation_expression "new" @expr.inner))
(_ (argument_list (argument (implicit_object_creation_expression "new" @expr.expected)))) @of
(variable_declaration type: (_) @value
  (variable_declarator (implicit_object_creation_expression "new" @expr.inner)))
(assignment_expression left: (_) @value right: (implicit_object_creation_expression "new" @expr.typeof))
(object_creation_expression type: (generic_name (type_argument_list . (_) @value .))
  initializer: (_ (implicit_object_creation_expression "new" @expr.inner)))
(array_creation_expression type: (array_type type: (_) @value)
  (initializer_expression (implicit_object_creation_expression "new" @expr.inner)))
(object_creation_expression type: (generic_name (type_argument_list . (_) . (_) @value .))
  initializer: (_ [
    (assignment_expression left: (element_binding_expression)
      right: (implicit_object_creation_expression "new" @expr.inner))
    (initializer_expression (implicit_object_creation_expression "new" @expr.inner) .)]))
(variable_declaration
  type: [(array_type type: (_) @value) (generic_name (type_argument_list . (_) @value .))]
  (variable_declarator [
    (initializer_expression (implicit_object_creation_expression "new" @expr.inner))
    (implicit_object_creation_expression
      (initializer_expression (implicit_object_creation_expression "new" @expr.inner)))
    (collection_expression (_ (_ (implicit_object_creation_expression "new" @expr.inner))))]))
([(return_statement (collection_expression (_ (_ (implicit_object_creation_expression "new" @expr.expected)))))
  (arrow_expression_clause
    (collection_expression (_ (_ (implicit_object_creation_expression "new" @expr.expected)))))]
  (#set! op "element"))
(property_declaration type: [(array_type type: (_) @value) (generic_name (type_argument_list . (_) @value .))]
  value: [
    (implicit_object_creation_expression
      (initializer_expression (implicit_object_creation_expression "new" @expr.inner)))
    (collection_expression (_ (_ (implicit_object_creation_expression "new" @expr.inner))))])
((_ (argument_list (argument
  (collection_expression (_ (_ (implicit_object_creation_expression "new" @expr.expected))))))) @of
  (#set! op "element"))
(binary_expression left: (_) @value operator: "??"
  right: (implicit_object_creation_expression "new" @expr.typeof))
[(return_statement [
   (conditional_expression (implicit_object_creation_expression "new" @expr.expected))
   (switch_expression (_ (implicit_object_creation_expression "new" @expr.expected)))])
 (arrow_expression_clause [
   (conditional_expression (implicit_object_creation_expression "new" @expr.expected))
   (switch_expression (_ (implicit_object_creation_expression "new" @expr.expected)))])]
(variable_declaration type: (_) @value (variable_declarator [
  (conditional_expression (implicit_object_creation_expression "new" @expr.inner))
  (switch_expression (_ (implicit_object_creation_expression "new" @expr.inner)))]))

; In `new Oven { Size = 1 }`, `Size` is a member of the new object, not a variable.
(initializer_expression (assignment_expression left: (identifier) @expr.unknown))
[(object_creation_expression initializer: (_ (assignment_expression left: (identifier) @name @expr.member)))
 (implicit_object_creation_expression
   (initializer_expression (assignment_expression left: (identifier) @name @expr.member)))] @object
(assignment_expression left: (_) @object
  right: (initializer_expression (assignment_expression left: (identifier) @name @expr.member)))
(with_expression . _ @object (with_initializer . (identifier) @name @expr.member @write))
; `[Hot(Size = 1)]` sets a property of `Hot`, or else of `HotAttribute`.
(attribute_argument name: (_) @expr.unknown)
((attribute_argument) @argument (#set! last))
((attribute_argument name: (_) @name) @argument (#set! last))
((attribute name: (_) @object (_ (attribute_argument name: (_) @name @expr.member @write "=")))
  (#set! static))
((attribute name: (identifier) (_ (attribute_argument name: (_) @name "=" @expr.member @write))) @object
  (#set! static))

; Writes, and names that are no variables
[(assignment_expression left: (_) @write) (argument ["out" "ref"] (_) @write)
 (prefix_unary_expression ["++" "--"] (_) @write) (postfix_unary_expression (_) @write ["++" "--"])]
[(labeled_statement . (identifier) @use.none) (goto_statement "goto" . (identifier) @use.none)
 (type_parameter_constraints_clause . (identifier) @use.none) (alias_qualified_name alias: (_) @use.none)
 (preproc_pragma) @use.none (extern_alias_directive) @use.none]
(subpattern . (member_access_expression) @expr.unknown . (_))
(parenthesized_variable_designation (identifier) @expr.unknown)

; Implicit calls. An operator is a static method of either operand's type.
((binary_expression left: _ @object @operand operator: _ @name right: _ @operand) @implicit
  (#not-match? @name "&&|[|][|]|[?]") (#set! prefix "operator"))
((assignment_expression left: (_) @object @operand operator: _ @name right: _ @operand) @implicit
  (#not-match? @name "^[=?]"))
([(prefix_unary_expression ["+" "-" "!" "~" "++" "--"] @name [(_) "this"] @object @operand)
  (postfix_unary_expression (_) @object @operand ["++" "--"] @name)] @implicit (#set! prefix "operator"))
((cast_expression type: [(identifier) (predefined_type) (nullable_type)] @name value: _ @object @operand)
  @implicit (#set! prefix "explicit operator "))
((cast_expression type: (identifier) @name value: _ @operand) @object @implicit
  (#set! prefix "explicit operator "))
([(element_access_expression expression: _ @object subscript: (_ (argument) @operand) @implicit)
  (object_creation_expression initializer: (_ (assignment_expression
    left: (element_binding_expression (argument) @operand) @implicit))) @object] (#set! name "this[]"))
((foreach_statement right: _ @object @implicit) (#set! name "foreach"))
((foreach_statement "await" right: _ @object @implicit) (#set! name "await foreach"))
([(using_statement (_) @object @implicit . ")")
  (using_statement (variable_declaration (variable_declarator "=" (_) @object @implicit)))
  (local_declaration_statement "using" (variable_declaration (variable_declarator "=" (_) @object @implicit)))]
  (#set! name "Dispose"))
([(using_statement "await" (_) @object @implicit . ")")
  (using_statement "await" (variable_declaration (variable_declarator "=" (_) @object @implicit)))
  (local_declaration_statement "await" (variable_declaration (variable_declarator "=" (_) @object @implicit)))]
  (#set! name "DisposeAsync"))
((await_expression (_) @object) @implicit (#set! name "await"))
((assignment_expression
  left: [(tuple_expression (argument) @operand)
         (declaration_expression (parenthesized_variable_designation (_) @operand))]
  right: _ @object) @implicit (#set! name "Deconstruct"))
; In `new Rack { tray, { 1, tray } }`, each element is added. The dialect gives the arguments.
([(object_creation_expression initializer: (_ (_) @implicit)) @object
  (implicit_object_creation_expression (initializer_expression (_) @implicit)) @object
  (assignment_expression left: (_) @object right: (initializer_expression (_) @implicit))] (#set! name "Add"))

; In `handler = x => …`, the variable gives the lambda its type.
(assignment_expression) @expr.inner
(assignment_expression left: (_) @value operator: _ @expr.typeof right: (lambda_expression))
(assignment_expression operator: _ @type right: (lambda_expression) @value) @expr.cast @use

[(parenthesized_expression) (postfix_unary_expression) (prefix_unary_expression) (checked_expression)
 (ref_expression) (with_expression)] @expr.inner
[(parenthesized_expression "this" @value) (with_expression . "this" @value)] @expr.inner
((await_expression) @expr.operation (#set! op "await"))
[(cast_expression type: (_) @type value: _ @value) (as_expression left: _ @value right: (_) @type)
 (default_expression type: (_) @type) (array_creation_expression type: (_) @type)] @expr.cast
(conditional_expression consequence: _ @item alternative: _ @item) @expr.union
(switch_expression (switch_expression_arm "=>" (_) @item)) @expr.union
(tuple_expression) @expr.tuple
(collection_expression (collection_element (expression_element (_) @item))) @expr.collection
(implicit_array_creation_expression (initializer_expression) @items) @expr.collection
((query_expression (select_clause (_) @item) .) @expr.collection (#set! name "IEnumerable`1"))

; Arithmetic has the type of its first operand, which is enough to choose an overload.
(binary_expression) @expr.inner
((binary_expression operator: "-") @expr.operation (#set! op "minus"))
((binary_expression operator: "+" right: (string_literal)) @expr.literal (#set! name "string"))
((binary_expression operator: ["==" "!=" "<" ">" "<=" ">=" "&&" "||"]) @expr.literal (#set! name "bool"))

(null_literal) @expr.null
([(string_literal) (verbatim_string_literal) (raw_string_literal) (interpolated_string_expression)]
  @expr.literal (#set! name "string") (#set! has_text))
((character_literal) @expr.literal (#set! name "char"))
([(boolean_literal) (is_expression) (is_pattern_expression)] @expr.literal (#set! name "bool"))
([(integer_literal) (sizeof_expression)] @expr.literal (#set! name "int"))
((real_literal) @expr.literal (#set! name "double"))
((integer_literal) @expr.literal (#match? @expr.literal "[lL]$") (#set! name "long"))
((real_literal) @expr.literal (#match? @expr.literal "[fF]$") (#set! name "float"))
((real_literal) @expr.literal (#match? @expr.literal "[mM]$") (#set! name "decimal"))
((typeof_expression) @expr.literal (#set! name "Type"))

; Types

(predefined_type) @expr.literal
[(nullable_type) (ref_type) (scoped_type) (tuple_element)] @expr.inner
(array_type type: (_) @item) @expr.container
(pointer_type) @expr.inner
(tuple_type) @expr.tuple
(function_pointer_type returns: (_) @type) @expr.function_type

[(cast_expression) (as_expression) (default_expression) (array_creation_expression)] @use
; `x is Oven` names a type or a constant, and the dialect tells which.
[(constant_pattern) @use (is_expression right: [(identifier) (qualified_name)] @use)]
[(typeof_expression type: (_) @use.type) (is_expression right: (_) @use.type)
 (sizeof_expression type: (_) @use.type) (stackalloc_expression type: (_) @use.type)
 (member_access_expression expression: (generic_name) @use.type)
 (constant_pattern (generic_name) @use.type) (type_pattern type: (_) @use.type) (catch_declaration type: (_) @use.type)
 (declaration_pattern type: (_) @use.type) (recursive_pattern type: (_) @use.type)
 (lambda_expression type: (_) @use.type)
 (attribute name: (_) @use.type)]
((attribute name: (identifier) @piece) @expr.name @use.type (#set! suffix "Attribute"))

; `Expression<Func<T, R>>` takes the same lambdas as `Func<T, R>`.
((generic_name (identifier) @_name (type_argument_list . (generic_name (identifier) @_inner) @value .))
  @expr.inner (#eq? @_name "Expression") (#any-of? @_inner "Func" "Action"))
