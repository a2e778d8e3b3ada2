([(translation_unit) (ERROR)] @lexer (#set! messages))
