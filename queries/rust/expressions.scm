[(identifier) (primitive_type) (self)] @expr.name
((type_identifier) @expr.name (#set! as_type))
; These may name a variant, and the last a constant.
[(struct_expression name: (type_identifier) @expr.name) (struct_pattern type: (type_identifier) @expr.name)]
((type_arguments (type_identifier) @expr.name @use) (#match? @use "^[A-Z][A-Z0-9_]+$"))
(scoped_identifier path: (_) @object name: (_) @name (#set! static)) @expr.member
(scoped_type_identifier path: (_) @object name: (_) @name (#set! static)) @expr.member
([(scoped_identifier !path "::" @object name: (_) @name)
  (scoped_type_identifier !path "::" @object name: (_) @name)] @expr.member (#set! static))
([(scoped_identifier !path "::" @expr.module) (scoped_type_identifier !path "::" @expr.module)
  (scoped_identifier path: [(self) (crate) (super)] @expr.module)
  (scoped_type_identifier path: [(self) (crate) (super)] @expr.module)
  (scoped_use_list path: [(self) (crate) (super)] @expr.module)
  (use_wildcard [(self) (crate) (super)] @expr.module)
  (use_as_clause path: [(crate) (super)] @expr.module)
  (scoped_identifier name: (super)) @expr.module] (#set! no_edge))
([(call_expression function: (identifier) @expr.self) (struct_expression name: (type_identifier) @expr.self)
  (tuple_struct_pattern type: (identifier) @expr.self) (struct_pattern type: (type_identifier) @expr.self)]
  (#eq? @expr.self "Self") (#set! as_type))

(field_expression value: (_) @object field: (_) @name) @expr.member
(index_expression . (_) @value (#set! op "index")) @expr.operation
(index_expression . (_) @value (range_expression) (#set! op "range")) @expr.operation
((try_expression) @expr.operation (#set! op "try"))
((await_expression) @expr.operation (#set! op "await"))
(unary_expression "*" (#set! op "dereference")) @expr.operation
; References are ignored here, so only the second `*` of `**self` is sure to go through `Deref`.
(unary_expression "*" (unary_expression "*" (self)) (#set! op "target")) @expr.operation
(type_cast_expression value: (_) @value type: (_) @type) @expr.cast
[(parenthesized_expression) (binary_expression) (expression_statement)
 (else_clause) (unsafe_block) (async_block) (const_block)] @expr.inner
([(block) (reference_expression) (match_arm)] @expr.inner (#set! last))
(if_expression consequence: (_) @item alternative: (_) @item) @expr.union
(match_expression body: (_) @items) @expr.union
; The value of a `loop` is that of its `break`s, which a query can only match depth by depth.
(loop_expression body: (_ (_ [
  (break_expression (_) @item .)
  (_ (_ [(break_expression (_) @item .)
    (_ [(break_expression (_) @item .)
      (_ [(break_expression (_) @item .) (_ (break_expression (_) @item .))])])]))]))) @expr.union
(tuple_expression) @expr.tuple
(array_expression) @expr.collection
(array_expression . (_) @item length: (_)) @expr.collection
((range_expression) @expr.collection (#set! name "Range"))
([(string_literal) (raw_string_literal)] @expr.literal (#set! name "str"))
((char_literal) @expr.literal (#set! name "char"))
((boolean_literal) @expr.literal (#set! name "bool"))
(binary_expression operator: ["==" "!=" "<" "<=" ">" ">="] (#set! name "bool")) @expr.literal

; Operators. The policy gives each its method.

((binary_expression left: (_) @object operator: _ @name right: (_) @operand) @expr.call
  (#any-of? @name "+" "-" "*" "/" "%" "&" "|" "^" "<<" ">>") (#set! implicit))
((binary_expression left: (_) @object operator: _ @name right: (_) @operand) @implicit
  (#any-of? @name "==" "!=" "<" "<=" ">" ">="))
(compound_assignment_expr left: (_) @object operator: _ @name right: (_) @operand) @implicit
((unary_expression "-" (_) @object) @expr.call (#set! implicit) (#set! name "neg"))
((unary_expression "!" (_) @object) @expr.call (#set! implicit) (#set! name "not"))
; A reference is not told from what it refers to, so only here is `*` sure to run `Deref`.
((unary_expression "*" (unary_expression "*" (self)) @object) @implicit (#set! name "deref"))
((index_expression . (_) @object (_) @operand) @implicit (#set! name "index"))
([(assignment_expression left: [(index_expression . (_) @object) @implicit
    (field_expression value: (index_expression . (_) @object) @implicit)])
  (compound_assignment_expr left: [(index_expression . (_) @object) @implicit
    (field_expression value: (index_expression . (_) @object) @implicit)])
  (reference_expression (mutable_specifier) value: (index_expression . (_) @object) @implicit)]
  (#set! name "index_mut"))
((for_expression value: (_) @object) @implicit (#set! name "for"))
; That is enough to choose between `impl Mul<f32>` and `impl Mul<Matrix>`.
([(binary_expression right: [(integer_literal) (float_literal)] @expr.literal)
  (compound_assignment_expr right: [(integer_literal) (float_literal)] @expr.literal)
  (index_expression (integer_literal) @expr.literal .)] (#set! name "number"))

; Reads and writes

[(assignment_expression left: [(identifier) (scoped_identifier) (field_expression) (tuple_expression)] @write)
 (compound_assignment_expr left: [(identifier) (scoped_identifier) (field_expression)] @write)]
[(attribute) (token_tree) (token_tree_pattern) (lifetime) (label) (visibility_modifier)] @use.none
(macro_invocation macro: (_) @use.none)
(function_type parameters: (parameters (parameter pattern: (_) @use.none)))
; A macro's named argument, as in `format!("{size}", size = 1)`.
(arguments (assignment_expression left: (identifier) @use.none))
((call_expression function: (macro_invocation macro: (_) @_name)
  arguments: (arguments [(string_literal) (raw_string_literal)] @use.format))
  (#match? @_name "(^|::)(e?print(ln)?|write(ln)?|format(_args)?|panic|todo|unimplemented|unreachable|(debug_)?assert(_eq|_ne)?|trace|debug|info|warn|error|log|anyhow|bail|ensure)$"))

; Calls

(call_expression function: (_) @callee arguments: (_) @arguments) @expr.call
; `Arc::clone(&x)` has the type of `x`, with its type arguments.
((call_expression function: (scoped_identifier) @_path arguments: (arguments . (_) @value .)) @expr.inner
  (#match? @_path "(^|::)(Arc|Rc|Weak)::clone$"))
; `map(Item::name)` passes a method, even if there is such a field.
((arguments (scoped_identifier name: (_) @_name) @expr) (#match? @_name "^[a-z]") (#set! as_callee))
; `(self.f)()` calls a field, never a method.
(call_expression function: (parenthesized_expression) @expr.operation)
(struct_expression name: (_) @callee body: (_) @arguments) @expr.call
(field_initializer field: (_) @name value: (_) @value) @argument
(shorthand_field_initializer (identifier) @name @value) @argument
((base_field_initializer) @argument (#set! spread))

; In `Default::default()`, `Default` stands for the expected type.
((struct_expression body: (_ (_ (call_expression function: (scoped_identifier path: (_) @expr.expected))))) @of
  (#eq? @expr.expected "Default"))
([(struct_expression name: (_) @value body: (_ (base_field_initializer
    (call_expression function: (scoped_identifier path: (_) @expr.inner)))))
  (let_declaration type: (_) @value value: (call_expression function: (scoped_identifier path: (_) @expr.inner)))]
  (#eq? @expr.inner "Default"))

([(function_item body: (block (call_expression function: (scoped_identifier path: (_) @expr.expected)) .))
  (return_expression (call_expression function: (scoped_identifier path: (_) @expr.expected)))]
  (#eq? @expr.expected "Default"))

; Macros. `prepare` has rewritten `name!(arguments)` as `name!()(arguments)`, so that the arguments
; are parsed.

(macro_invocation macro: [(identifier) @name (scoped_identifier name: (_) @name)] (#set! prefix "!")) @expr.call
(call_expression function: (macro_invocation)) @expr.unknown
(call_expression function: (macro_invocation) arguments: (arguments (_) @use))
((macro_invocation macro: (_) @_name) @expr.collection (#eq? @_name "vec") (#set! name "Vec"))
((call_expression function: (macro_invocation macro: (_) @_name)
  arguments: (arguments (array_expression . (_) @item))) @expr.collection (#eq? @_name "vec") (#set! name "Vec"))
((call_expression function: (macro_invocation macro: (_) @_name)) @expr.literal
  (#eq? @_name "format") (#set! name "String"))
((call_expression function: (macro_invocation macro: (_) @_name) arguments: (arguments . (_) @value .))
  @expr.inner (#any-of? @_name "dbg" "pin"))
; By convention, macros such as `try!` and `tri!` unwrap their argument as `?` does.
((call_expression function: (macro_invocation macro: (_) @_name) arguments: (arguments . (_) @value))
  @expr.operation (#match? @_name "(^|::|#)(t|tri|(try|unwrap)(_\\w+)?)$") (#set! op "try"))
((call_expression function: (macro_invocation macro: (_) @_name) arguments: (arguments . (_) @value))
  @expr.operation (#match? @_name "(^|::)ready$") (#set! op "ready"))

; Types

(generic_type type: (_) @object) @expr.generic
(generic_type_with_turbofish type: (_) @object) @expr.generic
(generic_function function: (_) @object) @expr.generic
((_ type_arguments: (type_arguments (_) @item)) @expr (#not-match? @item "^'"))
; In `let v: Vec<_> = …`, the value says more than the annotation, so that is ignored.
((generic_type type: (_) @_name type_arguments: (type_arguments . (type_identifier) @_hole)) @expr.unknown
  (#eq? @_hole "_") (#any-of? @_name "Vec" "VecDeque" "HashSet" "BTreeSet" "Option"))
; `collect::<Result<Vec<_>, _>>()` turns an iterator of results into a result of a collection.
((generic_function function: (field_expression field: (_) @_name) type_arguments: (_) @_type) @expr.inner
  (#eq? @_name "collect") (#match? @_type "^<(\\w+::)*(\\w*Result|Option)<(Vec<_>|_)"))
((generic_function function: (field_expression value: (_) @object field: (_) @name) @expr.member
  type_arguments: (_) @_type) (#eq? @name "collect")
  (#match? @_type "^<(\\w+::)*(\\w*Result|Option)<(Vec<_>|_)") (#set! op "gathered"))
; Of several `impl Add<…>` for one type, each has an `Output` of its own.
(impl_item trait: (_) body: (declaration_list (type_item name: (_) @_name type: (_) @value)
  (function_item return_type: [(scoped_type_identifier) @expr.inner
    (reference_type type: (scoped_type_identifier) @expr.inner)]))
  (#eq? @_name "Output") (#eq? @expr.inner "Self::Output"))
[(bracketed_type) (qualified_type)] @expr.inner
([(reference_type) (dynamic_type) (abstract_type) (higher_ranked_trait_bound) (type_binding) (parameter)]
  @expr.inner (#set! last))
(pointer_type type: (_) @item (#set! name "RawPointer")) @expr.container
[(trait_bounds) (bounded_type)] @expr.union
((tuple_type) @expr.tuple (#set! unwrap_single))
(array_type element: (_) @item) @expr.container
(function_type parameters: (_) @items return_type: (_)? @type) @expr.function_type
; `Point { x } = origin()` destructures a value, and constructs none.
(assignment_expression left: (struct_expression) @unevaluated)
