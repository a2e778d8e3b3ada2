([(class_declaration body: (_) @modifier) (struct_declaration body: (_) @modifier)
  (record_declaration body: (_) @modifier)] (#set! visibility "private"))
([(compilation_unit (type_declaration) @modifier) (namespace_declaration body: (_ (type_declaration) @modifier))]
  (#set! visibility "project"))
((_ (modifier "private")) @modifier (#set! visibility "private"))
((_ (modifier "internal")) @modifier (#set! visibility "project"))
((_ (modifier "protected")) @modifier (#set! visibility "protected"))
([(_ (modifier "protected") (modifier "internal")) (_ (modifier "internal") (modifier "protected"))]
  @modifier (#set! visibility "protected project"))
((_ (modifier "file")) @modifier (#set! visibility "file"))
((_ (modifier "public")) @modifier (#set! visibility "public"))
; Another part of a partial type may state its visibility.
((_ . (modifier "partial")) @modifier (#set! visibility "public"))
((property_declaration accessors: (_ (accessor_declaration (modifier "private") name: ["set" "init"])))
  @modifier (#set! private_setter))

([(_ (modifier "override")) (_ (explicit_interface_specifier))] @modifier (#set! override))
([(method_declaration (modifier "abstract")) @modifier
  (property_declaration (modifier "abstract")) @modifier
  (interface_declaration body: (_ [
    (method_declaration !body)
    (property_declaration accessors: (_ . (accessor_declaration !body)))] @modifier))]
  (#set! must_override))
([(class_declaration (modifier "abstract")) (record_declaration (modifier "abstract"))] @modifier
  (#set! incomplete))
((constructor_declaration) @modifier (#set! chained))
