; Expressions

[(identifier) (macro_identifier)] @expr.name
(field_expression value: (_) @object [(identifier) (macro_identifier)] @name .) @expr.member
(import_path) @expr.chain
(parametrized_type_expression . (_) @object (curly_expression) @items) @expr.generic
[(parenthesized_expression) (where_expression)] @expr.inner
((unary_expression (operator) @_operator) @expr.inner (#eq? @_operator "<:") (#set! last))
(typed_expression . (_) @value . (_) @type) @expr.cast
(ternary_expression . (_) . (_) @item . (_) @item) @expr.union
[(tuple_expression) (open_tuple)] @expr.tuple
((string_literal) @expr.literal (#set! name "String"))
((argument_list (identifier) @expr.literal) (#eq? @expr.literal "nothing") (#set! name "Nothing"))
((quote_expression) @expr.literal (#set! name "Symbol"))
((boolean_literal) @expr.literal (#set! name "Bool"))
((float_literal) @expr.literal (#set! name "Float64"))
((integer_literal) @expr.literal (#set! name "Int"))

((binary_expression (operator) @_operator) @expr.literal
  (#any-of? @_operator "isa" "===" "!==") (#set! name "Bool"))
((index_expression . (_) @value (vector_expression . [(integer_literal) (identifier)] .)) @expr.operation
  (#set! op "index"))

(call_expression . (_) @callee (argument_list) @arguments (do_clause)? @first_argument) @expr.call
; A broadcast, `heat.(ovens)`, passes elements. Their type is inferred only for a single argument.
(broadcast_call_expression . (_) @callee (argument_list . (_) . (_)) @arguments) @expr.call
(broadcast_call_expression (argument_list [(identifier) (field_expression)] @expr.unknown) @_list
  (#match? @_list ","))
((broadcast_call_expression . (_) @callee (argument_list . (_) .) @first_argument @expr.operation) @expr.call
  (#set! op "broadcast"))
((prefixed_string_literal prefix: (_) @piece) @expr.call (#set! prefix "@") (#set! suffix "_str"))
(macrocall_expression . (_) @callee) @expr.call
((binary_expression . (_) @first_argument (operator) @_operator [(identifier) (field_expression)] @callee .)
  @expr.call (#any-of? @_operator "|>" ".|>"))
(argument_list (assignment . (identifier) @name (_) @value .) @argument)
(argument_list ";" (identifier) @name @value @argument)
((splat_expression) @argument (#set! spread))

; An operator calls a generic function, with all its operands as arguments.
((binary_expression . (_) @object @operand . (operator) @name . (_) @operand .) @implicit
  (#match? @name "^([-+*/^%<>&|]|[<>=]=|<<|>>)$") (#set! prefix ":"))
((index_expression . (_) @object @operand (vector_expression . (_) @operand .)) @implicit (#set! name "getindex"))
((assignment . (index_expression . (_) @object @operand (vector_expression . (_) @operand .)) @implicit
  (_) @operand .) (#set! name "setindex!"))
((for_binding (_) @object @operand .) @implicit (#set! name "iterate"))

; Modules

((module_definition name: (_) @name @public) @definition.module (#set! signature_end "\n"))
(source_file (module_definition) @value @export (#set! whole_module))
(export_statement [(identifier) (macro_identifier)] @public)
((call_expression . (identifier) @_name (argument_list . (string_literal (content) @module) .))
  @import @expr.unknown (#eq? @_name "include") (#set! include) (#set! scheme "file:"))
(using_statement [(identifier) (import_path)] @path @import
  (#set! wildcard) (#set! reexport))
(import_statement (identifier) @path @import (#set! unbound))
(import_statement (import_path) @path @import (#set! reexport))
(selected_import . (_) @value) @import_group
(selected_import (_) . [(identifier) (macro_identifier)] @path @import (#set! reexport))
((selected_import . [(identifier) @_module (import_path (identifier) @_module .)] (identifier) @path @import)
  (#eq? @_module @path) (#set! group_itself))
((import_alias . (_) @path (_) @alias .) @import (#set! reexport))

; Types

((struct_definition (type_head) @target) @definition.struct (#set! signature_end "\n"))
([(abstract_definition (type_head) @target) (primitive_definition (type_head) @target)]
  @definition.class (#set! signature_end "\n"))
(type_head (binary_expression (_) @base .))
((macrocall_expression (macro_identifier) @_name
  (macro_argument_list . [(identifier) @name (typed_expression . (identifier) @name)])) @definition.enum
  (#eq? @_name "@enum") (#set! signature_end "\n"))
((macrocall_expression (macro_identifier) @_name (macro_argument_list (_)
  . [(identifier) @name @binding (assignment . (identifier) @name) @binding]))
  (#eq? @_name "@enum") (#set! instance))
((macrocall_expression (macro_identifier) @_name (macro_argument_list (compound_statement (block
  [(identifier) @name @binding (assignment . (identifier) @name) @binding]))))
  (#eq? @_name "@enum") (#set! instance))
(struct_definition (block [(identifier) @name @binding
  (typed_expression . (identifier) @name . (_) @type) @binding
  (const_statement [(identifier) @name (typed_expression . (identifier) @name . (_) @type)]) @binding
  (assignment . (typed_expression . (identifier) @name . (_) @type) @binding)]))
(type_head [(parametrized_type_expression (curly_expression
    [(identifier) @name (binary_expression . (identifier) @name (_) @bound .)] @type_parameter))
  (binary_expression . (parametrized_type_expression (curly_expression
    [(identifier) @name (binary_expression . (identifier) @name (_) @bound .)] @type_parameter)))])
(where_expression "where" . [(identifier) @name @type_parameter
  (binary_expression . (identifier) @name (_) @bound .) @type_parameter
  (curly_expression [(identifier) @name (binary_expression . (identifier) @name (_) @bound .)] @type_parameter)])

; Functions. A signature is written as a call, perhaps inside `::T` and `where`.

((function_definition (signature) @target @unevaluated) @definition.function
  (#set! qualified) (#set! signature_end "\n"))
((assignment . [(call_expression) (where_expression . [(call_expression) (typed_expression) (where_expression)])
  (typed_expression . (call_expression))] @target @unevaluated (_) @body .) @definition.function (#set! qualified))
[(function_definition (signature [(typed_expression (_) @type .) (where_expression . (typed_expression (_) @type .))]))
 (assignment . (typed_expression . (call_expression) (_) @type .))] @definition
((function_definition (signature (identifier))) @definition (#set! abstract))
(struct_definition (block [(function_definition) (assignment . [(call_expression) (where_expression)])]
  @definition.constructor))
((macro_definition (signature) @target @unevaluated) @definition.macro (#set! lookup_key "@{}") (#set! signature_end "\n"))
([(function_definition (signature) @_head) (assignment . (_) @_head)] @definition
  (#match? @_head "^\\(") (#set! unbound))
((string_literal (content) @doc) . [(function_definition) (assignment) (macro_definition)
  (struct_definition) (abstract_definition) (module_definition)] @definition)
([(arrow_function_expression) (do_clause) (function_definition (signature (argument_list)))]
  @definition.lambda (#set! named_by_binding))
(function_definition (signature (argument_list (_) @parameter)))
(argument_list (assignment (_) @unevaluated.not .))

; A parameter gets its name and type from the patterns below: see extract/dialects/julia.py.
[(signature (call_expression (argument_list (_) @parameter)))
 (assignment . (call_expression (argument_list (_) @parameter)))
 (where_expression . (call_expression (argument_list (_) @parameter)))
 (signature (typed_expression . (call_expression (argument_list (_) @parameter))))
 (assignment . (typed_expression . (call_expression (argument_list (_) @parameter))))
 (where_expression . (typed_expression . (call_expression (argument_list (_) @parameter))))
 (arrow_function_expression . [(identifier) @parameter (argument_list (_) @parameter)])
 (do_clause [(identifier) (typed_expression) (tuple_expression)] @parameter)]

; Variables

[(catch_clause) (for_statement) (let_statement) (comprehension_expression) (generator) (while_statement)] @scope
[(if_statement) (elseif_clause) (else_clause) (try_statement)] @branch
(block (assignment . [(identifier) (tuple_expression) (open_tuple) (typed_expression . (identifier))] @target
  (_) @value .) @assignment)
([(source_file (assignment . [(identifier) (open_tuple) (typed_expression . (identifier))] @target
    (_) @value .) @assignment)
  (module_definition (block (assignment . [(identifier) (open_tuple) (typed_expression . (identifier))] @target
    (_) @value .) @assignment))] (#set! no_field))
(block (compound_assignment_expression . (identifier) @target) @assignment)
((const_statement (assignment . [(identifier) (open_tuple) (typed_expression . (identifier))] @target
  (_) @value .) @assignment) (#set! constant))
(global_statement (identifier) @global)
(global_statement [(assignment . (identifier) @write) (compound_assignment_expression . (identifier) @write)])
[(assignment . [(field_expression) (open_tuple)] @write) (compound_assignment_expression . (field_expression) @write)]
; The `size` of `:size`, `(size = 1,)` or `@show size = 1` is no variable.
[(quote_expression (identifier) @use.none) (tuple_expression (assignment . (identifier) @use.none))
 (macro_argument_list (assignment . (identifier) @use.none)) (macro_identifier (identifier) @use.none)
 (export_statement) @use.none]
(let_statement (assignment . (_) @target (_) @value .) @binding)
((for_binding . (_) @target (_) @value .) @binding (#set! whole_scope) (#set! op "element"))
(catch_clause . (identifier) @name @binding)
(local_statement [(identifier) @target (assignment . (_) @target (_) @value .)]) @binding

[(identifier) (operator) (field_expression)] @pattern.name
[(tuple_expression) (open_tuple)] @pattern.tuple
[(signature) (type_head) (where_expression) (call_expression) (parametrized_type_expression)
 (binary_expression)] @pattern.inner
((assignment) @pattern.inner (#set! optional))
((splat_expression) @pattern.inner (#set! variadic))
(typed_expression . (_) @value . (_) @type) @pattern.typed
(unary_typed_expression (_) @type) @pattern.typed
(typed_expression . (call_expression) @value) @pattern.inner
(parenthesized_expression [(typed_expression (_) @value .) (unary_typed_expression (_) @value)]) @pattern.inner
(argument_list ";" [(identifier) @pattern.name (assignment) @pattern.inner (splat_expression) @pattern.inner
  (typed_expression) @pattern] (#set! keywords))
