"""Astro's conventions. Its components are read by the language of that name."""

from graphify.model.framework import Framework

FRAMEWORK = Framework(
    name="Astro",
    signs=(b"'astro'", b'"astro"', b"astro:middleware"),
    paths=r"\.astro$",
    understands="pages, endpoints, `getStaticPaths` and middleware as entry points",
    limits="actions; a `srcDir` other than `src`",
)
