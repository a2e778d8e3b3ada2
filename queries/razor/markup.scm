; `prepare` has kept all the code. What it removed is markup, which holds no calls.
([(compilation_unit) (ERROR)] @lexer (#set! code "\\Z"))
