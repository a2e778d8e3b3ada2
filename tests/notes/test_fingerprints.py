"""A change of behaviour changes the fingerprint of the symbol that it is in, and of no other."""

import pytest

from graphify.extract.file import extract
from graphify.extract.fingerprints import fingerprints
from graphify.languages.registry import by_extension, detect
from graphify.model.facts import SYMBOL
from graphify.model.graph import Symbol
from graphify.notes.code import Task
from graphify.notes.fingerprinting import fingerprint_file


def digests(extension, code):
    source = f"{code}\n".encode()
    language = detect(extension, source, {}) or by_extension()[extension][0]
    variant = language.extension_variants.get(extension, "")
    definitions = extract(source, language, variant).definitions
    ids = [each.id if each.flags & SYMBOL else "" for each in definitions]
    names = {each.id: each.name for each in definitions}
    found = fingerprints(source, language, variant, ids)
    return {names.get(id, "file"): each.digest for id, each in found.items()}


def changed(extension, code):
    """`«a¦b»` is `a` before the change, and `b` after it."""
    pieces = code.replace("»", "«").split("«")
    before, after = (
        digests(extension, "".join(each.split("¦")[side] for each in pieces)) for side in (0, -1)
    )
    return " ".join(sorted({name for name, _ in before.items() ^ after.items()}))


