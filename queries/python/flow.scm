; What `self.x = …` stores is known from `@field`.
((assignment left: (attribute object: (_) @_object) @store right: (_) @value) (#not-eq? @_object "self"))
(assignment left: (subscript) @store right: (_) @value)

; `getattr(oven, "heat")` gives that member, and `getattr(self, "do_" + verb)` any with that prefix.
((call function: (identifier) @_name
  arguments: (argument_list . (_) @object . (string . (string_start) . (string_content) @name . (string_end))))
  @store (#eq? @_name "getattr"))
((call function: (identifier) @_name arguments: (argument_list . (_) @object .
  [(string . (string_start) . (string_content) @piece . (interpolation))
   (binary_operator left: (string (string_content) @piece))]))
  @store (#eq? @_name "getattr") (#match? @piece "^\\w\\w+(%s)?$") (#set! suffix "*"))

((decorated_definition (decorator (_) @value) @decorator definition: (_) @of) (#set! applied))
((assignment left: (identifier) @target type: (_) @_type !right) @assignment
  (#not-match? @_type "ClassVar") (#set! no_value))
