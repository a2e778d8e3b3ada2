((method_parameters) @modifier (#set! positional_only))
((keyword_parameter) @modifier (#set! keyword_only))

; A subclass may call a private method.
((body_statement (identifier) @modifier) @within
  (#any-of? @modifier "private" "protected") (#set! visibility "protected"))
((body_statement (identifier) @modifier) @within
  (#any-of? @modifier "public" "module_function") (#set! visibility "public"))
; `private` alone leaves constants and `def self.heat` public.
([(singleton_method) @modifier (singleton_class) @modifier (assignment left: (constant) @modifier)
  (class name: (_) @modifier) (module name: (_) @modifier)] (#set! visibility "public"))
((method name: (_) @modifier) (#eq? @modifier "initialize") (#set! visibility "public"))
((_ . method: (identifier) @_name arguments: (_ [(method) (singleton_method) (call)] @modifier))
  (#any-of? @_name "private" "protected" "private_class_method") (#set! visibility "protected"))
((_ . method: (identifier) @_name arguments: (_ (simple_symbol) @name @modifier))
  (#any-of? @_name "private" "protected" "private_class_method" "private_constant")
  (#set! trim ":") (#set! visibility "protected"))
((_ . method: (identifier) @_name arguments: (_ (simple_symbol) @name @modifier))
  (#eq? @_name "public") (#set! trim ":") (#set! visibility "public"))
