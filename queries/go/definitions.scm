; Nothing can import `package main` or `package x_test`, so each gets a namespace apart from its
; folder's.
((package_clause (package_identifier) @name) @definition.namespace
  (#match? @name "^main$|_test$") (#set! to_end_of_file))
; A package's name may differ from its folder's. It is declared in the namespace "-", where an
; import's "name:" specifier finds it.
((package_clause (package_identifier) @_name) @definition.namespace
  (#not-match? @_name "^main$|_test$") (#set! name "-"))
((package_clause (package_identifier) @alias @module @import)
  (#not-match? @alias "^main$|_test$") (#set! scheme "own:") (#set! no_edge) (#set! reexport))
(source_file (comment) @entry.doc . (package_clause) (#match? @entry.doc "^/\\*"))
(source_file (comment) @entry.doc (#match? @entry.doc "^// (Package|Command) "))
(source_file (package_clause (_) @_package) (function_declaration name: (_) @_name) @entry
  (#eq? @_package "main") (#eq? @_name "main"))

(import_spec !name path: (_) @module (#set! default_name)) @import
((import_spec !name path: (_) @module @import) (#set! scheme "name:") (#set! wildcard) (#set! no_edge))
(import_spec name: (package_identifier) @alias path: (_) @module) @import
(import_spec name: (dot) path: (_) @module (#set! wildcard)) @import
(import_spec name: (blank_identifier) path: (_) @module) @import

; Types

(type_alias name: (_) @name type: (_) @type) @definition.type
(type_spec name: (_) @name) @definition.type
((type_spec type: (_) @_type) @definition (#not-match? @_type "^interface\\b") (#set! distinct))
(type_spec type: [(type_identifier) (qualified_type) (generic_type) (slice_type) (array_type)
  (map_type) (channel_type) (pointer_type)] @base (#set! relation ""))
(type_spec type: (function_type) @type @binding (#set! name "underlying()") (#set! no_symbol))
(struct_type (field_declaration_list (field_declaration))) @definition.struct
(type_spec type: (struct_type) @definition.none)
(type_spec type: (struct_type (_) @body)) @definition.struct
(type_spec type: (interface_type "{" @body)) @definition.interface

(field_declaration name: (_) @name type: (_) @type) @binding
(field_declaration !name type: (_) @base (#set! relation "embeds"))
(field_declaration !name type: [(type_identifier) @name (qualified_type name: (_) @name)
  (generic_type type: [(type_identifier) @name (qualified_type name: (_) @name)])] @type) @binding
(type_spec type: (interface_type
  (type_elem . [(type_identifier) (qualified_type) (generic_type)] @base .)) (#set! relation "embeds"))
(type_spec type: (interface_type (method_elem name: (_) @name result: (_)? @type) @definition.function))
(type_parameter_declaration name: (_) @name type: (_) @bound) @type_parameter

; Functions

(function_declaration name: (_) @name result: (_)? @type body: (_)? @body) @definition.function
((function_declaration name: (_) @_name) @definition (#any-of? @_name "init" "_") (#set! unbound))
(method_declaration receiver: (parameter_list (parameter_declaration type: (_) @owner))
  name: (_) @name result: (_)? @type body: (_)? @body) @definition.function
(method_declaration receiver: (parameter_list (parameter_declaration name: (_) @name) @parameter)
  (#set! receiver))
(method_declaration receiver: (parameter_list (parameter_declaration type:
  [(generic_type (type_arguments (type_elem (_) @type_parameter)))
   (pointer_type (generic_type (type_arguments (type_elem (_) @type_parameter))))])))
(func_literal result: (_)? @type body: (_) @body (#set! named_by_binding)) @definition.lambda

[(function_declaration parameters: (parameter_list (_ name: (_) @name type: (_) @type) @parameter))
 (method_declaration parameters: (parameter_list (_ name: (_) @name type: (_) @type) @parameter))
 (func_literal parameters: (parameter_list (_ name: (_) @name type: (_) @type) @parameter))
 (type_spec (interface_type (method_elem parameters: (parameter_list
   (_ name: (_) @name type: (_) @type) @parameter))))]
[(function_declaration parameters: (parameter_list (_ !name type: (_) @type) @parameter))
 (method_declaration parameters: (parameter_list (_ !name type: (_) @type) @parameter))
 (type_spec (interface_type (method_elem parameters: (parameter_list
   (_ !name type: (_) @type) @parameter))))]
(_ parameters: (parameter_list (variadic_parameter_declaration name: (_) @name) @parameter)
  body: (_) (#set! variadic))
(_ result: (parameter_list (parameter_declaration name: (_) @name type: (_) @type) @binding) body: (_))
; The parameters of a function's type bind nothing.
[(parameter_declaration name: (_) @use.none) (variadic_parameter_declaration name: (_) @use.none)]
(return_statement (_) @value) @return

; Variables

[(block) (if_statement) (for_statement) (expression_switch_statement) (type_switch_statement)
 (expression_case) (type_case) (default_case) (communication_case)] @scope

(short_var_declaration left: (_) @target right: (_) @value) @binding
(receive_statement left: (_) @target ":=" right: (_) @value) @binding
(range_clause left: (_) @target @pattern.tuple ":=" right: (_) @value (#set! op "range")) @binding
(var_spec name: (_) @name type: (_) @type) @binding
(const_spec (identifier) @name type: (_)? @type (#set! constant)) @binding
(var_spec . name: (_) @name . value: (_) @value) @binding
(const_spec . name: (_) @name . value: (_) @value) @binding
; In `var a, b = f()`, the names are the pattern.
(var_spec name: (_) @item . name: (_) @item !type) @pattern.tuple
(var_spec . name: (_) . name: (_) !type value: (_) @value (#set! whole_scope)) @binding @target
; In `const ( A Kind = iota; B )`, `B` repeats the type and value above it.
(const_declaration (const_spec type: (_) @type value: (_ [(iota) (binary_expression (iota))]))
  (const_spec name: (_) @name !value) @binding)
(const_declaration (const_spec !type value: (_ (call_expression (argument_list (iota))) @value))
  (const_spec name: (_) @name !value) @binding)
([(var_spec name: (_) @name type: (_)) (var_spec . name: (_) @name . value: (_)) (const_spec (identifier) @name)
  (field_declaration name: (_) @name)] @binding (#eq? @name "_") (#set! no_symbol))
((var_spec name: (_) @pattern.none) (#eq? @pattern.none "_"))

(type_switch_statement alias: (_) @target @binding value: (_) @value)
(type_switch_statement alias: (expression_list (_) @name)
  (type_case "case" . type: (_) @type . ":") @within @binding)
(type_case type: (_) @use.type)

(identifier) @pattern.name
((expression_list) @pattern.tuple (#set! unwrap_single))
