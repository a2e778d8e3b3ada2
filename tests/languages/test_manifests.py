"""Manifests are read by their format's own parser, at a cost that is linear in their size."""

import tracemalloc

import pytest
from resolver import check

from graphify.languages.formats import parse_manifest, parse_xml, yaml_field
from graphify.languages.manifests import is_incidental, manifest_problem


def test_a_broken_project_file_is_reported():
    assert "not a valid manifest: mismatched tag" in manifest_problem("a.csproj", "<a><b></a>")
    assert manifest_problem("pom.xml", "<project />") is None
    assert manifest_problem("mail.props", "host=localhost") is None


def test_a_json_file_is_incidental_unless_some_language_names_it():
    names = "data.json", "index.html", "composer.json", "package.json", "tsconfig.app.json"
    assert [each for each in names if is_incidental(f"a/{each}")] == ["data.json", "index.html"]
    assert manifest_problem("data.json", "{") is None
    assert manifest_problem("composer.json", "{")


def test_xml_is_read_through_namespaces_comments_and_escapes():
    root = parse_xml("""<?xml version="1.0"?>
        <project xmlns="urn:a" xmlns:m="urn:b">
          <!-- <name>old</name> <!ENTITY -->
          <m:name note="1 &lt; 2">a&amp;<![CDATA[<b>]]></m:name>
        </project>""")
    assert (root.tag, root.findtext("name"), root[0].attrib) == (
        "project",
        "a&<b>",
        {"note": "1 < 2"},
    )


def test_a_yaml_alias_stands_for_its_anchor():
    parsed = parse_manifest("pubspec.yaml", "a: &here {path: ../p}\nb: *here")
    assert parsed == {"a": {"path": "../p"}, "b": {"path": "../p"}}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("about: name\nauthors: [name, b]\nflutter: {name: c}\n'name': >-\n  kit", "kit"),
        ("name: kit\ndependencies: [", "kit"),
        ("name: {kit: a}", ""),
        ("about: |\n  name: kit", ""),
    ],
)
def test_one_field_of_a_yaml_file(text, name):
    assert yaml_field(text, "name") == name


DOUBLING = "a: &a0 [x]\n" + "".join(f"b{n}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("pom.xml", '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', "declares an entity"),
        ("a.csproj", '<!DOCTYPE a [<!ENTITY % b "c">]><a/>', "declares an entity"),
        ("melos.yaml", DOUBLING, "aliases expand"),
        ("melos.yaml", f"a: &a {'x' * 5000}\npackages: [{'*a,' * 2000}]", "aliases expand"),
        ("melos.yaml", "a: &a [*a]", "recursive"),
        ("melos.yaml", "%TAG !e! long\n---\na: !e!b c", "tag prefix"),
        ("Cargo.toml", "a" + '.b . "c"' * 100 + " = 1", "levels deep"),
    ],
    ids=lambda value: value[:20],
)
def test_what_would_expand_without_bound_is_refused(name, text, cause):
    assert cause in manifest_problem(name, text)


@pytest.mark.parametrize(
    "text",
    [
        f'<!DOCTYPE a [<!ATTLIST b c CDATA "{"x" * 20_000}">]><a>{"<b/>" * 2000}</a>',
        f'<a xmlns="{"x" * 20_000}">{"".join(f"<b{n}/>" for n in range(2000))}</a>',
    ],
    ids=["a default attribute", "a namespace"],
)
def test_xml_does_not_copy_one_declaration_into_every_element(text):
    tracemalloc.start()
    try:
        assert len(parse_xml(text)) == 2000
        assert tracemalloc.get_traced_memory()[1] < 100 * len(text)
    finally:
        tracemalloc.stop()


def test_a_dart_package_is_named_by_yaml_in_any_style():
    check("""
        #- tools/pubspec.yaml
        {description: "name: old", name: kit}
        #- tools/lib/kit.dart
        void heat() {}
        #- kit/lib/kit.dart
        void heat() {}
        #- tools/bin/main.dart
        import 'package:kit/kit.dart';
        void main() {
          heat();
          // ^ calls tools/lib/kit.dart:heat
        }
    """)
