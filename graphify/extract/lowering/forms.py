"""The function that lowers each `@expr.FORM`. docs/queries.md says what the forms mean."""

from typing import Final

from graphify.extract.lowering import calls, paths, types, values
from graphify.extract.lowering.lowerer import Form

FORMS: Final[dict[str, Form]] = {
    "name": paths.lower_name,
    "path": paths.lower_path,
    "member": paths.lower_member,
    "chain": paths.lower_chain,
    "qualified": paths.lower_qualified,
    "self": paths.lower_self,
    "super": paths.lower_super,
    "arguments": paths.lower_arguments,
    "root": paths.lower_root,
    "module": paths.lower_module,
    "call": calls.lower_call,
    "new": calls.lower_call,
    "expected": calls.lower_expected,
    "inner": values.lower_inner,
    "literal": values.lower_literal,
    "collection": values.lower_collection,
    "tuple": values.lower_tuple,
    "union": values.lower_union,
    "cast": values.lower_cast,
    "index": values.lower_index,
    "operation": values.lower_operation,
    "null": values.lower_null,
    "unknown": values.lower_unknown,
    "": values.lower_unknown,  # a bare `@expr` that found no other match to amend
    "generic": types.lower_generic,
    "container": types.lower_container,
    "function_type": types.lower_function_type,
    "typeof": types.lower_typeof,
    "projection": types.lower_projection,
    "doc_comment": types.lower_doc_comment,
}
