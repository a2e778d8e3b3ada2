; The translation keeps all code, so what it removed holds no calls.
([(program) (ERROR)] @lexer (#set! code "\\A()"))
