(string_literal) @text.string
