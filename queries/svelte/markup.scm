; Each expression of the markup has become a statement in parentheses.
(expression_statement (parenthesized_expression) @use)
