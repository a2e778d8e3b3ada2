"""Laravel's Blade templates, which are translated to PHP."""

from msgspec.structs import replace

from graphify.languages.blade.hashing import HASHING
from graphify.languages.blade.prepare import PREPARE
from graphify.languages.php import LANGUAGES as PHP_LANGUAGES
from graphify.model.language import Syntax

[_PHP] = PHP_LANGUAGES

LANGUAGES = [
    replace(
        _PHP,
        name="blade",
        extensions=(".php",),
        paths=r"\.blade\.php$",
        interpreters=(),
        syntax=Syntax(_PHP.syntax.grammar, (*_PHP.syntax.queries, "blade/markup.scm")),
        prepare=PREPARE,
        hashing=HASHING,
        noted_as="php",
        supports="files named `*.blade.php`: echoes, directives, `@php`, loops, `@inject`, `@use`, "
        "includes and `<x-…>` components; a variable has the types of the data that is passed",
        limits="a view whose name is computed; the code that a custom directive expands to",
    )
]
