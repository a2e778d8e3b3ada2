; `prepare` has rewritten each `{expression}` of the markup as a statement in parentheses.
(expression_statement (parenthesized_expression) @use)
