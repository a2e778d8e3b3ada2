((namespace_definition name: (_) @name !body) @definition.namespace (#set! to_end_of_file) (#set! ends_previous))
(namespace_definition name: (_) @name body: (_) @body) @definition.namespace

; Types

(class_declaration name: (_) @name body: (_) @body) @definition.class
(interface_declaration name: (_) @name body: (_) @body) @definition.interface
((trait_declaration name: (_) @name body: (_) @body) @definition.trait (#set! abstract))
(enum_declaration name: (_) @name body: (_) @body) @definition.enum
(anonymous_class body: (_) @body) @definition.class
; A class or function belongs to the namespace, even if it is declared inside a function.
([(class_declaration) (interface_declaration) (trait_declaration) (enum_declaration)
  (function_definition)] @definition (#set! hoist))

((enum_declaration body: (_) @base @expr.path) @of
  (#set! name "BackedEnum") (#set! absolute) (#set! relation ""))
(base_clause [(name) (qualified_name) (relative_name)] @base)
(class_interface_clause [(name) (qualified_name) (relative_name)] @base
  (#set! relation "implements"))
(use_declaration [(name) (qualified_name) (relative_name)] @base
  (#set! relation "mixes_in"))

; Functions

([(function_definition name: (_) @name return_type: (_)? @type body: (_) @body)
  (method_declaration name: (_) @name return_type: (_)? @type body: (_)? @body)]
  @definition.function (#set! no_capture))
((method_declaration name: (_) @_name) @definition.constructor (#match? @_name "(?i)^__construct$"))
((method_declaration name: (_) @_name) @definition
  (#not-eq? @_name "__construct") (#set! inherits_types))
((method_declaration (static_modifier)) @definition (#set! static))
([(method_declaration (visibility_modifier ["private" "protected"]))
  (property_declaration (visibility_modifier ["private" "protected"] .) (property_hook_list))]
  @definition (#set! private))
(anonymous_function return_type: (_)? @type body: (_) @body) @definition.lambda
(arrow_function return_type: (_)? @type body: (_) @body @value) @definition.lambda
(property_hook body: (_) @body) @definition.lambda
; A property with hooks has code, and is no field.
((property_declaration type: (_)? @type (property_element name: (variable_name (name) @name))
  . (property_hook_list (property_hook body: (_))) @body) @definition.function
  (#set! getter) (#set! lookup_key "${}"))

(simple_parameter type: (_)? @type name: (_ (name) @label) @name default_value: (_)? @value) @parameter
((variadic_parameter type: (_)? @type name: (_) @name) @parameter (#set! variadic))
((property_promotion_parameter type: (_)? @type name: [(variable_name (name) @label) @name
  (by_ref (_ (name) @label) @name)] default_value: (_)? @value) @parameter (#set! field))

(return_statement (expression) @value) @return
(yield_expression (array_element_initializer (expression) @value .)) @yield

; Members. A property's key starts with `$` and a constant's with `::`, so neither clashes with a
; method.

(property_declaration (property_element name: (_) @name default_value: (_)? @value)) @binding
(property_declaration type: [(named_type) (optional_type) (union_type) (intersection_type)] @type
  (property_element name: (_) @name)) @binding
((const_declaration (const_element . (name) @name (expression) @value)) @binding (#set! constant))
([(declaration_list (const_declaration (const_element . (name) @name)) @binding)
  (enum_declaration_list (const_declaration (const_element . (name) @name)) @binding)]
  (#set! prefix "::") (#set! static))
((enum_case name: (_) @name value: (_)? @value) @binding (#set! prefix "::") (#set! instance))
((function_call_expression function: (_) @_name arguments: (arguments
  . (argument [(string . (string_content) .) (encapsed_string . (string_content) .)] @name)
  . (argument (_) @value .))) @assignment
  (#any-of? @_name "define" "\\define") (#match? @name "^.\\w+.$") (#set! constant))

([(assignment_expression
    left: (member_access_expression object: (variable_name) @_this name: (name) @name) right: (_) @value)
  (augmented_assignment_expression
    left: (member_access_expression object: (variable_name) @_this name: (name) @name)
    operator: "??=" right: (_) @value)] @field
  (#eq? @_this "$this") (#set! prefix "$"))
([(assignment_expression
    left: (scoped_property_access_expression scope: (relative_scope) name: (_) @name) right: (_) @value)
  (augmented_assignment_expression
    left: (scoped_property_access_expression scope: (relative_scope) name: (_) @name)
    operator: "??=" right: (_) @value)] @field)
((assignment_expression left: (subscript_expression
    . (member_access_expression object: (variable_name) @_this name: (name) @name)) @value) @field
  (#eq? @_this "$this") (#set! prefix "$"))

; Trait aliases and precedence: `use A { f as g; B::h insteadof A; }`.
((use_as_clause . (class_constant_access_expression) @path (name) @name .) @import (#set! no_edge))
((use_as_clause . (name) @path @expr.member @piece (name) @alias .) @import
  (#set! no_edge) (#set! of_super))
((use_instead_of_clause . (class_constant_access_expression (name) @name .) @path) @import
  (#set! no_edge))

; Imports

(namespace_use_declaration (namespace_name) @value body: (_) @import_group)
((namespace_use_clause . [(name) (qualified_name)] @path alias: (_)? @alias) @import
  (#set! absolute))
(namespace_use_declaration !type [
  (namespace_use_clause !type . [(name) (qualified_name)] @path) @import
  (namespace_use_group (namespace_use_clause !type . [(name) (qualified_name)] @path) @import)]
  (#set! as_type))
[(require_expression (_) @module) (require_once_expression (_) @module)
 (include_expression (_) @module) (include_once_expression (_) @module)] @expr.module
; What `require` gives, as for a file of settings.
((program (return_statement (expression) @value) @export) (#set! whole_module))

; Variables

([(assignment_expression left: (variable_name) @name right: (_) @value)
  (assignment_expression left: (list_literal) @target right: (_) @value)
  (reference_assignment_expression left: (variable_name) @name right: (_) @value)
  (augmented_assignment_expression left: (variable_name) @name operator: "??=" right: (_) @value)
  (static_variable_declaration name: (_) @name value: (_)? @value)] @assignment (#set! local))
([(catch_clause type: (_) @type name: (_) @name) (global_declaration (variable_name) @name)] @assignment
  (#set! local) (#set! no_symbol))
(augmented_assignment_expression) @branch
; `$items[] = $item` adds to what the variable may hold.
((assignment_expression left: (subscript_expression . (variable_name) @name) @value) @assignment @branch
  (#set! local))
((assignment_expression left: (subscript_expression) @expr.collection right: (_) @item)
  (#not-match? @expr.collection "^\\$GLOBALS"))
((foreach_statement . (_) @value . [
    (variable_name) @name @assignment
    [(by_ref) (list_literal)] @target @assignment
    (pair (_) . [(variable_name) @name [(by_ref) (list_literal)] @target]) @assignment])
  (#set! op "element") (#set! local) (#set! no_symbol))
((foreach_statement (pair . (variable_name) @name @assignment)) (#set! local) (#set! no_symbol))
((comment) @binding.doc_comment (#match? @binding.doc_comment "@(\\w+-)?var\\s[^\\n]*\\$"))

; An array is a value, so `$this->items[] = $item` writes the property.
[(assignment_expression left: (_) @write) (augmented_assignment_expression left: (_) @write)
 (reference_assignment_expression left: (_) @write) (update_expression argument: (_) @write)
 (list_literal [(member_access_expression) (scoped_property_access_expression) (subscript_expression)] @write)
 (foreach_statement "as" . [(member_access_expression) @write (pair (member_access_expression) @write)])
 (unset_statement (_) @write)]

(variable_name) @pattern.name
(by_ref) @pattern.inner
(list_literal) @pattern.tuple

; Flow

[(else_clause) (else_if_clause) (catch_clause) (case_statement) (default_statement)
 (while_statement) (for_statement) (foreach_statement)] @branch
(if_statement body: (_) @branch)
(try_statement body: (_) @branch)

(binary_expression left: (_) @subject operator: "instanceof"
  right: [(name) (qualified_name) (relative_name)] @type) @condition.test
(unary_op_expression operator: "!" argument: (_) @value) @condition.not
(parenthesized_expression) @condition.inner
(binary_expression operator: ["&&" "and"]) @condition.and
(binary_expression operator: ["||" "or"]) @condition.or

(if_statement condition: (_) @test body: (_) @then alternative: (_)* @otherwise) @guard
(else_if_clause condition: (_) @test body: (_) @then) @guard
(while_statement condition: (_) @test body: (_) @then) @guard
(conditional_expression condition: (_) @test body: (_) @then alternative: (_) @otherwise) @guard
(binary_expression left: (_) @test operator: ["&&" "and"] right: (_) @then) @guard
(binary_expression left: (_) @test operator: ["||" "or"] right: (_) @otherwise) @guard
(match_conditional_expression conditional_expressions: (_ . (_) @test .) return_expression: (_) @then) @guard
(case_statement value: (binary_expression) @test) @guard @then
((if_statement condition: (_) @test body: [
  (return_statement) (continue_statement) (break_statement) (expression_statement (throw_expression))
  (compound_statement [(return_statement) (continue_statement) (break_statement)
    (expression_statement (throw_expression))] .)])
  @guard (#set! after "false"))
((expression_statement (function_call_expression function: (_) @_name
  arguments: (arguments . (argument (_) @test)))) @guard
  (#any-of? @_name "assert" "\\assert") (#set! after "true"))

(_ attributes: (_ (_ (attribute) @value @decorator))) @of
; `/** @test */` is the older spelling of PHPUnit's `#[Test]`.
((declaration_list (comment) @value @decorator @expr.path . (method_declaration) @of)
  (#match? @value "@test\\s") (#set! name "\\PHPUnit\\Framework\\Attributes\\Test"))
