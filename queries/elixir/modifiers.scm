((call target: (identifier) @_def) @modifier
  (#match? @_def "^def(p|macrop|guardp|np)$") (#set! visibility "private"))

((unary_operator operand: (call target: (identifier) @_name (arguments) @_value)) . (call) @modifier
  (#eq? @_name "impl") (#not-eq? @_value "false") (#set! override))
