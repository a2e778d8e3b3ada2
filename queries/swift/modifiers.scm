([(source_file [(class_declaration) (protocol_declaration) (function_declaration) (property_declaration)]
    @modifier)
  (_ declaration_kind: ["class" "struct" "enum" "actor"]
    body: (_ [(class_declaration) (function_declaration) (init_declaration) (property_declaration)] @modifier))]
  (#set! visibility "project"))
((_ (modifiers (visibility_modifier) @_word)) @modifier
  (#any-of? @_word "public" "open" "package") (#set! visibility "public"))
; An extension in the same file sees what is `private`, so that is checked as `fileprivate` is.
((_ (modifiers (visibility_modifier) @_word)) @modifier
  (#any-of? @_word "private" "fileprivate") (#set! visibility "file"))
((_ (modifiers (visibility_modifier) @_word)) @modifier
  (#any-of? @_word "private(set)" "fileprivate(set)") (#set! private_setter))

((_ (modifiers (member_modifier) @_word)) @modifier (#eq? @_word "override") (#set! override))
([(protocol_function_declaration) (protocol_property_declaration)] @modifier
  (#not-match? @modifier "\\boptional\\s") (#set! must_override))

; These take no label: a subscript's parameter with only one name, and an operator's.
((subscript_declaration (parameter !external_name) @modifier) (#set! positional_only))
((_ "func" name: _ @_name (parameter) @modifier) (#match? @_name "^[-+*/%<>=!&|^~?.]") (#set! positional_only))
