; The dialect finds every call, so none of the text that `prepare` removed is left to the lexer.
((program) @lexer (#set! code "\\A(?!)"))
