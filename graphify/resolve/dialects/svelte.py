"""Svelte's scripts are JavaScript's."""

from typing import Final

from graphify.resolve.dialects.javascript import JavaScript

DIALECT: Final = JavaScript()
