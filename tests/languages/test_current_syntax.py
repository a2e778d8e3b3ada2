"""Recent syntax parses, and the calls inside it and after it stay edges."""

import re

import pytest
from resolver import check, resolve

from graphify.extract.parsing import parse_source
from graphify.languages.kotlin.repairs import NEWER_REPAIRS
from graphify.languages.registry import by_extension
from graphify.syntax.edits import Edited

# For each extension: a file around a sample, and a function around one that starts with `> `.
TS = "%s\nfunction later() { last() }\nfunction one() {}\nfunction two() {}\nfunction last() {}"
FILES = {
    "go": "package p\n%s\nfunc later() { last() }\nfunc one() {}\nfunc two() {}\nfunc last() {}",
    "kt": "%s\nfun later() { last() }\nfun <T> one(a: T? = null) = 1\nfun two() = 2\nfun last() {}",
    "py": "%s\ndef later(): last()\ndef one(): ...\ndef two(): ...\ndef last(): ...",
    "java": "%s\nclass A {\nvoid later() { last(); }\n"
    "static int one() {}\nstatic int two() {}\nvoid last() {} }",
    "php": "<?php\n%s\nfunction later() { last(); }\n"
    "function one() {}\nfunction two() {}\nfunction last() {}",
    "rb": "%s\ndef later = last()\ndef one = 1\ndef two = 2\ndef last = 3",
    "swift": "%s\nfunc later() { last() }\nfunc one() {}\nfunc two() {}\nfunc last() {}",
    "dart": "%s\nvoid later() { last(); }\nint one() => 1;\nint two() => 2;\nvoid last() {}",
    "scala": "%s\ndef later() = last()\ndef one() = 1\ndef two() = 2\ndef last() = 3",
    "ps1": "%s\nfunction later { last }\nfunction one { }\nfunction two { }\nfunction last { }",
    "vue": "<template>%s</template>\n<script setup>" + TS % "" + "</script>",
    "svelte": "%s\n<script>" + TS % "" + "</script>",
    **dict.fromkeys(("js", "ts", "tsx"), TS),
}
FUNCTIONS = {
    "go": "func run() {\n%s\n}",
    "kt": "fun run() {\n%s\n}",
    "java": "class B { void run() {\n%s\n} }",
    "swift": "func run() {\n%s\n}",
    "dart": "void run() {\n%s\n}",
}
SAMPLES = {
    "go": [
        '> a, b, c := new(one() + 1), new(Box{Size: two()}), new("text")',
        "> a := new(func() int { return one() })",
        "> make(one())",
        "type Set[T comparable] = map[T]struct{}",
        "func (l *List[T]) Map[U any, S ~[]U](f func(T) U) S { one() }",
    ],
    "kt": [
        "class A {\n  val a: List<Int>\n    field = mutableListOf(one())\n  fun f() { two() }\n}",
        "class A {\n  val a: List<Int>\n    field: MutableList<Int>\n  init { a = one() }\n}",
        "context(log: Log, _: Clock)\nfun f() { one() }",
        "fun f(run: suspend context(Log) Box.() -> Unit) { one() }",
        "> when (a) {\n  is Box if a.isOpen -> one()\n  else -> two()\n}",
        "> when (a) {\n  is Box if a.any { b -> b } &&\n one() -> {}\n  else if (two()) -> 1\n}",
        "@Keep\nclass A {\n  val a: B\n    field = C()\n  fun f() { one<Int>(2) }\n}",
        "> (val a = name, var b: Int) = one()\nval [c, d] = two()",
        "> for ([a, b] in one()) { all.map { (val c, val d) -> two() } }",
    ],
    "py": [
        "class A[\n    T = dict[str, int],  # a, b = c\n    U: (int, str) = int,\n]: a = one()",
        "type A[T = int] = list[T]\ndef f[**P = ...](a=one()): two()",
        "try: one()\nexcept A, B: two()",
        'a = t"{one()} {two()!r:>{width}}"',
        "lazy from json import loads",
        "a = [*b for b in one()], {**c for c in two()}",
    ],
    "java": [
        "import module java.base;",
        "void main() { A.one(); }",
        "class B extends C { B() { int a = A.one(); /* then */ super(A.two()); } }",
        "class B extends C { B(D d) { if (a) { A.one(); }\nd.super(A.two(), 1); } }",
        "> switch (a) { case S.Box(int b, S.Lid(var c)) when A.one() > 0 -> A.two(); }",
        "> switch (a) { case Box _, S.Bag(_) -> A.one(); case int b when b > 0 -> A.two(); }",
        "> int _ = A.one(); if (a instanceof byte b) all.map(_ -> A.two());",
    ],
    "js": [
        'export * as a from "./a.json" with { type: "json" }\nimport defer * as b from "b"',
        "using a = one(); for (await using b of two()) {}",
        "class A { static accessor a = one(); accessor #b = two() }",
        "const a = <p>Tom & Jerry && {one()}</p>",
    ],
    "ts": [
        'export type * as a from "a"',
        'const a = await load<typeof import("a")>(), b: keyof import("b").B = one()',
        "const a = sql<{ id: number }[]>`select ${one()}`",
    ],
    "tsx": [
        "const a = <a href='?b=1&c' d={one() & 1}>R&D's &amp; {e && <b>&{two()}</b>}</a>",
        "const a = <T,>(b: T & C) => /<'/.test(`${one()}'`) ? <List<T> c={two()}>&</List> : 0",
    ],
    "php": [
        "$a = one() |> trim(...) |> (fn($b) => two($b));",
        "class A { public private(set) int $a { get => one(); set { two(); } } }",
        "class A { function __construct(final private(set) int $a) { one(); } }",
        "$a = clone($b, ['size' => one()]); (void) two();",
    ],
    "rb": [
        "if one() # first\n  # then\n  && two()\n  run\nend",
        "def show = puts one(), two() # both",
        "all.each { one(it) }",
    ],
    "swift": [
        "struct A<let count: Int>: nonisolated B, ~Copyable { func `a b`() throws(E) { one() } }",
        "func f(run: nonisolated(nonsending) () async -> Void) { unsafe one() }",
        "> let a: [3 of Int] = one()\nfinish(.success(()), two(),)",
    ],
    "dart": [
        "> Box a = .new(one()); show(size: .parse(two()), b ? .red : .blue);",
        "> var a = switch (b) { .red || .blue => one(), Done() => two() };",
        "> var a = [\n  // either\n  ?one(),\n  if (b) ?c.d(),\n], e = {?f: ?two()};",
        "class A(final int a, var List<int> b) extends B { void f() { one(); } }",
    ],
    "scala": [
        "val a = all.map:\n  _.flatMap: b =>\n    one()\n\n// then\nval c = two()",
        "val a: (name: Int, age: Int) = (name = one(), age = two())",
        "given [T: {Ord as ord, Show}] => Ord[List[T]]:\n  def f() = one()",
    ],
    "ps1": [
        "$a = $b -gt 1GB ?\n  (one) :\n  (two) ?? [C]::D",
        "function f { process { one && two } clean { } }",
        "one\n  # then\n  | two -Property Name, Size &",
        "#Requires -Module A\n[CmdletBinding()]\nparam([int]$a = 1)\none $root\\logs",
    ],
    "vue": [
        '<Row :size v-for="{ a }, b of one()" #[c]="{ d }">{{ two() as Size }}</Row>',
        '<p title="a > b">Q & A > {{ one() }} < {{ two() }}</p>',
    ],
    "svelte": [
        "<div {@attach one()}>{await two()}</div>",
        "<svelte:boundary>{#snippet pending()}{one()}{/snippet}</svelte:boundary>",
    ],
}


