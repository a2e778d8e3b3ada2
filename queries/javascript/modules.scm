; ES modules

((import_statement . source: (_) @module) @import (#set! unbound))
(import_statement (import_clause (identifier) @alias @import) source: (_) @module (#set! name "default"))
(import_statement (import_clause (namespace_import (_) @alias) @import) source: (_) @module)
(import_statement
  (import_clause (named_imports (import_specifier name: (_) @name alias: (_)? @alias) @import))
  source: (_) @module)
((import_require_clause . (identifier) @alias source: (_) @module) @import (#set! scheme "require:"))
(import_alias . (identifier) @alias . (_) @path) @import
([(import_statement "type") (import_specifier "type") (export_statement "type" source: (_))] @branch
  (#set! deferred))

((export_statement "*" source: (_) @module) @import (#set! wildcard) (#set! reexport))
((export_statement (namespace_export (_) @alias) source: (_) @module) @import (#set! export))
(export_statement (export_clause (export_specifier name: (_) @name alias: (_)? @alias) @import)
  source: (_) @module (#set! export))
(export_statement (export_clause (export_specifier name: (_) @name @value !alias) @export) !source)
(export_statement (export_clause (export_specifier name: (_) @value alias: (_) @name) @export) !source)

; `export default class Oven {}` exports no `Oven`.
(export_statement "export" . "default"? @_default
  declaration: [(_) @definition (ambient_declaration (_) @definition)]
  (#not-eq? @_default "default") (#set! export))
(export_statement declaration: [
  (_ (variable_declarator name: (_) @target) @binding)
  (ambient_declaration (_ (variable_declarator name: (_) @target) @binding))] (#set! export))
((export_statement "default" [value: (_) @value declaration: (_) @value]) @export
  (#set! name "default") (#set! keeps_name))
((export_statement "=" (_) @value) @export (#set! whole_module))

((call_expression function: (import) arguments: (arguments [(string) (template_string)] @module)) @expr.module
  (#not-match? @module "[$][{]") (#set! scheme "import:") (#set! deferred) (#set! container "Promise"))
; In a type, `typeof import("./a")`, it is the module itself and no promise.
(type_query [(call_expression function: (import)) @expr
  (member_expression object: (call_expression function: (import)) @expr)] (#set! container ""))
; A worker's script, as in `new Worker(new URL("./a.js", import.meta.url))`.
([(new_expression constructor: (_) @_user arguments: (arguments . (new_expression constructor: (_) @_name
    arguments: (arguments . (string) @module @expr.module . (member_expression) @_base .))))
  (call_expression function: (_) @_user arguments: (arguments . (new_expression constructor: (_) @_name
    arguments: (arguments . (string) @module @expr.module . (member_expression) @_base .))))]
  (#match? @_user "(Worker|serviceWorker\\.register|[wW]orklet\\.addModule)$") (#eq? @_name "URL")
  (#eq? @_base "import.meta.url") (#match? @module "^.[^/:][^:]*$") (#set! scheme "./") (#set! deferred))
((variable_declarator value: (new_expression constructor: (_) @_name
  arguments: (arguments . (string) @module @expr.module . (member_expression) @_base .)))
  (#eq? @_name "URL") (#eq? @_base "import.meta.url") (#match? @module "^.[^/:][^:]*\\.[cm]?[jt]s.$")
  (#set! scheme "./") (#set! deferred))

; CommonJS

((call_expression function: (identifier) @_name arguments: (arguments . (string) @module .))
  @expr.module (#eq? @_name "require") (#set! scheme "require:"))
((assignment_expression left: (member_expression property: (_) @name) @_target right: (_) @value) @export
  (#eq? @_target "module.exports") (#set! whole_module) (#set! keeps_name))
((assignment_expression
  left: [(member_expression object: (_) @_owner property: (_) @name)
         (subscript_expression object: (_) @_owner index: (string) @name)]
  right: (_) @value) @export
  (#any-of? @_owner "exports" "module.exports"))
((assignment_expression left: (member_expression) @_target right: (object) @definition)
  (#eq? @_target "module.exports") (#set! exposes "values"))
((assignment_expression left: (member_expression) @_target right: (object (pair key: (_) @name) @binding))
  (#eq? @_target "module.exports") (#set! constant))
(member_expression object: [(identifier) (member_expression)] @expr.module
  (#any-of? @expr.module "exports" "module.exports") (#set! scheme "self:") (#set! no_edge))
