; Functions

([(function_declaration parameters: (_) . (comment)* . [(block) "end"] @body)
  (function_definition parameters: (_) . (comment)* . [(block) "end"] @body)] @definition)
((function_definition) @definition.lambda (#set! named_by_binding))
((function_declaration "local" name: (_) @name) @definition.function (#set! local) (#set! private))
; `function f()` assigns to `f`, which is a global unless a local is in sight.
((function_declaration name: (identifier) @name) @definition.function @assignment @value
  (#match? @value "^function") (#set! named_by_binding))
(function_declaration name: [(dot_index_expression table: (_) @owner field: (_) @name)
  (method_index_expression table: (_) @owner method: (_) @name)]) @definition.function

(parameters name: (_) @name @parameter)
((function_declaration name: (method_index_expression) @parameter) @of
  (#set! name "self") (#set! receiver))
([(function_definition parameters: (_ . name: (_) @name @parameter))
  (function_declaration name: (dot_index_expression) parameters: (_ . name: (_) @name @parameter))]
  (#eq? @name "self") (#set! receiver))
((function_definition parameters: (parameters . name: (_) @_name)) @definition
  (#eq? @_name "self") (#set! rebinds_self))
((field name: (identifier) @_name value: (function_definition parameters: (_ . name: (_) @name @parameter)))
  (#eq? @_name "__call") (#set! receiver))

; Of several results, `return oven, err`, only the first is followed.
(return_statement (expression_list . (_) @value)) @return

; Modules

((chunk (return_statement (expression_list . (_) @value)) @export) (#set! whole_module))
((chunk (function_call name: (identifier) @_name)
  (function_declaration name: (identifier) @name) @export @value)
  (#eq? @_name "module") (#match? @value "^function"))
((chunk . (hash_bang_line) @entry))

; Variables

[(block) (for_statement) (repeat_statement)] @scope

((variable_declaration [(variable_list name: (_) @name)
  (assignment_statement (variable_list name: (_) @name) (expression_list) @values)]) @binding
  (#set! local))
; After `self = Base.new(self)`, `self` is still an instance of the method's own class.
([(chunk (assignment_statement (variable_list name: (identifier) @name) (expression_list) @values) @assignment)
  (block (assignment_statement (variable_list name: (identifier) @name) (expression_list) @values) @assignment)]
  (#not-eq? @name "self"))
((block (assignment_statement (variable_list . name: (identifier) @name)
  (expression_list . (function_call name: (identifier) @_name)) @values) @assignment)
  (#eq? @name "self") (#eq? @_name "setmetatable"))

; `Game = Game or {}` is one table in every file that says so.
((chunk (assignment_statement (variable_list . name: (identifier) @name)
  (expression_list . (binary_expression left: (identifier) @_same "or" right: (table_constructor) @value)))
  @assignment)
  (#eq? @name @_same) (#set! open))

((for_statement clause: (_ [(variable_list name: (_) @name @binding) name: (_) @name @binding]))
  (#set! local))
((for_generic_clause (variable_list . name: (_) . name: (_) @name @binding)
  (expression_list . (function_call name: (identifier) @_name arguments: (arguments . (_) @value))))
  (#any-of? @_name "pairs" "ipairs") (#set! op "element"))

[(chunk (assignment_statement (variable_list name: (_) @write)))
 (block (assignment_statement (variable_list name: (_) @write)))]
[(goto_statement) (label_statement) (attribute)] @use.none
(function_declaration name: (_) @use.none)

; Tables

((table_constructor) @definition.object (#set! literal) (#set! named_by_binding))
(table_constructor . (field !name) . (field !name)) @definition.none
((field name: (identifier) @name value: (_) @value) @binding (#not-match? @binding "^\\["))
(field name: (string) @name value: (_) @value) @binding

((assignment_statement
  (variable_list name: [(dot_index_expression table: (_) @owner field: (_) @name)
    (bracket_index_expression table: (_) @owner field: (string) @name)])
  (expression_list) @values) @field
  (#not-match? @owner "^(self|_G|coroutine|debug|io|math|os|package|string|table)$"))
; At the top level, `string.trim = …` extends the standard library. In a function it is a temporary
; patch, and is ignored.
([(chunk (assignment_statement (variable_list name: (dot_index_expression table: (_) @_table @owner field: (_) @name))
    (expression_list) @values) @field)
  (block (assignment_statement (variable_list name: (dot_index_expression table: (_) @_table @object field: (_) @name))
    (expression_list) @values) @field)]
  (#match? @_table "^(coroutine|debug|io|math|os|package|string|table)$"))
((assignment_statement
  (variable_list name: (dot_index_expression table: (identifier) @_owner field: (_) @name))
  (expression_list) @values) @field
  (#eq? @_owner "self"))
((assignment_statement
  (variable_list name: (dot_index_expression table: (identifier) @_owner field: (_) @name))
  (expression_list) @values) @assignment
  (#eq? @_owner "_G"))

; Metatables

((function_call name: (identifier) @_name arguments: (arguments
  . [(table_constructor) @of (identifier) @owner (dot_index_expression) @owner]
  . (table_constructor (field . name: (identifier) @_key
    value: [(identifier) (dot_index_expression) (function_call) (table_constructor)] @base))))
  (#eq? @_name "setmetatable") (#eq? @_key "__index"))
((function_call name: (identifier) @_name arguments: (arguments
  . [(table_constructor) @of (identifier) @owner (dot_index_expression) @owner]
  . [(identifier) (dot_index_expression)]) @base)
  (#eq? @_name "setmetatable"))
((function_call name: (identifier) @_name arguments: (arguments . (identifier) @owner
  . (table_constructor (field . name: (identifier) @name value: (_) @value) @field)))
  (#eq? @_name "setmetatable") (#eq? @name "__call"))
((block (function_call name: (identifier) @_name
  arguments: (arguments . (identifier) @name . [(identifier) (dot_index_expression)]) @value) @assignment)
  (#eq? @_name "setmetatable"))
((function_call name: (identifier) @_name arguments: (arguments
  . (table_constructor (field . name: (identifier) @name value: (_) @value) @field)
  . (identifier) @owner))
  (#eq? @_name "setmetatable") (#not-match? @field "^(\\[|\\w+\\s*=\\s*function)"))

; Class libraries: `B = A:extend()` and `B = class("B", A)`.
((assignment_statement (variable_list . name: (identifier) @of) (expression_list .
  (function_call name: (method_index_expression table: (_) @base method: (_) @_name))))
  (#match? @_name "(?i)^(extends?|subclass|derive|inherit|new)$"))
((assignment_statement (variable_list . name: (identifier) @of) (expression_list .
  (function_call name: (_) @_name arguments: (arguments [(identifier) (dot_index_expression)] @base .))))
  (#match? @_name "(?i)class$"))
