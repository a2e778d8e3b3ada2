; `prepare` writes `.Title` as `dot.Title()`, which is a field's value or a method's.
((call_expression function: (selector_expression) arguments: (_) @_none) @expr
  (#eq? @_none "()") (#set! maybe_call))