@pytest.mark.parametrize(
    ("extension", "sample"), [(key, each) for key in SAMPLES for each in SAMPLES[key]]
)
def test_it_parses_and_keeps_its_calls(extension, sample):
    code = FUNCTIONS[extension] % sample[2:] if sample.startswith("> ") else sample
    source, path = FILES[extension] % code + "\n", f"a.{extension}"
    language = by_extension()[f".{extension}"][0]
    variant = language.extension_variants.get(f".{extension}", "")
    assert not parse_source(source.encode(), language, variant)[2].has_error

    def line_of(found):
        return source.count("\n", 0, found) + 1

    start = source.index(code)
    written = {(m[0], line_of(start + m.start())) for m in re.finditer(r"\b(one|two)\b", code)}
    edges = resolve({path: source})[path].edges
    made = {(re.findall(r"\w+", e.target)[-1], e.line) for e in edges if e.relation == "calls"}
    assert made == written | {("last", line_of(source.index("later")))}


@pytest.mark.parametrize(
    ("extension", "source"),
    [
        ("go", 'a := new(pkg.List[int]); b := make([]*T, n); c := x.new(1); d := "new(1)"'),
        ("go", "func new(a int) {}\ntype T interface {\n\tnew(a int) T\n}\nvar f = new(func() T)"),
        ("kt", 'val a = "[b] = c"\nfun f() {\n  a[b] = c\n  context(a) { field = 1 }\n}'),
        ("py", 'def f[T: int](a=1): return "lazy import a", {**a, **b}  # type A[T = int]'),
        ("java", "A() { // first;\n super(a); }\nvoid f() { switch (a) { case B, C -> d.e(); } }"),
        ("tsx", "type A<T> = B<T> & { c: <U>(d: U) => U } & E\nconst f = a < b && c > (d & e)"),
        ("ts", "const a = <Box>b && c, using = d ? using : e // import defer * as f"),
        ("php", "<?php final class A { function f() { return clone $a ?? '(void)'; } }"),
        ("rb", "a = <<~TEXT\n  && b\nTEXT\ndef size = count + 1\ndef name = first if known"),
        ("swift", 'let a: () -> Void = { run(); print("a::b", c()) }'),
        ("dart", "var a = b?.c ?? d ? [...e, .5] : f\n  .g(Box(), ' = .h')..i();"),
        ("ps1", "class A : B, C { }\nreturn , $a | ? { [Map[string, int]]$_ -eq 'a, b' }"),
    ],
)
def test_repairs_leave_lookalikes_alone(extension, source):
    text = Edited.of(source.encode() + b"\n")
    repairs = NEWER_REPAIRS if extension == "kt" else by_extension()[f".{extension}"][0].repairs
    for repair in repairs:
        assert text.sub(repair.pattern, repair.replacement).source == text.source, repair.name


