[(string) (interpolated_string_expression) (xml_expression)] @text.string
(literal_type) @text.verbatim
