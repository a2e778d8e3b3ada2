import pytest
from resolver import check

from graphify.extract.file import extract
from graphify.extract.fingerprints import fingerprints
from graphify.languages.registry import detect, languages


@pytest.mark.parametrize(
    ("path", "text", "is_jinja"),
    [
        ("site/page.html", "{% if a %}{% endif %}", True),
        ("yard/templates/page.html", "{{ title }}", True),
        ("page.j2", "plain", True),
        ("yard/templates/page.html", "<p>plain</p>", True),
        ("templates/page.html", '<p th:text="${title}"></p>', False),
        ("web/page.html", "{{ title }}", False),
        ("src/main/resources/templates/page.html", "{{ title }}", False),
        ("templates/page.html", "{{#each boats}}{{ name }}{{/each}}", False),
        ("templates/page.html", "{{ .Title }} {{ upper .Name }}", False),
        ("_layouts/page.html", "---\n---\n{% if a %}{% endif %}", False),
    ],
)
def test_which_files_are_templates(path, text, is_jinja):
    found = detect("." + path.rpartition(".")[2], text.encode(), {}, path)
    assert (found is languages()["jinja"]) == is_jinja


def test_templates_extend_and_include_each_other():
    check("""
        #- yard/templates/yard/boat.html
        {% extends "base.html" %}
        <!-- ^ references templates/base.html -->
        {% include "./row.html" with title="base.html" %}
        <!-- ^ references yard/templates/yard/row.html -->
        {% include "yard/row.html" if wide else "base.html" %}
        <!-- ^ references yard/templates/yard/row.html, templates/base.html -->
        {% include "base.html"|add:ending %} {# {% include "base.html" %} #}
        <!-- ^ references nothing -->
        {% comment %}{% include "base.html" %}{% endcomment %}
        <!-- ^ references nothing -->
        {% raw %}{% include "base.html" %}{% endraw %}
        <!-- ^ references nothing -->
        #- yard/templates/yard/row.html
        {{ row }}
        #- yard/templates/yard/base.html
        {{ decoy }}
        #- templates/base.html
        {% block body %}{% endblock %}
    """)


def test_macros_are_symbols():
    check("""
        #- forms.j2
        {% macro field(name, kind="text") -%}
          {{ label(name) }}
          <!-- ^ calls forms.j2:label -->
        {%- endmacro %}
        {% macro label(field) %}{{ field() }}{% endmacro %}
        <!-- ^ defines macro label; calls nothing -->
        #- page.j2
        {% import "forms.j2" as forms %}
        {% from "forms.j2" import label as caption with context %}
        {% call(row) forms.field("a") %}{% endcall %}
        <!-- ^ calls forms.j2:field -->
        {{ caption("a") }}
        <!-- ^ calls forms.j2:label -->
        {{ field("a") }}
        <!-- ^ calls nothing -->
    """)


def test_a_macro_has_a_fingerprint_of_its_own():
    def digests(text):
        found = fingerprints(text.encode(), languages()["jinja"], "", ["a", "b"])
        return found["a"].digest, found["b"].digest

    text = "{% macro a() %}one{% endmacro %}\n{% macro b() %}two{% endmacro %}\n"
    before, after = digests(text), digests(text.replace("two", "2").replace("one", "one{# x #}"))
    assert (before[0] == after[0], before[1] == after[1]) == (True, False)


@pytest.mark.parametrize(
    "piece",
    [
        "{{",
        "{% ",
        "{#",
        "(",
        "a.",
        "a|b",
        "'",
        "{% for a in a.b %}",
        "{% raw %}",
        "{% include 'a.j2' %}",
    ],
)
def test_any_text_is_read_without_errors(piece):
    for text in piece * 5_000, "{{ " + piece * 5_000 + " }}":
        assert not extract(text.encode() + b"\xff\n", languages()["jinja"]).has_errors
