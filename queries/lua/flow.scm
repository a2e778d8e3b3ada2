(assignment_statement (variable_list . name: [(dot_index_expression) (bracket_index_expression)] @store)
  (expression_list . value: (_) @value))
