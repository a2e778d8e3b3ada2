; `(_ …)` stands for the node wherever a child tells enough: naming the node has tree-sitter analyse
; its whole rule, which in this grammar takes up to a second for one pattern.

((import_declaration (identifier . (simple_identifier) @module)) @import (#set! wildcard))
(class_declaration (modifiers (attribute) @_attribute) (#eq? @_attribute "@main")) @entry

; Types

(class_declaration name: (type_identifier) @name body: (_) @body) @definition.class
(class_declaration declaration_kind: "struct") @definition.struct
(class_declaration declaration_kind: "enum") @definition.enum
(class_declaration declaration_kind: "extension" . (_) @owner body: (_) @body)
  @definition.attachment
(protocol_declaration name: (_) @name body: (_) @body) @definition.protocol
(typealias_declaration "typealias" . (type_identifier) @name (_) @type .) @definition.type
; A tuple with labels, `(size: Int, door: Door)`, is an anonymous object with those fields.
((tuple_type . (tuple_type_item . (simple_identifier)) . (tuple_type_item)) @definition.object
  (#set! literal))
(tuple_type . (tuple_type_item . (simple_identifier) @name (_) @type .) @binding . (tuple_type_item))
(tuple_type . (tuple_type_item . (simple_identifier))
  (tuple_type_item . (simple_identifier) @name (_) @type .) @binding)
((inheritance_specifier inherits_from: (_) @type) @base (#set! variadic))

((type_parameter . (type_identifier) @name) @type_parameter)
(type_parameter . (type_identifier) @name . (_) @bound) @type_parameter
(class_declaration (type_parameters (type_parameter . (type_identifier) @name) @type_parameter)
  (#set! associated))
((associatedtype_declaration "associatedtype" . (_) @name) @type_parameter (#set! associated))
(associatedtype_declaration "associatedtype" . (_) @name . ":" . (_) @bound) @type_parameter
((type_parameters (type_parameter . (type_identifier) @name) @type_parameter)
  (type_constraints (type_constraint (_ . (identifier) @_name . (_) @bound)))
  (#eq? @_name @name))
; Constraints on an extension: `extension Array where Element: Hot`.
(class_declaration declaration_kind: "extension"
  (type_constraints (type_constraint (_ . (identifier . (_) @name .) . (_) @bound) @type_parameter))
  (#not-eq? @name "Self") (#set! associated))
((type_constraint (_ . (identifier) @_name . (_) @type) @base)
  (#eq? @_name "Self") (#set! relation ""))

((enum_entry name: (_) @name @binding . ["," "="]) (#set! instance) (#set! static))
((enum_entry name: (_) @name @binding .) (#set! instance) (#set! static))
(enum_entry name: (_) @name . (enum_type_parameters) @definition.variant (#set! static))
(enum_type_parameters name: (_) @type @parameter (#set! name "_"))
(enum_type_parameters (simple_identifier) @label . name: (_) @parameter)
(enum_type_parameters name: (_) @parameter . "=" (#set! optional))

; Functions

(_ "func" name: _ @name . ["(" (type_parameters)]) @definition.function
(_ (function_body) @body) @definition
(init_declaration "init" @name) @definition.constructor
(deinit_declaration "deinit" @name) @definition.function
(subscript_declaration "subscript" @name (computed_property) @body) @definition.function
(macro_declaration "macro" . (_) @name) @definition.macro
[(function_declaration "->" . (_) @type) (protocol_function_declaration "->" . (_) @type)
  (subscript_declaration "->" . (_) @type)] @definition
((_ (pattern bound_identifier: (_) @name) . (type_annotation) @type
  . computed_value: (_) @body) @definition.function (#set! getter))

; A property's initialiser has no `self`, except in `didSet`, `willSet` and `lazy` values.
(willset_didset_block) @definition.function
(_ (modifiers (property_behavior_modifier))
  value: [(call_expression) (navigation_expression)] @definition.function)
(_ (modifiers (property_behavior_modifier))
  value: (lambda_literal) @definition (#set! rebinds_self))

(lambda_literal) @definition.lambda
((lambda_literal) @definition (#set! implicit_parameters "$0 $1 $2"))
(lambda_literal type: (lambda_function_type "->" . (_) @type)) @definition

((_ (modifiers (property_modifier ["static" "class"]))) @definition (#set! static))
((_ "class" "func") @definition (#set! static))
((_ (modifiers (property_modifier ["static" "class"])) (pattern) @target) @binding (#set! static))
((_ (modifiers (visibility_modifier) @_word)) @definition
  (#any-of? @_word "private" "fileprivate") (#set! internal))
((_ (modifiers (visibility_modifier) @_word) (pattern) @target) @binding
  (#any-of? @_word "private" "fileprivate") (#set! internal))
(class_declaration (modifiers (visibility_modifier) @_word) declaration_kind: "extension"
  body: (class_body [(function_declaration) (init_declaration) (property_declaration)] @definition)
  (#any-of? @_word "private" "fileprivate") (#set! internal))

(class_declaration (modifiers (visibility_modifier) @_word) declaration_kind: "extension"
  body: (class_body (_ (pattern) @target) @binding)
  (#any-of? @_word "private" "fileprivate") (#set! internal))

(parameter (simple_identifier) @name . ":" (_) @type .) @parameter
(parameter external_name: (_) @label . (simple_identifier) @name) @parameter
((parameter (simple_identifier) @name . ":" "...") @parameter (#set! variadic))
((parameter (simple_identifier) @name . ":") @parameter . "=" (#set! optional))
((lambda_parameter name: (simple_identifier) @name) @parameter (#set! trim "$"))
(lambda_parameter name: (simple_identifier) @name ":" (_) @type .) @parameter

(control_transfer_statement "return" result: (_) @value) @return
(lambda_literal (statements . (_) @return .))

; Variables. What `guard` binds lasts to the end of the block around it.

[(statements) (if_statement) (while_statement) (for_statement) (switch_entry) (catch_block)] @scope

(property_declaration (pattern) @target) @binding
(_ name: (pattern) @target . (type_annotation) @type) @binding
(_ name: (pattern) @target . value: (_) @value) @binding
(_ name: (pattern) @target . (type_annotation) . value: (_) @value) @binding
(_ (type_annotation) @type [
  (computed_property (computed_setter) @binding @within (#set! name "newValue"))
  (willset_didset_block (willset_clause) @binding @within (#set! name "newValue"))])
(_ (type_annotation) @type
  (willset_didset_block (didset_clause) @binding @within) (#set! name "oldValue"))
([(computed_setter) (willset_clause)] @binding @within (#set! name "newValue"))
((didset_clause) @binding @within (#set! name "oldValue"))
[(computed_setter (simple_identifier) @name @binding)
  (willset_clause (simple_identifier) @name @binding)
  (didset_clause (simple_identifier) @name @binding)] @within
((catch_block !error (statements) @binding @within) (#set! name "error"))
(capture_list_item name: (_) @name value: (_) @value) @binding
; `[size]` and `if let size` read a name, and bind it anew.
(capture_list_item name: (_) @name @value !value) @binding
(_ bound_identifier: (simple_identifier) @name @value @binding . ["," "{" (else)])

(source_file (_ (value_binding_pattern "let") (pattern) @target) @binding (#set! constant))
((_ (modifiers (property_modifier "static")) . (value_binding_pattern "let") (pattern) @target) @binding
  (#set! constant))

(_ bound_identifier: (simple_identifier) @name @binding . "=" . (_) @value)
(_ bound_identifier: (simple_identifier) @name @binding . (type_annotation) @type)
((for_statement item: (_) @target collection: (_) @value) @binding (#set! op "element"))
(switch_statement expr: (_) @value (switch_entry (switch_pattern (pattern) @target) @binding))
(_ condition: (value_binding_pattern) . "(" (pattern) @target @binding)
(_ condition: "case" . "(" (pattern) @target @binding)
(_ condition: (pattern) @target @binding . "as" . (_) @type)
(_ bound_identifier: (simple_identifier) @name @binding . "?" . "=" . (_) @value)
(catch_block error: (_) @target) @binding

; The grammar has no node for the pattern of `if case .some(let x) = value`, so the case's name is
; captured.
(_ condition: (simple_identifier) @target @binding . "(" ")" . "=" . (_) @value)
(_ condition: (simple_identifier) @pattern.constructor @type . "(" (pattern) @item)
((_ condition: (simple_identifier) @expr.member @name . "(") (#set! no_read))
((pattern (simple_identifier) @expr.member @name . "(") (#set! no_read))

((pattern (pattern) @item) @pattern.tuple (#set! unwrap_single))
((pattern (simple_identifier) @name .) @pattern.name (#not-match? @pattern.name "[.]"))
(pattern (simple_identifier) @type . "(" (pattern) @item) @pattern.constructor
(pattern (pattern) @value . "as" . (_) @type) @pattern.typed
; With no `let`, `case most:` compares.
(switch_pattern (pattern . (simple_identifier) .) @pattern.none)
; A computed property, `var size: Int { … }`, is a getter and no variable.
(_ (pattern) @pattern.none . (type_annotation) . (computed_property))

(_ (modifiers (attribute . (user_type) @callee . (_)? @operand) @decorator)) @of
