; Packages and imports

((package_header (qualified_identifier) @name) @definition.namespace (#set! to_end_of_file))
((import (qualified_identifier) @path) @import (#set! absolute) (#set! imports_member))
(import (qualified_identifier) @path (identifier) @alias) @import
((import (qualified_identifier) @path "*") @import (#set! wildcard))

((file_annotation (constructor_invocation (user_type) @_name
  (value_arguments (value_argument (string_literal) @public)))) (#eq? @_name "JvmName"))
(source_file (function_declaration name: (_) @_name) @entry (#eq? @_name "main"))

; Types

(class_declaration name: (_) @name) @definition.class
(class_declaration "interface") @definition.interface
(class_declaration (modifiers (class_modifier "enum"))) @definition.enum
(object_declaration name: (_) @name) @definition.object
(object_literal) @definition.object
((companion_object) @definition.object (#set! companion) (#set! lookup_key "Companion"))
((companion_object name: (_) @name) @definition (#set! lookup_key ""))
[(class_declaration [(class_body) (enum_class_body)] @body)
 (object_declaration (class_body) @body)
 (companion_object (class_body) @body)] @definition
(type_alias type: (_) @name "=" (type) @type) @definition.type

(delegation_specifier [(user_type) (function_type)] @type) @base
(delegation_specifier [(constructor_invocation . (_) @type) (explicit_delegation . (_) @type)]) @base

((object_literal (delegation_specifiers (_ (constructor_invocation (value_arguments) @scope))))
  (#set! class_header))

((enum_entry (identifier) @name) @binding (#set! instance) (#set! static))
((class_declaration (modifiers (class_modifier "enum") @type @expr.literal) name: (_) @base)
  (#set! name "Enum"))
((class_declaration (modifiers (class_modifier "data") @type @expr.literal) name: (_) @base)
  (#set! name "$Data"))
(class_declaration name: (_) @type
  (enum_class_body (enum_entry (class_body) @definition.object @base @of)))

(type_parameter (identifier) @name) @type_parameter
(type_parameter (identifier) @name (type) @bound) @type_parameter
((_ (type_parameters (type_parameter (identifier) @name) @type_parameter)
    (type_constraints (type_constraint (identifier) @_name (type) @bound)))
  (#eq? @name @_name))

; Functions

(function_declaration name: (_) @name) @definition.function
(anonymous_function) @definition.lambda
[(function_declaration ":" (type) @type) (anonymous_function ":" (type) @type)] @definition
[(function_declaration (function_body) @body) (anonymous_function (function_body) @body)] @definition
[(function_declaration (function_body "=" (expression) @value))
 (anonymous_function (function_body "=" (expression) @value))] @definition
((function_declaration (_) @receiver . "." name: (_)) @definition (#set! extension))
; A local extension function is hoisted to its file, since only the scopes of files and types keep
; their names.
((block (function_declaration "." name: (_)) @definition) (#set! hoist) (#set! internal))
(secondary_constructor) @definition.constructor
(secondary_constructor (block) @body) @definition

((lambda_literal "{" @body) @definition.lambda (#set! implicit_parameters "it"))
(lambda_literal (expression) @value .) @definition
(call_expression
  . [(identifier) @label (navigation_expression (identifier) @label .)
     (call_expression . [(identifier) @label (navigation_expression (identifier) @label .)])]
  (annotated_lambda (lambda_literal) @definition))
(annotated_lambda (label) @label (lambda_literal) @definition)
(return_expression label: (_) (expression) @value) @return

([(class_declaration (modifiers (visibility_modifier ["private" "internal"])))
  (object_declaration (modifiers (visibility_modifier ["private" "internal"])))
  (function_declaration (modifiers (visibility_modifier ["private" "internal"])))
  (secondary_constructor (modifiers (visibility_modifier ["private" "internal"])))]
  @definition (#set! private))
((source_file (_ (modifiers (visibility_modifier "private"))) @definition) (#set! internal))

; Parameters

(function_value_parameters (parameter (identifier) @name (type) @type) @parameter)
(function_value_parameters (parameter (identifier) @name) @parameter . "=" . (_) @value)
((function_value_parameters
  (parameter_modifiers (parameter_modifier "vararg")) . (parameter (identifier) @name) @parameter)
  (#set! variadic))
(class_parameter (identifier) @name ":" (type) @type) @parameter
(class_parameter (identifier) @name ":" "=" (expression) @value) @parameter
((class_parameter "val" (identifier) @name ":") @parameter (#set! readonly))
((class_parameter (modifiers (visibility_modifier "internal")) (identifier) @name ":") @parameter
  (#set! private))
((class_parameter (modifiers (visibility_modifier "private")) (identifier) @name ":") @parameter
  (#set! private) (#set! nonvirtual))
((class_parameter ["val" "var"] (identifier) @name ":") @parameter (#set! field))
((class_parameter (modifiers (parameter_modifier "vararg")) (identifier) @name ":") @parameter
  (#set! variadic))
(lambda_parameters (variable_declaration (identifier) @name (type)? @type) @parameter)
(lambda_parameters (multi_variable_declaration) @target @parameter)

; Variables and properties

[(block) (for_statement) (do_while_statement) (catch_block) (when_expression) (setter) (getter)] @scope

(property_declaration (variable_declaration (identifier) @name (type)? @type)) @binding
(property_declaration (multi_variable_declaration) @target) @binding
(property_declaration (multi_variable_declaration) @target "=" (expression) @value) @binding
(property_declaration (variable_declaration (identifier) @name) [(expression) (property_delegate)] @value)
  @binding
((property_declaration (modifiers (property_modifier "const")) (variable_declaration (identifier) @name))
  @binding (#set! constant))
; A `val` with no value yet is assigned in an `init` block, unless it is abstract.
([(property_declaration (modifiers (inheritance_modifier "abstract")) "val"
    (variable_declaration (identifier) @name)) @binding
  (class_declaration "interface"
    (class_body (property_declaration "val" (variable_declaration (identifier) @name)) @binding))]
  (#set! readonly))
((property_declaration "val" (variable_declaration (identifier) @name)
  [(expression) (property_delegate) (getter)]) @binding @definition (#set! readonly))
((property_declaration (modifiers (visibility_modifier "internal")) (variable_declaration (identifier) @name))
  @binding @definition (#set! private))
((property_declaration (modifiers (visibility_modifier "private")) (variable_declaration (identifier) @name))
  @binding @definition (#set! private) (#set! nonvirtual))
((source_file (property_declaration (modifiers (visibility_modifier "private"))
  (variable_declaration (identifier) @name)) @binding) (#set! internal))

; A property with the code of an accessor is a function, and so is an extension property.
((property_declaration (variable_declaration (identifier) @name (type)? @type)
  [(getter (function_body)) (setter (function_body))]) @definition.function (#set! getter) (#set! no_qualifier))
((property_declaration (_) @receiver . "." (variable_declaration (identifier) @name (type)? @type))
  @definition.function (#set! extension) (#set! getter))
(property_declaration (getter (function_body "=" (expression) @value))) @definition
(property_declaration [(property_delegate) (expression)] @value) @definition
(property_declaration (variable_declaration) . [(getter) (setter)] @body) @definition
(property_declaration (variable_declaration (type)? @type) (setter (identifier) @name @binding))
((property_declaration (variable_declaration (type)? @type) [(getter) (setter)] @within @binding)
  (#set! name "field"))

((for_statement (variable_declaration (identifier) @name (type)? @type) "in" . (_) @value) @binding
  (#set! op "element"))
((for_statement (multi_variable_declaration) @target "in" . (_) @value) @binding
  (#set! op "element"))
(do_while_statement
  (block (property_declaration (variable_declaration (identifier) @name (type)? @type) @binding (expression)? @value))
  condition: (_) @within)
(when_subject (variable_declaration (identifier) @name (type)? @type) (expression) @value) @binding
(catch_block (identifier) @name (type) @type) @binding

(identifier) @pattern.name
(variable_declaration) @pattern.inner
(variable_declaration (identifier) @value (type) @type) @pattern.typed
(multi_variable_declaration) @pattern.tuple

; Smart casts

(is_expression left: (_) @subject right: (_) @type) @condition.test
((is_expression "!is") @condition (#set! negated))
(type_test "is" (type) @type) @condition.test
(parenthesized_expression) @condition.inner
(unary_expression operator: "!") @condition.not
(binary_expression operator: "&&") @condition.and
(binary_expression operator: "||") @condition.or

(if_expression condition: (_) @test . ")" . (_) @then) @guard
(if_expression condition: (_) @test "else" . (_) @otherwise) @guard
((if_expression condition: (_) @test . ")" .
  [(return_expression) (throw_expression) (block [(return_expression) (throw_expression)] .)])
  @guard (#set! after "false"))
((if_expression condition: (_) @test . ")" . [(identifier) @_jump (block (identifier) @_jump .)])
  @guard (#any-of? @_jump "continue" "break") (#set! after "false"))
((if_expression condition: (_) @test . ")" .
  [(call_expression . (identifier) @_jump) (block (call_expression . (identifier) @_jump) .)])
  @guard (#any-of? @_jump "error" "fail" "TODO") (#set! after "false"))
(while_statement condition: (_) @test (block) @then) @guard
(binary_expression left: (_) @test operator: "&&" right: (_) @then) @guard
(binary_expression left: (_) @test operator: "||" right: (_) @otherwise) @guard
(when_entry . condition: (expression) @test . "->" . (_) @then) @guard
(when_expression
  (when_subject [(variable_declaration (identifier) @subject) (identifier) @subject])
  (when_entry . condition: (type_test) @test . "->" . (_) @then) @guard)
(when_expression (when_subject . [(navigation_expression) (this_expression)] @subject)
  (when_entry . condition: (type_test) @test . "->" . (_) @then) @guard)
((call_expression . (identifier) @_name (value_arguments . (value_argument (_) @test))) @guard
  (#any-of? @_name "require" "check") (#set! after "true"))
; After `oven as Oven`, the variable is smart-cast.
(as_expression left: [(identifier) (this_expression)] @subject right: (_) @type) @condition.test
([(block (as_expression "as") @test @guard) (lambda_literal (as_expression "as") @test @guard)
  (property_declaration (as_expression "as") @test) @guard
  (binary_expression left: (as_expression) @test operator: "?:"
    right: [(return_expression) (throw_expression)]) @guard] (#set! after "true"))

(_ (modifiers (annotation
  [(user_type) @callee (constructor_invocation . (_) @callee (value_arguments) @arguments)]) @decorator)) @of
