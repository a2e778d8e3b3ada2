; `(_ method: …)` is a call, `(_ . method: …)` one with no receiver, and `(_ left: …)` an operation.
; Naming those node types would treble the time that these queries take to compile.

((identifier) @expr.name (#set! calls_if_function))
((constant) @expr.name (#set! as_type))
(self) @expr.self
((instance_variable) @expr.member @name (#set! of_self))
((class_variable) @expr.name (#set! as_type))
(global_variable) @expr.member @name
((scope_resolution scope: (_)? @object name: (_) @name) @expr.member (#set! as_type))
((scope_resolution) @expr.path (#match? @expr.path "^(::)?[A-Z]\\w*(::[A-Z]\\w*)*$")
  (#set! as_type))
((scope_resolution scope: (_) @use.type name: (_) @_name) (#match? @_name "^[A-Z][A-Z0-9_]+$"))

; A bare name that is no variable is a call, wherever a value may stand.
(_primary/identifier) @use
; In `{oven:}`, the colon stands for the value that is left out.
((pair key: (hash_key_symbol) @name ":" @use @expr.name !value) (#set! calls_if_function))
(pair key: (hash_key_symbol) @item ":" @item !value) @expr.tuple
[(pattern [(constant) (scope_resolution)] @use.type) (exceptions [(constant) (scope_resolution)] @use.type)]

; Calls

(_ method: [(identifier) (constant) (operator)] @piece arguments: (_)? @arguments block: (_)? @trailing) @expr.call
(_ receiver: (_) @object method: (_)) @expr.call
((call receiver: (_) @object method: (_) !arguments !block) @expr.call (#set! maybe_call))
((call receiver: (_) @object !method arguments: (_) @arguments) @expr.call (#set! name "call"))
; `oven.size = 1` means the setter `size=`, and `oven.size += 1` runs the getter too.
([(assignment left: (_ receiver: (_) @object method: (_) @piece) @expr.member @write)
  (left_assignment_list (_ receiver: (_) @object method: (_) @piece) @expr.member @write)
  (operator_assignment left: (_ receiver: (_) @object method: (_) @piece) operator: _ @expr.member @write)]
  (#set! suffix "=") (#set! as_callee))
((operator_assignment left: (_ receiver: (_) method: (_)) @expr) (#set! implicit))
((_ receiver: (_) @value method: (identifier) @_name !arguments) @expr.typeof (#eq? @_name "class"))
((_ receiver: (_) @value method: (identifier) @_name !arguments) @expr.inner
  (#any-of? @_name "dup" "clone" "freeze"))
((_ receiver: (_) @object method: (identifier) @name @expr.call !arguments)
  (#any-of? @name "dup" "clone" "freeze") (#set! maybe_call))
((_ receiver: (_) @object method: (identifier) @_name
  arguments: (_ . (simple_symbol) @name)) @expr.call
  (#any-of? @_name "send" "__send__" "public_send" "try" "try!") (#set! trim ":"))
((_ . method: (identifier) @_name arguments: (_ . (simple_symbol) @name .))
  @expr.member @use (#eq? @_name "method") (#set! trim ":") (#set! of_self) (#set! as_callee))
((_ receiver: (_) @object arguments: (_ (block_argument (simple_symbol) @name) @expr.member @use))
  (#set! trim ":") (#set! op "element") (#set! as_callee))

((_ receiver: (_) @value method: (identifier) @_name @callee @expr.operation
  arguments: (_)? @arguments) @expr.new (#eq? @_name "new"))
((_ receiver: [(constant) (scope_resolution)] @callee method: (identifier) @_name) @expr.new
  (#eq? @_name "new"))
((_ . method: (identifier) @_name arguments: (_)? @arguments) @expr.new (#eq? @_name "new"))
((_primary/identifier) @expr.new (#eq? @expr.new "new") (#set! unless_variable))

((super) @expr.call (#set! of_super) (#set! enclosing_name))
((_ method: (super) @value) @expr.inner)

((pair value: (_)? @value) @argument (#set! name "=>"))
([(pair key: [(hash_key_symbol) (simple_symbol)] @name value: (_) @value)
  (pair key: (hash_key_symbol) @name ":" @value !value)] @argument (#set! trim ":"))
((block_argument) @argument (#set! name "{"))
([(splat_argument) (hash_splat_argument) (forward_argument)] @argument (#set! spread))

((_ . method: (identifier) @_name arguments: (_ . (_) @module .)) @expr.module
  (#any-of? @_name "require" "load") (#match? @module "^[\"']|__FILE__|__dir__"))
((_ . method: (identifier) @_name arguments: (_ . (string) @module .)) @expr.module
  (#eq? @_name "require_relative") (#set! scheme "./"))
((_ method: (identifier) @_name arguments: (_ . (simple_symbol) . (_) @module .)) @expr.module
  (#eq? @_name "autoload") (#set! deferred))

; Operators are methods.

((_ left: (_) @object operator: ["+" "-" "*" "/" "%" "**" "&" "|" "^" "<<" ">>"] @name
  right: (_) @operand) @expr.call (#set! implicit))
(_ left: (_) @object operator: ["==" "!=" "===" "=~" "!~" "<" "<=" ">" ">=" "<=>"
  "+=" "-=" "*=" "/=" "%=" "**=" "&=" "|=" "^=" "<<=" ">>="] @name right: (_) @operand) @implicit
((unary operator: ["-" "+" "~" "!" "not"] @name operand: (_) @object) @implicit (#set! prefix "unary"))
((element_reference object: (_) @object) @implicit (#set! name "[]"))
([(assignment left: (element_reference object: (_) @object) @implicit)
  (left_assignment_list (element_reference object: (_) @object) @implicit)] (#set! name "[]="))
((operator_assignment left: (element_reference object: (_) @object) @implicit) (#set! name "[]+="))
((for value: (in (_) @object)) @implicit (#set! name "each"))
((interpolation (_) @object .) @implicit (#set! name "to_s"))
((pattern (_) @object) @implicit (#set! name "==="))
((block_argument [(identifier) (instance_variable) (constant)] @object) @implicit (#set! name "to_proc"))

; Values

([(body_statement) (block_body) (then) (else) (begin) (parenthesized_statements) (assignment)]
  @expr.inner (#set! last))
[(body_statement (_) @value . (rescue)) (body_statement (_) @value . (ensure))
 (begin (_) @value . (rescue)) (begin (_) @value . (ensure))] @expr.inner
[(if_modifier) (unless_modifier) (rescue_modifier)] @expr.inner
(operator_assignment operator: "||=") @expr.union
(_ left: (_) operator: ["||" "or"]) @expr.union
(_ left: (_) operator: ["&&" "and"] right: (_) @value) @expr.inner
[(if consequence: (_) @item alternative: (_)? @item) (unless consequence: (_) @item alternative: (_)? @item)
 (elsif consequence: (_) @item alternative: (_)? @item)
 (conditional consequence: (_) @item alternative: (_) @item)
 (case [(when body: (_) @item) (else) @item])] @expr.union
(exceptions) @expr.union
((element_reference object: (_) @value) @expr.operation (#set! op "index"))

[(nil) (false)] @expr.null
([(string) (chained_string) (heredoc_beginning)] @expr.literal (#set! name "String") (#set! has_text))
([(simple_symbol) (delimited_symbol) (bare_symbol)] @expr.literal (#set! name "Symbol") (#set! has_text))
((integer) @expr.literal (#set! name "Integer"))
((float) @expr.literal (#set! name "Float"))
((regex) @expr.literal (#set! name "Regexp"))
([(string_array) (range)] @expr.literal (#set! name "Array"))
[(array) (symbol_array)] @expr.collection
((hash) @expr.collection (#set! name "Hash") (#set! pairs))
[(pair) (right_assignment_list)] @expr.tuple
