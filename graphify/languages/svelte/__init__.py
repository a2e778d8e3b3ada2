"""Svelte components."""

from graphify.languages.svelte.policy import POLICY
from graphify.languages.svelte.prepare import PREPARE
from graphify.languages.typescript.components import component_language

LANGUAGES = [
    component_language(
        "svelte",
        PREPARE,
        policy=POLICY,
        supports="instance and module scripts, component tags, blocks, snippets, actions, stores,"
        " `bind:`, `$lib` and other aliases",
        limits="a computed `<svelte:component>`, values of derived stores; a tag's attributes as"
        " writes of its props",
    )
]
