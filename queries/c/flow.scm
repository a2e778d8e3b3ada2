; Only a function is followed, and it is stored by its name or from another variable.
(assignment_expression left: [(identifier) (field_expression) (subscript_expression)] @store
  right: [(identifier) (field_expression) (pointer_expression) (cast_expression) (conditional_expression)] @value)
(initializer_pair (field_designator) @store . value: [(identifier) (pointer_expression) (cast_expression)] @value)
((initializer_list "{" @store [(identifier) (pointer_expression) (cast_expression)] @value) (#set! by_position))
; An array is taken for its elements.
(init_declarator
  declarator: [(array_declarator declarator: (identifier) @store)
    (function_declarator declarator: (_ (_ (array_declarator declarator: (identifier) @store))))]
  value: (initializer_list [(identifier) @value (pointer_expression) @value
    (initializer_pair . (subscript_designator) . value: (_) @value)]))
