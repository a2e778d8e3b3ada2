; A tag calls its component. One in lower case is the browser's.
([(jsx_opening_element name: (_) @callee) (jsx_self_closing_element name: (_) @callee)] @expr.call
  (#match? @callee "^[^a-z]|\\."))
(jsx_expression . [(identifier) (member_expression)] @use)
