; Only `{ … }` is code.
([(program) (ERROR)] @lexicon
  (#set! code "<!--.*?(?:-->|\\Z)|<s(?:tyle|cript)\\b.*?(?:</s(?:tyle|cript)>|\\Z)|\\{((?:[^{}]|\\{(?:[^{}]|\\{[^{}]*+\\})*+\\})*+)\\}"))
