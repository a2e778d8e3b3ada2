"""Elixir. A module's name is its whole address, so there is nothing to look up in manifests."""

from graphify.languages.elixir.hashing import HASHING
from graphify.languages.elixir.policy import POLICY
from graphify.model.language import Language, Syntax

LANGUAGES = [
    Language(
        name="elixir",
        family="elixir",
        extensions=(".ex", ".exs"),
        interpreters=("elixir",),
        syntax=Syntax("elixir", ("elixir/elixir.scm",)),
        supports="`alias`, `import`, `use` and what it injects, pipes, captures, clauses and"
        " arities as one function, delegates, behaviours, protocols; module attributes, and a"
        " struct's fields in literals, updates, patterns and `s.a`",
        limits="what macros other than `__using__` define, modules held in parameters, HEEx"
        " templates, a `__using__` that does not end in its `quote` block; a variable has a"
        " struct's type only from a pattern or a literal, not from a `@spec`; the protocols"
        " behind interpolation and `for`",
        comments=("#",),
        declarable=(),
        package_of=lambda name: name.partition(".")[0],
        policy=POLICY,
        hashing=HASHING,
    )
]
