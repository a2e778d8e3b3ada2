"""Which symbols a note's fingerprint takes apart from what holds them, and which inline.

A type's or file's digest is made of its own tokens and of the digests of the symbols that are
hashed apart. An inline symbol, such as a field, is among those tokens, as if it were no symbol.

Invariant: the table is part of the stored format, and never grows. So a language can gain new sorts
of symbol, and every stored digest stays what it was.
"""

from tree_sitter import Node

from graphify.extract.drafts import Draft
from graphify.model.graph import DATA_KINDS

_C = """declaration enum_specifier function_definition pointer_declarator preproc_function_def
    struct_specifier type_definition type_identifier union_specifier"""
_JAVASCRIPT = """abstract_class_declaration abstract_method_signature arrow_function class
    class_declaration enum_declaration function_declaration function_expression function_signature
    generator_function generator_function_declaration interface_declaration method_definition
    method_signature object type_alias_declaration"""
_VERILOG = """class_constructor_declaration class_constructor_prototype class_declaration
    function_body_declaration function_prototype interface_class_declaration interface_declaration
    module_declaration package_declaration program_declaration task_body_declaration task_prototype
    text_macro_definition/text_macro_name/list_of_formal_arguments type_declaration
    udp_declaration"""

# By language, the node types of the definitions that are hashed apart. `a/b` is an `a` with a child
# `b`. In a language that is not listed, all but data is hashed apart.
_APART = {
    "astro": _JAVASCRIPT,
    "c": _C,
    "cpp": f"{_C} alias_declaration class_specifier field_declaration",
    "csharp": """class_declaration constructor_declaration delegate_declaration
        destructor_declaration enum_declaration interface_declaration local_function_statement
        method_declaration record_declaration struct_declaration""",
    "dart": """class_definition constant_constructor_signature constructor_signature
        enum_declaration extension_declaration extension_type_declaration
        factory_constructor_signature function_signature getter_signature mixin_declaration
        operator_signature redirecting_factory_constructor_signature setter_signature type_alias""",
    "elixir": "call",
    "go": "func_literal function_declaration method_declaration method_elem type_alias type_spec",
    "java": """annotation_type_declaration annotation_type_element_declaration class_declaration
        compact_constructor_declaration constructor_declaration enum_declaration
        interface_declaration method_declaration record_declaration""",
    "javascript": _JAVASCRIPT,
    "julia": """abstract_definition arrow_function_expression assignment function_definition
        macro_definition macrocall_expression module_definition primitive_definition
        struct_definition""",
    "kotlin": """class_declaration companion_object function_declaration object_declaration
        secondary_constructor type_alias""",
    "lua": "function_declaration function_definition identifier table_constructor",
    "objc": f"{_C} class_interface method_declaration method_definition protocol_declaration",
    "php": """class_declaration enum_declaration function_definition interface_declaration
        method_declaration trait_declaration""",
    "powershell": "class_method_definition class_statement enum_statement function_statement",
    "python": "class_definition function_definition lambda type_alias_statement",
    "ruby": "assignment block class do_block method module singleton_method",
    "rust": """enum_item function_item function_signature_item macro_definition struct_item
        trait_item type_item union_item""",
    "scala": """class_definition enum_definition full_enum_case function_declaration
        function_definition given_definition object object_definition trait_definition
        type_definition""",
    "svelte": _JAVASCRIPT,
    "swift": """class_declaration deinit_declaration function_declaration init_declaration
        macro_declaration property_declaration/computed_property protocol_declaration
        protocol_function_declaration subscript_declaration typealias_declaration""",
    "systemverilog": _VERILOG,
    "typescript": _JAVASCRIPT,
    "verilog": _VERILOG,
    "vue": _JAVASCRIPT,
    "zig": """enum_declaration function_declaration opaque_declaration struct_declaration
        union_declaration""",
}
_PATHS = {
    language: {path.split("/")[0]: path.split("/")[1:] for path in paths.split()}
    for language, paths in _APART.items()
}


def is_apart(draft: Draft, language: str) -> bool:
    if draft.kind in DATA_KINDS or language not in _PATHS:
        return draft.kind not in DATA_KINDS
    path = _PATHS[language].get(draft.match.node.type)
    return path is not None and _has_descendant(draft.match.node, path)


def _has_descendant(node: Node, path: list[str]) -> bool:
    if not path:
        return True
    return any(each.type == path[0] and _has_descendant(each, path[1:]) for each in node.children)
