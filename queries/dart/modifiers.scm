([(class_definition name: (_) @modifier) (enum_declaration name: (_) @modifier)
  (function_signature name: (_) @modifier) (getter_signature name: (_) @modifier)
  (initialized_identifier . (identifier) @modifier) (static_final_declaration . (identifier) @modifier)]
  (#match? @modifier "^_") (#set! visibility "file"))

((formal_parameter_list) @modifier (#set! positional_only))
((optional_formal_parameters "{") @modifier (#set! keyword_only))

(class_body (annotation name: (_) @_name) . [(method_signature) (declaration)] @modifier
  (#eq? @_name "override") (#set! override))
(class_body (declaration . [(function_signature) (getter_signature)]) @modifier
  (#not-match? @modifier "^external\\s") (#set! must_override))
((class_definition [(abstract) (sealed)]) @modifier (#set! incomplete))
([(constructor_signature) (constant_constructor_signature)] @modifier (#set! chained))
