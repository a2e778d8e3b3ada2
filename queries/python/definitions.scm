(module . (comment)* . (string) @entry.doc)
(module
  (if_statement condition: (comparison_operator . (identifier) @_name (string) @_main)) @entry
  (#eq? @_name "__name__") (#match? @_main "__main__"))

(class_definition name: (_) @name body: (_) @body) @definition.class
(class_definition superclasses: (argument_list [(identifier) (attribute) (subscript)] @base))
(function_definition name: (_) @name return_type: (_)? @type body: (_) @body) @definition.function
(class_definition body: (block
  [(function_definition name: (_) @_name) @definition.constructor
   (decorated_definition (function_definition name: (_) @_name) @definition.constructor)])
  (#eq? @_name "__init__"))
((function_definition name: (_) @_name) @definition
  (#any-of? @_name "__new__" "__init_subclass__" "__class_getitem__") (#set! static))
((lambda body: (_) @value @body) @definition.lambda (#set! named_by_binding))
(class_definition body: (block . (string) @doc)) @definition
(function_definition body: (block . (string) @doc)) @definition

(decorated_definition definition: (_) @definition) @extent
(decorated_definition (decorator (_) @_name) definition: (function_definition) @definition
  (#match? @_name "^[\\w.]*([pP]roperty|cached_attribute|reify)(\\(.*)?$") (#set! getter))
(decorated_definition (decorator (attribute attribute: (_) @_name)) definition: (_) @definition
  (#any-of? @_name "setter" "deleter") (#set! setter))
(decorated_definition (decorator (_) @_name) definition: (_) @definition
  (#match? @_name "^(\\w+\\.)?overload$") (#set! prototype))
(decorated_definition (decorator [(identifier) (attribute)] @_name) definition: (_) @definition
  (#match? @_name "^classmethod$|class_?property$") (#set! static))
(decorated_definition (decorator (identifier) @_name) definition: (_) @definition
  (#eq? @_name "staticmethod") (#set! static) (#set! no_receiver))

(type_alias_statement left: (type [(identifier) @name (generic_type (identifier) @name)])
  right: (_) @type) @definition.type
(_ type_parameters: (type_parameter (type
  [(identifier) @name (constrained_type . (type (identifier) @name) (type) @bound)]) @type_parameter))
(type_alias_statement left: (type (generic_type (type_parameter (type (identifier) @type_parameter)))))
((assignment right: (call function: (_) @_factory
  arguments: (argument_list . (string (string_content) @name)))) @type_parameter
  (#match? @_factory "TypeVar$") (#set! standalone))
((assignment right: (call function: (_) @_factory
  arguments: (argument_list . (string (string_content) @name)
    (keyword_argument name: (_) @_key value: (_) @bound)))) @type_parameter
  (#match? @_factory "TypeVar$") (#eq? @_key "bound") (#set! standalone))

(parameters (identifier) @name @parameter)
(lambda_parameters (identifier) @name @parameter)
(typed_parameter . (identifier) @name type: (_) @type) @parameter
(default_parameter name: (_) @name value: (_) @value) @parameter
(typed_default_parameter name: (_) @name type: (_) @type value: (_) @value) @parameter
([(parameters (list_splat_pattern (_) @name) @parameter)
  (lambda_parameters (list_splat_pattern (_) @name) @parameter)
  (typed_parameter (list_splat_pattern (_) @name) type: (_) @type) @parameter] (#set! variadic))
([(parameters (dictionary_splat_pattern (_) @name) @parameter)
  (lambda_parameters (dictionary_splat_pattern (_) @name) @parameter)
  (typed_parameter (dictionary_splat_pattern (_) @name) type: (_) @type) @parameter]
  (#set! keywords) (#set! container "dict"))

(return_statement (_) @value) @return
(yield "yield" . (_) @value) @yield

; Imports

(import_statement name: (dotted_name . (identifier) @name) @module @import (#set! binds_root))
(import_statement name: (aliased_import name: (_) @module alias: (_) @alias) @import)
(import_from_statement module_name: (_) @module name: (dotted_name) @name @import)
(import_from_statement module_name: (_) @module
  name: (aliased_import name: (_) @name alias: (_) @alias) @import)
(import_from_statement module_name: (_) @module (wildcard_import) @import
  (#set! wildcard) (#set! reexport))
(module (_ left: (identifier) @_name right: (_ (string) @public))
  (#eq? @_name "__all__"))

; Variables

(assignment left: [(identifier) (pattern_list) (tuple_pattern) (list_pattern)] @target
  type: (_)? @type right: (_)? @value) @assignment
(assignment left: (attribute object: (identifier) @object attribute: (_) @name)
  type: (_)? @type right: (_)? @value) @field
(assignment left: [(pattern_list (attribute object: (identifier) @object attribute: (_) @name) @field)
  (tuple_pattern (attribute object: (identifier) @object attribute: (_) @name) @field)] @_targets
  (#match? @_targets ","))
((assignment left: (tuple_pattern (attribute object: (identifier) @object attribute: (_) @name)) @_target
  right: (_) @value) @field (#not-match? @_target ","))
(as_pattern_target (attribute object: (identifier) @object attribute: (_) @name) @field)
(global_statement (identifier) @global)
((assignment left: (identifier) @target type: (_) @_kind right: (string) @value) @assignment
  (#match? @_kind "TypeAlias$") (#set! as_type))
(class_definition superclasses: (argument_list (_) @_base .)
  body: (block (assignment left: (identifier) @target !type) @assignment)
  (#match? @_base "^(\\w+\\.)?(Int|Str|Repr)?(Enum|Flag)$") (#not-match? @target "^_") (#set! instance))
((assignment left: (identifier) @target) @assignment
  (#match? @target "^_*[A-Z][A-Z0-9_]*$") (#set! constant))
((assignment left: (identifier) @target type: (_) @_kind) @assignment
  (#match? @_kind "^(\\w+\\.)?Final\\b") (#set! constant))
(named_expression name: (_) @name value: (_) @value) @assignment
(for_statement left: (_) @target @assignment right: (_) @value (#set! op "element"))
(with_item value: (as_pattern . (_) @value alias: (_) @target) @assignment (#set! op "enter"))
(except_clause (as_pattern . (_) @type alias: (_) @target) @assignment
  (#set! temporary_type) (#set! no_symbol))
(case_pattern . (dotted_name . (identifier) @name .) .) @assignment
(as_pattern . (case_pattern (class_pattern . (dotted_name) @type)) (identifier) @name) @assignment

[(list_comprehension) (set_comprehension) (dictionary_comprehension) (generator_expression)] @scope
(for_in_clause left: (_) @target right: (_) @value (#set! op "element") (#set! whole_scope)) @binding

(identifier) @pattern.name
[(pattern_list) (list_pattern) (tuple) (list)] @pattern.tuple
; `(a,) = b` unpacks, and `(a) = b` does not, though both are tuple patterns to the grammar.
((tuple_pattern) @pattern.tuple (#match? @pattern.tuple ","))
((tuple_pattern) @pattern.inner (#not-match? @pattern.inner ","))
[(as_pattern_target) (parenthesized_expression)] @pattern.inner
((list_splat_pattern) @pattern.inner (#set! sequence))

; Flow

[(elif_clause) (else_clause) (except_clause) (case_clause) (for_statement) (while_statement)] @branch
(try_statement body: (_) @branch)
(if_statement condition: (_) @_test consequence: (_) @branch
  (#match? @_test "^(\\w+\\.)?TYPE_CHECKING$") (#set! deferred))

((call function: (identifier) @_name arguments: (argument_list . (_) @subject . (_) @type)) @condition.test
  (#match? @_name "(^|_)isinstance$"))
((call function: (_) @_name arguments: (argument_list . (identifier) @subject .)) @type @condition.test
  (#match? @_name "(^|[._])is_\\w+$"))
((call function: (identifier) @_name
  arguments: (argument_list . (named_expression name: (_) @subject) . (_) @type)) @condition.test
  (#eq? @_name "isinstance"))
((comparison_operator . (call function: (identifier) @_name arguments: (argument_list . (_) @subject .))
  operators: ["is" "=="] . (_) @type .) @condition.test (#eq? @_name "type"))
(not_operator) @condition.not
(parenthesized_expression) @condition.inner

(if_statement condition: (_) @test consequence: (_) @then @branch alternative: (_)* @otherwise) @guard
(elif_clause condition: (_) @test consequence: (_) @then) @guard
(if_statement alternative: (elif_clause condition: (_) @test) @guard . alternative: (_) @otherwise)
(while_statement condition: (_) @test body: (_) @then) @guard
[(list_comprehension body: (_) @then (if_clause (_) @test) @guard)
 (set_comprehension body: (_) @then (if_clause (_) @test) @guard)
 (dictionary_comprehension body: (_) @then (if_clause (_) @test) @guard)
 (generator_expression body: (_) @then (if_clause (_) @test) @guard)]
(conditional_expression . (_) @then . (_) @test . (_) @otherwise) @guard
(boolean_operator left: (_) @test operator: "and" right: (_) @then) @guard @condition.and
(boolean_operator left: (_) @test operator: "or" right: (_) @otherwise) @guard @condition.or
((assert_statement . (_) @test) @guard (#set! after "true"))
((if_statement condition: (_) @test consequence: (block
  [(return_statement) (raise_statement) (continue_statement) (break_statement)] .)) @guard
  (#set! after "false"))
(match_statement subject: (_) @subject body: (block
  (case_clause . (case_pattern (class_pattern . (dotted_name) @type) @test @condition.test)
    consequence: (_) @then) @guard))
