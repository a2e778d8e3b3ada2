([(program [(class_declaration) (interface_declaration) (enum_declaration) (record_declaration)] @modifier)
  (class_body) @modifier
  (enum_body_declarations) @modifier] (#set! visibility "package"))
((_ (modifiers "public")) @modifier (#set! visibility "public"))
((_ (modifiers "protected")) @modifier (#set! visibility "protected package"))
((_ (modifiers "private")) @modifier (#set! visibility "private"))

((method_declaration (modifiers (marker_annotation name: (_) @_name))) @modifier
  (#eq? @_name "Override") (#set! override))
([(method_declaration (modifiers "abstract")) @modifier
  (interface_body (method_declaration !body) @modifier)] (#set! must_override))
((class_declaration (modifiers "abstract")) @modifier (#set! incomplete))
((constructor_declaration) @modifier (#set! chained))
