([(class_body (_ (modifiers (visibility_modifier "private"))) @modifier)
  (enum_class_body (_ (modifiers (visibility_modifier "private"))) @modifier)
  (class_parameter (modifiers (visibility_modifier "private"))) @modifier] (#set! visibility "private"))
(source_file (_ (modifiers (visibility_modifier "private"))) @modifier (#set! visibility "file"))
((_ (modifiers (visibility_modifier "protected"))) @modifier (#set! visibility "protected"))
((_ (modifiers (visibility_modifier "internal"))) @modifier (#set! visibility "project"))
((class_declaration (primary_constructor (modifiers (visibility_modifier "private")))) @modifier
  (#set! private_constructor))
((property_declaration (setter (modifiers (visibility_modifier "private")))) @modifier
  (#set! private_setter))

((_ (modifiers (member_modifier "override"))) @modifier (#set! override))
([(function_declaration (modifiers (inheritance_modifier "abstract"))) @modifier
  (property_declaration (modifiers (inheritance_modifier "abstract"))) @modifier
  (class_declaration "interface" (class_body [
    (function_declaration [(function_value_parameters) (type)] .)
    (property_declaration (variable_declaration) .)] @modifier))]
  (#set! must_override))
; `class Oven(door: Door) : Door by door` implements whatever `Door` has.
([(class_declaration (modifiers (inheritance_modifier "abstract")))
  (class_declaration (modifiers (class_modifier "sealed")))
  (_ (delegation_specifiers (delegation_specifier (explicit_delegation))))] @modifier (#set! incomplete))
