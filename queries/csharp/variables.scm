[(block) (for_statement) (foreach_statement) (using_statement) (catch_clause) (switch_body)
 (switch_expression_arm) (query_expression) (accessor_declaration) (extension_declaration)] @scope

; A pattern in a member's initialiser declares no field.
[(field_declaration (variable_declaration (variable_declarator "=" (_) @scope)))
 (property_declaration accessors: (_) value: (_) @scope) (primary_constructor_base_type (argument_list) @scope)]

((variable_declaration type: (_) @type (variable_declarator name: (_) @name) @binding)
  (#not-eq? @type "var"))
(variable_declaration (variable_declarator name: (_) @name "=" [(_) "this"] @value) @binding)
((global_statement (local_declaration_statement (variable_declaration
  (variable_declarator name: (_) @name) @binding))) (#set! internal))
((enum_member_declaration name: (_) @name value: (_)? @value) @binding
  (#set! instance) (#set! static) (#set! public))

; Fields. The dialect moves each binding from its declarator to the whole declaration.
((field_declaration (variable_declaration (variable_declarator name: (_) @name) @binding)) (#set! nonvirtual))
((field_declaration [(modifier "const") (modifier "static")]
  (variable_declaration (variable_declarator name: (_) @name) @binding)) (#set! static))
((field_declaration (modifier "const") (variable_declaration (variable_declarator name: (_) @name) @binding))
  (#set! constant))
((field_declaration (modifier "static") (modifier "readonly")
  (variable_declaration (variable_declarator name: (_) @name) @binding)) (#set! constant))
([(field_declaration (modifier ["public" "protected"])
    (variable_declaration (variable_declarator name: (_) @name) @binding))
  (event_field_declaration (modifier ["public" "protected"])
    (variable_declaration (variable_declarator name: (_) @name) @binding))
  (interface_declaration body: (_ (_ (variable_declaration (variable_declarator name: (_) @name) @binding))))]
  (#set! public))

; A property with no code, `int Size { get; set; }`, is a field.
(property_declaration type: (_) @type name: (_) @name accessors: (_ (accessor_declaration !body))
  value: (_)? @value) @binding
([(property_declaration (modifier ["public" "protected"]) name: (_) @name
    accessors: (_ (accessor_declaration !body))) @binding
  (interface_declaration body: (_ (property_declaration name: (_) @name
    accessors: (_ (accessor_declaration !body))) @binding))] (#set! public))
((property_declaration (modifier) @_word name: (_) @name accessors: (_ (accessor_declaration !body))) @binding
  (#any-of? @_word "private" "new") (#set! nonvirtual))
((property_declaration (modifier "static") name: (_) @name accessors: (_ (accessor_declaration !body))) @binding
  (#set! static) (#set! nonvirtual))
((_ type: (_) @type
    accessors: (accessor_list (accessor_declaration name: ["set" "init" "add" "remove"] body: (_) @within)
      @binding))
  (#set! name "value"))
(catch_declaration type: (_) @type name: (_) @name) @binding

((foreach_statement left: (_) @target right: _ @value) @binding (#set! op "element"))
((foreach_statement type: (_) @type left: (_) @target) @binding (#not-eq? @type "var"))
(assignment_expression left: (declaration_expression) @target right: _ @value) @binding
(assignment_expression left: (tuple_expression (argument (declaration_expression))) @target
  right: _ @value) @binding

; `out T x`, and `out var x`, whose type the callee gives
((argument "out" (declaration_expression type: (_) @type name: (_) @name) @binding @expr.cast)
  (#not-eq? @type "var"))
(_ (argument_list (argument "out"
  (declaration_expression type: (implicit_type) name: (_) @name @value @expr.expected) @binding))) @of

; Patterns

(identifier) @pattern.name
[(tuple_expression) (parenthesized_variable_designation)] @pattern.tuple
(argument) @pattern.inner
(declaration_expression type: (_) @type name: (_) @value) @pattern.typed
(declaration_expression (parenthesized_variable_designation) @value) @pattern.inner

((declaration_pattern type: (_) @type name: (_) @name) @binding (#not-eq? @type "var"))
(recursive_pattern type: (_) @type name: (_) @name) @binding

; A pattern with no type, as in `oven is { Door: var door }`, destructures the tested value.
(is_pattern_expression expression: _ @value pattern: [
  (declaration_pattern type: (implicit_type)) (recursive_pattern !type) (negated_pattern) (list_pattern)
  (and_pattern) (or_pattern) (parenthesized_pattern)] @target) @binding
(switch_expression . (_) @value (switch_expression_arm .
  [(declaration_pattern type: (implicit_type)) (recursive_pattern !type) (list_pattern) (negated_pattern)
   (and_pattern) (or_pattern) (parenthesized_pattern)] @target @binding))
(switch_statement value: (_) @value body: (_ (switch_section
  [(declaration_pattern type: (implicit_type)) (recursive_pattern !type) (list_pattern) (negated_pattern)
   (and_pattern) (or_pattern) (parenthesized_pattern)] @target @binding)))
(recursive_pattern type: (_) @type (property_pattern_clause) @target) @binding
(negated_pattern) @pattern.inner
(declaration_pattern type: (implicit_type) name: (_) @value) @pattern.inner
(recursive_pattern !type) @pattern.each
(recursive_pattern !type (positional_pattern_clause) @pattern.tuple)
[(property_pattern_clause) (and_pattern) (or_pattern) (parenthesized_pattern)] @pattern.each
(subpattern . (identifier) @name . (_) @value) @pattern.field
; `{ Door.Size: 1 }` is `{ Door: { Size: 1 } }`. A longer path finds no member.
(subpattern . (member_access_expression expression: (_) @name) @value) @pattern.field
(subpattern . (member_access_expression name: (_) @name) @pattern.field . (_) @value)
(list_pattern) @pattern.tuple
(recursive_pattern type: (_) (positional_pattern_clause) @target) @binding
(recursive_pattern type: (_) @type (positional_pattern_clause) @pattern.constructor @items)
((recursive_pattern type: [(identifier) @expr.name (generic_name (identifier) @expr.name)]) (#set! as_type))
(positional_pattern_clause (subpattern (_) @value .) @pattern.inner)

; LINQ queries

([(from_clause name: (_) @name "in" (_) @value)
  (join_clause name: (_) @name "in" . (_) @value)] @binding (#set! op "element"))
[(from_clause type: (_) @type name: (_) @name) (join_clause type: (_) @type name: (_) @name)] @binding
(let_clause name: (_) @name "=" [(_) "this"] @value) @binding
[(query_expression "into" . name: (_) @name @binding) (join_into_clause name: (_) @name @binding)]
