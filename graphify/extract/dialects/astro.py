"""Astro: its code is TypeScript's."""

from graphify.extract.dialects.typescript import TypeScript

DIALECT = TypeScript
