"""What a language does to every file before parsing leaves the code where it was written."""

import pytest
from prepared import prepared

VUE = """<template>
  <Row v-for="each in rows()" :title="label(each)" @click="pick(each)">{{ size(each) }}</Row>
</template>
<script setup>function pick(each) {}</script>
"""
SVELTE = """<script>function pick(each) {}</script>
{#snippet cell(each)}<Row title={label(each)} use:drag />{/snippet}
{#each rows() as each}{@const n = size(each)}{/each}
{#await load() then value}{value}{/await}
"""


@pytest.mark.parametrize(
    ("language", "source", "kept"),
    [
        ("typescript", "type A<in T> = import('x').B<T>;\nrun(a);\n", ["import('x').B", "run(a)"]),
        ("kotlin", 'class A { fun f() = run($$"a") }\n', ["fun f() = run(", '"a")']),
        ("swift", "let a = try! load(Box<Int>.make())\n", ["load(Box", ".make())"]),
        ("dart", "var a = [?first, make<int>(b)];\n", ["first, make<int", ">(b)"]),
        ("scala", "val a = all.map(_.size + more())\n", ["all.map(", ".size + more("]),
        ("powershell", "$a = $b ? (Get-A) : $c ?? (Get-B)\n", ["(Get-A)", "(Get-B)"]),
        ("powershell", "class A : B { A() : base((Get-A)) { Get-B } }\n", ["(Get-A)", "Get-B"]),
        ("vue", VUE, ["Row", "rows()", "label(each)", "size(each)", "function pick(each) {}"]),
        (
            "svelte",
            SVELTE,
            ["cell", "Row", "label(each)", "drag", "rows()", "size(each)", "load()"],
        ),
    ],
)
def test_code_between_edits_maps_to_itself(language, source, kept):
    text = prepared(source.encode(), language)
    assert text.source != text.original == source.encode()
    for part in kept:
        at, written = text.source.index(part.encode()), source.index(part)
        assert text.original_span(at, at + len(part)) == (written, written + len(part)), part


@pytest.mark.parametrize(
    ("language", "source", "released"),
    [
        (
            "kotlin",
            b"val a = when (b) {\n  is C if d() -> 1\n}\n",
            b"val a = when (b) {\n  is C        -> 1\n}\n",
        ),
        (
            "vue",
            b"<template><p>a & b {{ c() }}</p></template>\n",
            b";(() => { with (exports) {}});\n",
        ),
    ],
)
def test_notes_of_version_1_get_the_text_of_their_time(language, source, released):
    assert prepared(source, language, is_version_1=True).source == released
    assert prepared(source, language).source != released
