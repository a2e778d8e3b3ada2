"""Jinja's and Django's templates. No grammar on PyPI reads them, so their dialect has a scanner."""

import re

from msgspec.structs import replace

from graphify.languages import python
from graphify.languages.jinja.names import locate
from graphify.model.hashing import Rules
from graphify.model.language import Language, Syntax
from graphify.model.policy import Flow, Modules
from graphify.syntax.repairs import Rewrite, only_lines

_PYTHON = python.LANGUAGES[0]
_TAG = re.compile(
    rb"\{%[-+]?\s*(?:autoescape|block|call|comment|csrf_token|extends|filter|for|from|if|import"
    rb"|include|load|macro|now|raw|set|static|trans|translate|url|with)\b"
)
# Jekyll's front matter, and the tags of Liquid and Twig.
_FOREIGN = re.compile(rb"\A---\s|\{%-?\s*(?:assign|elseif|elsif|embed|unless)\b")
_OTHER_ENGINES = re.compile(rb"\{\{[#/>]|<%|\s(?:th:|v-|ng-)[a-z]+=")  # Handlebars, EJS and so on


def _has_tags(text: bytes) -> bool:
    return b"{%" in text and _TAG.search(text) is not None and _FOREIGN.search(text) is None


def _may_be_template(text: bytes) -> bool:
    return _FOREIGN.search(text) is None and _OTHER_ENGINES.search(text) is None


LANGUAGES = [
    Language(
        name="jinja",
        family="python",
        extensions=(".j2", ".jinja", ".jinja2", ".html", ".txt"),
        recognises=dict.fromkeys((".html", ".txt"), _has_tags),
        # Vue and Handlebars write `{{ name }}` too, and a template may have no tag at all.
        likely_paths=r"(?<!resources/)(?<![^/])(?:templates|jinja2)/",
        is_likely=_may_be_template,
        syntax=Syntax("html", ("jinja/lexer.scm",)),
        prepare=(Rewrite("all the text, which is the scanner's", b"{{ size < 1 }}", only_lines),),
        supports="Jinja's and Django's tags: `extends`, `include`, `import`, macros, loops, `with`"
        " and `set`; the members of a variable whose value a view passes",
        limits="other delimiters; a `.txt` file, or an `.html` file with no tag, counts only in a"
        " `templates` folder",
        prelude=_PYTHON.prelude,
        comments=(),
        declarable=(),
        locate=locate,
        policy=replace(
            _PYTHON.policy,
            modules=Modules(files_are_components=True, files_are_templates=True),
            flow=Flow(carries="nothing"),
        ),
        hashing=Rules(comment=rb"\{#(?s:.*?)(?:#\}|\Z)", string=rb"(?!)", has_prefixes=False),
    )
]
