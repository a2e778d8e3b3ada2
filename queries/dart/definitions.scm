; This grammar has no node for a whole type or a chain of calls. Capturing any node of one is
; enough: see `postfix` in expressions.scm.

; Libraries

((import_specification . (configurable_uri . (uri) @module)) @import
  (#not-match? @import "[\\s'\")]as\\s") (#set! wildcard))
(import_specification . [(uri) @module (configurable_uri . (uri) @module)] (identifier) @alias)
  @import
((library_export (configurable_uri . (uri) @module)) @import (#set! wildcard) (#set! reexport))
[(import_specification (configurable_uri . (uri) @module)
    [(combinator "show" (identifier) @only) (combinator "hide" (identifier) @hidden)])
  (library_export (configurable_uri . (uri) @module)
    [(combinator "show" (identifier) @only) (combinator "hide" (identifier) @hidden)])] @import
(configuration_uri (uri) @module) @import
((part_directive (uri) @module) @import (#set! include))
(program (function_signature name: (_) @_name) @entry (#eq? @_name "main"))

; Types

(class_definition name: (_) @name body: (_) @body) @definition.class
(class_definition (mixin_application_class . (identifier) @name)) @definition.class
(class_definition (interface)) @definition.interface
(mixin_declaration (identifier) @name (class_body) @body) @definition.trait
(enum_declaration name: (_) @name body: (_) @body) @definition.enum
(extension_declaration name: (_)? @name body: (_) @body) @definition.class
(extension_type_declaration name: (_) @name body: (_) @body) @definition.class
(representation_declaration type: (_) @type name: (_) @name) @binding
(type_alias (type_identifier) @name . (type_parameters)? . "=" . (_) @type) @definition.type
(type_alias (type_identifier) @name . (type_parameters)? . (formal_parameter_list))
  @definition.type

; A record type with only named fields, `({Door door})`, is an anonymous object.
((record_type . (record_type_named_field)) @definition.object (#set! literal))
(record_type . (record_type_named_field) (_ (typed_identifier . (_) @type (identifier) @name) @binding))
(record_type . (record_type_named_field (typed_identifier . (_) @type (identifier) @name) @binding))

(superclass "extends" . (type_identifier) @base @type)
(mixin_application . (type_identifier) @base @type)
(mixin_declaration ["on" ","] . (type_identifier) @base @type)
(mixins ["with" ","] . (type_identifier) @base @type (#set! relation "mixes_in"))
(interfaces ["implements" ","] . (type_identifier) @base @type (#set! relation "implements"))

(type_parameter (type_identifier) @name (type_bound . (_) @bound)?) @type_parameter
; The `T` of `T Function<T>(T)` belongs to that type, not to the definition around it.
(function_type (type_parameters) @definition.lambda)

((enum_constant name: (_) @name) @binding (#set! instance) (#set! static))
((enum_declaration name: (_) @item body: (_) @expr.container) (#set! instance))
((enum_declaration body: (_) @value @within) @binding (#set! name "values") (#set! static)
  (#set! no_symbol))

; Functions. A body is the signature's sibling.

(function_signature name: (_) @name) @definition.function
((getter_signature name: (_) @name) @definition.function (#set! getter))
((setter_signature name: (_) @name) @definition.function (#set! setter))
(operator_signature ["[]" "[]=" "~" (binary_operator)] @name) @definition.function
[(function_signature . [(type_identifier) (function_type) (record_type)] @type)
  (getter_signature . [(type_identifier) (function_type) (record_type)] @type)
  (operator_signature . [(type_identifier) (function_type) (record_type)] @type)] @definition

; The grammar parses any method with no return type, `heat() {}`, as a constructor.
(constructor_signature . (identifier) @name) @definition.function
((_ name: (identifier) @_type
  body: (_ (_ (constructor_signature . (identifier) @name) @definition.constructor)))
  (#eq? @_type @name))
[(constant_constructor_signature (const_builtin) . (identifier) @name)
  (factory_constructor_signature . (identifier) @name)
  (redirecting_factory_constructor_signature "factory" . (identifier) @name)]
  @definition.constructor
([(constructor_signature (identifier) . (identifier) @name)
  (constant_constructor_signature (identifier) . (identifier) @name)
  (factory_constructor_signature (identifier) . (identifier) @name)
  (redirecting_factory_constructor_signature (identifier) . (identifier) @name)] @definition
  (#not-eq? @name "new") (#set! named_constructor))

(program [(function_signature) (getter_signature) (setter_signature)] @definition
  . (function_body) @body)
(lambda_expression parameters: (_) @definition body: (_) @body)
(class_body (method_signature . (_) @definition) . (function_body) @body)
(enum_body (method_signature . (_) @definition) . (function_body) @body)
(extension_body (method_signature . (_) @definition) . (function_body) @body)
(declaration (_) @definition . [(initializers) (redirection)] @extent)
(method_signature "static" (_) @definition (#set! static) (#set! nonvirtual))
(declaration "static" [(function_signature) (getter_signature) (setter_signature)] @definition
  (#set! static) (#set! nonvirtual))
(extension_declaration "on" . (_) @receiver
  body: (extension_body (method_signature (_) @definition) @_member)
  (#not-match? @_member "^static\\s") (#set! extension) (#set! lift))

(function_expression body: (_) @body) @definition.lambda
((function_expression body: (_ "async")) @definition (#set! async))
(function_expression_body . (_) @value) @return
(function_body "=>" . (_) @value @return)
(return_statement . (_) @value) @return
(yield_statement . (_) @value) @yield

(formal_parameter (identifier) @name) @parameter
(formal_parameter [(type_identifier) (function_type) (record_type)] @type (identifier) @name
  .) @parameter
; The parameters `this.x` and `super.x` set the field, and have its type.
(formal_parameter [(constructor_param (identifier) @name) (super_formal_parameter (identifier) @name)]
  @type) @parameter
[(constructor_param (this) @object (identifier) @name)
  (super_formal_parameter (super) @object (identifier) @name)] @expr.projection @write
(super_formal_parameter (super) @expr.self)
(optional_formal_parameters (formal_parameter
  [(identifier) @name (constructor_param (identifier) @name)
    (super_formal_parameter (identifier) @name)]) @parameter (#set! optional))
; A function-typed parameter: `walk(void visit(Node node))`.
(formal_parameter (identifier) @name (formal_parameter_list) @type @definition.lambda) @parameter
(formal_parameter (formal_parameter_list) @items @expr.function_type)
(formal_parameter . (type_identifier) @value) @expr.inner

; Variables

[(block) (for_statement) (for_element) (if_element) (try_statement)
  (switch_statement_case) (switch_expression_case)] @scope
(if_statement "case") @scope

[(initialized_identifier . (identifier) @name . (_)? @value)
  (static_final_declaration . (identifier) @name . (_) @value)
  (initialized_variable_definition name: (_) @name . value: (_)? @value)] @binding
(initialized_variable_definition [(type_identifier) (function_type) (record_type)] @type
  name: (_) @name) @binding
(initialized_variable_definition [(type_identifier) (function_type) (record_type)] @type
  (initialized_identifier . (identifier) @name) @binding)
([(type_identifier) (type_arguments) (nullable_type) (function_type) (record_type)] @type .
  [(initialized_identifier_list (_ . (identifier) @name) @binding)
    (static_final_declaration_list (_ . (identifier) @name) @binding)])
(declaration "static"
  [(initialized_identifier_list (_ . (identifier) @name) @binding)
    (static_final_declaration_list (_ . (identifier) @name) @binding)]
  (#set! static) (#set! nonvirtual))
((static_final_declaration . (identifier) @name) @binding (#set! constant))

((_ name: (identifier) @name . "in" . (_) @value) @binding (#set! op "element"))
(_ (type_identifier) @type name: (identifier) @name . "in") @binding
(([(record_pattern) (object_pattern) (list_pattern)] @target @binding . "in" . (_) @value)
  (#set! op "element"))
(try_statement (catch_clause (catch_parameters (identifier) @name @binding)) . (block) @within)
(try_statement [(type_identifier) (type_arguments)] @type
  . (catch_clause (catch_parameters . (identifier) @name @binding)) . (block) @within)

; Patterns. A variable with a declared type, or in an object pattern, is typed without the matched
; value.

(pattern_variable_declaration [(record_pattern) (object_pattern) (list_pattern)] @target
  . (_) @value) @binding
(record_pattern [(constant_pattern) (variable_pattern) (record_pattern) (list_pattern) (object_pattern)]
  @item) @pattern.tuple
((record_pattern (constant_pattern) @item) @pattern.each (#match? @pattern.each "^\\(\\s*\\w*:"))
(list_pattern [(constant_pattern) (variable_pattern) (record_pattern) (list_pattern) (object_pattern)]
  @item) @pattern.tuple
(pattern_variable_declaration
  [(map_pattern ":" . (constant_pattern . (identifier) @name .) @binding)
    (list_pattern (rest_pattern (constant_pattern . (identifier) @name .) @binding))])
; In a declaration, a bare name binds. In a `case`, it reads a constant.
(constant_pattern . (identifier) .) @pattern.name
(object_pattern (constant_pattern) @item) @pattern.each
(":" . (constant_pattern . (identifier) @name .) @pattern.field)
((identifier) @name . ":" . (constant_pattern (identifier) @value) @pattern.field)
(identifier) @pattern.name

(variable_pattern (identifier) @name) @binding
(object_pattern . (type_identifier) @object (variable_pattern (identifier) @name) @expr.projection)
(object_pattern . (type_identifier) @object (identifier) @name . (variable_pattern) @expr.projection)
(object_pattern (variable_pattern (identifier) @name) @binding @type)
; `Oven(size: 1)` and `Oven(:final door?)` read a field too.
(object_pattern . (type_identifier) @object (identifier) @name @expr.projection @use.type . ":")
(object_pattern . (type_identifier) @object ["(" ","] . ":" .
  [(null_check_pattern (variable_pattern (identifier) @name) @expr.projection @binding @type)
    (null_assert_pattern (variable_pattern (identifier) @name) @expr.projection @binding @type)])
(if_statement . (_) @value "case" .
  [(variable_pattern (identifier) @name) @binding
    (null_check_pattern (variable_pattern (identifier) @name) @binding)])
(switch_statement condition: (_) @value
  body: (_ (switch_statement_case (case_builtin) . (variable_pattern (identifier) @name) @binding)))
(switch_expression condition: (_) @value
  (switch_expression_case . (variable_pattern (identifier) @name) @binding))
(if_statement . (_) @value "case" .
  (list_pattern (variable_pattern (identifier) @name) @binding) (#set! op "element"))
(variable_pattern [(type_identifier) (function_type)] @type (identifier) @name) @binding
