(identifier) @expr.name
(dotted_name) @expr.path
(attribute object: (_) @object attribute: (_) @name) @expr.member
(member_type . (_) @object (identifier) @name .) @expr.member
(subscript value: (_) @object subscript: (_) @item) @expr.index
(subscript value: (_) @value subscript: (slice)) @expr.inner
(generic_type . (_) @object (type_parameter) @items) @expr.generic
([(generic_type . (_) @_name (type_parameter . (type) @item . (type (ellipsis)) .)) @expr.container
  (type (subscript value: (_) @_name . subscript: (_) @item . subscript: (ellipsis) .) @expr.container)]
  (#match? @_name "[tT]uple$"))

(call function: (_) @callee arguments: (argument_list) @arguments) @expr.call
(call function: (_) @callee arguments: (generator_expression) @operand) @expr.call
(keyword_argument name: (_) @name value: (_) @value) @argument
([(list_splat) (dictionary_splat)] @argument (#set! spread))

((call function: (identifier) @_name) @expr.super (#eq? @_name "super"))
((call function: (_) @_name arguments: (argument_list . (_) @type . (_) @value .)) @expr.cast
  (#any-of? @_name "cast" "t.cast" "typing.cast"))
((call function: (identifier) @_name arguments: (argument_list . (_) @value .)) @expr.typeof
  (#eq? @_name "type"))
((attribute object: (_) @value attribute: (_) @_name) @expr.typeof (#eq? @_name "__class__"))
((call function: (_) @_name
  arguments: (argument_list . (string . (string_start) . (string_content) @module . (string_end)))) @expr.module
  (#any-of? @_name "importlib.import_module" "import_module") (#match? @module "^\\w[\\w.]*$"))
((call function: (_) @_name arguments: (argument_list . (string) @_path . (_)) @module) @expr.module
  (#any-of? @_name "importlib.import_module" "import_module") (#match? @_path "^.\\.[\\w.]*.$"))
((call function: (identifier) @_name
  arguments: (argument_list . (string . (string_start) . (string_content) @module . (string_end)) .)) @expr.module
  (#eq? @_name "__import__") (#match? @module "^\\w+$"))
(class_pattern . (dotted_name) @object (case_pattern (keyword_pattern . (identifier) @name @expr.member)))

[(type) (parenthesized_expression)] @expr.inner
([(assignment) (named_expression)] @expr.inner (#set! last))
((await) @expr.operation (#set! op "await"))
(conditional_expression . (_) @item . (_) . (_) @item) @expr.union
[(boolean_operator) (union_type)] @expr.union
(binary_operator) @expr.inner
(binary_operator operator: "|") @expr.union
((binary_operator operator: "/") @expr.operation (#set! op "divide"))
(binary_operator . (list) operator: "+") @expr.union
((list_splat) @expr.operation (#set! op "element"))
((dictionary_splat) @expr.operation (#set! op "pair"))
((yield "yield" . (_)? .) @expr.expected (#set! op "sent"))

(none) @expr.null
([(string) (concatenated_string)] @expr.literal (#set! name "str") (#set! forward_reference) (#set! has_text))
((integer) @expr.literal (#set! name "int"))
((float) @expr.literal (#set! name "float"))
([(true) (false) (not_operator) (comparison_operator)] @expr.literal (#set! name "bool"))
; Frameworks read switches, as in `fixture(autouse=True)`.
(keyword_argument value: [(true) (false)] @expr.literal (#set! name "bool") (#set! has_text))
[(tuple) (expression_list) (pair)] @expr.tuple
((list) @expr.collection (#set! name "list"))
((set) @expr.collection (#set! name "set"))
((dictionary) @expr.collection (#set! name "dict") (#set! pairs))
((list_comprehension body: (_) @item) @expr.collection (#set! name "list"))
((set_comprehension body: (_) @item) @expr.collection (#set! name "set"))
((generator_expression body: (_) @item) @expr.collection (#set! name "Iterator"))
((dictionary_comprehension body: (_) @item) @expr.collection (#set! name "dict") (#set! pairs))

; Writes

(assignment left: [(attribute) (pattern_list) (tuple_pattern) (list_pattern)] @write)
(augmented_assignment left: (_) @write)
(for_statement left: [(attribute) (pattern_list)] @write)
(as_pattern_target (attribute) @write)
(delete_statement (_) @write)

; Implicit calls

(binary_operator left: (_) @object operator: _ @name right: (_) @operand) @implicit
(augmented_assignment left: (_) @object operator: _ @name right: (_) @operand) @implicit
((unary_operator operator: _ @name argument: (_) @object) @implicit (#set! prefix "unary"))
(comparison_operator (_) @object . operators: ["==" "!=" "<" "<=" ">" ">="] @name . (_) @operand) @implicit
((comparison_operator (_) @operand . operators: ["in" "not in"] . (_) @object) @implicit (#set! name "in"))
((subscript value: (_) @object) @implicit (#set! name "[]"))
((assignment left: (subscript value: (_) @object) @implicit) (#set! name "[]="))
((augmented_assignment left: (subscript value: (_) @object) @implicit) (#set! name "[]+="))
((delete_statement (subscript value: (_) @object) @implicit) (#set! name "del[]"))
((with_item value: [(as_pattern . (_) @object) (call) @object (identifier) @object (attribute) @object])
  @implicit (#set! name "with"))
((with_statement "async" (with_clause (with_item
  value: [(as_pattern . (_) @object) (call) @object (identifier) @object (attribute) @object]) @implicit))
  (#set! name "async with"))
([(for_statement right: (_) @object) (for_in_clause right: (_) @object) (list_splat (_) @object)
  (yield "from" . (_) @object) (assignment left: (pattern_list) right: (_) @object)] @implicit
  (#set! name "for"))
([(for_statement "async" right: (_) @object) (for_in_clause "async" right: (_) @object)] @implicit
  (#set! name "async for"))
((await (_) @object) @implicit (#set! name "await"))
((call function: (identifier) @name arguments: (argument_list . (_) @object .)) @implicit
  (#any-of? @name "abs" "hash" "iter" "len" "next" "repr" "reversed" "str"))
