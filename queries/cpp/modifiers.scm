(class_specifier body: (field_declaration_list "{" @modifier) @within (#set! visibility "private"))
((field_declaration_list (access_specifier "private") @modifier) @within (#set! visibility "private"))
((field_declaration_list (access_specifier "protected") @modifier) @within (#set! visibility "protected"))
((field_declaration_list (access_specifier "public") @modifier) @within (#set! visibility "public"))
((friend_declaration) @modifier (#set! visibility "public"))
(_ name: (_) @modifier body: (field_declaration_list
  [(friend_declaration) (template_declaration (friend_declaration))]) (#set! has_friends))

((function_declarator (virtual_specifier "override")) @modifier (#set! override))
((field_declaration "virtual" default_value: (number_literal)) @modifier (#set! must_override))
([(function_definition !type) (declaration !type)] @modifier (#set! chained))
