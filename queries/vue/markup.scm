; Each expression of the template has become a statement in parentheses.
(expression_statement (parenthesized_expression) @use)

; The options stand for the module, and the template sees their members.
((export_statement "default" value: (_) @value) @export (#set! whole) (#set! keeps_name))
((with_statement object: (parenthesized_expression (identifier) @module)) @import
  (#eq? @module "exports") (#set! scheme "self:") (#set! wildcard) (#set! silent))
(subscript_expression object: (identifier) @expr.module
  (#eq? @expr.module "exports") (#set! scheme "self:") (#set! silent))

; The template sees the props, and a parent what is exposed.
((call_expression function: (identifier) @_name type_arguments: (_)) @path @import
  (#eq? @_name "defineProps") (#set! wildcard) (#set! silent))
((call_expression function: (identifier) @_name arguments: (arguments (object
  [(shorthand_property_identifier) @name @value (pair key: (_) @name value: (identifier) @value)] @export)))
  (#eq? @_name "defineExpose"))
