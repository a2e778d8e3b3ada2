"""How Astro behaves, as far as shared code needs to know."""

from msgspec.structs import replace

from graphify.languages.typescript.policy import POLICY as TYPESCRIPT

POLICY = replace(TYPESCRIPT, modules=replace(TYPESCRIPT.modules, files_are_components=True))
