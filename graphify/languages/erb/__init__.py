"""Ruby's ERB templates."""

from msgspec.structs import replace

from graphify.languages import ruby
from graphify.languages.erb.prepare import PREPARE
from graphify.model.hashing import DOUBLE_QUOTED
from graphify.model.language import Syntax

(_RUBY,) = ruby.LANGUAGES

LANGUAGES = [
    replace(
        _RUBY,
        name="erb",
        extensions=(".erb",),
        interpreters=(),
        syntax=Syntax(_RUBY.syntax.grammar, (*_RUBY.syntax.queries, "erb/template.scm")),
        prepare=PREPARE,
        repairs=(),
        supports="the Ruby in its tags, with blocks and conditions that span them; in Rails, "
        "[helpers, partials and a controller's instance variables](frameworks.md)",
        limits="scripts in the markup; Haml, Slim and Jbuilder are not read",
        # What is hidden from the parser is markup, in which a `#` or a `'` is only text.
        hashing=replace(
            _RUBY.hashing,
            comment=rb"<%#(?s:.*?)(?:%>|\Z)|<!--(?s:.*?)(?:-->|\Z)",
            string=DOUBLE_QUOTED,
            has_prefixes=False,
        ),
    )
]
