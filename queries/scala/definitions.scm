; Packages

((package_clause name: (_) @name !body) @definition.namespace (#set! to_end_of_file))
(package_clause name: (_) @name body: (_) @body) @definition.namespace
(package_object name: (_) @name) @definition.namespace
((package_object "object" @definition.object name: (_) @name) (#set! lookup_key "<package>"))
(package_object "object" @definition extend: (_) @extent)
(package_object "object" @definition body: (_) @body)

; Imports. The parts of a path are siblings, so each is a member of the one before it.

[(import_declaration (identifier) @object . "." . [(identifier) (operator_identifier)] @name @expr.member)
 (export_declaration (identifier) @object . "." . [(identifier) (operator_identifier)] @name @expr.member)]
(_ path: (identifier) @object . (namespace_selectors
  [(identifier) @name @expr.member
   (operator_identifier) @name @expr.member
   (arrow_renamed_identifier name: (_) @name @expr.member)
   (as_renamed_identifier name: (_) @name @expr.member)]))
(_ path: (identifier) @object . (as_renamed_identifier name: (_) @name @expr.member))

((import_declaration [(identifier) (operator_identifier)] @path @import .) (#set! imports_member))
((import_declaration (identifier) @path @import . ",") (#set! imports_member))
((namespace_selectors [(identifier) (operator_identifier)] @path @import) (#set! imports_member))
([(arrow_renamed_identifier name: (_) @path @import alias: (identifier) @alias)
  (as_renamed_identifier name: (_) @path @import alias: (identifier) @alias)] (#set! imports_member))
((_ path: (identifier) @path @import . [(namespace_wildcard) (namespace_selectors (namespace_wildcard))])
  (#set! wildcard))
(_ path: (identifier) @path @import . (namespace_selectors
  [(arrow_renamed_identifier name: (_) @hidden) (as_renamed_identifier name: (_) @hidden)]
  (namespace_wildcard)))
([(export_declaration (identifier) @path @import .)
  (export_declaration (namespace_selectors [(identifier) (operator_identifier)] @path @import))
  (export_declaration (namespace_selectors (as_renamed_identifier name: (_) @path @import)))]
  (#set! imports_member) (#set! reexport))
((export_declaration (identifier) @path @import . [(namespace_wildcard) (namespace_selectors (namespace_wildcard))])
  (#set! reexport))

((function_definition name: (_) @_name) @entry (#eq? @_name "main"))
((function_definition (annotation name: (_) @_name)) @entry (#eq? @_name "main"))
((object_definition extend: (_ type: (type_identifier) @_name)) @entry (#eq? @_name "App"))

; Types

(class_definition name: (_) @name) @definition.class
(trait_definition name: (_) @name) @definition.trait
(enum_definition name: (_) @name) @definition.enum
(object_definition name: (_) @name) @definition.object
[(class_definition body: (_) @body) (trait_definition body: (_) @body)
 (enum_definition body: (_) @body) (object_definition body: (_) @body)] @definition
((class_definition (modifiers "implicit")) @definition (#set! implicit_conversion))

(type_definition name: (_) @name) @definition.type
(type_definition [type: (_) @type bound: (upper_bound type: (_) @type)]) @definition

((type_definition (opaque_modifier)) @definition (#set! distinct))
((type_definition !type) @definition (#set! prototype))

((simple_enum_case name: (_) @name) @binding (#set! instance) (#set! static))
(full_enum_case name: (_) @name) @definition.class
(enum_definition name: (_) @type body: (_ (enum_case_definitions (full_enum_case !extend) @base @of)))

(extends_clause "extends" . [(type_identifier) (stable_type_identifier) (generic_type) (function_type)] @base)
((extends_clause (_) [(type_identifier) (stable_type_identifier) (generic_type)] @base)
  (#set! relation "mixes_in"))
((class_definition "case" @type @expr.literal name: (_) @base) (#set! name "$Case"))
([(extends_clause (arguments) @scope) (applied_constructor_type (arguments) @scope) (early_defs) @scope
  (instance_expression (arguments) @scope (template_body))] (#set! class_header))
(self_type . (identifier) @name @binding (#set! instance) (#set! local))
((self_type (identifier) . [(type_identifier) (stable_type_identifier) (generic_type)] @base)
  (#set! required) (#set! relation ""))
((self_type [(compound_type (_) @base) (infix_type left: (_) @base) (infix_type right: (_) @base)])
  (#set! required) (#set! relation ""))

; Anonymous classes

(instance_expression [(template_body) (compound_type) (early_defs)]) @definition.object
(instance_expression [(type_identifier) (stable_type_identifier) (generic_type)] @base (template_body))
(instance_expression (early_defs) [(type_identifier) (stable_type_identifier) (generic_type)] @base)
(instance_expression (compound_type base: (_) @base))
((instance_expression (compound_type extra: (_) @base)) (#set! relation "mixes_in"))

(given_definition body: (with_template_body) @body) @definition.object
(given_definition name: (_) @name body: (with_template_body)) @definition
(given_definition return_type: (_) @base body: (with_template_body))
(given_definition name: (_) @name return_type: (_) @type body: (expression) @value) @binding

(type_parameters name: (identifier) @name @type_parameter)
(type_parameters name: (identifier) @name @type_parameter . bound: (upper_bound type: (_) @bound))
[(covariant_type_parameter name: (_) @name @type_parameter)
 (contravariant_type_parameter name: (_) @name @type_parameter)]
[(covariant_type_parameter name: (_) @name @type_parameter bound: (upper_bound type: (_) @bound))
 (contravariant_type_parameter name: (_) @name @type_parameter bound: (upper_bound type: (_) @bound))]
((extension_definition (type_parameters name: (identifier) @name @type_parameter)) (#set! standalone))

; Functions

[(function_definition name: (_) @name body: (_) @body @value)
 (function_declaration name: (_) @name)] @definition.function
[(function_definition return_type: (_) @type) (function_declaration return_type: (_) @type)] @definition
((function_definition name: (_) @_name) @definition.constructor (#eq? @_name "this"))
((function_definition (modifiers "implicit") (parameters . (parameter) .)) @definition (#set! implicit_conversion))
((extension_definition [(function_definition) (function_declaration)] @definition) (#set! extension))
; Implicit search is not modelled, so a type class offers its extension methods to its whole
; package.
([(trait_definition (template_body (extension_definition
    [(function_definition) (function_declaration)] @definition)))
  (with_template_body (extension_definition (function_definition) @definition))] (#set! lift))
((extension_definition (parameters (parameter name: (_) @name type: (_) @type)) @_list
  [(function_definition) (function_declaration)] @parameter @of)
  (#not-match? @_list "^\\(\\s*using\\s") (#set! receiver))

([(class_definition (modifiers (access_modifier "private")))
  (trait_definition (modifiers (access_modifier "private")))
  (object_definition (modifiers (access_modifier "private")))
  (function_definition (modifiers (access_modifier "private")))] @definition (#set! private))

(lambda_expression "=>" @body (_) @value .) @definition.lambda
(colon_argument "=>" @body (_) @value .) @definition.lambda

; `{ case … }` is a function, unless it follows `match`. The keyword `case` is captured as its
; argument.
([(case_block) (indented_cases)] @definition.lambda (#set! implicit_parameters "$case") (#set! tupled))
[(case_block . (case_clause) @value) (indented_cases . (case_clause) @value)] @definition
(match_expression body: (_) @definition.none)

; Parameters. Those in a `using` or `implicit` list are only variables, since calls leave them out.

([(function_definition (parameters (parameter name: (_) @name type: (_) @type) @parameter) @_list)
  (function_declaration (parameters (parameter name: (_) @name type: (_) @type) @parameter) @_list)]
  (#not-match? @_list "^\\(\\s*(implicit|using)\\s"))
([(function_definition (parameters) (parameters (parameter name: (_) @name) @parameter) @curried)
  (function_declaration (parameters) (parameters (parameter name: (_) @name) @parameter) @curried)]
  (#not-match? @curried "^\\(\\s*(implicit|using)\\s"))
((parameters (parameter name: (_) @name default_value: (_) @value) @parameter) @_list
  (#not-match? @_list "^\\(\\s*(implicit|using)\\s"))
((parameter name: (_) @name type: (repeated_parameter_type)) @parameter (#set! variadic))
((parameters ["implicit" "using"] (parameter name: (_) @name type: (_) @type) @binding) (#set! no_symbol))

(class_parameter name: (_) @name type: (_) @type) @parameter
((class_parameter ["val" "var"] name: (_) @name) @parameter (#set! field))
([(class_definition "case" (class_parameters (class_parameter name: (_) @name) @parameter) @_list)
  (full_enum_case (class_parameters (class_parameter name: (_) @name) @parameter) @_list)]
  (#not-match? @_list "^\\(\\s*(implicit|using)\\s") (#set! field))
((class_parameter name: (_) @name) @parameter (#not-match? @parameter "(^|\\s)var\\s") (#set! readonly))
((class_parameter (modifiers (access_modifier "private")) name: (_) @name) @parameter (#set! private))
((class_parameter (modifiers (access_modifier) @_access) name: (_) @name) @parameter
  (#any-of? @_access "private" "private[this]") (#set! nonvirtual))
(class_parameter name: (_) @name default_value: (_) @value) @parameter
((class_parameter name: (_) @name type: (repeated_parameter_type)) @parameter (#set! variadic))
((class_parameters ["implicit" "using"] (class_parameter name: (_) @name) @parameter) (#set! optional))
((class_definition (class_parameters) (class_parameters (class_parameter name: (_) @name) @parameter)) (#set! optional))

(lambda_expression parameters: [(identifier) (wildcard)] @name @parameter) @of
(colon_argument lambda_start: [(identifier) (wildcard)] @name @parameter) @of
(binding . (_) @name) @parameter
(binding . (_) @name type: (_) @type) @parameter

; Variables and patterns

[(block) (indented_block) (case_clause) (catch_clause) (for_expression)] @scope

[(val_definition pattern: (_) @target value: (_) @value)
 (var_definition pattern: (_) @target value: (_) @value)] @binding
[(val_definition pattern: (_) @target type: (_) @type)
 (var_definition pattern: (_) @target type: (_) @type)
 (val_declaration name: (_) @name type: (_) @type)
 (var_declaration name: (_) @name type: (_) @type)] @binding
([(val_definition pattern: (_) @target) (val_declaration name: (_) @name)] @binding (#set! readonly))
((val_definition (modifiers "final") pattern: (_) @target) @binding (#set! constant))
([(val_definition (modifiers (access_modifier "private")) pattern: (_) @target)
  (var_definition (modifiers (access_modifier "private")) pattern: (_) @target)] @binding (#set! private))
([(val_definition (modifiers (access_modifier) @_access) pattern: (_) @target)
  (var_definition (modifiers (access_modifier) @_access) pattern: (_) @target)] @binding
  (#any-of? @_access "private" "private[this]") (#set! nonvirtual))
((enumerator . (_) @target "<-" . (_) @value) @binding (#set! op "element"))
(enumerator . (_) @target "=" . (_) @value) @binding
((case_clause "case" @value @expr.name pattern: (_) @target) @binding (#set! name "$case"))
(match_expression value: (_) @value body: (_ (case_clause pattern: (_) @target) @binding))
(catch_clause pattern: (_) @target) @binding

(identifier) @pattern.name
[(identifiers) (capture_pattern) (alternative_pattern)] @pattern.each
((tuple_pattern) @pattern.tuple (#set! unwrap_single))
((repeat_pattern) @pattern.inner (#set! sequence))
((typed_pattern pattern: (_) @value type: (_) @type) @pattern.typed (#set! narrows))
(capture_pattern name: (_) @value pattern: [(typed_pattern type: (_) @type)]) @pattern.typed
(case_class_pattern type: (_) @type) @pattern.constructor
(named_pattern . (identifier) @name (_) @value .) @pattern.field
(infix_pattern left: (_) @item operator: (_) @type right: (_) @item) @pattern.constructor
; The grammar reads `a :: b :: rest` as `(a :: b) :: rest`.
((infix_pattern left: (infix_pattern) @item operator: (_) @_name right: (_) @item) @pattern.each
  (#eq? @_name "::"))
((infix_pattern left: (infix_pattern left: (_) @item operator: (_) @_name right: (_) @item) @pattern.tuple)
  (#eq? @_name "::"))
; In `case p @ Point(x, y)`, p is a Point.
(capture_pattern name: (_) @subject pattern: (case_class_pattern type: (_) @type)) @condition.test
(case_clause pattern: (capture_pattern) @test [(guard) @then body: (_) @then]) @guard
; A capitalised or backquoted name, `case Empty =>`, is a constant to compare with, and binds
; nothing.
([(case_clause pattern: (identifier) @pattern.inner) (case_class_pattern (identifier) @pattern.inner)
  (tuple_pattern (identifier) @pattern.inner)
  (alternative_pattern (identifier) @pattern.inner) (infix_pattern (identifier) @pattern.inner)]
  (#match? @pattern.inner "^[A-Z`]"))
