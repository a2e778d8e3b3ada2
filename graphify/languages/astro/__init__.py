"""Astro's pages and components."""

from graphify.languages.astro.policy import POLICY
from graphify.languages.astro.prepare import PREPARE
from graphify.languages.typescript.components import component_language

LANGUAGES = [
    component_language(
        "astro",
        PREPARE,
        policy=POLICY,
        supports="frontmatter, expressions in markup, component tags, whose attributes write"
        " `Props`; `Astro.props`, `Astro.self`, `<script>` and its `src`",
        limits="Markdown and MDX pages, content collections, `Astro.glob`; the frontmatter's"
        " variables are no symbols unless they are exported; the props of Vue's and Svelte's"
        " components",
    )
]
