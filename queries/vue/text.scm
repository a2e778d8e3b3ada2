; Only `{{ … }}` and a directive's value are code.
([(program) (ERROR)] @lexer
  (#set! code "<!--.*?(?:-->|\\Z)|<s(?:tyle|cript)\\b.*?(?:</s(?:tyle|cript)>|\\Z)|\\{\\{((?:(?!\\{\\{|\\}\\}).)*+)\\}\\}|[\\s(](?:[:@#]|v-)[^\\s=(]*+=(?:\"([^\"]*)\"|'([^']*)')"))
