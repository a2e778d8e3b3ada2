; Namespaces

(namespace_definition name: (_) @name body: (_) @body) @definition.namespace
((namespace_definition !name body: (_) @body) @definition.namespace (#set! internal))
(namespace_definition "inline") @definition.none
((using_declaration "namespace" (_) @path) @import (#set! wildcard) (#set! reexport) (#set! no_edge))
((using_declaration "using" . (qualified_identifier) @path) @import @_whole
  (#not-match? @_whole "^using\\s+(namespace|enum)\\b|\\b(\\w+)(<.*>)?::\\2\\s*;")
  (#set! reexport) (#set! internal) (#set! no_edge))
((namespace_alias_definition name: (_) @alias (_) @path) @import
  (#set! reexport) (#set! internal) (#set! no_edge))

; Types

(class_specifier name: (type_identifier)? @name body: (_) @body) @definition.class
(class_specifier name: [(template_type name: (_) @name) (qualified_identifier) @name]
  body: (_) @body (#set! qualified)) @definition.class
([(struct_specifier name: [(template_type name: (_) @name) (qualified_identifier) @name] body: (_) @body)
  (union_specifier name: [(template_type name: (_) @name) (qualified_identifier) @name] body: (_) @body)]
  @definition.struct (#set! qualified))
((enum_specifier name: (qualified_identifier) @name body: (_) @body) @definition.enum (#set! qualified))
; A specialisation, `template <> struct Box<int> {}`, has its arguments as its `@type`.
([(class_specifier name: (template_type arguments: (_) @type @expr.tuple) body: (_))
  (struct_specifier name: (template_type arguments: (_) @type @expr.tuple) body: (_))] @definition)
; `Colour(n)` is a cast, not a call of a constructor.
((enum_specifier body: (_)) @definition (#set! abstract))
(type_definition type: (_) @item
  declarator: (pointer_declarator declarator: (type_identifier) @type @expr.container) @definition)
(base_class_clause [(type_identifier) (template_type) (qualified_identifier)] @base)
(alias_declaration name: (_) @name type: (_) @type) @definition.type

(template_declaration [(function_definition) (declaration) (class_specifier) (struct_specifier)
  (union_specifier) (alias_declaration)] @definition) @extent
(template_declaration parameters: (template_parameter_list [
  (type_parameter_declaration (type_identifier)? @name)
  (variadic_type_parameter_declaration (type_identifier)? @name)
  (optional_type_parameter_declaration name: (_)? @name default_type: (_) @value)
  (template_template_parameter_declaration (type_parameter_declaration (type_identifier) @name))
  (parameter_declaration declarator: (_)? @name)
  (optional_parameter_declaration declarator: (_)? @name)] @type_parameter)
  [(function_definition) (declaration) (class_specifier) (struct_specifier) (union_specifier)
   (alias_declaration)] @of)

; Functions

(function_definition type: (_) @type declarator: [
  (reference_declarator (function_declarator declarator: (_) @target))
  (pointer_declarator declarator: (reference_declarator (function_declarator declarator: (_) @target)))]
  body: (_)? @body) @definition.function
((declaration type: (_)? @type declarator: [
  (function_declarator declarator: [(operator_name) (destructor_name)] @target)
  (pointer_declarator declarator: (function_declarator declarator: (operator_name) @target))
  (reference_declarator (function_declarator declarator: (_) @target))]) @definition.function
  (#set! prototype))
(field_declaration type: (_) @type declarator: [
  (function_declarator declarator: [(field_identifier) (operator_name)] @target)
  (reference_declarator (function_declarator declarator: (_) @target))
  (pointer_declarator declarator: [
    (function_declarator declarator: [(field_identifier) (operator_name)] @target)
    (pointer_declarator declarator: (function_declarator declarator: (field_identifier) @target))])
  ]) @definition.function
; A pure virtual method, `virtual void f() = 0;`, is no prototype: no definition will follow.
((field_declaration !default_value) @definition (#set! prototype))
((function_definition declarator: [(operator_cast type: (_) @name)
  (qualified_identifier scope: (_) @owner name: (operator_cast type: (_) @name))]
  body: (_)? @body) @definition.function (#set! prefix "operator "))
((function_definition declarator: [
  (function_declarator declarator: (qualified_identifier))
  (_ (function_declarator declarator: (qualified_identifier)))
  (pointer_declarator (_ (function_declarator declarator: (qualified_identifier))))]) @definition
  (#set! qualified))
(function_definition (try_statement) @body) @definition

(function_definition !type declarator: (function_declarator declarator: (identifier))) @definition.constructor
((function_definition !type declarator: (function_declarator declarator: (qualified_identifier) @_name))
  @definition.constructor (#not-match? @_name "~"))
((declaration !type declarator: (function_declarator declarator: (identifier) @name))
  @definition.constructor (#set! prototype))
((declaration !type declarator: (function_declarator declarator: (identifier) @_name)) @definition
  (#match? @_name "^[A-Z0-9]+_[A-Z0-9_]+$") (#set! unbound))
((function_definition (delete_method_clause)) @definition (#set! no_symbol) (#set! unbound))
(friend_declaration (function_definition) @definition (#set! hoist))
(friend_declaration (declaration) @definition (#set! unbound))

; What is done to a pointer runs no operator of its target.
(_ type: (_) @item declarator: (pointer_declarator declarator: [(function_declarator) (_ (function_declarator))])
  @type @expr.container) @definition
((function_definition type: (placeholder_type_specifier)) @definition (#set! infers_return))
(_ declarator: (function_declarator (trailing_return_type (_) @type))) @definition
(declaration_list (_ (storage_class_specifier) @_storage) @definition
  (#eq? @_storage "static") (#set! internal))

; `TEST(Suite, Name) {…}`: a macro expands to the header. In `TEST_F`, the body is a method of the
; fixture.
([(translation_unit (function_definition !type
    declarator: (function_declarator declarator: (identifier)) @target) @definition.function)
  (declaration_list (function_definition !type
    declarator: (function_declarator declarator: (identifier)) @target) @definition.function)]
  (#set! unbound))
(function_definition !type declarator: (function_declarator declarator: (identifier) @_macro) @pattern.name
  (#match? @_macro "^[A-Z0-9_]+$"))
(function_definition !type declarator: (function_declarator declarator: (identifier) @_macro
  parameters: (parameter_list . (parameter_declaration type: (_) @owner)))
  (#match? @_macro "^([A-Z_]+_[FP]|TYPED_TEST|TEST_CASE_METHOD)$")) @definition
(compound_statement (function_definition) @definition.none)

(lambda_expression body: (_) @body) @definition.lambda
(lambda_expression declarator: (_ (trailing_return_type (_) @type))) @definition

(function_declarator declarator: [(identifier) (field_identifier) (qualified_identifier) (operator_name)
    (template_function)]
  parameters: (parameter_list [
    (parameter_declaration type: (_) @type declarator: (_)? @target)
    (optional_parameter_declaration type: (_) @type declarator: (_)? @target default_value: (_) @value)]
    @parameter) @_list
  (#not-eq? @_list "(void)"))
; An explicit object parameter, `void f(this Oven& self)`, takes no argument.
(explicit_object_parameter_declaration
  (parameter_declaration type: (_) @type declarator: (_) @target) @binding)
(lambda_declarator parameters: (parameter_list
  (parameter_declaration type: (_) @type declarator: (_)? @target) @parameter))
(function_declarator declarator: [(identifier) (field_identifier) (qualified_identifier) (operator_name)]
  parameters: (parameter_list ["..." (variadic_parameter_declaration declarator: (_) @target)] @parameter)
  (#set! variadic))
; In a body, `T x(a)` declares a variable, and `a` is no parameter.
(compound_statement (_ declarator: (function_declarator parameters: (_
  (parameter_declaration declarator: (_)? @target) @parameter) @of)))
(case_statement (_ declarator: (function_declarator parameters: (_
  (parameter_declaration declarator: (_)? @target) @parameter) @of)))

; Variables

(condition_clause value: (_ declarator: (_) @target value: (_) @value) @binding)
(compound_statement (_ type: [(type_identifier) (template_type) (qualified_identifier)] @callee
  declarator: (function_declarator declarator: (identifier) @value parameters: (_) @arguments)
  @expr.new @pattern.inner))
(case_statement (_ type: [(type_identifier) (template_type) (qualified_identifier)] @callee
  declarator: (function_declarator declarator: (identifier) @value parameters: (_) @arguments)
  @expr.new @pattern.inner))
((for_range_loop type: (_) @type declarator: (_) @target right: (_) @value) @binding (#set! op "element"))
(catch_clause parameters: (parameter_list (parameter_declaration type: (_) @type declarator: (_) @target) @binding))
(lambda_expression captures: (lambda_capture_specifier
  (lambda_capture_initializer left: (_) @name right: (_) @value) @binding) body: (_) @within)
(declaration_list (_ (storage_class_specifier) @_storage declarator: (_) @target) @binding
  (#eq? @_storage "static") (#set! internal))
((field_declaration declarator: (reference_declarator (field_identifier)) @target) @binding (#set! reference))
(field_declaration declarator: (_) @target . default_value: (_) @value) @binding
((field_declaration (storage_class_specifier) @_storage declarator: (_) @target) @binding
  (#eq? @_storage "static") (#set! static))
((field_declaration (storage_class_specifier) @_storage (type_qualifier) @_qualifier declarator: (_) @target) @binding
  (#eq? @_storage "static") (#any-of? @_qualifier "const" "constexpr") (#set! constant))
; `int Oven::count = 0;` sets the member that the class declares.
(declaration declarator: [(qualified_identifier) @write @use
  (init_declarator declarator: [(qualified_identifier) @write @use (_ declarator: (qualified_identifier) @write @use)])
  (pointer_declarator declarator: (qualified_identifier) @write @use)
  (array_declarator declarator: (qualified_identifier) @write @use)] @target (#set! no_field)) @binding

[(qualified_identifier) (destructor_name) (operator_name)] @pattern.name
(template_function name: (_) @name) @pattern.name
((pointer_declarator) @pattern.inner (#set! sequence) (#set! last))
((array_declarator) @pattern.inner (#set! sequence))
[(reference_declarator) (variadic_declarator) (attributed_declarator)] @pattern.inner
(structured_binding_declarator) @pattern.tuple
[(for_range_loop) (catch_clause)] @scope
([(if_statement condition: (condition_clause [(declaration) (init_statement)]))
  (while_statement condition: (condition_clause (declaration)))] @scope)
