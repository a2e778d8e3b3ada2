; What C, C++ and Objective-C share. languages/c/directives.py has already resolved each `#if`.

(preproc_include path: (_) @module (#set! include)) @import
((preproc_function_def name: (_) @name parameters: (_) @value) @definition.macro
  (#set! internal) (#set! file_scope))
(preproc_params (#set! variadic)) @parameter

; Functions

(function_definition type: (_)? @type declarator: [
  (function_declarator declarator: (_) @target)
  (pointer_declarator declarator: [
    (function_declarator declarator: (_) @target)
    (pointer_declarator declarator: (function_declarator declarator: (_) @target))])
  ] body: (_)? @body) @definition.function
; `int f(void) [[reproducible]] {…}`
(function_definition type: (_)? @type
  declarator: (attributed_declarator (function_declarator declarator: (_) @target))
  body: (_)? @body) @definition.function
; A function that returns a function pointer: `void (*handler(int signal))(int) {…}`.
(function_definition declarator: (function_declarator declarator: (parenthesized_declarator
  (pointer_declarator declarator: (function_declarator declarator: (_) @target))))) @definition
((declaration type: (_) @type declarator: [
  (function_declarator declarator: (identifier) @target)
  (pointer_declarator declarator: [
    (function_declarator declarator: (identifier) @target)
    (_ declarator: (function_declarator declarator: (identifier) @target))])
  ]) @definition.function (#set! prototype))
; In a body, `T x(a);` is a variable or an `extern` declaration, and `FOR_EACH(a) {…}` a macro's
; loop.
(compound_statement [(declaration) (function_definition)] @definition.none)
(case_statement (declaration) @definition.none)

; Here and below, `_` stands for a declaration because naming it makes a pattern slow to compile.
(translation_unit (_ (storage_class_specifier) @_storage) @definition
  (#eq? @_storage "static") (#set! internal))
(translation_unit (function_definition declarator: (function_declarator declarator: (identifier) @_name)) @entry
  (#eq? @_name "main"))

; Types

([(struct_specifier name: (type_identifier)? @name body: (_) @body)
  (union_specifier name: (type_identifier)? @name body: (_) @body)] @definition.struct)
; The fields of an anonymous member, `struct A { union { int b; }; }`, belong to the outer type.
(field_declaration type: [(struct_specifier !name) (union_specifier !name)] @definition.none !declarator)
(enum_specifier name: (type_identifier)? @name body: (_) @body) @definition.enum
(type_definition type: (_) @type . declarator: (type_identifier) @name) @definition.type
(type_definition type: (_) @type declarator: (_) . declarator: (type_identifier) @name @definition.type)
(type_definition type: (_) @type
  declarator: (pointer_declarator declarator: (type_identifier) @name) @definition.type)
(type_definition declarator: [
  (function_declarator declarator: (_) @target)
  (array_declarator declarator: (_) @target)
  (pointer_declarator declarator: (function_declarator declarator: (_) @target))]) @definition.type
; `typedef struct {…} T` and `typedef struct T T` define a struct, and no alias.
(type_definition type: [(struct_specifier !name) (union_specifier !name) (enum_specifier !name)] @definition
  . declarator: (type_identifier) @name) @extent
(type_definition type: [(struct_specifier !name) (union_specifier !name) (enum_specifier !name)]
  . declarator: (type_identifier)) @definition.none
(type_definition type: (_ name: (type_identifier) @_tag) . declarator: (type_identifier) @_name
  (#eq? @_tag @_name)) @definition.none

; Variables

(declaration type: (_) @type declarator: (_) @target) @binding
(declaration declarator: (init_declarator value: (_) @value) @target) @binding
(translation_unit (_ (storage_class_specifier) @_storage declarator: (_) @target) @binding
  (#eq? @_storage "static") (#set! internal))
(field_declaration type: (_) @type declarator: (_) @target) @binding
(enumerator name: (_) @name value: (_)? @value (#set! instance) (#set! static)) @binding
((declaration (storage_class_specifier) @_storage declarator: (_) @target) @binding @_whole
  (#eq? @_storage "extern") (#not-match? @_whole "=") (#set! prototype))
; In `const char *name`, only the characters are constant.
((declaration (type_qualifier) @_qualifier declarator: (_) @target) @binding
  (#eq? @_qualifier "const") (#not-match? @target "^\\(?\\*") (#set! constant))
((declaration (type_qualifier) @_qualifier declarator: (_) @target) @binding
  (#eq? @_qualifier "constexpr") (#set! constant))
((declaration declarator: [(pointer_declarator (type_qualifier) @_qualifier)
  (init_declarator declarator: (pointer_declarator (type_qualifier) @_qualifier))] @target) @binding
  (#eq? @_qualifier "const") (#set! constant))
; The parameters of a macro or a function pointer bind nothing.
[(parameter_declaration declarator: (_) @use.none) (preproc_params) @use.none]

[(identifier) (field_identifier) (type_identifier) (primitive_type)] @pattern.name
[(init_declarator) (parenthesized_declarator) (attributed_declarator)] @pattern.inner
(function_declarator declarator: (parenthesized_declarator (pointer_declarator)) @value) @pattern.inner
[(compound_statement) (for_statement)] @scope

; Expressions

[(identifier) (field_identifier)] @expr.name
((type_identifier) @expr.name (#set! as_type))
(null) @expr.null
((parenthesized_expression) @expr.inner)
((comma_expression) @expr.inner (#set! last))
[(assignment_expression) (update_expression) (pointer_expression)] @expr.inner
([(struct_specifier name: (_) @value !body) (union_specifier name: (_) @value !body)
  (enum_specifier name: (_) @value !body)] @expr.inner)
(type_descriptor type: (_) @value) @expr.inner
(cast_expression type: (_) @type value: (_) @value) @expr.cast
(conditional_expression consequence: (_) @item alternative: (_) @item) @expr.union
(call_expression function: (_) @callee arguments: (_) @arguments) @expr.call

(sizeof_expression type: (_) @use.type)
(return_statement (_) @value) @return

; Reads and writes. `*p = 1` and `all[i] = 1` only read `p` and `all`.

[(assignment_expression left: [(identifier) (field_expression)] @write)
 (update_expression argument: [(identifier) (field_expression)] @write)]
[(attribute_specifier) (attribute_declaration) (ms_declspec_modifier)] @use.none
(offsetof_expression type: (_) @object member: (_) @name @expr.member (#set! static))
((call_expression function: (identifier) @_macro
  arguments: (argument_list . (_) . (identifier) @object . (identifier) @name @expr.member .))
  (#match? @_macro "container_?of$|^CONTAINING_RECORD$|list_(first_|last_)?entry$") (#set! static))

; An initialiser's opening brace stands for the value. In `{ .door.size = 1 }`, each designator is a
; member of what precedes it. An array is taken for its elements.
(declaration type: (_) @type declarator: (init_declarator value: (initializer_list "{" @expr.cast)))
(compound_literal_expression type: (_) @type value: (initializer_list "{" @expr.cast))
(initializer_list "{" @object (initializer_pair . (field_designator (field_identifier) @name) @expr.member))
(initializer_list "{" @value (initializer_pair . (subscript_designator) @expr.inner))
(initializer_pair (_) @object . (field_designator (field_identifier) @name) @expr.member)
(initializer_pair (_) @value . (subscript_designator) @expr.inner)
(initializer_pair (field_designator) @write . value: (_))
(initializer_pair (_) @value . value: (initializer_list "{" @expr.inner))
(declaration type: (_) @type declarator: (init_declarator declarator: (array_declarator)
  value: (initializer_list (initializer_list "{" @expr.cast))))
(initializer_pair (_) @value . value: (initializer_list (initializer_list "{" @expr.inner)))
