; `prepare` removes all the text, in which `extract/dialects/jinja.py` finds the calls.
((document) @lexer (#set! code "(\\Z)"))
