"""Angular's template files. The same code reads a component's inline `template`."""

import re

from msgspec.structs import replace

from graphify.languages.angular.prepare import PREPARE
from graphify.languages.typescript import TYPESCRIPT
from graphify.languages.typescript.markup_hashing import HASHING
from graphify.model.language import Syntax

# A whole page, or what only Jinja, Go, Vue or AngularJS writes.
_FOREIGN = (
    rb"(?i:<!doctype|<html\b)|\{%|<%|\{\{-? *(?:end *-?\}\}|\.[A-Z])"
    rb"""|\s(?:v|ng)-[a-z:-]++=["']"""
)
_OWN = (
    rb"""\s(?:\[\(?@?[A-Za-z][\w.%$-]*+\)?\]|\(@?[a-z][\w.:-]*+\)|\*[a-z]\w*+)=["']"""
    rb"|<(?:ng-(?:container|content|template)|router-outlet|app-[a-z-]++)[\s/>]"
    rb"|@(?:if|for|switch) *\([^\n@]*\)\s*\{|@defer *[({]|@let +[\w$]+ *="
    rb"|\{\{[^{}]*(?:\?[.?]|[=!]==|&&|\| *async\b)"
)
_IN_APP = r"^(?!.*\b(?:(?:assets|public|static|templates)/|index\.html))(?:.*/)?src/app/"


def _is_template(text: bytes) -> bool:
    return re.search(_OWN, text) is not None and not re.search(_FOREIGN, text)


LANGUAGES = [
    replace(
        TYPESCRIPT,
        name="angular",
        extensions=(".html",),
        interpreters=(),
        recognises={".html": _is_template},
        # The names that Angular's generator gives: `user.component.html`, and `user/user.html`.
        paths=rf"\.component\.html$|{_IN_APP}(?:[^/]+|(?:.*/)?([^/]+)/\1(?:\.page)?)\.html$",
        likely_paths=_IN_APP,
        syntax=Syntax("typescript", ("angular/markup.scm",)),
        variants={},
        extension_variants={},
        prepare=PREPARE,
        repairs=(),
        hashing=HASHING,
        supports="templates in files and in a component's `template`: interpolations, bindings,"
        " `@if`, `@for`, `@switch`, `@defer`, `@let`, structural directives, reference variables,"
        " pipes, and components and directives by selector with their inputs and outputs",
        limits="a file that has none of Angular's own syntax is read only if it is named"
        " `*.component.html` or is below `src/app/`; the variables of `<ng-template let-x>` have"
        " no type; a `template` that is not a literal; a selector that tests the value of another"
        " attribute than `type`, `role`, `method` or `target`",
    )
]
