; `prepare` rewrites every action, so the text that it removes hides no call.
([(source_file) (ERROR)] @lexer (#set! code "(\\Z)"))
