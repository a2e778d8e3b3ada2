; `<Form />` calls its component. A lower-case tag, `<form />`, is the browser's own.
; It is passed its props whether or not it takes them, so the `<` stands for a spread argument.
([(jsx_opening_element "<" @operand @argument name: (_) @callee)
  (jsx_self_closing_element "<" @operand @argument name: (_) @callee)] @expr.call
  (#match? @callee "^[^a-z]|\\.") (#set! spread))
([(jsx_opening_element name: (identifier) @use.none) (jsx_self_closing_element name: (identifier) @use.none)]
  (#match? @use.none "^[a-z]"))
[(jsx_closing_element) (jsx_namespace_name)] @use.none

; A component's attributes are the keys of its one argument.
(jsx_attribute . (property_identifier) @name (jsx_expression (_) @value)?) @argument

; A function that returns an element is a component.
([(jsx_element) @expr.literal (jsx_self_closing_element name: (identifier) @_name) @expr.literal]
  (#match? @_name "^[a-z]") (#set! name "JSX.Element"))