CHANGES = [
    (".c", "BUF", "#define BUF «10¦4096»\nint f(void) { return BUF; }"),
    (".c", "SQ", "#define SQ(a) ((a)«*¦+»(a))\nint f(void) { return 1; }"),
    (".c", "SQ", "#define SQ(a) \\\n  do { \\\n  «g¦h»(a); } while (0)\nint f(void) { return 1; }"),
    (".c", "S", '#define S "a« ¦  »b"'),
    (".c", "S", '#define S "http://«a¦b»"'),
    (".c", "A file", "#define A 1«\n¦ »x"),
    (".c", "file", "#«ifdef¦ifndef» A\nint f(void) { return 1; }\n#endif"),
    (".c", "file", "#pragma pack(«1¦2»)\nstruct s { int a; };"),
    (".c", "file", "#include «<a.h>¦<b.h>»"),
    (".c", "f", "int f(void) {\n#ifdef «A¦B»\n  g();\n#endif\n}"),
    (".c", "f", "int f(void) {\n#if 0\n  «g¦h»();\n#endif\n}"),
    (".c", "f", "void f(void) {\n#if A\n if (a) {\n#else\n if («b¦c») {\n#endif\n }\n}"),
    (".c", "f", "int g(void) { return 1; }\n«MY_API¦MY_LOCAL» int f(void) { return 1; }"),
    (".c", "f", "#define A 1\n__attribute__((«hot¦cold»))\nint f(void) { return 1; }"),
    (".c", "f", """int f(void) { return g(«'a'¦"a"»); }"""),
    (".c", "f", "int f(void) { return «' '¦'  '»; }"),
    (".c", "f", "void f(void) { for («g(); ;¦; g();») h(); }"),
    (".cc", "f", "template <«class T¦int T»> int f() { return 1; }"),
    (".cc", "A", "class «MY_API¦» A { int n; };"),
    (".cc", "n", "class A { int n «GUARDED_BY(a)¦GUARDED_BY(b)»; };"),
    (".cc", "f", "void f(O o = «{}¦0») { g(); }"),
    (".m", "f", "void f(void) { «__weak¦__strong» id a = b; }"),
    (".m", "f", 'void f(void) { g(«@"a"¦"a"»); }'),
    (".cs", "F", "class A { void F() { a«?.¦.»B(); } }"),
    (".cs", "F", 'class A { void F() { G("a«?¦ ».b"); } }'),
    (".cs", "F", "class A {\n  [«Get¦Post»]\n  void F() {} }"),
    (".cs", "F", "class A { void F() {\n#if «DEBUG¦TRACE»\n  G();\n#endif\n} }"),
    (".cs", "F", 'class A { void F() { G($"{a}« ¦»{b}"); } }'),
    (".cs", "file", "#nullable «enable¦disable»\nclass A {}"),
    (".cs", "a", "class A { int[«,¦,,»] a; }"),
    (".swift", "f", "func f() { let a = «try¦try!» g() }"),
    (".swift", "f", "func f() { «await ¦»g() }"),
    (".swift", "f", "func f() { Box<«A¦B»>.make() }"),
    (".swift", "f", "func f() {\n#if «DEBUG¦os(iOS)»\n  g()\n#endif\n}"),
    (".swift", "f", "func g() {}\n«@MainActor¦@objc»\nfunc f() {}"),
    (".swift", "f", "class A {\n  «@_transparent ¦»func f() {}\n}"),
    (".swift", "f", r'func f() { g("\(a)« ¦»\(b)") }'),
    (".swift", "file", "// swift-tools-version:«5.5¦6.0»\nlet a = 1"),
    (".kt", "f", 'fun g() {}\n@Get("«a¦b»")\nfun f() {}'),
    (".kt", "A", '@Suppress("«a¦b»")\n@Other(1)\nclass A'),
    (".kt", "f", 'fun f() = "$a« ¦  »${b}"'),
    (".kt", "f", """fun f() = g(«'a'¦"a"»)"""),
    (".java", "f", 'class A {\n  @Get("«a¦b»")\n  void f() {} }'),
    (".java", "f", """class A { void f() { g(«'a'¦"a"»); } }"""),
    (".java", "f", 'class A { void f() { g(«""¦»); } }'),
    (".scala", "f", "object A {\n  «@inline¦@tailrec»\n  def f = 1\n}"),
    (".scala", "f", 'def f = s"$a« ¦»$b"'),
    (".scala", "f", "def f = a.map(«_¦x».size)"),
    (".scala", "file", "//> using scala «2¦3»\ndef f = 1"),
    (".rs", "f", "fn g() {}\n#[«test¦inline»]\n/// Doc.\n#[cold]\nfn f() {}"),
    (".rs", "A", "#[derive(«Clone¦Copy»)]\nstruct A;"),
    (".rs", "f", "impl A {\n  #[cfg(«a¦b»)]\n  fn f() {} }"),
    (".rs", "f", "fn f() { g([0«;¦,» 2]); }"),
    (".rs", "f", "fn f() { g(vec![0«;¦,» 2]); }"),
    (".rs", "f", "fn f() { m!(a «=>¦,» b); }"),
    (".rs", "f", "fn f() { g((a«,¦»)); }"),
    (".rs", "f", "fn f() { let a = { g()«;¦» }; }"),
    (".rs", "f", """fn f() { g(«'a'¦"a"») }"""),
    (".rs", "file", "cfg_if! { if #[cfg(«a¦b»)] { fn f() {} } }"),
    (".go", "file", "//go:build «linux¦darwin»\n\npackage p\nfunc f() {}"),
    (".go", "s", "package p\n//go:embed «a¦b».txt\nvar s string"),
    (".go", "f", "package p\n«//go:noinline\n¦»func f() {}"),
    (".go", "file", 'package p\n// int f() { return «1¦2»; }\nimport "C"'),
    (".go", "f", """package p\nfunc f() { g(«'a'¦"a"») }"""),
    (".go", "N", 'package p\ntype A struct { N int `json:"«a¦b»"` }'),
    (".py", "f", 'def f(): g(«"a"¦a»)'),
    (".py", "f", 'def f(): g(«""¦»)'),
    (".py", "f", 'def f(): g("«f¦»")'),
    (".py", "f", """def f(): g("«'a'¦a»")"""),
    (".py", "f", 'def f(): g(f"{a}« ¦»{b}")'),
    (".py", "f", 'def f(): g(f"{a:« ¦»>3}")'),
    (".py", "f", r'def f(): g("\n« ¦»\n")'),
    (".py", "f", 'def f(): g(«b¦»"a")'),
    (".py", "f", "def f(): a[b«,¦»]"),
    (".c", "file", "#if 0\n«\1¦\2»\n#endif\n\2"),
    (".py", "file", "#!/usr/bin/python«2¦3»\ndef f(): pass"),
    (".ts", "f", "class A {\n  @«Get¦Post»()\n  // why\n  @Other()\n  f() {} }"),
    (".ts", "A", "@«One¦Two»()\nexport class A {}"),
    (".ts", "A", "interface A<«in¦out» T> { a: T }"),
    (".ts", "file", 'let a: import("b").B<«C¦D»>\ntype E = 1'),
    (".ts", "file", 'export «type ¦»* from "./a"'),
    (".ts", "file", '/// <reference path="«a¦b».ts" />\nlet a'),
    (".js", "f", "function f() { return `${a}« ¦»${b}` }"),
    (".js", "f", "function f() { return /a« ¦  »b/ }"),
    (".js", "f", "function f() { const [«, ¦»a] = b }"),
    (".js", "f", "function f() { return«\n¦ »a }"),
    (".js", "f", "function f() { return «(a?.b)¦a?.b».c }"),
    (".js", "file", "#!/usr/bin/env «node¦deno»\nlet a"),
    (".jsx", "f", "function f() { return <p>{a}« ¦»{b}</p> }"),
    (".jsx", "f", "function f() { return <p>a« ¦»<b/></p> }"),
    (".php", "f", r"""<?php function f() { g(«'\n'¦"\n"»); }"""),
    (".php", "f", """<?php function f() { g(«'$x'¦"$x"»); }"""),
    (".php", "f", '<?php function f() { g("$a« ¦»$b"); }'),
    (".php", "f", "<?php\n#[«Get¦Post»]\nfunction f() {}"),
    (".php", "f", '<?php\n/**\n * @Route("/«a¦b»")\n */\nfunction f() {}'),
    (".php", "f", "<?php function f() { ?><«b¦i»><?php }"),
    (".rb", "f", r"""def f = g(«'\n'¦"\n"»)"""),
    (".rb", "f", """def f = g(«'#{x}'¦"#{x}"»)"""),
    (".rb", "f", "def f\n  g(<<~A)\n    «a¦b»\n  A\nend"),
    (".rb", "f", "class A\n  «private¦protected» def f; end\nend"),
    (".rb", "file", "# frozen_string_literal: «true¦false»\ndef f; end"),
    (".rb", "file", "puts DATA.read\n__END__\n«a¦b»"),
    (".ps1", "f", "function f { $a «??¦-or» $b }"),
    (".ps1", "f", "function f { $«script¦global»:a = 1 }"),
    (".ps1", "f", """function f { g «'$x'¦"$x"» }"""),
    (".ps1", "f", 'function f { g "a« ¦  »$(h)" }'),
    (".ps1", "f", "function «global:¦»f { g }"),
    (".ps1", "file", "#Requires -Version «5¦7»\nfunction f { g }"),
    (".ps1", "file", "using namespace «A¦B»\nfunction f { g }"),
    (".psm1", "file", "Export-ModuleMember -Variable «a¦b»\nfunction f { g }"),
    (".ps1", "file", "Import-Module A «-Force¦»\nfunction f { g }"),
    (".dart", "f", "class A {\n  «@override¦@deprecated»\n  void f() {}\n}"),
    (".dart", "f", "«@a¦@b»\nvoid f() {}"),
    (".dart", "f", "void f() { g([«?¦»a]); }"),
    (".dart", "f", "void f() { g('$a« ¦»$b'); }"),
    (".dart", "A", "class A {\n  «abstract ¦»int a;\n}"),
    (".ex", "f", """defmodule A do\n  def f, do: «'a'¦"a"»\nend"""),
    (".ex", "f", "defmodule A do\n  @decorate «a¦b»()\n  @doc false\n  def f, do: 1\nend"),
    (".ex", "f", "defmodule A do\n  def f, do: ~s(a« ¦  »b)\nend"),
    (".jl", "f", "«@inline¦@noinline» function f() end"),
    (".jl", "f", "f() = g(a«;¦,» b)"),
    (".jl", "f", "f() = [a«;¦,» b]"),
    (".jl", "f", "f() = [a« ¦, »b]"),
    (".jl", "f", "f() = [a« ¦; »b]"),
    (".jl", "f", """f() = «'a'¦"a"»"""),
    (".jl", "file", 'include(joinpath(«@__DIR__, ¦»"a.jl"))'),
    (".lua", "f", "function f() return «(g())¦g()» end"),
    (".lua", "f", "function f() return [[a« ¦  »b]] end"),
    (".zig", "f", """fn f() void { g(«'a'¦"a"»); }"""),
    (".zig", "f", "«pub ¦»fn f() void {}"),
    (".zig", "A", "«pub ¦»const A = struct {};"),
    (".sv", "m", "module m;\n`ifdef «A¦B»\n  wire a;\n`endif\nendmodule"),
    (".sv", "m", "module m;\n  assign a = b\n`ifdef «A¦B»\n + c\n`endif\n;\nendmodule"),
    (".sv", "m", "module m; // synthesis «translate_off¦translate_on»\nendmodule"),
    (".sv", "m", "(* «a¦b» *)\nmodule m;\nendmodule"),
    (".sv", "W", "`define W «8¦16»\nmodule m;\nendmodule"),
    (".vue", "file", "<template><«p¦b»>a</p></template>"),
    (".vue", "file", '<template><p @click«.stop¦»="f">a</p></template>'),
    (".vue", "file", '<template><p title="a« ¦  »b">a</p></template>'),
    (".vue", "file", "<template><p>«Yes¦No»</p></template>\n<script>function f() {}</script>"),
    (".vue", "file", "<script>function f() {}</script>\n<style>.a« ¦».b { top: 0 }</style>"),
    (".vue", "file", "<style«¦ scoped»>a { top: 0 }</style>"),
    (".vue", "f", "<script>function f() { «a¦b»() }</script>\n<template><p/></template>"),
    (".razor", "file", '<a href="https://«a¦b».example">@x</a>'),
    (".razor", "F", "<p>a</p>\n@code { int F() => «1¦2»; }"),
    (".svelte", "file", "{#«if¦key» a}<p>b</p>{/if}"),
    (".svelte", "file", "<p>{«@html ¦»a}</p>"),
    (".svelte", "file", "<p>a</p>\n<style>p { color: «red¦blue» }</style>"),
]

