; Packages and imports

((package_declaration [(identifier) (scoped_identifier)] @name) @definition.namespace (#set! to_end_of_file))
((import_declaration [(identifier) (scoped_identifier)] @path) @import (#set! absolute))
((import_declaration [(identifier) (scoped_identifier)] @path (asterisk)) @import (#set! wildcard))

((method_declaration type: (void_type) name: (_) @_name) @entry (#eq? @_name "main"))

; Types

[(class_declaration name: (_) @name body: (_) @body)
 (record_declaration name: (_) @name body: (_) @body)] @definition.class
[(interface_declaration name: (_) @name body: (_) @body)
 (annotation_type_declaration name: (_) @name body: (_) @body)] @definition.interface
(enum_declaration name: (_) @name body: (_) @body) @definition.enum

(superclass (_) @base)
(extends_interfaces (type_list (_) @base))
(super_interfaces (type_list (_) @base) (#set! relation "implements"))
(enum_declaration "enum" @base @expr.literal (#set! name "Enum"))

(object_creation_expression type: (_) @type (class_body) @definition.class @base @of)
(enum_declaration name: (_) @type
  body: (enum_body (enum_constant body: (_) @base @of)))
((enum_constant name: (_) @name body: (_) @definition.class) (#set! no_symbol) (#set! unbound))

(type_parameter (type_identifier) @name) @type_parameter
(type_parameter (type_identifier) @name (type_bound (_) @bound)) @type_parameter

; Methods

(method_declaration type: (_) @type name: (_) @name body: (_)? @body) @definition.function
(annotation_type_element_declaration type: (_) @type name: (_) @name) @definition.function
(constructor_declaration name: (_) @name body: (_) @body) @definition.constructor
((compact_constructor_declaration name: (_) @name body: (_) @body) @definition.constructor
  (#set! unbound))
(lambda_expression body: (_) @body) @definition.lambda
(lambda_expression body: (expression) @value) @definition
(return_statement (expression) @value) @return

((method_declaration (modifiers "static")) @definition (#set! static))
([(class_declaration (modifiers ["public" "protected"]))
  (record_declaration (modifiers ["public" "protected"]))
  (interface_declaration (modifiers ["public" "protected"]))
  (annotation_type_declaration (modifiers ["public" "protected"]))
  (enum_declaration (modifiers ["public" "protected"]))
  (method_declaration (modifiers ["public" "protected"]))
  (constructor_declaration (modifiers ["public" "protected"]))
  (compact_constructor_declaration (modifiers ["public" "protected"]))
  (annotation_type_element_declaration)] @definition (#set! public))
((interface_body (_) @definition) (#set! public))
((method_declaration (modifiers "private")) @definition (#set! private))

; Parameters. A record's are also its fields and its accessors.

(formal_parameter type: (_) @type name: (_) @name) @parameter
((spread_parameter (_unannotated_type) @type (variable_declarator name: (_) @name)) @parameter
  (#set! variadic))
(lambda_expression parameters: (identifier) @name @parameter) @of
(inferred_parameters (identifier) @name @parameter)
((record_declaration parameters: (formal_parameters
  [(formal_parameter name: (_) @name) (spread_parameter (variable_declarator name: (_) @name))] @parameter)) @of
  (#set! field) (#set! public))
((record_declaration parameters: (formal_parameters
  (formal_parameter type: (_) @type name: (_) @name) @definition.function))
  (#set! no_symbol))

; Variables and fields

[(block) (constructor_body) (for_statement) (enhanced_for_statement) (catch_clause) (switch_block)
 (switch_rule) (try_with_resources_statement)] @scope
(if_statement condition: (parenthesized_expression (instanceof_expression name: (_)))) @scope
(field_declaration (variable_declarator value: [(ternary_expression) (binary_expression)] @scope))
; In a compact constructor, a component's name is the parameter.
(record_declaration parameters: (_ (formal_parameter type: (_) @type name: (_) @name))
  body: (_ (compact_constructor_declaration body: (_) @within) @binding))

[(field_declaration type: (_) @type
   declarator: (variable_declarator name: (_) @name !dimensions value: (_)? @value))
 (constant_declaration type: (_) @type
   declarator: (variable_declarator name: (_) @name !dimensions value: (_)? @value))] @binding
((field_declaration (modifiers ["public" "protected"]) declarator: (_ name: (_) @name)) @binding
  (#set! public))
((field_declaration (modifiers "static") declarator: (_ name: (_) @name)) @binding (#set! static))
((field_declaration [(modifiers "static" "final") (modifiers "final" "static")]
  declarator: (_ name: (_) @name)) @binding (#set! constant))
((constant_declaration declarator: (_ name: (_) @name)) @binding
  (#set! constant) (#set! public) (#set! static))
; Lombok's `val` is a final `var`.
((local_variable_declaration type: (_) @type
   declarator: (variable_declarator name: (_) @name !dimensions value: (_)? @value) @binding)
  (#not-match? @type "^va[rl]$"))
((local_variable_declaration type: (type_identifier) @_type
   declarator: (variable_declarator name: (_) @name value: (_) @value) @binding)
  (#any-of? @_type "var" "val"))
; Dimensions after the name: `int sizes[]`.
(local_variable_declaration (variable_declarator name: (_) @name dimensions: (_) @type) @binding)
[(field_declaration (variable_declarator name: (_) @name dimensions: (_) @type value: (_)? @value))
 (constant_declaration (variable_declarator name: (_) @name dimensions: (_) @type value: (_)? @value))]
  @binding
(formal_parameter name: (_) @name dimensions: (_) @type) @parameter
(_ type: (_) @item declarator: (variable_declarator dimensions: (_) @dimensions @expr.container))
(formal_parameter type: (_) @item dimensions: (_) @dimensions @expr.container)

((enum_constant name: (_) @name) @binding (#set! instance) (#set! static) (#set! public))
((enhanced_for_statement type: (_) @type name: (_) @name value: (_) @value) @binding
  (#set! op "element"))
(resource type: (_) @type name: (_) @name value: (_) @value) @binding
(catch_formal_parameter (catch_type) @type name: (_) @name) @binding
(instanceof_expression right: (_) @type name: (_) @name) @binding
(type_pattern (_unannotated_type) @type . (identifier) @name .) @binding

; Record patterns

(instanceof_expression left: (_) @value pattern: (_) @target) @binding
(switch_label (pattern (record_pattern) @target)) @binding
(record_pattern . (_) @type (record_pattern_body) @items) @pattern.constructor
((record_pattern . (identifier) @expr.name) (#set! as_type))
(record_pattern_component . (_) @type (identifier) @value .) @pattern.typed
(identifier) @pattern.name

([(class_declaration (modifiers (_ name: (_) @callee arguments: (_)? @arguments) @decorator))
  (interface_declaration (modifiers (_ name: (_) @callee arguments: (_)? @arguments) @decorator))
  (enum_declaration (modifiers (_ name: (_) @callee arguments: (_)? @arguments) @decorator))
  (record_declaration (modifiers (_ name: (_) @callee arguments: (_)? @arguments) @decorator))
  (annotation_type_declaration (modifiers (_ name: (_) @callee arguments: (_)? @arguments) @decorator))
  (method_declaration (modifiers (_ name: (_) @callee arguments: (_)? @arguments) @decorator))
  (constructor_declaration (modifiers (_ name: (_) @callee arguments: (_)? @arguments) @decorator))
  (formal_parameter (modifiers (_ name: (_) @callee arguments: (_)? @arguments) @decorator))
  (field_declaration (modifiers (_ name: (_) @callee arguments: (_)? @arguments) @decorator))] @of)
