; What Objective-C adds to C. A protocol may share a class's name, so it is looked up as `@Name`.

(module_import path: (_) @module (#set! unbound)) @import

(class_interface . (identifier) @name) @definition.class
(class_interface . (identifier) @owner "(") @definition.attachment
(class_implementation . (identifier) @owner) @definition.attachment
((protocol_declaration . (identifier) @name) @definition.protocol (#set! lookup_key "@{}"))

(class_interface superclass: (_) @base)
(class_interface superclass: (_) @base @object
  . (parameterized_arguments (type_name (abstract_pointer_declarator))) @type @items @expr.generic)
(class_interface (parameterized_arguments (type_name (type_identifier) @type_parameter)) . superclass: (_))
(class_interface [":" ")"] (parameterized_arguments (type_name . (type_identifier) @base @name @expr.name .))
  (#set! prefix "@") (#set! relation "implements"))
(protocol_declaration (protocol_reference_list (identifier) @base))
((protocol_reference_list (identifier) @name @expr.name) (#set! prefix "@"))

; A method is named by its whole selector: `heat:for:`.

[(method_declaration) (method_definition)] @definition.function
(_ (method_type (_) @type) . (identifier) @_name) @definition
((_ ["-" "+"] . (method_type)? . (identifier) @name) @definition @_method
  (#match? @_method "^[-+](\\s*\\(|[\\w\\s]*[;{])")
  (#not-match? @_method "^[-+]\\s*(\\([^{;]*?\\))?\\s*\\w+\\s*:"))
(_ (identifier) @piece . (method_parameter) (#set! suffix ":")) @definition
(method_definition (compound_statement) @body) @definition
((_ "-" . (method_type) . (identifier) @_name) @definition.constructor
  (#match? @_name "^init($|[^a-z])"))
((_ "+" . [(method_type) (identifier)]) @definition (#set! static))
(class_interface (method_declaration) @definition (#set! prototype))
(method_parameter (method_type (_) @type)? (identifier) @name) @parameter

(implementation_definition [(function_definition) (declaration) (type_definition)] @definition (#set! file_scope))
(implementation_definition (_ (storage_class_specifier) @_storage) @definition
  (#eq? @_storage "static") (#set! internal))
(translation_unit (class_implementation (_ (_ type: (_) declarator: (_) @target) @binding))
  (#set! internal)) @within

(block_literal (compound_statement) @body) @definition.lambda
(block_literal (parameter_list (parameter_declaration type: (_) @type declarator: (_) @target) @parameter))

; Properties, each with its instance variable `_name`. Dot syntax, `oven.size`, also reads a method
; with no arguments.

(struct_declaration (struct_declarator (_) @target)) @binding
(struct_declaration [(type_identifier) (generic_specifier) (typedefed_specifier) (primitive_type) (struct_specifier)] @type
  (struct_declarator (_) @target)) @binding
(property_declaration (property_attributes_declaration (property_attribute) @_attribute)
  (struct_declaration (struct_declarator (_) @target)) @binding
  (#eq? @_attribute "class") (#set! static))
([(class_implementation (instance_variables (_ (struct_declaration (struct_declarator (_) @target)) @binding)))
  (class_interface "(" . ")" [(property_declaration (struct_declaration (struct_declarator (_) @target)) @binding)
    (instance_variables (_ (struct_declaration (struct_declarator (_) @target)) @binding))])] (#set! private))
; These are other names of a property, which extract/dialects/objc.py ties to it.
(property_declaration (struct_declaration (struct_declarator (_) @target) @binding)
  (#set! prefix "_") (#set! no_symbol))
(property_declaration (_ (property_attribute . (identifier) @_getter . (identifier) @name) @binding)
  (struct_declaration (struct_declarator [(identifier) @value (pointer_declarator declarator: (identifier) @value)]))
  (#eq? @_getter "getter") (#set! no_symbol))
(property_implementation (identifier) @value . "=" . (identifier) @name @binding (#set! no_symbol))
[(property_attributes_declaration) (selector_expression) (available_expression) (protocol_forward_declaration)] @use.none
(class_interface category: (_) @use.none)
(class_implementation category: (_) @use.none)
((_ ["-" "+"] . (method_type (_) @type) . (identifier) @name) @field @_method
  (#not-match? @_method "^[-+]\\s*\\([^{;]*?\\)\\s*\\w+\\s*:"))

((for_statement type: (_) @type . (_) @target . "in" . (_) @value) @binding (#set! op "element"))
(catch_clause (type_name (type_identifier) @type (pointer_declarator) @target) @binding)
(catch_clause) @scope
(block_pointer_declarator declarator: (_) @value) @pattern.inner
(function_declarator declarator: (parenthesized_declarator (block_pointer_declarator)) @value) @pattern.inner

; Types and expressions

(type_name [(type_identifier) (generic_specifier) (typedefed_specifier) (struct_specifier)] @value) @expr.inner
(typedefed_specifier (protocol_reference_list) @items) @expr.union
(generic_specifier . (_) @object (type_name) @item) @expr.generic
; `View<Tappable>` is both the class and the protocol; `NSArray<View *>` has a type argument.
(generic_specifier . (type_identifier) @item (type_name . (type_identifier) @item @name @expr.name .)
  (#not-match? @name "^(instancetype|[A-Z]|\\w*Type)$") (#set! prefix "@")) @expr.union
(typeof_specifier) @expr.typeof

((identifier) @expr.self (#eq? @expr.self "self"))
(message_expression receiver: (identifier) @expr.super (#eq? @expr.super "super"))
(field_expression argument: (identifier) @expr.super (#eq? @expr.super "super"))
(subscript_expression argument: (_) @object index: (_) @item) @expr.index
(array_literal) @expr.collection
((string_literal) @expr.literal (#set! name "NSString"))

((message_expression receiver: (_) @object . method: (identifier) @name .) @expr.call (#set! maybe_call))
((message_expression receiver: (_) @object method: (identifier) @piece . ":" . (_) @operand) @expr.call
  (#set! suffix ":"))
((message_expression receiver: (_) @object . method: (identifier) @name .) @expr.new (#eq? @name "new"))
((message_expression receiver: (message_expression method: (identifier) @_alloc) @object . method: (identifier) @name .)
  @expr.new (#match? @_alloc "^alloc(WithZone)?$"))
((message_expression receiver: (message_expression method: (identifier) @_alloc) @object
  method: (identifier) @piece . ":" . (_) @operand) @expr.new
  (#match? @_alloc "^alloc(WithZone)?$") (#set! suffix ":"))
((message_expression receiver: (identifier) @type . method: (identifier) @_alloc .) @expr.cast
  (#eq? @_alloc "alloc") (#not-eq? @type "super"))

; Implicit calls. extract/dialects/objc.py makes the selector `setSize:` of the prefix "set".

(field_expression argument: (_) @object "." field: (_) @name) @implicit
([(assignment_expression left: (field_expression argument: (_) @object "." field: (_) @name) @implicit operator: "=")
  (update_expression argument: (field_expression argument: (_) @object "." field: (_) @name)) @implicit]
  (#set! prefix "set"))
((assignment_expression left: (field_expression argument: (_) @object "." field: (_) @name) operator: _ @_sign) @implicit
  (#not-eq? @_sign "=") (#set! prefix "set"))
((subscript_expression argument: (_) @object index: (_) @operand) @implicit (#set! name "[]"))
(assignment_expression left: (subscript_expression argument: (_) @object) @implicit (#set! name "[]="))
((for_statement "in" . (_) @object) @implicit (#set! name "countByEnumeratingWithState:objects:count:"))
