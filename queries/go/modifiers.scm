([(function_declaration name: (_) @modifier) (method_declaration name: (_) @modifier)
  (method_elem name: (_) @modifier) (type_spec name: (_) @modifier)
  (field_declaration (field_identifier) @modifier)
  (const_spec (identifier) @modifier) (var_spec (identifier) @modifier)]
  (#match? @modifier "^[a-z_]") (#set! visibility "package"))
