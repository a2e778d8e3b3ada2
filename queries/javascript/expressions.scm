[(identifier) (shorthand_property_identifier)] @expr.name
((type_identifier) @expr.name (#set! as_type) (#set! no_read))
[(this) (this_type)] @expr.self
(super) @expr.super
(member_expression object: (_) @object property: (_) @name) @expr.member
((nested_type_identifier module: (_) @object name: (_) @name) @expr.member (#set! as_type))
(nested_identifier) @expr.path
((binary_expression left: (private_property_identifier) @name @expr.member) (#set! of_self))
((member_expression object: (_) @type property: (_) @_key) @expr.cast (#eq? @_key "prototype"))
((member_expression object: (this) @value property: (_) @_key) @expr.typeof (#eq? @_key "constructor"))
((subscript_expression object: (_) @object index: (_) @item) @expr.index)
(subscript_expression object: (_) @object index: (string) @name) @expr.member

(call_expression function: (_) @callee type_arguments: (_)? @type_arguments
  arguments: (arguments) @arguments) @expr.call
(call_expression function: (_) @callee arguments: (template_string) @operand) @expr.call
(new_expression constructor: (_) @callee type_arguments: (_)? @type_arguments
  arguments: (_)? @arguments) @expr.new
; React's `const Form = forwardRef(() => …)` returns the function, which so takes the variable's
; name.
((call_expression function: (_) @_name arguments: (arguments . (_) @value)) @expr.inner
  (#match? @_name "^(React\\.memo|(React\\.)?(forwardRef|useCallback))$"))
; In `forwardRef<Element, Props>((props) => …)` and `memo<Props>(…)`, the function takes `Props`.
((call_expression function: (_) @_name type_arguments: (type_arguments (_) @item .) @type @expr.function_type
  arguments: (arguments . [(arrow_function) (function_expression)] @contextual))
  (#match? @_name "^(React\\.)?(forwardRef|memo)$"))
; Many projects have a `memo` of their own, but only a component's name is in capitals.
(variable_declarator name: (_) @_variable
  value: (call_expression function: (identifier) @_name arguments: (arguments . (_) @value)) @expr.inner
  (#eq? @_name "memo") (#match? @_variable "^[A-Z]"))
(export_statement
  value: (call_expression function: (identifier) @_name arguments: (arguments . (_) @value)) @expr.inner
  (#eq? @_name "memo"))
((spread_element) @argument (#set! spread))

[(parenthesized_expression) (non_null_expression) (instantiation_expression)] @expr.inner
([(assignment_expression) (augmented_assignment_expression) (sequence_expression)] @expr.inner (#set! last))
(satisfies_expression) @expr.inner
(as_expression . (_) @value (type)? @type .) @expr.cast
((comment) @type . (parenthesized_expression (_) @value) @expr.cast (#match? @type "@type\\b"))
(comment) @expr.doc_comment
((await_expression) @expr.operation (#set! op "await"))
; The grammar reads `await f<T>(x)` as `(await f)<T>(x)`, and `!f<T>(x)` and `a + f<T>(x)` likewise.
(call_expression function: (await_expression (_) @callee) @expr.call
  type_arguments: (_) @type_arguments arguments: (arguments) @arguments)
((call_expression function: (await_expression) @value type_arguments: (_)) @expr.operation
  (#set! op "await"))
(call_expression function: [(unary_expression argument: (_) @callee) (binary_expression right: (_) @callee)]
  type_arguments: (_)) @expr.call
; `Promise.all([a, b])` keeps each promise's own type, through the prelude's `listed_all`.
(call_expression function: (member_expression) @_name @expr
  arguments: (arguments . (array) @_all @expr.tuple)
  (#eq? @_name "Promise.all") (#not-match? @_all "[\\[,]\\s*\\.\\.\\.") (#set! prefix "listed_"))
((spread_element) @expr.operation (#set! op "element"))
(object (spread_element) @expr.typeof)
(ternary_expression consequence: (_) @item alternative: (_) @item) @expr.union
(binary_expression operator: ["||" "??"]) @expr.union
(binary_expression operator: "&&" right: (_) @value) @expr.inner

[(null) (undefined)] @expr.null
([(string) (template_string) (template_literal_type)] @expr.literal (#set! name "string") (#set! has_text))
((number) @expr.literal (#set! name "number"))
((true) @expr.literal (#set! name "boolean"))
; It has a text so that a framework's rule can read an option that is turned off.
((false) @expr.literal (#set! name "boolean") (#set! has_text))
((regex) @expr.literal (#set! name "RegExp"))
((array) @expr.collection (#set! types_items))

; Writes

(assignment_expression left: [(member_expression) (subscript_expression) (non_null_expression)
  (parenthesized_expression)] @write)
(assignment_expression left: (parenthesized_expression (as_expression . (_) @write)))
(augmented_assignment_expression left: (_) @write)
(update_expression argument: (_) @write)
(unary_expression operator: "delete" argument: (_) @write)
(for_in_statement left: [(member_expression) (subscript_expression)] @write)
[(array_pattern [(member_expression) (subscript_expression)] @write)
 (pair_pattern value: [(member_expression) (subscript_expression)] @write)
 (assignment_pattern left: [(member_expression) (subscript_expression)] @write)
 (rest_pattern [(member_expression) (subscript_expression)] @write)]

; Implicit calls

((for_in_statement operator: "of" right: (_) @object) @implicit (#set! name "for"))
((for_in_statement "await" right: (_) @object) @implicit (#set! name "for await"))
([(array (spread_element (_) @object) @implicit)
  (arguments (spread_element (_) @object) @implicit)
  (variable_declarator name: (array_pattern) value: (_) @object) @implicit
  (assignment_expression left: (array_pattern) right: (_) @object) @implicit
  (yield_expression "*" (_) @object) @implicit] (#set! name "for"))
((assignment_expression "using" right: (_) @object) @implicit (#set! name "using"))
((await_expression (assignment_expression "using" right: (_) @object) @implicit) (#set! name "await using"))

; Types

[(type_annotation) (parenthesized_type) (readonly_type) (literal_type) (constraint) (default_type)
 (optional_type) (type_predicate_annotation) (asserts_annotation) (asserts)] @expr.inner
((predefined_type) @expr.name (#set! no_read))
; Labels, as `size` is in `(size: number) => void`, `[size: number]` and `{ [size: string]: Oven }`.
[(function_type parameters: (formal_parameters (_ pattern: (_) @use.none)))
 (constructor_type parameters: (formal_parameters (_ pattern: (_) @use.none)))
 (required_parameter name: (_) @use.none) (optional_parameter name: (_) @use.none)
 (index_signature name: (_) @use.none) (type_predicate name: (_) @use.none)
 (asserts (identifier) @use.none) (export_statement "namespace" (identifier) @use.none)]
; Types that only look like uses: `infer Item`, and the `Key` of `{ [Key in Keys]: … }`.
[(infer_type . (type_identifier) @expr.unknown) (mapped_type_clause name: (_) @expr.unknown)]
(generic_type name: (_) @object type_arguments: (_) @items) @expr.generic
[(union_type) (intersection_type)] @expr.union
; `Omit<Oven, "size"> & { size: string }` replaces a member, as a subtype would. A type variable,
; which is named like `T` or `TOptions`, can be no base.
((intersection_type . [(generic_type) (intersection_type)] @base @use.type . (object_type) @of @value .)
  @expr.inner (#match? @base "Omit<") (#not-match? @base "Omit<\\s*([A-Z]|T[A-Z]\\w*)\\b") (#set! relation ""))
((type_predicate type: (_) @item) @expr.container (#set! name "TypeIs"))
(conditional_type consequence: (_) @item alternative: (_) @item) @expr.union
(lookup_type . (_) @object (literal_type (string) @name)) @expr.projection
((lookup_type . (_) @object (predefined_type)) @expr.projection (#set! name "[]"))
(array_type) @expr.container
(tuple_type) @expr.tuple
(tuple_type . (rest_type (_) @value) .) @expr.inner
(type_query) @expr.typeof
[(function_type return_type: (_) @type) (constructor_type type: (_) @type)] @expr.function_type
(function_type parameters: (formal_parameters (_ pattern: [(identifier) (object_pattern) (array_pattern)]) @item))
  @expr.function_type
(function_type parameters: (formal_parameters (_ pattern: (this) type: (_) @receiver))) @expr.function_type
([(required_parameter) (optional_parameter)] @expr.inner (#set! last))
; A mapped type that keeps each member's type, or applies itself to it, has the members of its source.
((object_type . (index_signature (mapped_type_clause type: (index_type_query (_) @value) !alias)
  type: (_ (_) @_member)) .) @expr.inner
  (#match? @_member "^(\\w+\\[\\w+\\]|NonNullable<\\w+\\[\\w+\\]>)$"))
((type_alias_declaration name: (_) @_alias value: (object_type .
  (index_signature (mapped_type_clause type: (index_type_query (_) @value) !alias)
    type: (_ (generic_type name: (_) @_applied))) .) @expr.inner)
  (#eq? @_alias @_applied))
