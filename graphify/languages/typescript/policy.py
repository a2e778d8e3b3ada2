"""How TypeScript behaves, as far as shared code needs to know."""

from msgspec.structs import replace

from graphify.languages.javascript import policy as javascript

POLICY = replace(javascript.POLICY, elides_type_imports=True, any_arity=False)
