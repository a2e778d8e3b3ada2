; Design units. Instantiating one, `fifo queue (…)`, counts as a call of it.

([(module_declaration [(module_ansi_header name: (_) @name) (module_nonansi_header name: (_) @name)])
  (program_declaration [(program_ansi_header name: (_) @name) (program_nonansi_header name: (_) @name)])
  (interface_declaration
    [(interface_ansi_header name: (_) @name) (interface_nonansi_header name: (_) @name)])
  (udp_declaration [(udp_nonansi_declaration (simple_identifier) @name) (udp_ansi_declaration (simple_identifier) @name)])
  (package_declaration name: (_) @name)] @definition.module (#set! signature_end ";"))
(module_instantiation instance_type: (_) @callee) @expr.new
(interface_instantiation instance_type: (_) @callee) @expr.new
(udp_instantiation instance_type: (_) @callee) @expr.new
(_ instance_type: (_) @type (hierarchical_instance (name_of_instance instance_name: (_) @name) @binding))

; Types

((class_declaration name: (_) @name) @definition.class (#set! signature_end ";"))
((interface_class_declaration name: (_) @name) @definition.interface (#set! signature_end ";"))
(class_declaration (class_type) @base)
(interface_class_type) @base
(type_declaration . [(class_type) (data_type) (simple_identifier)] @type type_name: (_) @name) @definition.type
(type_declaration . (data_type (struct_union)) type_name: (_) @name) @definition.struct
(type_declaration . (data_type (enum_name_declaration)) type_name: (_) @name) @definition.enum
(class_declaration (parameter_port_list (parameter_port_declaration (type_parameter_declaration
  (list_of_type_assignments (type_assignment name: (_) @name value: (_)? @value) @type_parameter)))))

; Tasks and functions

([(function_body_declaration (data_type_or_void)? @type name: (_) @name)
  (task_body_declaration name: (_) @name)] @definition.function (#set! signature_end ";"))
((class_constructor_declaration) @definition.constructor (#set! name "new") (#set! signature_end ";"))
((class_constructor_prototype) @definition.constructor (#set! name "new") (#set! prototype))
[(function_body_declaration (class_scope (_) @owner)) (task_body_declaration (class_scope (_) @owner))
 (class_constructor_declaration (class_scope (_) @owner))] @definition
[(function_prototype (data_type_or_void)? @type name: (_) @name) (task_prototype name: (_) @name)]
  @definition.function
(class_method "extern" [(function_prototype) (task_prototype)] @definition (#set! prototype))
(tf_port_item (data_type_or_implicit)? @type name: (_) @name) @parameter
(tf_port_declaration (data_type_or_implicit)? @type
  (list_of_tf_variable_identifiers (simple_identifier) @name @parameter))
((text_macro_definition (text_macro_name . (_) @name (list_of_formal_arguments))) @definition.macro
  (#set! lookup_key "`{}") (#set! file_scope))

; Variables

[(seq_block) (par_block) (loop_statement) (loop_generate_construct)] @scope
(_ [(data_type_or_implicit) (data_type_or_void)] @type
  (list_of_variable_decl_assignments (variable_decl_assignment) @target @binding))
(variable_decl_assignment name: (_) @value) @pattern.inner
((variable_decl_assignment name: (_) @value
  [(queue_dimension) (unsized_dimension) (associative_dimension) (unpacked_dimension)]) @pattern.inner
  (#set! sequence))
(simple_identifier) @pattern.name
(ansi_port_declaration [(interface_port_header interface_name: (_) @type)
  (variable_port_header (variable_port_type (data_type) @type))] port_name: (_) @name) @binding

(ansi_port_declaration port_name: (_) @name) @binding
((ansi_port_declaration (_ (port_direction "input")) port_name: (_) @name) @binding (#set! readonly))
((input_declaration (_ (simple_identifier) @name @binding)) (#set! readonly))
[(output_declaration [(list_of_port_identifiers (simple_identifier) @name @binding)
   (list_of_variable_port_identifiers (simple_identifier) @name @binding)])
 (inout_declaration (list_of_port_identifiers (simple_identifier) @name @binding))
 (net_decl_assignment . (_) @name) @binding
 (for_variable_declaration (simple_identifier) @name @binding)
 (loop_variables (simple_identifier) @name @binding)
 (genvar_initialization "genvar" . (_) @name @binding)]
((list_of_genvar_identifiers (_) @name @binding) (#set! no_symbol))
((param_assignment . (_) @name (constant_param_expression)? @value) @binding (#set! constant))
((enum_name_declaration . (_) @name) @binding (#set! instance))
((text_macro_definition (text_macro_name . (_) @name .) (macro_text)? @value) @binding
  (#set! prefix "`") (#set! constant))

; Setting some bits of a signal writes it.
[(net_lvalue . [(simple_identifier) (hierarchical_identifier)] @write)
 (variable_lvalue (hierarchical_identifier) @write)
 (blocking_assignment . (hierarchical_identifier) @write)]
; `.size(n)` names a port or a parameter of the module that is instantiated.
((_ instance_type: (_) @object (hierarchical_instance (list_of_port_connections
  (named_port_connection port_name: (_) @name connection: (_)? @value) @expr.member @connection))) (#set! static))
((_ instance_type: (_) @object (parameter_value_assignment (_
  (named_parameter_assignment . (_) @name @expr.member @write)))) (#set! static))
; Labels, and the keys of `'{size: 1}`.
[(seq_block ":" . (simple_identifier) @use.none) (generate_block ":" . (simple_identifier) @use.none)
 (statement . (simple_identifier) @use.none) (assignment_pattern (simple_identifier) @use.none)
 (list_of_formal_arguments) @use.none]

; Imports

((include_compiler_directive (quoted_string) @module) @import (#set! include))
(package_import_declaration (package_import_item . (simple_identifier) @path "*") @import
  (#set! wildcard))
(package_import_declaration
  (package_import_item (simple_identifier) (simple_identifier)) @path @import @expr.path)
(package_export_declaration (package_import_item . (simple_identifier) @path "*") @import
  (#set! wildcard) (#set! reexport))

; Expressions

[(simple_identifier) (escaped_identifier)] @expr.name
[(hierarchical_identifier) (class_type) (interface_class_type) (primary) (data_type)] @expr.chain
(data_type "virtual" . "interface"? . (simple_identifier) @value) @expr.inner
[(expression) (data_type_or_implicit) (data_type_or_void) (function_subroutine_call) (subroutine_call)
 (param_expression) (mintypmax_expression) (ordered_parameter_assignment) (parameter_value_assignment)
 (class_scope) (package_scope) (class_qualifier)] @expr.inner
((named_parameter_assignment) @expr.inner (#set! last))
(list_of_parameter_value_assignments) @expr.tuple
([(constant_bit_select) (bit_select) (select)] @expr.operation (#set! op "index"))
(implicit_class_handle) @expr.self
(implicit_class_handle "super") @expr.super

(tf_call . (_) @callee) @expr.call
(tf_call . (package_scope) @object (simple_identifier) @name) @expr.call
((method_call . (_) @object (method_call_body name: (_) @name)) @expr.member @use (#set! calls_if_function))
(method_call . (_) @object (method_call_body name: (_) @name arguments: "(")) @expr.call
((text_macro_usage . (_) @name (list_of_actual_arguments)) @expr.call (#set! prefix "`"))

((text_macro_usage . (_) @name .) @expr.name (#set! prefix "`"))

((class_constructor_declaration "super" @expr.new) (#set! of_super))
((blocking_assignment (hierarchical_identifier) @callee (class_new) @expr.new) (#set! of_variable))
(_ (data_type_or_implicit) @callee
  (list_of_variable_decl_assignments (variable_decl_assignment (class_new) @expr.new)))
(class_new (class_scope) @callee) @expr.new
; UVM's `oven::type_id::create(…)` constructs the named class, unless a test overrides it.
((method_call . (primary (function_subroutine_call (subroutine_call
  (method_call . (_) @callee (method_call_body name: (_) @_registry))))) (method_call_body name: (_) @_name))
  @expr.new (#eq? @_registry "type_id") (#eq? @_name "create"))
((blocking_assignment . (hierarchical_identifier) @value . (select (bit_select) .) @callee @expr.operation
  (class_new) @expr.new) (#set! of_variable) (#set! op "index"))

; Outside a class, the grammar parses the class handle `oven o;` as a net of a user-defined type.
(net_declaration . (simple_identifier) @type
  (list_of_net_decl_assignments (net_decl_assignment . (_) @name) @binding))
; A named generate block, `begin : stage`, is a step in a hierarchical name.
((generate_block name: (_) @name) @definition.object (#set! no_symbol))
