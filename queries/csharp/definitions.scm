; Namespaces and using directives

(namespace_declaration name: (_) @name) @definition.namespace
((file_scoped_namespace_declaration name: (_) @name) @definition.namespace (#set! to_end_of_file))

((using_directive !name [(identifier) (qualified_name) (generic_name) (alias_qualified_name)] @path)
  @import (#set! wildcard))
(using_directive name: (_) @alias
  [(identifier) (qualified_name) (generic_name) (alias_qualified_name)] @path) @import
((using_directive "global"
  [(identifier) (qualified_name) (generic_name) (alias_qualified_name)] @path .) @import
  (#set! everywhere))
((using_directive name: (_) @name [(predefined_type) (array_type) (tuple_type) (nullable_type)] @type)
  @definition.type (#set! no_symbol) (#set! internal))

(compilation_unit (global_statement) @entry)
((method_declaration name: (_) @_name) @entry (#eq? @_name "Main"))

; Types

[(class_declaration name: (_) @name body: (_)? @body)
 (record_declaration name: (_) @name body: (_)? @body)] @definition.class
[(struct_declaration name: (_) @name body: (_)? @body)
 (record_declaration "struct" name: (_) @name)] @definition.struct
(interface_declaration name: (_) @name body: (_)? @body) @definition.interface
(enum_declaration name: (_) @name body: (_)? @body) @definition.enum
((delegate_declaration name: (_) @name) @definition.type (#set! distinct))
((delegate_declaration type: (_) @type parameters: (_) @definition.function)
  (#set! name "Invoke") (#set! no_symbol))
[(class_declaration (type_parameter_list) @arity) (record_declaration (type_parameter_list) @arity)
 (struct_declaration (type_parameter_list) @arity) (interface_declaration (type_parameter_list) @arity)
 (delegate_declaration (type_parameter_list) @arity)] @definition

; A tuple with named elements, `(int Size, Door Door)`, is an anonymous object with those fields.
((tuple_type . (tuple_element name: (_))) @definition.object (#set! literal))
(tuple_type (tuple_element type: (_) @type name: (_) @name) @binding)
((tuple_expression (argument name: (_))) @definition.object (#set! literal))
(tuple_expression (argument name: (_) @name (_) @value .) @binding)
[(tuple_expression (argument name: (_))
   (argument . [(identifier) @name (member_access_expression name: (identifier) @name)] @value .) @binding)
 (tuple_expression
   (argument . [(identifier) @name (member_access_expression name: (identifier) @name)] @value .) @binding
   (argument name: (_)))]

((anonymous_object_creation_expression) @definition.object (#set! literal))
(anonymous_object_creation_expression (identifier) @name . "=" . (_) @value @binding)
(anonymous_object_creation_expression ["{" ","] .
  [(identifier) @name (member_access_expression name: (identifier) @name)] @value @binding . ["," "}"])

(base_list [(identifier) (qualified_name) (generic_name) (alias_qualified_name)] @base)
(primary_constructor_base_type type: (_) @base)
([(struct_declaration "struct" @base @expr.literal) (record_declaration "struct" @base @expr.literal)]
  (#set! name "ValueType"))
(enum_declaration "enum" @base @expr.literal (#set! name "Enum"))
(delegate_declaration "delegate" @base @expr.literal (#set! name "Delegate"))

(type_parameter name: (_) @name) @type_parameter
((_ (type_parameter_list (type_parameter name: (_) @name) @type_parameter)
    (type_parameter_constraints_clause . (identifier) @_name (type_parameter_constraint type: (_) @bound)))
  (#eq? @name @_name))

; Methods

[(method_declaration returns: (_) @type name: (_) @name body: (_)? @body)
 (local_function_statement type: (_) @type name: (_) @name body: (_)? @body)] @definition.function
(constructor_declaration name: (_) @name body: (_)? @body) @definition.constructor
((destructor_declaration name: (_) @name body: (_)? @body) @definition.function (#set! prefix "~"))
(lambda_expression body: _ @body @value) @definition.lambda
(anonymous_method_expression (block) @body) @definition.lambda
[(return_statement [(_) "this"] @value) (arrow_expression_clause [(_) "this"] @value)] @return

; A property or event with code is a function. One without is a field: see variables.scm.
([(property_declaration type: (_) @type name: (_) @name value: (arrow_expression_clause) @body)
  (property_declaration type: (_) @type name: (_) @name accessors: (_ (accessor_declaration body: (_))) @body)
  (property_declaration type: (_) @type (explicit_interface_specifier) name: (_) @name)]
  @definition.function (#set! getter))
(property_declaration accessors: (_) value: (_) @value) @definition
((event_declaration type: (_) @type name: (_) @name accessors: (_) @body) @definition.function
  (#set! getter) (#set! no_qualifier))
((property_declaration (modifier) @_word) @definition (#any-of? @_word "private" "new") (#set! nonvirtual))

; Indexers and operators are methods.
((indexer_declaration type: (_) @type [(accessor_list) (arrow_expression_clause)] @body) @definition.function
  (#set! name "this[]"))
((operator_declaration type: (_) @type operator: _ @name body: (_)? @body) @definition.function
  (#set! prefix "operator") (#set! no_qualifier))
((conversion_operator_declaration type: (_) @type @name body: (_)? @body) @definition.function
  (#set! prefix "explicit operator ") (#set! no_qualifier))
((conversion_operator_declaration "implicit") @definition
  (#set! prefix "implicit operator ") (#set! lookup_key "implicit"))

; An explicit implementation, `void IOven.Heat()`, is reached only through its interface, and a
; static constructor not at all.
(_ (explicit_interface_specifier . (_) @use.type) (#set! unbound)) @definition
((constructor_declaration (modifier "static")) @definition (#set! unbound))
((_ (modifier ["public" "protected"])) @definition (#set! public))
((interface_declaration body: (_ [(method_declaration) (property_declaration) (indexer_declaration)] @definition))
  (#set! public))
([(method_declaration (modifier "static")) (property_declaration (modifier "static"))] @definition (#set! static))
([(method_declaration (modifier "async")) (local_function_statement (modifier "async"))] @definition
  (#set! async))
((lambda_expression (modifier) @_word) @definition (#eq? @_word "async") (#set! async))
([(class_declaration (modifier "partial")) (struct_declaration (modifier "partial"))
  (record_declaration (modifier "partial")) (interface_declaration (modifier "partial"))] @definition
  (#set! open))
((_ (modifier "file")) @definition (#set! internal))
((global_statement (local_function_statement) @definition) (#set! internal))

; Parameters

(parameter type: (_)? @type name: (_) @name) @parameter
(parameter name: (_) @name "=" (#set! optional)) @parameter
((parameter (modifier) @_word . type: (_) name: (_) @name) @parameter
  (#any-of? @_word "ref" "out") (#set! reference))
([(parameter_list "params" . type: (_) @type . name: (_) @name @parameter)
  (bracketed_parameter_list "params" . type: (_) @type . name: (_) @name @parameter)]
  (#set! variadic) (#set! collection_type))
(lambda_expression parameters: (implicit_parameter) @name @parameter) @of
((record_declaration (parameter_list (parameter name: (_) @name) @parameter)) (#set! field) (#set! public))

((parameter (modifier) @_word name: (_) @name) @parameter (#eq? @_word "this") (#set! receiver))
((method_declaration parameters: (_ . (parameter (modifier) @_word))) @definition
  (#eq? @_word "this") (#set! extension) (#set! lift))
((extension_declaration (receiver_parameter type: (_) @receiver)
  (extension_body [(method_declaration) (property_declaration)] @definition))
  (#set! extension) (#set! lift))
(extension_declaration (receiver_parameter type: (_) @type name: (_) @name) @binding)

; `[Hot]` means `Hot` or `HotAttribute`, for which the whole attribute stands.
(_ (attribute_list (attribute name: (_) @callee (attribute_argument_list)? @arguments) @callee @decorator)) @of
