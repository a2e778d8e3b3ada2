(assignment_expression left: [(member_access_expression) (scoped_property_access_expression)
  (subscript_expression)] @store right: (_) @value)
