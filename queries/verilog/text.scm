(string_literal) @text.string
(dpi_spec_string) @text.verbatim
(macro_text) @unparsed

; An instance is a call: `fifo #(8) queue (.clk(clk))`. Its ports and parameters are not.
([(source_file) (ERROR)] @lexer
  (#set! no_single_quotes)
  (#set! ignored "(?<![\\w\\])])\\.\\w+|`\"|\\b(?:begin|end|initial|iff|property|(?:pos|neg)edge)\\b")
  (#set! bare_calls "(?:\\A|\\n)[ \\t]*(?!module\\b)(\\w++)(?:\\s*+#\\s*\\(|[ \\t]+\\w++\\s*\\()"))
