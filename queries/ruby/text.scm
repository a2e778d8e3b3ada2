[(string) (chained_string) (string_array) (heredoc_body) (subshell) (delimited_symbol)] @text.string
[(character) (regex) (heredoc_beginning)] @text.verbatim
