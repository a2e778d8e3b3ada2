(source_file [(line_comment inner: (_)) (block_comment inner: (_))] @entry.doc)
(source_file (function_item name: (_) @_name) @entry (#eq? @_name "main"))

; Modules

(mod_item name: (_) @name body: (_) @body) @definition.namespace
(mod_item name: (_) @path !body (#set! no_edge) (#set! as_type)) @import
(mod_item name: (_) @expr.module !body (#set! scheme "mod:"))
((attribute_item (attribute (identifier) @_name value: (string_literal) @module)) . [(attribute_item) (line_comment)]*
  . (mod_item name: (_) @expr.module !body) (#eq? @_name "path") (#set! scheme "path:"))
((attribute_item (attribute (identifier) @_name (token_tree (identifier) @_key . (string_literal) @module))) @import
  . [(attribute_item) (line_comment)]* . (mod_item name: (_) @alias !body)
  (#eq? @_name "cfg_attr") (#eq? @_key "path") (#set! scheme "path:") (#set! as_type))
(extern_crate_declaration name: (_) @module alias: (_) @alias) @import
(extern_crate_declaration name: (_) @module @alias !alias) @import

(use_declaration argument: [(identifier) (scoped_identifier)] @path @import)
(use_list [(identifier) (scoped_identifier)] @path @import)
(use_list (self) @path @import (#set! group_itself))
(use_as_clause path: (_) @path alias: (_) @alias) @import
(use_list (use_as_clause path: (self) @path) @import (#set! group_itself))
(use_wildcard (_)? @path (#set! wildcard) (#set! reexport)) @import
(scoped_use_list path: (_) @value list: (_) @import_group)

; Types

(struct_item name: (_) @name) @definition.struct
(union_item name: (_) @name) @definition.struct
(enum_item name: (_) @name body: (_) @body) @definition.enum
(enum_variant name: (_) @name (#set! public)) @definition.variant
(trait_item name: (_) @name body: (_) @body) @definition.trait
(trait_item bounds: (trait_bounds [(type_identifier) (scoped_type_identifier) (generic_type)] @base))
(type_item name: (_) @name type: (_) @type) @definition.type
(associated_type name: (_) @name bounds: (_)? @type (#set! no_symbol) (#set! prototype)) @definition.type
(impl_item body: (declaration_list (type_item) @definition) (#set! no_symbol))

; Fields are also the parameters of a struct literal, so that `Box { item }` infers its type
; arguments.
([(struct_item (field_declaration_list (field_declaration name: (_) @name type: (_) @type) @parameter))
  (union_item (field_declaration_list (field_declaration name: (_) @name type: (_) @type) @parameter))
  (struct_item (ordered_field_declaration_list type: (_) @type @parameter))] (#set! field))
(struct_item (field_declaration_list (field_declaration (visibility_modifier) name: (_) @name) @parameter)
  (#set! public))
(union_item (field_declaration_list (field_declaration (visibility_modifier) name: (_) @name) @parameter)
  (#set! public))
(struct_item (ordered_field_declaration_list (visibility_modifier) . type: (_) @parameter) (#set! public))
(enum_variant (field_declaration_list (field_declaration name: (_) @name type: (_) @type) @parameter)
  (#set! field) (#set! public))
(enum_variant (ordered_field_declaration_list type: (_) @type @parameter))

(impl_item type: (_) @owner) @definition.attachment
(impl_item type: [(array_type) (reference_type type: (array_type))] (#set! name "Slice")) @definition
(impl_item type: [(tuple_type) (unit_type)] (#set! name "tuple")) @definition
(impl_item trait: (_) @base (#set! relation "implements"))
; In `impl Iterator for A { type Item = B; }`, the base is the prelude's `Iterator<B>`.
(impl_item trait: (_) @base @object body: (declaration_list
  (type_item name: (_) @_name type: (_) @item) @type @expr.generic)
  (#match? @object "(^|::)(Iterator|IntoIterator|Future|Stream)$") (#any-of? @_name "Item" "Output"))
; A blanket implementation, `impl<T: Base> Extra for T`, adds its methods to `Base`.
(impl_item type_parameters: (type_parameters (type_parameter name: (_) @_name
  bounds: (trait_bounds [(type_identifier) (scoped_type_identifier) (generic_type)] @owner)))
  trait: (_) @base type: (type_identifier) @_type (#eq? @_name @_type)
  (#not-match? @owner "^(Sized|Send|Sync|Unpin|Clone|Copy)$") (#set! relation "")) @definition
(impl_item trait: (_) @base type: (type_identifier) @_type (where_clause (where_predicate left: (_) @_name
  bounds: (trait_bounds [(type_identifier) (scoped_type_identifier) (generic_type)] @owner)))
  (#eq? @_name @_type)
  (#not-match? @owner "^(Sized|Send|Sync|Unpin|Clone|Copy)$") (#set! relation "")) @definition

(type_parameter name: (_) @name bounds: (_)? @bound default_type: (_)? @value) @type_parameter
(const_parameter name: (_) @name) @type_parameter
(_ type_parameters: (type_parameters (type_parameter name: (_) @name) @type_parameter)
  (where_clause (where_predicate left: (_) @_name bounds: (_) @bound)) (#eq? @name @_name))
(where_predicate bounds: (_) @use.type)

; Functions

(function_item name: (_) @name return_type: (_)? @type body: (_) @body) @definition.function
(function_signature_item name: (_) @name return_type: (_)? @type) @definition.function
(closure_expression return_type: (_)? @type body: (_) @value @body) @definition.lambda
(macro_definition name: (_) @name (#set! lookup_key "!{}")) @definition.macro
((attribute_item (attribute (identifier) @_name)) . [(attribute_item) (line_comment)]* . (macro_definition) @definition
  (#eq? @_name "macro_export") (#set! everywhere) (#set! public))
(function_item body: (_) @use)
(return_expression (_) @value) @return

([(function_item (visibility_modifier) @_scope) (function_signature_item (visibility_modifier) @_scope)
  (struct_item (visibility_modifier) @_scope) (union_item (visibility_modifier) @_scope)
  (enum_item (visibility_modifier) @_scope) (trait_item (visibility_modifier) @_scope)
  (type_item (visibility_modifier) @_scope)] @definition (#set! public))
([(trait_item body: (_ [(function_item) (function_signature_item)] @definition))
  (impl_item trait: (_) body: (_ (function_item) @definition))] (#set! public))

(self_parameter (self) @name (#set! receiver)) @parameter
[(function_item (parameters (parameter pattern: _ @target type: (_) @type) @parameter))
 (function_signature_item (parameters (parameter pattern: _ @target type: (_) @type) @parameter))
 (closure_parameters (parameter pattern: _ @target type: (_) @type) @parameter)]
; `self: Pin<&mut Self>` is a receiver, but as a variable it has the type that is written.
(parameter pattern: (self) @target (#set! receiver)) @parameter
(parameter pattern: (self) @name type: (_) @type) @binding
(closure_parameters ["_" (identifier) (tuple_pattern) (reference_pattern) (ref_pattern) (mut_pattern)
  (struct_pattern) (tuple_struct_pattern) (slice_pattern) (or_pattern)] @target @parameter)

; Variables

[(block) (match_arm) (for_expression) (while_expression)] @scope
(if_expression condition: [(let_condition) (let_chain)] alternative: (_)? @until) @scope

(let_declaration pattern: (_) @target type: (_)? @type value: (_)? @value) @binding
(const_item name: (_) @name type: (_) @type value: (_)? @value (#set! whole_scope) (#set! constant)) @binding
(const_item name: (_) @name (#eq? @name "_") (#set! no_symbol)) @binding
(static_item name: (_) @name type: (_) @type value: (_)? @value (#set! whole_scope)) @binding
([(const_item (visibility_modifier) name: (_) @name) @binding (static_item (visibility_modifier) name: (_) @name) @binding
  (trait_item body: (_ (const_item name: (_) @name) @binding))
  (impl_item trait: (_) body: (_ (const_item name: (_) @name) @binding))] (#set! public))
(for_expression pattern: (_) @target value: (_) @value (#set! op "element")) @binding
(let_condition pattern: (_) @target value: (_) @value) @binding
(match_expression value: (_) @value body: (match_block
  (match_arm pattern: (match_pattern . (_) @target)) @binding))

; After `let mut v = Vec::new();`, `v.push(oven)` refines the type of `v`.
(let_declaration pattern: (identifier) @target !type !value (#set! open)) @binding
((let_declaration (mutable_specifier) pattern: (identifier) @target !type value: (_) @_value) @binding
  (#match? @_value "^(None$|vec!\\[\\]|(Vec(Deque)?|\\w*(Hash|BTree|Index)(Map|Set))::(new|default|with_capacity)\\()")
  (#set! open))
(assignment_expression left: (identifier) @name right: (_) @value (#set! refines)) @assignment
((call_expression function: (field_expression value: (identifier) @name field: (_) @_method)
  arguments: (_) @value) @assignment (#any-of? @_method "push" "push_back") (#set! refines))
((call_expression function: (field_expression field: (_) @_method) arguments: (_) @expr.collection)
  (#any-of? @_method "push" "push_back") (#set! name "Vec"))
; No other node is free, so the word `insert` is captured as a set or map of the arguments.
((call_expression function: (field_expression value: (identifier) @name field: (_) @value)) @assignment
  (#eq? @value "insert") (#set! refines))
((call_expression function: (field_expression field: (_) @expr.collection) arguments: (_ . (_) @item .))
  (#eq? @expr.collection "insert") (#set! name "HashSet"))
((call_expression function: (field_expression field: (_) @expr.collection) arguments: (_ . (_) . (_) .) @item)
  (#eq? @expr.collection "insert") (#set! name "HashMap") (#set! pairs))
((call_expression function: (field_expression field: (_) @_method) arguments: (_) @expr.tuple)
  (#eq? @_method "insert"))

(identifier) @pattern.name
([(ref_pattern) (mut_pattern) (reference_pattern)] @pattern.inner (#set! last))
[(or_pattern) (captured_pattern)] @pattern.each
(tuple_pattern ["_" (_)] @item) @pattern.tuple
(slice_pattern) @pattern.tuple
(slice_pattern (captured_pattern (remaining_field_pattern)) @pattern.inner (#set! sequence))
; After `..`, positions are not known.
(tuple_pattern (remaining_field_pattern) . (_)) @pattern.each
(tuple_struct_pattern type: (_) @type) @pattern.constructor
(tuple_struct_pattern type: (_) ["_" (_)] @item) @pattern.constructor
(struct_pattern type: (_) @type) @pattern.constructor
; By convention, a capital tells a constant or a variant from a new variable.
([(match_pattern . (identifier) @pattern.none) (let_condition pattern: (identifier) @pattern.none)
  (let_declaration pattern: (identifier) @pattern.none alternative: (_))
  (or_pattern (identifier) @pattern.none) (tuple_pattern (identifier) @pattern.none)
  (tuple_struct_pattern (identifier) @pattern.none) (slice_pattern (identifier) @pattern.none)
  (reference_pattern (identifier) @pattern.none) (captured_pattern (identifier) @pattern.none .)
  (field_pattern pattern: (identifier) @pattern.none)] (#match? @pattern.none "^_*[A-Z]"))
(struct_pattern type: (_) @use)
(field_pattern name: (_) @name pattern: _? @value) @pattern.field
