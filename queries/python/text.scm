[(string) (concatenated_string)] @text.string

; A string in an annotation is a type, as in `x: "Store"` or `class A(Base["Store"])`...
(type) @text.type
(class_definition superclasses: (argument_list (subscript subscript: (_) @text.type)))

; ... but not in `Annotated[str, "value", Field("value")]`.
(argument_list) @text.value
((generic_type (identifier) @_name (type_parameter (type) (type) @text.value))
  (#eq? @_name "Annotated"))
((subscript value: (_) @_name subscript: (_) subscript: (_) @text.value)
  (#match? @_name "Annotated$"))
