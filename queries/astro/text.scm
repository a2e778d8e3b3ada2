; Only `{ … }` is code.
([(program) (ERROR)] @lexer
  (#set! code "<!--.*?(?:-->|\\Z)|<s(?:tyle|cript)\\b.*?(?:</s(?:tyle|cript)>|\\Z)|\\{([^{}<>]*+)\\}"))
