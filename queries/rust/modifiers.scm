([(source_file) @modifier
  (mod_item body: (_) @modifier)
  (impl_item !trait body: (_) @modifier)
  (struct_item body: (field_declaration_list) @modifier)] (#set! visibility "package"))
([(_ (visibility_modifier)) (macro_definition)] @modifier (#set! visibility "public"))
((_ (visibility_modifier (crate))) @modifier (#set! visibility "project"))
((_ (visibility_modifier (super))) @modifier (#set! visibility "parent"))

(impl_item trait: (_) body: (_ [(function_item) (const_item)] @modifier) (#set! override))
(trait_item body: (_ [(function_signature_item) (const_item !value)] @modifier) (#set! must_override))
