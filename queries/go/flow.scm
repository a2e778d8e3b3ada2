(assignment_statement left: (_ . [(identifier) (selector_expression) (index_expression)] @store .)
  right: (_ . (_) @value .))
(literal_value "{" @store (keyed_element key: (literal_element (identifier) @name) value: (_) @value))
((literal_value "{" @store (literal_element [(identifier) (selector_expression)]) @value) (#set! by_position))
