"""Elixir. A module's name is its whole address, so there is nothing to look up in manifests."""

from graphify.model.language import Language, Policy, Syntax

LANGUAGES = [
    Language(
        name="elixir",
        family="elixir",
        extensions=(".ex", ".exs"),
        interpreters=("elixir",),
        syntax=Syntax("elixir", ("elixir/elixir.scm",)),
        supports="`alias`, `import`, `use` and what it injects, pipes, captures, clauses and"
        " arities as one function, delegates, structs, behaviours, protocols",
        limits="what macros other than `__using__` define, modules held in variables, HEEx"
        " templates, a `__using__` that does not end in its `quote` block",
        comments=("#",),
        package_of=lambda name: name.partition(".")[0],
        policy=Policy(
            implicit_receiver=True,
            outer_members=False,
            separate_callees=True,
            merges_namespaces=True,
            absolute_names=True,
            root_name="Elixir",
            types_are_namespaces=True,
            overloads=True,
            merges_clauses=True,
            checks_arguments=True,
            tries_candidates=True,
            calls_construct=False,
        ),
    )
]
