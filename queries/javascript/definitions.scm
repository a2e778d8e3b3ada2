(program . (hash_bang_line) @entry)
((if_statement condition: (parenthesized_expression (binary_expression) @_test)) @entry
  (#match? @_test "^require\\.main ===? module$"))

; Types

[(class_declaration name: (_) @name body: (_) @body)
 (abstract_class_declaration name: (_) @name body: (_) @body)] @definition.class
((class name: (_)? @name body: (_) @body) @definition.class (#set! named_by_binding))
((interface_declaration name: (_) @name body: (_) @body) @definition.interface
  (#set! open))
(enum_declaration name: (_) @name body: (_) @body) @definition.enum
(type_alias_declaration name: (_) @name value: (_) @type) @definition.type
[(internal_module name: (_) @name body: (_) @body) (module name: (_) @name body: (_) @body)]
  @definition.namespace
((object) @definition.object (#set! literal) (#set! named_by_binding))
((object_type) @definition.object (#set! literal))

(extends_clause value: (_) @object type_arguments: (_)? @items) @base @expr.generic
(extends_type_clause type: (_) @base)
(implements_clause (type) @base (#set! relation "implements"))
; `extends Partial<Oven>` takes members from `Oven`, but makes no subtype of it.
([(extends_type_clause (generic_type name: (_) @_name) @base)
  (implements_clause (generic_type name: (_) @_name) @base)]
  (#any-of? @_name "Omit" "Partial" "Pick" "Readonly" "Required") (#set! relation "references"))
(object (spread_element) @base (#set! relation "") (#set! right_to_left))
(type_parameter name: (_) @name constraint: (_)? @bound value: (_)? @value) @type_parameter

; Functions

([(function_declaration name: (_) @name return_type: (_)? @type body: (_) @body)
  (generator_function_declaration name: (_) @name return_type: (_)? @type body: (_) @body)
  (method_definition name: (_) @name return_type: (_)? @type body: (_) @body)] @definition.function
  (#set! rebinds_self))
([(function_expression return_type: (_)? @type body: (_) @body)
  (generator_function return_type: (_)? @type body: (_) @body)] @definition.lambda
  (#set! named_by_binding) (#set! rebinds_self))
([(function_expression name: (_) @name) (generator_function name: (_) @name)] @definition
  (#set! name_inside_only))
(call_expression function: (member_expression object: [(function_expression) @definition
    (parenthesized_expression (function_expression) @definition)] property: (_) @_name)
  arguments: (arguments . (this)) (#any-of? @_name "bind" "call") (#set! keeps_self))
(call_expression function: (member_expression property: (_) @_name)
  arguments: (arguments . (function_expression) @definition . (this) .)
  (#any-of? @_name "every" "filter" "find" "forEach" "map" "some") (#set! keeps_self))
((arrow_function return_type: (_)? @type body: (_) @body) @definition.lambda (#set! named_by_binding))
(arrow_function body: (expression) @value) @definition
([(function_signature name: (_) @name return_type: (_)? @type)
  (method_signature name: (_) @name return_type: (_)? @type)
  (abstract_method_signature name: (_) @name return_type: (_)? @type)] @definition.function
  (#set! prototype))
((call_signature return_type: (_)? @type) @definition.function
  (#set! name "()") (#set! prototype) (#set! no_symbol))
((construct_signature type: (_)? @type) @definition.function
  (#set! name "<new>") (#set! prototype) (#set! no_symbol))
(class_body [(method_definition name: (_) @_name) (method_signature name: (_) @_name)]
  @definition.constructor (#eq? @_name "constructor"))

([(method_definition "static") (method_signature "static")] @definition (#set! static))
([(method_definition "get") (method_signature "get") (abstract_method_signature "get")] @definition
  (#set! getter))
([(method_definition "set") (method_signature "set") (abstract_method_signature "set")] @definition
  (#set! setter))
([(function_declaration "async") (function_expression "async") (arrow_function "async")
  (method_definition "async")] @definition (#set! async))
((method_definition (accessibility_modifier ["private" "protected"])) @definition (#set! private))

(return_statement (expression) @value) @return
(yield_expression "yield" . (expression) @value) @yield

; Parameters. Those of a function type belong to no definition.

(arrow_function parameter: (_) @name @parameter)
(_ parameters: (formal_parameters
  (required_parameter pattern: (_) @target type: (_)? @type value: (_)? @value) @parameter)) @of
(_ parameters: (formal_parameters
  (optional_parameter pattern: (_) @target type: (_)? @type value: (_)? @value) @parameter)
  (#set! optional)) @of
(_ parameters: (formal_parameters (required_parameter pattern: (rest_pattern) @target) @parameter)
  (#set! variadic) (#set! collection_type)) @of
(_ parameters: (formal_parameters (required_parameter pattern: (this) @target) @parameter)
  (#set! receiver)) @of
(method_definition parameters: (formal_parameters
  (_ [(accessibility_modifier) "readonly"] pattern: (_) @target) @parameter) (#set! field)) @of
(method_definition parameters: (formal_parameters
  (_ (accessibility_modifier ["private" "protected"]) pattern: (_) @target) @parameter) (#set! private)) @of

; Variables and fields

[(statement_block) (for_statement) (for_in_statement) (catch_clause) (switch_body)] @scope
[(else_clause) (switch_case) (switch_default) (while_statement)] @branch

(lexical_declaration (variable_declarator name: (_) @target type: (_)? @type value: (_)? @value)
  @binding (#set! whole_scope))
(variable_declaration (variable_declarator name: (_) @target type: (_)? @type value: (_)? @value)
  @binding (#set! whole_scope) (#set! hoist))
(lexical_declaration "const" (variable_declarator name: (_) @target) @binding (#set! constant))
(for_statement initializer: (variable_declaration (variable_declarator name: (_) @target) @binding)
  (#set! no_symbol))
(ambient_declaration (statement_block (_ (variable_declarator name: (_) @target) @binding))
  (#set! hoist) (#set! everywhere))
(ambient_declaration (statement_block (interface_declaration) @definition) (#set! everywhere))
; The grammar reads `using file = open()` as an assignment.
((assignment_expression "using" left: (_) @target right: (_) @value) @binding (#set! constant))
((for_in_statement left: (_) @target operator: "of" right: (_) @value) @binding (#set! op "element"))
(for_in_statement left: (_) @target operator: "in") @binding
(catch_clause parameter: (_) @target) @binding
(assignment_expression left: [(identifier) (object_pattern) (array_pattern)] @target
  right: (_) @value) @assignment
(augmented_assignment_expression left: (identifier) @target operator: ["??=" "||="]
  right: (_) @value) @assignment

(public_field_definition name: (_) @name type: (_)? @type value: (_)? @value) @binding
((public_field_definition "static" name: (_) @name) @binding (#set! static))
((public_field_definition "static" "readonly" name: (_) @name) @binding (#set! constant))
((public_field_definition (accessibility_modifier ["private" "protected"]) name: (_) @name) @binding
  (#set! private))
(property_signature name: (_) @name type: (_)? @type) @binding
(enum_body [name: (_) @name @binding (enum_assignment name: (_) @name value: (_) @value) @binding]
  (#set! instance) (#set! static))
((index_signature type: (_) @type) @binding (#set! name "[]") (#set! no_symbol))
; An index signature, `[key: string]: Oven`, gives a member of any name, unless its key is a number.
((index_signature index_type: (_) @_key type: (type_annotation (_) @type) @binding)
  (#not-eq? @_key "number") (#set! name "[name]") (#set! no_symbol))
((index_signature (mapped_type_clause !alias) type: (_ (_) @type) @binding)
  (#set! name "[name]") (#set! no_symbol))
(pair key: (_) @name value: (_) @value) @binding
(object (shorthand_property_identifier) @name @value @binding (#set! no_symbol))
; A quoted key may be a secret, and in `[kSize]: 1` the symbol to look for is `kSize`.
([(pair key: [(string) (number) (computed_property_name)] @name)
  (public_field_definition name: (computed_property_name) @name)
  (property_signature name: (computed_property_name) @name)] @binding (#set! no_symbol))
(computed_property_name (_) @use)
; `T extends { size: infer S } ? S : never` is a pattern, and declares nothing.
(conditional_type right: (object_type (property_signature name: (_) @name) @binding) (#set! no_symbol))
((comment) @binding.doc_comment (#match? @binding.doc_comment "@(typedef|callback|import)"))

(assignment_expression left: (member_expression object: (this) property: (_) @name)
  right: (_) @value) @field
(augmented_assignment_expression left: (member_expression object: (this) property: (_) @name)
  operator: ["??=" "||="] right: (_) @value) @field
((assignment_expression left: (subscript_expression object: (this) index: (identifier) @piece)
  right: (_) @value) @field (#set! prefix "[") (#set! suffix "]") (#set! no_symbol))
(assignment_expression left: (subscript_expression index: [(identifier) (member_expression)] @use))

((assignment_expression
  left: [(identifier) (member_expression object: (_) @container) (subscript_expression object: (_) @container)] @same_as
  right: [(arrow_function) (function_expression) (object) (array) (ternary_expression)] @contextual)
  (#not-match? @same_as "^(module\\.)?exports\\b"))
(augmented_assignment_expression left: (_) @same_as operator: ["??=" "||="]
  right: [(arrow_function) (object) (array)] @contextual)
(satisfies_expression . (_) @contextual (_) @type .)
(required_parameter type: (_) @type value: [(arrow_function) (object) (array)] @contextual)

[(identifier) (shorthand_property_identifier)] @pattern.name
((array_pattern) @pattern.tuple (#set! elisions))
(object_pattern) @pattern.each
(shorthand_property_identifier_pattern) @pattern.field
(pair_pattern key: (_) @name value: (_) @value) @pattern.field
[(assignment_pattern) (object_assignment_pattern) (rest_pattern)] @pattern.inner
(array_pattern (rest_pattern) @pattern.inner (#set! sequence))

; Prototype-based classes: `Oven.prototype.heat = function () {}`

((assignment_expression
  left: (member_expression object: (identifier) @owner property: (_) @name)
  right: [(function_expression) (arrow_function) (generator_function) (class)] @value) @field
  (#not-match? @owner "^(exports|module)$") (#set! static))
(program (expression_statement (assignment_expression
  left: (member_expression object: (identifier) @owner property: (_) @name) right: (_) @value) @field)
  (#not-match? @owner "^(exports|module)$") (#not-eq? @name "prototype") (#set! static))
((assignment_expression
  left: [(member_expression object: (member_expression object: (_) @owner property: (_) @_key)
           property: (_) @name)
         (subscript_expression object: (member_expression object: (_) @owner property: (_) @_key)
           index: (string) @name)]
  right: (_) @value) @field
  (#eq? @_key "prototype") (#not-match? @name "^(constructor|__proto__)$"))
((assignment_expression
  left: (subscript_expression object: (member_expression object: (_) @owner property: (_) @_key)
    index: [(identifier) (member_expression)] @piece)
  right: (_) @value) @field
  (#eq? @_key "prototype") (#set! prefix "[") (#set! suffix "]") (#set! no_symbol))
((assignment_expression
  left: [(member_expression object: (member_expression) @owner property: (_) @name)
         (subscript_expression object: [(identifier) (member_expression)] @owner index: (string) @name)]
  right: [(function_expression) (arrow_function) (generator_function) (class)] @value) @field
  (#not-match? @owner "(\\.prototype|^(module\\.)?exports)$") (#set! static))

((assignment_expression left: (member_expression object: (_) @owner property: (_) @_key)
  right: (object) @definition.attachment) (#eq? @_key "prototype"))
((assignment_expression left: (member_expression object: (_) @owner property: (_) @_key)
  right: (new_expression constructor: (_) @base)) (#eq? @_key "prototype"))
((assignment_expression left: (member_expression object: (_) @owner property: (_) @_key)
  right: (call_expression function: (_) @_name
    arguments: (arguments . (member_expression object: (_) @value)) @base @expr.inner))
  (#eq? @_key "prototype") (#eq? @_name "Object.create") (#set! as_callee))
((call_expression function: (_) @_name arguments: (arguments . (_) @owner . (_) @base .))
  (#any-of? @_name "inherits" "util.inherits"))
((call_expression function: (_) @_name arguments: (arguments
  . (member_expression object: (_) @owner) . (member_expression object: (_) @base) .))
  (#eq? @_name "Object.setPrototypeOf"))
((call_expression function: (_) @_name arguments: (arguments
  . (member_expression object: (_) @owner property: (_) @_key)
  [(identifier) @base (object) @definition.attachment]))
  (#eq? @_name "Object.assign") (#eq? @_key "prototype") (#set! relation ""))

; Type tests

(binary_expression left: (_) @subject operator: "instanceof" right: (_) @type) @condition.test
((call_expression function: (_) @_name arguments: (arguments . (_) @subject)) @type @condition.test
  (#match? @_name "(^|[._])(is|has|assert)[A-Z]\\w*$"))
((call_expression function: (member_expression object: (_) @subject property: (_) @_name)
  arguments: (arguments) @_none) @type @condition.test
  (#eq? @_none "()") (#match? @_name "^(is|has)[A-Z]"))
; Tests of a member, which tell a union's members apart: `step.kind === "heat"`, `"to" in step`,
; `if (result.ok)` and `switch (step.kind)`.
(binary_expression left: (member_expression object: (_) @subject property: (_) @name)
  operator: ["===" "=="] right: [(string) (number) (true) (false) (member_expression)] @type) @condition.test
((binary_expression left: (member_expression object: (_) @subject property: (_) @name)
  operator: ["!==" "!="] right: [(string) (number) (true) (false) (member_expression)] @type) @condition.test
  (#set! negated))
(binary_expression left: (string) @name @type operator: "in" right: (_) @subject) @condition.test
[(parenthesized_expression (member_expression object: (_) @subject property: (_) @name @type) @condition.test)
 (unary_expression (member_expression object: (_) @subject property: (_) @name @type) @condition.test)
 (ternary_expression condition: (member_expression object: (_) @subject property: (_) @name @type) @condition.test)]
(switch_statement value: (parenthesized_expression (member_expression) @test) body: (_) @guard @then)
(unary_expression operator: "!" argument: (_) @value) @condition.not
(parenthesized_expression) @condition.inner

(if_statement condition: (_) @test consequence: (_) @then @branch alternative: (_)? @otherwise) @guard
(while_statement condition: (_) @test body: (_) @then) @guard
(ternary_expression condition: (_) @test consequence: (_) @then alternative: (_) @otherwise) @guard
(binary_expression left: (_) @test operator: "&&" right: (_) @then) @guard @condition.and
(binary_expression left: (_) @test operator: "||" right: (_) @otherwise) @guard @condition.or
((if_statement condition: (_) @test consequence: [
  (return_statement) (throw_statement) (continue_statement) (break_statement)
  (statement_block [(return_statement) (throw_statement) (continue_statement) (break_statement)] .)])
  @guard (#set! after "false"))
((expression_statement (call_expression function: (_) @_name arguments: (arguments . (_) @test))) @guard
  (#match? @_name "^(assert(\\.ok)?|invariant)$") (#set! after "true"))
((expression_statement (call_expression function: (identifier) @_name) @test) @guard
  (#match? @_name "^assert[A-Z]") (#set! after "true"))

(_ decorator: (decorator (_) @value) @decorator) @of
