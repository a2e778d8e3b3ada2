[(string_literal) (concatenated_string)] @text.string
(linkage_specification value: (_) @text.verbatim)

; `#if 0` is a way to write a comment, `#error` takes prose, and attributes only look like calls.
([(translation_unit) (ERROR)] @lexer
  (#set! ignored "#[ \\t]*if[ \\t]+0\\b.*?(?:#[ \\t]*e(?:l|ndif)|\\Z)|#[ \\t]*(?:pragma|error|warning)[^\\n]*|\\b(?:__attribute__ *\\(|__declspec|\\w++(?<=_SWIFT_NAME))\\([\\w .:,]*")
  (#set! strings "R\"(?P<raw>[^\\s()\\\\\"]{0,16})\\(.*?(?:\\)(?P=raw)\"|\\Z)"))
