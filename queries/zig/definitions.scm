(source_file . (comment) @entry.doc (#match? @entry.doc "^//!"))
(source_file (function_declaration "pub" name: (_) @_name) @entry (#eq? @_name "main"))
(using_namespace_declaration (_) @path (#set! wildcard) (#set! reexport) (#set! no_edge)) @import

; In `const Oven = struct { … }`, the container takes the constant's name.
([(struct_declaration) (union_declaration) (opaque_declaration)] @definition.struct (#set! named_by_binding))
((enum_declaration) @definition.enum (#set! named_by_binding))
(variable_declaration "pub"
  [(struct_declaration) (union_declaration) (opaque_declaration) (enum_declaration)] @definition (#set! public))
((container_field name: (_) @name type: (_) @type) @binding (#set! public))
(container_field name: (_) @name type: (_) "=" (_) @value .) @binding
((union_declaration (container_field name: (identifier) @name !type) @binding) (#set! public))
(enum_declaration (container_field name: (_) @name) @binding (#set! instance))

(function_declaration name: (_) @name type: (_) @type body: (_)? @body) @definition.function
((function_declaration ["pub" "export"]) @definition (#set! public))
(function_declaration type: (builtin_type "type") (#set! infers_return)) @definition
((return_expression (_) @value) @return (#not-match? @value "^(extern |packed )?(struct|union)\\b"))
(return_expression [(struct_declaration) (union_declaration)]) @return @expr.inner

(function_declaration (parameters (parameter name: (_) @name type: (_) @type) @parameter)
  (#not-eq? @type "type"))

; Only the prelude gives a plain struct a type parameter, as the field `comptime T: type`.
(container_field "comptime" name: (_) @name type: (builtin_type "type")) @type_parameter
; `comptime T: type` is a type variable, and a parameter that takes a type.
(function_declaration (parameters (parameter name: (_) @name type: (builtin_type "type")) @type_parameter))
(function_declaration (parameters (parameter name: (_) @value type: (builtin_type "type") @type @expr.typeof) @parameter))
; The container that such a function returns is generic in the same variables.
(function_declaration (parameters (parameter name: (_) @item type: (builtin_type "type")))
  body: (block (expression_statement (return_expression
    [(struct_declaration) (union_declaration)] @object) @expr.generic)))
(function_declaration (parameters (parameter name: (_) @name type: (builtin_type "type")))
  body: (block (expression_statement (return_expression
    [(struct_declaration) (union_declaration)] @type_parameter @of))))

; Variables

[(block) (if_statement) (if_expression) (while_statement) (while_expression) (for_statement)
 (for_expression) (switch_case) (catch_expression) (else_clause) (errdefer_statement)] @scope
(payload (identifier) @name) @binding

(variable_declaration ["const" "var"] . (identifier) @name . type: (_) @type (#set! static)) @binding
(variable_declaration ["const" "var"] . (identifier) @name "=" (_) @value . (#set! static)) @binding
; Destructuring: `const a, const b = pair();`.
(variable_declaration !type . (identifier) @item . (identifier) @item "=" . (_) @value .
  (#set! whole_scope)) @binding @target @pattern.tuple
(identifier) @pattern.name
((variable_declaration "const" . (identifier) @name) @binding (#set! constant))
((variable_declaration ["pub" "export"] ["const" "var"] . (identifier) @name) @binding (#set! public))
; The grammar takes the statement `size = 1;` for a declaration with no `const` or `var`.
(variable_declaration . [(identifier) (field_expression)] @write)
(assignment_expression left: (_) @write)
[(block_label) (break_label) (error_type) (error_set_declaration) (payload)] @use.none

[(if_statement condition: (_) @value . (payload (identifier) @name) @binding)
 (if_expression condition: (_) @value . (payload (identifier) @name) @binding)
 (while_statement condition: (_) @value . (payload (identifier) @name) @binding)
 (while_expression condition: (_) @value . (payload (identifier) @name) @binding)]
([(for_statement . (_) @value (payload . (identifier) @name) @binding)
  (for_statement . (_) . (_) @value (payload . (_) . (identifier) @name) @binding)
  (for_statement . (_) . (_) . (_) @value (payload . (_) . (_) . (identifier) @name) @binding)
  (for_expression . (_) @value (payload . (identifier) @name) @binding)
  (for_expression . (_) . (_) @value (payload . (_) . (identifier) @name) @binding)] (#set! op "index"))
; `.tag => |payload|` takes that field of the union.
(switch_case . (field_expression !object) @value (payload . (identifier) @name) @binding)
