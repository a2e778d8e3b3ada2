(parameters (keyword_separator) (_) @modifier (#set! keyword_only))
(parameters (_) @modifier (positional_separator) (#set! positional_only))

(decorated_definition (decorator (_) @_name) definition: (function_definition name: (_) @modifier)
  (#match? @_name "^(\\w+\\.)?override$") (#set! override))
(decorated_definition (decorator (_) @_name) definition: (function_definition name: (_) @modifier)
  (#match? @_name "^(\\w+\\.)?abstract(class|static)?(method|property)$") (#set! must_override))
