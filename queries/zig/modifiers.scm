([(function_declaration name: (_) @modifier) (variable_declaration . (identifier) @modifier)]
  (#set! visibility "file"))
([(function_declaration "pub" name: (_) @modifier) (variable_declaration "pub" . (identifier) @modifier)]
  (#set! visibility "public"))