def test_an_ampersand_in_jsx_leaves_an_intersection_whole():
    check("""
        #- a.tsx
        class Lid { open() {} }
        class Bag { open() {} }
        function Show(box: Lid & { size: number }) {
          return <p>Q&A {box.size && box.open()}</p>
          // ^ calls a.tsx:Lid.open
        }
    """)


def test_kotlin_destructures_by_position_only_in_square_brackets():
    check("""
        #- a.kt
        class Lid { fun open() {} }
        class Bag { fun open() {} }
        data class Kit(val first: Lid, val second: Bag)
        fun pack(): Kit = TODO()
        fun run() {
          val [lid, bag] = pack()
          lid.open()
          // ^ calls a.kt:Lid.open
          (val second, val first) = pack()
          second.open()
          // ^ calls nothing; unresolved open
        }
    """)


def test_a_kotlin_guard_keeps_its_smart_cast():
    check("""
        #- a.kt
        class Lid { fun fits() = true; fun open() {} }
        class Bag { fun fits() = true; fun open() {} }
        fun run(part: Any) = when (part) {
          is Lid if part.fits() -> part.open()
          // ^ calls a.kt:Lid.fits, a.kt:Lid.open
          is Bag -> part.open()
          // ^ calls a.kt:Bag.open
          else -> Unit
        }
    """)