HARMLESS = [
    (
        ".c",
        "#define A 1« /* one */¦ // it's one»\n#if B« ¦  »&& C\nint f(void);\n#endif« /* B */¦»",
    ),
    (".c", "#define SQ(a) «((a)*(a))¦\\\n  ((a) * (a)) /* so */»\nint f(void) { return 1; }"),
    (".c", "#include <a.h>«¦ // why»\nMY_API« ¦\n»int f(void) { return 1; }"),
    (".c", "#ifndef A\n#define A\nint f(void);\n#endif«¦\n// the end»"),
    (".c", "int f(void) {\n#if 0\n  g(a,« ¦\n»b);«¦ // no»\n#endif\n}"),
    (".cs", "class A {«¦\n#region a\n» void F() { a«¦\n  »?.B(); } // a«?¦».b«¦\n#endregion»\n}"),
    (".swift", "func f() {\n#if A«¦ // why»\n  try« ¦  »g()«;¦»\n#endif\n}"),
    (".kt", '@Get(«"a"¦\n  "a",\n»)\nfun f() {}'),
    (".rs", "fn f() { g(vec![«a, b¦\n  a, // one\n  b,\n»]); }"),
    (".rs", "«/// One.¦/// Two.»\n#[derive(A, B«¦,»)]\nstruct A;"),
    (".rs", "fn f() { if a { return«¦;» } }"),
    (".go", "package p\n// «One¦Two».\n//go:noinline\n// «a¦b»\nfunc f() {}"),
    (".py", """def f(): g(«f'{a["b"]}c'¦f"{a['b']}c"», «u'a'¦"a"», «'''a'''¦\"\"\"a\"\"\"»)"""),
    (".py", "«# -*- coding: utf-8 -*-\n¦»def f(): g('a'« ¦\n  »'b') «¦\\\n  »+ 1"),
    (".py", "def f(): return «f'{a}'¦(f'{a}')», a[b, c«¦,»]"),
    (".jsx", "function f() { return «<p>a b</p>¦(\n<p>\n  a\n  b\n</p>\n)» }"),
    (".php", r"""<?php function f() { g(«'it\'s 5$'¦"it's 5$"»); }"""),
    (".php", "<?php\n/** «One¦Two». @return int */\nfunction f() {}"),
    (".rb", """def f = g(«'#a'¦"#a"», "#{«a+b¦ a + b »}")"""),
    (".ps1", """function f { g «'a'¦"a"» }«¦ # why»\nExport-ModuleMember f«¦ # why»"""),
    (".dart", """void f() { g(«'a$b' 'c'¦"a$b"\n  "c"»); }"""),
    (".lua", """«---@class A\n¦»\nfunction f() return «'a'¦"a"» end"""),
    (".ex", 'defmodule A do\n  @doc "«One¦Two»"\n  @impl true\n  def f, do: 1\nend'),
    (".scala", "def f = a.map(«_.size¦\n  _.size // why\n»)"),
    (".sv", "`define W 8«¦ // why»\nmodule m;\nendmodule"),
    (
        ".vue",
        """<template>«¦\n  <!-- why -->\n  »<p id=«'a'¦"a"»« ¦\n»:b="«c+d¦c + d»"/></template>""",
    ),
    (
        ".vue",
        """<style>«a>b{top:0;font:'x'}¦\n/* so */\na > b {\n top: 0;\n font: "x";\n}\n»</style>""",
    ),
    (".razor", "<p>«a @b¦\n  a @* why *@\n  @b\n»</p>"),
    (".svelte", "<p>«a {b+c}¦\n  a\n  {b + c}\n»</p>"),
]


@pytest.mark.parametrize(("extension", "symbol", "code"), CHANGES)
def test_a_change_belongs_to_its_symbol(extension, symbol, code):
    assert changed(extension, code) == symbol


@pytest.mark.parametrize(("extension", "code"), HARMLESS)
def test_comments_layout_and_harmless_quotes_are_no_change(extension, code):
    assert changed(extension, code) == ""


@pytest.mark.parametrize("is_version_1", [False, True])
def test_a_blade_file_has_the_fingerprint_that_it_had_as_php(tmp_path, is_version_1):
    path = "boat.blade.php"
    (tmp_path / path).write_text("@if(moored())\n  {{-- flag --}} {{ $boat->name }}\n@endif\n")
    file = Symbol(path, path, path, "file", path, 1, 3, "", "", "", True)
    as_blade, as_php = (
        fingerprint_file(Task(str(tmp_path), path, b"", name, (), (file,), is_version_1))
        for name in ("blade", "php")
    )
    assert as_blade[path] == as_php[path]
