((if condition: (binary) @_test) @entry (#match? @_test "^(__FILE__ == \\$(0|PROGRAM_NAME)|\\$(0|PROGRAM_NAME) == __FILE__)$"))
((program . (comment) @entry) (#match? @entry "^#!"))

; Classes and modules

((class name: (_) @name [(body_statement) "end"] @body) @definition.class
  (#set! open) (#set! qualified) (#set! no_capture))
((module name: (_) @name [(body_statement) "end"] @body) @definition.module
  (#set! open) (#set! qualified) (#set! no_capture) (#set! abstract))
[(class body: (_) @body) (module body: (_) @body)] @definition
([(class name: (scope_resolution !scope)) (module name: (scope_resolution !scope))] @definition (#set! file_scope))
(superclass [(constant) (scope_resolution)] @base)
(superclass (call) @base (#set! relation ""))

((_ . method: (identifier) @_name arguments: (_ [(constant) (scope_resolution)] @base))
  (#eq? @_name "include") (#set! relation "mixes_in") (#set! lookup_inside) (#set! right_to_left))
((_ . method: (identifier) @_name
  arguments: (_ [(constant) (scope_resolution) (self)] @base))
  (#eq? @_name "extend") (#set! relation "mixes_in") (#set! lookup_inside) (#set! right_to_left)
  (#set! static))
((_ name: (_) !parameters body: (_ (_ . method: (identifier) @_name
  arguments: (_ [(constant) (scope_resolution)] @base))))
  (#eq? @_name "prepend") (#set! relation "mixes_in") (#set! lookup_inside) (#set! right_to_left)
  (#set! prepend))
((singleton_class body: (_ (_ . method: (identifier) @_name
  arguments: (_ [(constant) (scope_resolution)] @base))))
  (#any-of? @_name "include" "prepend") (#set! static))
((_ receiver: [(constant) (scope_resolution)] @owner method: (identifier) @_name
  arguments: (_ [(constant) (scope_resolution)] @base))
  (#eq? @_name "include") (#set! relation "mixes_in"))
((_ receiver: [(constant) (scope_resolution)] @owner method: (identifier) @_name
  arguments: (_ [(constant) (scope_resolution)] @base))
  (#eq? @_name "prepend") (#set! relation "mixes_in") (#set! prepend))
((_ receiver: [(constant) (scope_resolution)] @owner method: (identifier) @_name
  arguments: (_ [(constant) (scope_resolution)] @base))
  (#eq? @_name "extend") (#set! relation "mixes_in") (#set! static))
((body_statement [(identifier) @base @expr.self (_ . method: (identifier) @base @expr.self)])
  (#eq? @base "module_function") (#set! relation "") (#set! static))

; A module gives class methods to whatever includes it: by `def self.included(base)`, or by a Rails
; concern's `ClassMethods`.
((singleton_method name: (identifier) @_hook body: (_ (_ receiver: (identifier) method: (identifier) @_name
  arguments: (_ [(constant) (scope_resolution)] @base))))
  (#any-of? @_hook "included" "prepended") (#eq? @_name "extend")
  (#set! relation "") (#set! lookup_inside) (#set! static))
((singleton_method name: (identifier) @_hook body: (_ (_ receiver: (identifier) method: (identifier) @_name
  arguments: (_ [(constant) (scope_resolution)] @base))))
  (#any-of? @_hook "included" "prepended") (#any-of? @_name "include" "send")
  (#set! relation "") (#set! lookup_inside))
((module body: (_ (module name: (constant) @type) @base)) @of
  (#eq? @type "ClassMethods") (#set! relation "") (#set! lookup_inside) (#set! static))

; At the top level, `include Helpers` adds to every object.
((program (_ . method: (identifier) @_name
  arguments: (_ . [(constant) (scope_resolution)] @path @import)))
  (#eq? @_name "include") (#set! wildcard) (#set! everywhere) (#set! no_edge))
((program (_ . method: (identifier) @_name
  arguments: (_ . [(constant) (scope_resolution)] @type) @path @expr.cast) @import)
  (#eq? @_name "include") (#set! wildcard) (#set! everywhere) (#set! no_edge))
((_ receiver: (identifier) @_receiver method: (identifier) @_name
  arguments: (_ . [(constant) (scope_resolution)] @type) @path @expr.cast) @import
  (#eq? @_receiver "config") (#eq? @_name "include")
  (#set! wildcard) (#set! everywhere) (#set! no_edge) (#set! hoist))

; Blocks, including those that are a class body: `Class.new do … end`

(_ block: [(block) (do_block)] @definition.lambda)
(lambda body: (_ body: (_) @value)) @definition.lambda
(_ block: (_ body: (_) @value @body) @definition)

((assignment left: (constant) @name right: (_ receiver: (constant) @_class method: (identifier) @_name))
  @definition.class
  (#any-of? @_class "Class" "Struct" "Data") (#any-of? @_name "new" "define") (#set! open))
((_ receiver: (constant) @_class method: (identifier) @_name block: (_) @definition.class)
  (#any-of? @_class "Class" "Module" "Struct" "Data") (#any-of? @_name "new" "define"))
((assignment left: (constant) right: (_ receiver: (constant) @_class method: (identifier) @_name
  block: (_) @definition.none @body)) @definition
  (#any-of? @_class "Class" "Struct" "Data") (#any-of? @_name "new" "define"))
((assignment left: (constant) right: (_ receiver: (constant) @_class method: (identifier) @_name
  arguments: (_ . [(constant) (scope_resolution)] @base)))
  (#eq? @_class "Class") (#eq? @_name "new"))
((_ receiver: (constant) @_class method: (identifier) @_name
  arguments: (_ . [(constant) (scope_resolution)] @type) @base block: (_) @of)
  (#eq? @_class "Class") (#eq? @_name "new") (#set! relation ""))
([(assignment left: (constant) right: (_ receiver: (constant) @_class method: (identifier) @_name
    arguments: (_ (simple_symbol) @name @definition.function @value)))
  (superclass (_ receiver: (constant) @_class method: (identifier) @_name
    arguments: (_ (simple_symbol) @name @definition.function @value)))]
  (#any-of? @_class "Struct" "Data") (#any-of? @_name "new" "define")
  (#set! trim ":") (#set! no_symbol) (#set! accessor "both"))
((_ receiver: (constant) @_class method: (identifier) @_name arguments: (_ (simple_symbol) @definition))
  (#eq? @_class "Data") (#eq? @_name "define") (#set! accessor "reader"))

; The blocks of `it`, `before_save` and the like are written in a class, but run on an instance.
((_ . method: (identifier) @_name block: (_) @definition)
  (#match? @_name "^(define_method|test|it|setup|teardown|validate|rescue_from|(before|after|around)(_\\w+)?)$")
  (#set! instance))
((_ . method: (identifier) @_name
  arguments: (_ (simple_symbol) @name @expr.member @use))
  (#match? @_name "^(validate|(before|after|around)_\\w+)$")
  (#set! trim ":") (#set! of_self) (#set! as_callee))
((_ . method: (identifier) @_name arguments: (_ [(simple_symbol) (lambda)] @definition.lambda))
  (#match? @_name "^(validate|(before|after|around)_\\w+)$") (#set! instance))
((_ . method: (identifier) @_name arguments: (_ (pair key: (_) @_key value: [
  (simple_symbol) @name @expr.member @use (array (simple_symbol) @name @expr.member @use)])))
  (#match? @_name "^(validates?|(skip_)?(before|after|around)_\\w+)$")
  (#any-of? @_key "if" "unless" "only" "except") (#set! trim ":") (#set! of_self) (#set! as_callee))
((_ . method: (identifier) @_name
  arguments: (_ (pair key: (_) @_key value: [(simple_symbol) (array) (lambda)] @definition.lambda)))
  (#match? @_name "^(validates?|(skip_)?(before|after|around)_\\w+)$")
  (#any-of? @_key "if" "unless" "only" "except") (#set! instance))

; An RSpec group, `describe Oven do`, is a subclass of the group around it.
((_ method: (identifier) @_name block: (_) @definition.class)
  (#match? @_name "^([xf]?(describe|context)|feature|shared_(examples|examples_for|context))$")
  (#set! instance))
((_ . method: (identifier) @base @expr.self block: (_) @of)
  (#match? @base "^([xf]?(describe|context)|feature|shared_(examples|examples_for|context))$")
  (#set! relation ""))
((_ . method: (identifier) @_name arguments: (_ . (simple_symbol) @name)
  block: (_) @definition.function)
  (#any-of? @_name "let" "let!" "subject") (#set! trim ":") (#set! no_symbol))
((_ . method: (identifier) @name !arguments block: (_) @definition.function)
  (#eq? @name "subject") (#set! no_symbol))
((_ method: (identifier) @_name arguments: (_ . [(constant) (scope_resolution)] @value)
  block: (_ body: (_) @within) @binding)
  (#eq? @_name "describe") (#set! name "described_class") (#set! local))
((_ method: (identifier) @_name arguments: (_ . [(constant) (scope_resolution)] @type)
  block: (_ body: (_) @within @binding))
  (#eq? @_name "describe") (#match? @type "Helper$") (#set! name "helper") (#set! local))

; In tests, `create(:oven)` gives what `factory :oven` makes. That is a global, by a key of its own.
((_ . method: (identifier) @_name arguments: (_ . (simple_symbol) @name @assignment))
  (#eq? @_name "factory") (#set! trim ":") (#set! prefix "<factory>"))
((_ . method: (identifier) @_outer arguments: (_ . (simple_symbol) @value) block: (_ body: (_
  (_ . method: (identifier) @_name arguments: (_ . (simple_symbol) @name @assignment)))))
  (#eq? @_outer "factory") (#eq? @_name "factory"))
((_ . method: (identifier) @_name arguments: (_ . (simple_symbol) @name @assignment
  (pair key: (_) @_key value: (_) @value))) (#eq? @_name "factory") (#eq? @_key "parent"))
((_ . method: (identifier) @_name arguments: (_ . (simple_symbol) @name @assignment
  (pair key: (_) @_key value: (_) @type))) (#eq? @_name "factory") (#eq? @_key "class"))
((_ method: (identifier) @_name arguments: (_ . (simple_symbol) @name @expr.member))
  (#match? @_name "^(create|build|build_stubbed)(_list|_pair)?$")
  (#set! trim ":") (#set! prefix "<factory>") (#set! no_read))

; Methods

([(method name: (_) @name) (singleton_method name: (_) @name)] @definition.function (#set! no_capture))
[(method body: (_) @body @value) (singleton_method body: (_) @body @value)
 (method !body "end" @body) (singleton_method !body "end" @body)] @definition
(body_statement (method name: (identifier) @_name) @definition.constructor (#eq? @_name "initialize"))
((singleton_method) @definition (#set! static))
(singleton_method object: [(constant) (identifier)] @owner) @definition
((_ . method: (identifier) @_name arguments: (_ . (simple_symbol) @name)
  block: (_) @definition.function)
  (#eq? @_name "define_method") (#set! trim ":"))
((_ . method: (identifier) @_name
  arguments: (_ (simple_symbol) @name @definition.function @value))
  (#any-of? @_name "attr" "attr_reader" "attr_writer" "attr_accessor")
  (#set! trim ":") (#set! no_symbol) (#set! accessor "both"))
((_ . method: (identifier) @_name arguments: (_ (simple_symbol) @definition))
  (#any-of? @_name "attr" "attr_reader") (#set! accessor "reader"))
((_ . method: (identifier) @_name arguments: (_ (simple_symbol) @definition))
  (#eq? @_name "attr_writer") (#set! accessor "writer") (#set! lookup_key "{}="))
((_ . method: (identifier) @_name arguments: (_ (simple_symbol) @name @expr.member))
  (#any-of? @_name "attr" "attr_reader" "attr_accessor")
  (#set! trim ":") (#set! prefix "@") (#set! of_self) (#set! no_read))
(singleton_class body: (_ [
  (method) @definition
  (call arguments: (_ [(method) (simple_symbol)] @definition))
  (_ (_ (method) @definition))]) (#set! static))
(singleton_class value: [(constant) (scope_resolution)] @owner body: (_ (method) @definition))
; `class << Rails.application` adds to one object, and not to the scope around it.
((singleton_class value: [(call) (identifier) (instance_variable) (global_variable)]
  body: (_ (method) @definition)) (#set! unbound))
((_ method: (identifier) @_name block: (_ body: (_ (method) @definition)))
  (#eq? @_name "class_methods") (#set! static))
((_ method: (identifier) @_name block: (_ !parameters) @definition.none)
  (#any-of? @_name "class_methods" "included" "with_options"))

((body_statement (identifier) @_name (method) @definition)
  (#any-of? @_name "private" "protected") (#set! private))
((_ method: (identifier) @_name arguments: (_ [(method) (singleton_method)] @definition))
  (#any-of? @_name "private" "protected" "private_class_method") (#set! private))

((alias name: (_) @name alias: (_) @path) @import (#set! no_edge) (#set! distinct) (#set! trim ":"))
((_ . method: (identifier) @_name
  arguments: (_ . (simple_symbol) @name . (simple_symbol) @path .)) @import
  (#eq? @_name "alias_method") (#set! no_edge) (#set! distinct) (#set! trim ":"))
([(alias alias: (simple_symbol) @name @expr.name)
  (_ method: (identifier) @_name arguments: (_ (simple_symbol) @name @expr.name .)
    (#eq? @_name "alias_method"))] (#set! trim ":"))
((singleton_class body: (_ [(alias name: (_) @name) (_ arguments: (_ . (simple_symbol) @name))] @import))
  (#match? @import "^alias(_method)?\\b") (#set! static))
((singleton_class body: (_ [(alias alias: (_) @name @expr.member)
  (_ arguments: (_ . (simple_symbol) . (simple_symbol) @name @expr.member .)) @_call]))
  (#match? @_call "^alias_method") (#set! trim ":") (#set! of_self))

[(method_parameters (identifier) @name @parameter) (block_parameters (identifier) @name @parameter)
 (lambda_parameters (identifier) @name @parameter)]
[(block_parameters (destructured_parameter) @target @parameter)
 (optional_parameter name: (_) @name value: (_) @value) @parameter
 (keyword_parameter name: (_) @name value: (_)? @value) @parameter]
((block_parameter name: (_) @name) @parameter (#set! optional))
([(splat_parameter name: (_)? @name) (forward_parameter)] @parameter (#set! variadic))
((hash_splat_parameter name: (_)? @name) @parameter (#set! keywords) (#set! container "Hash"))
([(block !parameters) (do_block !parameters)] @definition (#set! implicit_parameters "_1"))
((block !parameters) @definition (#match? @definition "\\bit&?\\.") (#set! implicit_parameters "it"))

(yield (argument_list) @arguments) @yield.block
(return (argument_list . (_) @value .)) @return

; Variables

([(assignment left: [(identifier) (left_assignment_list)] @target right: (_) @value)
  (operator_assignment left: (identifier) @target operator: "||=" right: (_) @value) @branch
  (rescue exceptions: (_)? @type variable: (_ (identifier) @name))
  (as_pattern value: [(constant) (scope_resolution)]? @type name: (_) @name)
  (keyword_pattern key: (_) @name !value)] @assignment (#set! local) (#set! no_symbol))
([(array_pattern (identifier) @name @assignment) (find_pattern (identifier) @name @assignment)
  (keyword_pattern value: (identifier) @name @assignment)
  (in_clause pattern: (identifier) @name @assignment)] (#set! local) (#set! no_symbol))
((for pattern: (_) @target @assignment value: (in (_) @value))
  (#set! op "element") (#set! local) (#set! no_symbol))
([(assignment left: (constant) @name right: (_) @value)
  (operator_assignment left: (constant) @name operator: "||=" right: (_) @value)
  (left_assignment_list (constant) @name)] @binding
  (#set! static) (#set! constant) (#set! nonvirtual))
((assignment left: (constant) @name right: (_ receiver: (constant) @_class method: (identifier) @_name))
  @binding (#any-of? @_class "Class" "Struct" "Data") (#any-of? @_name "new" "define") (#set! no_symbol))
((assignment left: (scope_resolution scope: (_) @owner name: (_) @name) right: (_) @value) @field
  (#set! static) (#set! constant))
([(assignment left: (global_variable) @name right: (_) @value)
  (operator_assignment left: (global_variable) @name operator: "||=" right: (_) @value)] @assignment
  (#match? @name "^\\$\\w\\w") (#not-match? @name "^\\$(std(in|out|err)|DEBUG|VERBOSE|PROGRAM_NAME)$"))
[(assignment left: (instance_variable) @name right: (_) @value)
 (operator_assignment left: (instance_variable) @name operator: "||=" right: (_) @value)
 (left_assignment_list (instance_variable) @name)] @field
([(assignment left: (class_variable) @name right: (_) @value)
  (operator_assignment left: (class_variable) @name operator: "||=" right: (_) @value)] @field
  (#set! static))
((assignment left: (_ receiver: (self) method: (identifier) @name) right: (_) @value) @field
  (#set! prefix "@") (#set! no_symbol))
; `@items << item` adds to what the variable may hold.
((_ left: (instance_variable) @name operator: "<<") @field @value (#set! no_symbol))
(_ left: (instance_variable) @object operator: "<<" @name right: (_) @operand) @implicit
(_ left: (instance_variable) operator: "<<" right: (_) @item) @expr.collection

[(assignment left: [(instance_variable) (class_variable) (global_variable)] @write @use)
 (operator_assignment left: [(instance_variable) (class_variable) (global_variable)] @write @use)
 (left_assignment_list [(instance_variable) (class_variable) (global_variable)] @write @use)]

(identifier) @pattern.name
[(left_assignment_list) (destructured_left_assignment) (destructured_parameter)] @pattern.tuple
((rest_assignment) @pattern.inner (#set! sequence))

; Flow

[(then) (else) (elsif) (rescue) (do) (if_modifier) (unless_modifier)] @branch

((_ receiver: (_) @subject method: (identifier) @_name
  arguments: (_ . [(constant) (scope_resolution)] @type .)) @condition.test
  (#any-of? @_name "is_a?" "kind_of?" "instance_of?"))
(_ left: [(constant) (scope_resolution)] @type operator: "===" right: (_) @subject) @condition.test
(unary operator: ["!" "not"] operand: (_) @value) @condition.not
(parenthesized_statements) @condition.inner
(_ left: (_) operator: ["&&" "and"]) @condition.and
(_ left: (_) operator: ["||" "or"]) @condition.or

[(if condition: (_) @test consequence: (_) @then alternative: (_)? @otherwise)
 (elsif condition: (_) @test consequence: (_) @then alternative: (_)? @otherwise)
 (unless condition: (_) @test consequence: (_) @otherwise alternative: (_)? @then)
 (if_modifier body: (_) @then condition: (_) @test)
 (conditional condition: (_) @test consequence: (_) @then alternative: (_) @otherwise)
 (_ left: (_) @test operator: ["&&" "and"] right: (_) @then)
 (_ left: (_) @test operator: ["||" "or"] right: (_) @otherwise)] @guard
((unless_modifier body: (_) @_exit condition: (_) @test) @guard
  (#match? @_exit "^(return|next|break|raise|fail)\\b") (#set! after "true"))
((if_modifier body: (_) @_exit condition: (_) @test) @guard
  (#match? @_exit "^(return|next|break|raise|fail)\\b") (#set! after "false"))
(case value: (_) @subject
  (when . (pattern [(constant) (scope_resolution)] @type) @test @condition.test . (then) @then) @guard)
