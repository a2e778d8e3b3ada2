(assignment_expression left: [(member_expression) (subscript_expression)] @store right: (_) @value)
(augmented_assignment_expression left: [(member_expression) (subscript_expression)] @store
  operator: ["??=" "||="] right: (_) @value)
((identifier) @expr.arguments (#eq? @expr.arguments "arguments"))
; `slice.call(arguments, 1)` borrows an array's method.
((call_expression function: (member_expression) @_name arguments: (arguments . (_) @value)) @store
  (#match? @_name "\\bslice\\.call$"))
; `Object.defineProperty(Oven.prototype, "size", { get() {} })` gives every oven an accessor.
((call_expression function: (member_expression property: (_) @_name) arguments: [
  (arguments . (_) @store . (string (string_fragment) @name) . (object) @value)
  (arguments . (_) @store . (object (pair key: (property_identifier) @name value: (object) @value)))])
  (#match? @_name "^definePropert(y|ies)$") (#set! prefix "<accessor>"))
