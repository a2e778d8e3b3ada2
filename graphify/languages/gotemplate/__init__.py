"""The templates of Go's `text/template` and `html/template`. They have no grammar on PyPI."""

import re

from msgspec.structs import replace

from graphify.languages import go
from graphify.languages.gotemplate.prepare import PREPARE
from graphify.model.hashing import DOUBLE_QUOTED, Rules
from graphify.model.language import Syntax

_GO = go.LANGUAGES[0]
# What Jinja, Handlebars and Angular never write: `{{ .Title }}`, `{{ end }}`, `{{ define "x" }}`.
_ACTION = re.compile(
    rb"""\{\{-?\s*(?:(?:\w+\s+){0,2}\$?\.(?:[A-Za-z]|\s*-?\}\})|end\s*-?\}\}"""
    rb"""|(?:define|template|block)\s+"|/\*)"""
)


def _has_actions(text: bytes) -> bool:
    return b"{{" in text and _ACTION.search(text) is not None


LANGUAGES = [
    replace(
        _GO,
        name="gotemplate",
        extensions=(".gohtml", ".gotmpl", ".tmpl", ".tpl", ".html"),
        recognises=dict.fromkeys((".tmpl", ".tpl", ".html"), _has_actions),
        syntax=Syntax("go", (*_GO.syntax.queries, "gotemplate/actions.scm")),
        prepare=PREPARE,
        repairs=(),
        comments=(),
        supports="fields and methods, `range`, `with` and variables, `define`, `block` and"
        " `template`, functions and pipes",
        limits="other delimiters than `{{ }}`",
        hashing=Rules(comment=rb"\{\{-?\s*/\*(?s:.*?)(?:\*/\s*-?\}\}|\Z)", string=DOUBLE_QUOTED),
    )
]