def test_a_python_type_default_is_no_bound():
    check("""
        #- a.py
        class Lid:
            def open(self): ...
        class Bag:
            def open(self): ...
        def same[T = Lid](value: T) -> T: ...
        same(Bag()).open()
        # ^ calls a.py:same, a.py:Bag, a.py:Bag.open
    """)


def test_a_dart_primary_constructor_declares_its_fields():
    check("""
        #- a.dart
        class Lid { void open() {} }
        class Bag { void open() {} }
        class Box(final Lid lid, Bag bag);
        void run(Box box) { box.lid.open(); }
        // ^ calls a.dart:Lid.open
    """)


def test_powershell_exports_a_list_without_commas():
    check("""
        #- Tools.psm1
        function Get-A { }
        function Get-B { }
        function Get-C { }
        Export-ModuleMember -Function @(
            'Get-A'
            'Get-B'
        )
        #- run.ps1
        Import-Module ./Tools.psm1
        Get-A; Get-B; Get-C
        # ^ calls Tools.psm1:Get-A, Tools.psm1:Get-B
    """)


def test_a_dart_dot_shorthand_is_a_member_of_the_type_asked_for():
    check("""
        #- a.dart
        class Lid { Lid(); Lid.round(); static Lid parse() => Lid(); }
        class Bag { Bag(); Bag.round(); static Bag parse() => Bag(); }
        Bag parse() => Bag();
        void pack(Lid lid, {Bag bag}) {}
        Lid make() => .parse();
        // ^ calls a.dart:Lid.parse
        Bag spare = .round();
        // ^ calls a.dart:Bag.round
        Lid decoy = make();
        Bag run(dynamic show) {
          Lid lid = .parse();
          // ^ calls a.dart:Lid.parse
          Lid other = .new();
          // ^ calls a.dart:Lid.Lid
          pack(.round(), bag: .parse());
          // ^ calls a.dart:pack, a.dart:Lid.round, a.dart:Bag.parse
          pack(.new());
          // ^ calls a.dart:pack, a.dart:Lid.Lid
          show(.parse());
          // ^ calls nothing; unresolved parse
          var all = [.parse()];
          // ^ calls nothing; unresolved parse
          return .round();
          // ^ calls a.dart:Bag.round
        }
    """)


def test_a_java_constructor_calls_another_after_statements():
    check("""
        #- A.java
        class Base { Base(int size) {} }
        class Box extends Base {
          Box(int size) { assert size > 0; super(size); }
          // ^ calls A.java:Base.Base
        }
        class Bag {
          Bag(int size) {}
          Bag() { int size = 1; this(size); }
          // ^ calls A.java:Bag.Bag(int)
        }
    """)


def test_go_new_has_the_type_of_its_value():
    check("""
        #- a.go
        package p
        type Lid struct{}
        type Bag struct{}
        func (Lid) Open() {}
        func (Bag) Open() {}
        func lid() Lid { return Lid{} }
        func run(bag Bag) {
          new(lid()).Open()
          // ^ calls a.go:lid, a.go:Lid.Open
          copied := new(bag)
          copied.Open()
          // ^ calls a.go:Bag.Open
          new(Lid).Open()
          // ^ calls a.go:Lid.Open
          _ = new(Bag)
          // ^ references a.go:Bag
        }
    """)


def test_a_php_pipe_calls_its_function_and_a_clone_keeps_its_type():
    check("""
        #- a.php
        <?php
        class Lid { function open() {} }
        class Bag { function open() {} }
        function fit($size): Lid {}
        function run(Bag $bag) {
          $lid = 1 |> fit(...);
          // ^ calls a.php:fit
          $lid->open();
          // ^ calls a.php:Lid.open
          $copy = clone($bag, ['size' => 2]);
          $copy->open();
          // ^ calls a.php:Bag.open
          $lid |> $bag->open(...);
          // ^ calls a.php:Bag.open
        }
    """)
