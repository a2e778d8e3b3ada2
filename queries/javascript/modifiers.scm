((required_parameter "readonly") @modifier (#set! visibility "public"))
((_ (accessibility_modifier "public")) @modifier (#set! visibility "public"))
((_ (accessibility_modifier "protected")) @modifier (#set! visibility "protected"))
([(_ (accessibility_modifier "private")) @modifier (_ name: (private_property_identifier) @modifier)]
  (#set! visibility "private"))

((_ (override_modifier)) @modifier (#set! override))
; A member with a `?` is optional.
([(abstract_method_signature) @modifier
  (public_field_definition "abstract") @modifier
  (interface_body [(method_signature) (property_signature)] @modifier)]
  (#not-match? @modifier "^[^(:<]*[?]") (#set! must_override))
([(abstract_class_declaration) @modifier (ambient_declaration (class_declaration) @modifier)]
  (#set! incomplete))
