"""Nuxt 2, 3 and 4."""

from graphify.model.framework import Framework

FRAMEWORK = Framework(
    name="Nuxt",
    signs=(b"defineNuxt", b"definePageMeta", b"defineEventHandler"),
    paths=r"(?:^|/)(?:nuxt\.config\.\w+|app\.vue|pages/.*\.vue)$",
    understands="auto-imported components, composables, utilities and stores, with `srcDir`,"
    " `components`, `imports` and local layers; `#components` and `#imports`; a page's layout and"
    " middleware; the `provide` that a plugin returns; pages, layouts, middleware, plugins and"
    " server handlers as entry points",
    limits="what a module adds, or a plugin's call of `provide` or `inject`; folders that the"
    " configuration computes; the `name` of a `<NuxtLayout>`",
)
