([(class_property (class_item_qualifier "local")) (class_method (_ (class_item_qualifier "local")))]
  @modifier (#set! visibility "private"))
([(class_property (class_item_qualifier "protected")) (class_method (_ (class_item_qualifier "protected")))]
  @modifier (#set! visibility "protected"))

((class_method "pure") @modifier (#set! must_override))
((class_declaration "virtual") @modifier (#set! incomplete))
