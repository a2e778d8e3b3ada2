(identifier) @expr.name
(field_expression object: (_) @object member: (_) @name) @expr.member
; `.low` is a member of the expected type, which extract/dialects/zig.py puts in place of the dot.
(field_expression !object "." @object member: (_) @name) @expr.member
(index_expression object: (_) @value (#set! op "index")) @expr.operation
(index_expression object: (_) @value index: (range_expression)) @expr.inner

; A pointer, an optional or an error union is treated as the type inside it.
[(parenthesized_expression) (unary_expression) (try_expression) (catch_expression) (binary_expression)
 (dereference_expression) (null_coercion_expression) (comptime_expression) (nosuspend_expression)
 (await_expression)] @expr.inner
([(pointer_type) (nullable_type) (error_union_type) (switch_case)] @expr.inner (#set! last))
(if_expression (_) @item . "else" (_) @item .) @expr.union
(switch_expression (switch_case) @item) @expr.union
((labeled_type_expression (block_label (_) @_label) (block
  [(_ (break_expression (break_label (_) @_target) (_) @item))
   (_ (_ (break_expression (break_label (_) @_target) (_) @item)))
   (_ (_ (block (expression_statement (break_expression (break_label (_) @_target) (_) @item)))))
   (_ (_ (_ (block (expression_statement (break_expression (break_label (_) @_target) (_) @item))))))]))
  @expr.union (#eq? @_label @_target))

(call_expression function: (_) @callee) @expr.call
(call_expression function: (_) @callee (_) @operand) @expr.call
(struct_initializer . (_) @callee @result . (initializer_list) @operand) @expr.new
(initializer_list) @expr.tuple

; `allocator.create(Oven)` gives an `Oven`. An allocator from a library is recognised by its name.
((call_expression function: (field_expression object: (_) @_from member: (_) @_name) . (_) @result .) @expr
  (#eq? @_name "create") (#match? @_from "(allocator|gpa|arena)(\\(\\))?$"))

; `rows.items(.field)` is a column of a MultiArrayList.
((call_expression function: (field_expression member: (_) @_name) . (field_expression !object) @result .)
  @expr (#eq? @_name "items"))
((call_expression function: (field_expression member: (_) @_name)
  . (field_expression !object "." @item) @expr.container .) (#eq? @_name "items"))
((call_expression function: (field_expression member: (_) @_name)
  . (field_expression !object "." @expr.typeof member: (_) @value) .) (#eq? @_name "items"))
((call_expression function: (field_expression object: (_) @object member: (_) @_name)
  . (field_expression !object member: (_) @name @expr.member) .) (#eq? @_name "items") (#set! op "row"))

((builtin_function (builtin_identifier) @_name (arguments (string) @module)) @expr.module
  (#eq? @_name "@import"))
((builtin_function (builtin_identifier) @_name (arguments)) @expr.self (#eq? @_name "@This") (#set! as_type))
((builtin_function (builtin_identifier) @_name (arguments . (_) @value)) @expr.typeof (#eq? @_name "@TypeOf"))
((builtin_function (builtin_identifier) @_name (arguments . (_) @type . (_) @value)) @expr.cast
  (#eq? @_name "@as"))
((builtin_function (builtin_identifier) @_name (arguments . (_) @value)) @expr.inner
  (#any-of? @_name "@constCast" "@alignCast" "@volatileCast"))
((builtin_function (builtin_identifier) @_name (arguments . (_) . (_) @callee . (_) @operand)) @expr.call
  (#eq? @_name "@call"))

; Types

(function_declaration type: [(struct_declaration (container_field !type name: (_) @item)) @expr.tuple
  (error_union_type ok: (struct_declaration (container_field !type name: (_) @item)) @expr.tuple)])
(slice_type (_) @item .) @expr.container
(array_type (_) @item .) @expr.container
((pointer_type "[" (_) @item .) @expr.container)
(function_signature (parameters) @items type: (_) @type) @expr.function_type
((parameter) @expr.inner (#set! last))
; The grammar reads `[]a.B` as `([]a).B`.
((field_expression member: (_) @item) @expr.container
  (#match? @expr.container "^(?:[\\w.]*!|[?*]|const )*\\[[^{]*$"))
((field_expression object: (_) @object member: (_) @name @expr.member)
  (#match? @object "^(?:[\\w.]*!|[?*]|const )*\\[[^{]*$") (#set! op "child"))
