((_ (modifiers (access_modifier "private"))) @modifier (#set! visibility "parent"))
([(template_body (_ (modifiers (access_modifier "private"))) @modifier)
  (class_parameter (modifiers (access_modifier "private"))) @modifier] (#set! visibility "private"))
((_ (modifiers (access_modifier "protected"))) @modifier (#set! visibility "protected"))
((class_definition name: (_) (access_modifier) @_word) @modifier
  (#eq? @_word "private") (#set! private_constructor))
; `private[kitchen]`
((_ (modifiers (access_modifier "private" (access_qualifier (_) @_scope)))) @modifier
  (#not-eq? @_scope "this") (#set! visibility "parent"))
((_ (modifiers (access_modifier "protected" (access_qualifier)))) @modifier (#set! visibility "public"))

((_ (modifiers "override")) @modifier (#set! override))
([(function_declaration) (val_declaration) (var_declaration)] @modifier (#set! must_override))
((class_definition (modifiers "abstract")) @modifier (#set! incomplete))
