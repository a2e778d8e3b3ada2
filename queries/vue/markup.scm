; `prepare` has rewritten each expression of the template as a statement in parentheses.
(expression_statement (parenthesized_expression) @use)

; `export default { … }` is the component itself, and the template sees its members.
((export_statement "default" value: (_) @value) @export (#set! whole_module) (#set! keeps_name))
((with_statement object: (parenthesized_expression (identifier) @module) @import)
  (#eq? @module "exports") (#set! scheme "self:") (#set! wildcard) (#set! no_edge))
; `prepare` has written `const format = exports.format`, on a line that uses nothing.
((variable_declarator value: (member_expression object: (identifier) @_name) @expr)
  (#eq? @_name "exports") (#set! no_read))
(subscript_expression object: (identifier) @expr.module
  (#eq? @expr.module "exports") (#set! scheme "self:") (#set! no_edge))

; The template sees the members of `defineProps(…)`, and a parent those of `defineExpose({ … })`.
((call_expression function: (identifier) @import) @path
  (#eq? @import "defineProps") (#set! wildcard) (#set! no_edge))
((call_expression function: (identifier) @_name arguments: (arguments (object
  [(shorthand_property_identifier) @name @value (pair key: (_) @name value: (identifier) @value)] @export)))
  (#eq? @_name "defineExpose"))
