; `<Form />` calls its component. A lower-case tag, `<form />`, is the browser's own.
([(jsx_opening_element name: (_) @callee) (jsx_self_closing_element name: (_) @callee)] @expr.call
  (#match? @callee "^[^a-z]|\\."))
(jsx_expression . [(identifier) (member_expression)] @use)
