; languages/powershell/prepare.py has already rewritten imports and exports into the forms matched
; here.

((function_statement (function_name) @name) @definition.function (#set! signature_end "{"))
(function_statement (script_block (param_block (attribute_list (attribute (attribute_name) @_name
  (attribute_arguments . (attribute_argument) @type))))) (#match? @_name "^(?i:OutputType)$")) @definition
(function_statement (script_block script_block_body: (script_block_body
  statement_list: (statement_list (pipeline) @return .))))
(flow_control_statement "return" (pipeline) @value) @return
(script_block_expression) @definition.lambda
; The grammar parses a script's `begin { … }` as a command. That block, like Pester's `BeforeAll`,
; shares the scope around it.
((command command_name: (command_name) @_name command_elements: (command_elements
  (array_literal_expression (unary_expression (script_block_expression) @definition.none))))
  (#match? @_name "^(?i:begin|process|end|BeforeAll|BeforeEach)$"))
(program (param_block (parameter_list
  (script_parameter (attribute_list (attribute (type_literal) @type)) (variable) @name) @binding)))
(program (param_block (parameter_list (script_parameter (variable) @name) @binding)))
(script_parameter (attribute_list (attribute (type_literal) @type))? (variable) @name) @parameter
(script_parameter (attribute_list (attribute (type_literal) @type)) (variable) @name) @parameter

(class_statement . (simple_name) @name) @definition.class
(class_statement (simple_name) . (simple_name) @base)
(enum_statement . (simple_name) @name) @definition.enum
((class_method_definition (type_literal)? @type (simple_name) @name) @definition.function
  (#set! signature_end "{"))
(class_statement . (simple_name) @_class (class_method_definition (simple_name) @_name)
  @definition.constructor (#eq? @_class @_name))
(class_method_parameter (type_literal)? @type (variable) @name) @parameter
(class_property_definition (type_literal)? @type (variable) @name . (_)? @value) @binding
((class_property_definition (class_attribute) @_word (variable) @name) @binding
  (#match? @_word "^(?i:hidden)$") (#set! private))
((class_property_definition (class_attribute) @_word (variable) @name) @binding
  (#match? @_word "^(?i:static)$") (#set! static))
((enum_member (simple_name) @name) @binding (#set! prefix "$") (#set! instance))

(command (command_invokation_operator) @_operator
  command_name: (command_name_expr (string_literal) @module)
  (#eq? @_operator ".") (#set! include)) @import
; In `ForEach-Object { . $file }`, the block runs in the scope around it.
((script_block_expression (script_block (script_block_body (statement_list [
  (pipeline (pipeline_chain (command (command_invokation_operator) @_operator
    command_name: (command_name_expr (string_literal) @module)) @import))
  (try_statement (statement_block (statement_list (pipeline (pipeline_chain
    (command (command_invokation_operator) @_operator
      command_name: (command_name_expr (string_literal) @module)) @import)))))]))))
  (#eq? @_operator ".") (#set! hoist))
(command command_name: (command_name) @_name command_elements: (command_elements
  (array_literal_expression (unary_expression (string_literal) @module)))
  (#eq? @_name "Import-Module") (#set! wildcard) (#set! reexport) (#set! hoist)) @import
((command command_name: (command_name_expr (string_literal) @module)) @import
  (#eq? @module "'<manifest>'") (#set! no_edge))
((command (command_invokation_operator) @_operator command_name: (command_name_expr (string_literal) @module) .)
  @import (#eq? @_operator "&") (#match? @module "^'.*\\.(?i:ps1)'$") (#set! unbound) (#set! deferred))
((command command_name: (command_name) @_name command_elements: (command_elements
  . (command_argument_sep) . (generic_token) @alias . (command_argument_sep) . (generic_token) @path)) @import
  (#eq? @_name "Set-Alias") (#set! reexport) (#set! no_edge) (#set! hoist))
((function_statement (function_name) @path (script_block (param_block (attribute_list (attribute
  (attribute_name) @_name (attribute_arguments (attribute_argument) @alias @import))))))
  (#match? @_name "^(?i:Alias)$") (#set! reexport) (#set! no_edge) (#set! hoist))
((assignment_expression (left_assignment_expression) @_name value: (_) @public)
  (#eq? @_name "$exported"))

(assignment_expression (left_assignment_expression) @target value: (_) @value) @assignment
((foreach_statement (variable) @name @assignment (pipeline) @value)
  (#set! op "element") (#set! no_symbol))
[(left_assignment_expression) @write (post_increment_expression (_) @write) (pre_increment_expression (_) @write)
 (post_decrement_expression (_) @write) (pre_decrement_expression (_) @write)]
[(statement_block) (switch_clause)] @branch
(variable) @pattern.name
(cast_expression (type_literal) @type (unary_expression) @value) @pattern.typed

; The grammar wraps every operand in a node for each level of precedence.
([(left_assignment_expression) (logical_expression) (bitwise_expression) (comparison_expression)
  (additive_expression) (multiplicative_expression) (format_expression) (range_expression)
  (array_literal_expression) (unary_expression) (expression_with_unary_operator)] @pattern.tuple
  (#set! unwrap_single))
[(logical_expression) (bitwise_expression) (comparison_expression) (additive_expression)
 (multiplicative_expression) (format_expression) (range_expression) (array_literal_expression)
 (unary_expression) (expression_with_unary_operator) (parenthesized_expression) (sub_expression)
 (array_expression) (argument_expression) (logical_argument_expression) (bitwise_argument_expression)
 (comparison_argument_expression) (additive_argument_expression) (multiplicative_argument_expression)
 (format_argument_expression) (range_argument_expression) (attribute_argument) (type_literal)
 (type_spec) (array_type_name) (pipeline)] @expr.inner
([(pipeline_chain) (statement_list)] @expr.inner (#set! last))

((element_access) @expr.operation (#set! op "index"))
; `[List[Oven]]` is treated as a tuple of its element type, so the list has elements but not their
; methods.
(type_spec (generic_type_arguments (type_spec) @item .)) @expr.tuple

[(variable) (command_name) (path_command_name) (simple_name) (function_name) (generic_token)] @expr.name
[(key_expression (simple_name) @use.none) (member_name (simple_name) @use.none)
 (attribute_argument (simple_name) @use.none)]
; A bare argument is text, but `Mock Get-Oven` names a function.
((generic_token) @expr (#not-match? @expr "^\\w+-\\w+$") (#set! no_read))
((command_name) @expr.path (#match? @expr.path "^\\w[\\w.]*\\\\\\w+-\\w+$"))
((variable) @expr.self (#match? @expr.self "^\\$(?i:this)$"))
((type_name) @expr.path (#set! as_type))
(cast_expression (type_literal) @type (unary_expression) @value) @expr.cast
((comparison_expression . (_) @value (comparison_operator) @_operator (_) @type .) @expr.cast
  (#match? @_operator "^(?i:-as)$"))
((member_access . (_) @object (member_name (simple_name) @name)) @expr.member (#set! prefix "$"))
((string_literal) @expr.literal (#set! name "string"))
((integer_literal) @expr.literal (#set! name "int"))

(command command_name: [(command_name) @callee (command_name_expr [(command_name) (path_command_name)] @callee)]) @expr.call
(invokation_expression . (_) @object (member_name (simple_name) @name)
  (argument_list argument_expression_list: (_)? @arguments)) @expr.call
((invokation_expression . (type_literal) @callee (member_name) @_name
  (argument_list argument_expression_list: (_)? @arguments)) @expr.new (#match? @_name "^(?i:new)$"))
((invokation_expression . (variable) @_name (argument_list argument_expression_list: (_)? @arguments))
  @expr.new (#eq? @_name "$base") (#set! of_super))
((command command_name: (command_name) @_name command_elements: (command_elements
  . (command_argument_sep) . (generic_token) @name)) @expr.new (#match? @_name "^(?i:New-Object)$"))
((command command_name: (command_name) @_name command_elements: (command_elements
  (command_parameter) @_flag . (command_argument_sep) . (generic_token) @name)) @expr.new
  (#match? @_name "^(?i:New-Object)$") (#match? @_flag "^(?i:-TypeName)$"))
((command command_name: (command_name) @_name command_elements: (command_elements . (command_argument_sep)
  . (array_literal_expression (unary_expression (string_literal) @name)))) @expr.new
  (#match? @_name "^(?i:New-Object)$") (#match? @name "^.\\w+.$"))
((command (command_invokation_operator) command_name: (command_name_expr (string_literal) @name)) @expr.call
  (#match? @name "^.[\\w-]+.$"))

; `[Oven]@{ Size = 1 }` and `New-Object Oven -Property @{ Size = 1 }` set properties.
((cast_expression (type_literal) @callee (unary_expression (hash_literal_expression) @expr.new)) (#set! implicit))
((cast_expression (unary_expression (hash_literal_expression (hash_literal_body (hash_entry
  (key_expression (_) @name) @expr.member @write))))) @object
  (#set! prefix "$"))
((command command_name: (command_name) @_name command_elements: (command_elements
  (command_parameter) @_flag . (command_argument_sep) . (array_literal_expression (unary_expression
    (hash_literal_expression (hash_literal_body (hash_entry
      (key_expression (_) @name) @expr.member @write))))))) @object
  (#match? @_name "^(?i:New-Object)$") (#match? @_flag "^(?i:-Property)$") (#set! prefix "$"))

; The methods behind operators and interpolation.
[(additive_expression . (_) @object ["+" "-"] @name (_) @operand) @implicit
 (multiplicative_expression . (_) @object ["*" "/" "%"] @name (_) @operand) @implicit]
((comparison_expression . (_) @object (comparison_operator) @_operator (_) @operand) @implicit
  (#match? @_operator "^(?i:-[ci]?(eq|ne))$") (#not-match? @operand "^(?i:\\$null)$") (#set! name "Equals"))
((comparison_expression . (_) @object (comparison_operator) @_operator (_) @operand) @implicit
  (#match? @_operator "^(?i:-[ci]?[lg][te])$") (#set! name "CompareTo"))
((expandable_string_literal [(variable) (sub_expression)] @object @implicit) (#set! name "ToString"))

; `Where-Object` and `Sort-Object` pass their input on, and in a block `$_` is each item of it.
((pipeline_chain (_) @value . (command command_name: (command_name) @_name) @expr.inner)
  (#match? @_name "^(?i:Where-Object|where|\\?|Sort-Object|sort)$"))
((pipeline_chain (_) @value . (command command_name: (command_name) @_name command_elements: (command_elements
  (array_literal_expression (unary_expression (script_block_expression (script_block) @within) @binding)))))
  (#match? @_name "^(?i:(ForEach|Where|Sort)(-Object)?|[%?])$") (#set! name "$_") (#set! op "element"))
