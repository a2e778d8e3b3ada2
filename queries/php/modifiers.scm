((property_promotion_parameter) @modifier (#set! visibility "public"))
((_ (visibility_modifier) @_word) @modifier (#eq? @_word "protected") (#set! visibility "protected"))
((_ (visibility_modifier) @_word) @modifier (#eq? @_word "private") (#set! visibility "private"))
((_ (visibility_modifier "private" (operation))) @modifier (#set! private_setter))
; What is private in a trait belongs to each class that uses it.
(trait_declaration body: (_ (_ (visibility_modifier "private")) @modifier) (#set! visibility "protected"))

((method_declaration attributes: (_ (_ (attribute . (_) @_name)))) @modifier
  (#match? @_name "^\\\\?Override$") (#set! override))
((method_declaration !body) @modifier (#set! must_override))
((class_declaration (abstract_modifier)) @modifier (#set! incomplete))
