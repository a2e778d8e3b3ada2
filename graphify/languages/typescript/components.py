"""What the languages of single-file components have in common: their scripts are TypeScript."""

from msgspec.structs import replace

from graphify.languages.javascript import JAVASCRIPT, WITH_JSX, WITHOUT_JSX
from graphify.languages.typescript.markup_hashing import HASHING
from graphify.languages.typescript.repairs import REPAIRS
from graphify.model.language import Language, Syntax
from graphify.model.policy import Policy
from graphify.syntax.repairs import Repair, Steps


def _in_script(repair: Repair) -> Repair:
    lang = (repair.extension or ".ts")[1:].encode()
    example = b'<script lang="%s">%s</script>' % (lang, repair.example)
    return replace(repair, example=example, extension="")


def component_language(
    name: str,
    prepare: Steps,
    *,
    supports: str,
    limits: str,
    policy: Policy,
    version_1_prepare: Steps = (),
) -> Language:
    def with_markup(syntax: Syntax) -> Syntax:
        return Syntax(syntax.grammar, (*syntax.queries, f"{name}/markup.scm"))

    return replace(
        JAVASCRIPT,
        name=name,
        extensions=(f".{name}",),
        interpreters=(),
        syntax=with_markup(WITHOUT_JSX),
        variants={"jsx": with_markup(WITH_JSX)},
        prepare=prepare,
        version_1_prepare=version_1_prepare,
        repairs=tuple(map(_in_script, REPAIRS)),
        supports=supports,
        limits=limits,
        policy=policy,
        hashing=HASHING,
    )
