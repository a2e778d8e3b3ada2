"""Every edit to a source is made by a named step, and every step has an example that needs it."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from graphify.extract.file import extract
from graphify.extract.parsing import parse_source
from graphify.languages.registry import languages
from graphify.syntax.repairs import Pass

FIXTURES = Path(__file__).parents[2] / "fixtures" / "languages"


def named(steps):
    for step in steps:
        yield from named(step.steps) if isinstance(step, Pass) else [step]


def without(steps, unwanted):
    return tuple(
        replace(step, steps=without(step.steps, unwanted)) if isinstance(step, Pass) else step
        for step in steps
        if step not in unwanted
    )


def cases(language):
    """Each step, with the language in which it must prove itself.

    One of `prepare` gets no help from `repairs`, since notes of version 1 are hashed without them.
    """
    yield from ((language, step) for step in language.repairs)
    yield from ((replace(language, repairs=()), step) for step in named(language.prepare))


def is_for(language, step):
    """A step that a family shares may have an example in only one of its languages."""
    others = (each for each in languages().values() if step in named(each.prepare))
    is_anothers = any(step.extension in each.extensions for each in others)
    return step.extension in language.extensions or not is_anothers


def meaning(facts):
    """Without what any edit may change: the extent of a file and of its definitions."""
    definitions = [replace(each, end_line=0, signature="") for each in facts.definitions]
    return replace(facts, lines=0, definitions=definitions)


@pytest.mark.parametrize(
    ("language", "step"),
    [
        pytest.param(applying, step, id=f"{name}: {step.name}")
        for name, language in languages().items()
        for applying, step in cases(language)
        if is_for(language, step)
    ],
)
def test_each_step_is_needed_and_enough(language, step):
    example, variant = step.example + b"\n", language.extension_variants.get(step.extension, "")
    lacking = replace(
        language,
        prepare=without(language.prepare, [step]),
        repairs=without(language.repairs, [step]),
    )
    text, _, root = parse_source(example, language, variant)
    assert not root.has_error
    assert parse_source(example, lacking, variant)[2].has_error != step.is_silent
    if step.is_silent:
        facts = [meaning(extract(example, each, variant)) for each in (language, lacking)]
        assert facts[0] != facts[1]
    assert text.source.count(b"\n") >= example.count(b"\n")


@pytest.mark.parametrize(
    ("language", "step"),
    [
        pytest.param(language, step, id=f"{name}: {step.name}")
        for name, language in languages().items()
        for step in named(language.version_1_prepare)
        if step not in named(language.prepare)
    ],
)
def test_each_step_that_only_old_notes_need_changes_the_text_that_they_hash(language, step):
    texts = [
        parse_source(step.example + b"\n", replace(language, prepare=steps, repairs=()), "")[0]
        for steps in (language.version_1_prepare, without(language.version_1_prepare, [step]))
    ]
    assert texts[0].source != texts[1].source


@pytest.mark.parametrize("name", languages())
def test_nothing_but_a_named_step_makes_an_edit(name):
    language = languages()[name]
    steps = [step for _, step in cases(language)]
    files = [path for path in (FIXTURES / name).rglob("*") if path.suffix in language.extensions]
    assert files
    bare = replace(language, prepare=without(language.prepare, steps), repairs=())
    for source in [*(step.example + b"\n" for step in steps), *map(Path.read_bytes, files)]:
        # A component's markup is no script at all, until steps translate it.
        assert parse_source(source, bare, "")[0].source in (source, b"\n")
