; Vue's Options API, which mixins use in plain scripts too. The members of a section such as
; `methods` belong to the component itself.

([(export_statement value: (object (pair key: (_) @_key value: (object) @definition.none)))
  (call_expression function: (_) @_factory
    arguments: (arguments . (object (pair key: (_) @_key value: (object) @definition.none))))]
  (#match? @_factory "^(defineComponent|defineNuxtComponent|Vue\\.extend)$")
  (#any-of? @_key "methods" "computed" "components" "watch"))
((pair key: (_) @_key value: (object [(method_definition) @definition
    (pair value: [(function_expression) (arrow_function)] @definition)]))
  (#eq? @_key "computed") (#set! getter))
((pair key: (_) @_key value: (object (method_definition) @definition))
  (#eq? @_key "watch") (#set! unbound))
((pair key: (_) @_key value: (array (_) @base)) (#eq? @_key "mixins") (#set! relation "mixes_in"))
((pair key: (_) @_key value: (identifier) @base) (#eq? @_key "extends"))
((method_definition name: (_) @_key body: (statement_block (return_statement (object) @base)))
  (#any-of? @_key "data" "setup") (#set! relation ""))
([(object (method_definition name: (_) @_key body: (statement_block (return_statement (object) @definition))))
  (pair key: (_) @_key value: (_ body: [(parenthesized_expression (object) @definition)
    (statement_block (return_statement (object) @definition))]))]
  (#any-of? @_key "data" "setup") (#set! exposes "values"))
((pair key: (_) @_key value: (_ body: [(parenthesized_expression (object) @base)
    (statement_block (return_statement (object) @base))]))
  (#any-of? @_key "data" "setup") (#set! relation ""))

; Props are fields of the component. `size: Number` says what is allowed, and is not the value.
([(export_statement value: (object (pair key: (_) @_key value: [(object) (array)] @definition.object @base)))
  (call_expression function: (_) @_factory arguments: (arguments
    . (object (pair key: (_) @_key value: [(object) (array)] @definition.object @base))))]
  (#match? @_factory "^(defineComponent|defineNuxtComponent|Vue\\.extend)$") (#eq? @_key "props")
  (#set! literal) (#set! named_by_binding) (#set! exposes "props") (#set! relation ""))
((call_expression function: (identifier) @_name arguments: (arguments . [(object) (array)] @definition.object))
  (#eq? @_name "defineProps") (#set! literal) (#set! exposes "props"))
([(export_statement value: (object (pair key: (_) @_key value: (array (string) @name @binding))))
  (call_expression function: (_) @_factory
    arguments: (arguments . (object (pair key: (_) @_key value: (array (string) @name @binding)))))]
  (#match? @_factory "^(defineComponent|defineNuxtComponent|Vue\\.extend)$") (#eq? @_key "props"))
((call_expression function: (identifier) @_name arguments: (arguments . (array (string) @name @binding)))
  (#eq? @_name "defineProps"))
((pair key: (_) @name value: [(as_expression (generic_type) @type .)
    (object (pair value: (as_expression (generic_type) @type .)))]) @binding
  (#match? @type "^PropType<"))
((pair key: (_) @name value: [(as_expression (function_type return_type: (_) @type) .)
    (object (pair value: (as_expression (function_type return_type: (_) @type) .)))]) @_cast @binding
  (#match? @_cast "^\\w+: (\\{\\s*type: )?(Object|Array) as \\(\\) =>"))

; In `computed: { size: { get() {…} } }`, the methods `get`, `set` and `handler` take the name of
; the key around them.
((pair key: (_) @_key value: (object (pair key: (_) @name
  value: (object (method_definition name: (_) @_role) @definition) @definition.none)))
  (#eq? @_key "watch") (#eq? @_role "handler") (#set! unbound))
((pair key: (_) @_key value: (object (pair key: (_) @name
  value: (object (method_definition name: (_) @_role) @definition) @definition.none)))
  (#eq? @_key "computed") (#eq? @_role "set") (#set! setter))
((pair key: (_) @_key value: (object (pair key: (_) @name
  value: (object (method_definition name: (_) @_role) @definition) @definition.none)))
  (#eq? @_key "computed") (#eq? @_role "get") (#set! getter))
; A Pinia store's `actions` likewise belong to the store.
((call_expression function: (identifier) @_factory
  arguments: (arguments (object (pair key: (_) @_key value: (object) @definition.none))))
  (#eq? @_factory "defineStore") (#eq? @_key "actions"))
; `app.component("my-form", Form)` registers a component for every template.
((call_expression function: (member_expression property: (property_identifier) @_name)
  arguments: (arguments . (string (string_fragment) @name) . (identifier) @value .)) @export
  (#eq? @_name "component") (#set! prefix "<tag>"))
