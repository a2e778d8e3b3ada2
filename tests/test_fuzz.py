"""No text makes one of our own parsers raise. Each is given sound input, damaged at random.

The damage is seeded. `FUZZ_ROUNDS=20000 pytest tests/test_fuzz.py` goes on for longer.
"""

import contextlib
import json
import os
import random
import re
import tomllib
from pathlib import Path

import pytest
from resolver import reader_of
from support import write_tree

from graphify.agents.documents import parse_settings
from graphify.agents.json_text import rewrite
from graphify.analyse.manifests import declared_in
from graphify.discover.config import load_config
from graphify.discover.ignore import IgnoreFile
from graphify.hook.recognise import searches_in
from graphify.languages.manifests import manifest_problem
from graphify.languages.registry import languages
from graphify.resolve import Resolver
from graphify.store.rows import rows_of
from graphify.system.errors import GraphifyError

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "60"))
NOISE = [*" \t\n\\'\"`|&;()<>{}[],.*+?^$#!~/-=:0é²\u2028", "..", "**", "\\ud800", "\\u0000", "=>"]
NOISE += ["[:", ":]", "$(", "${", "<<", "//", "/*", "9" * 5000, "[" * 2000]
VALUES = [None, True, 0, 1.5, "", ".", "..", "/", "*", "./*/*", "\ud800", "\0", [], [[]], [1], {}]
VALUES += [{"": {}}, {"path": 1}, ["a", None], "../" * 9, "tsconfig.json", "./package.json"]


def damaged(text, chance):
    words = re.findall(r"\w+|\W", text)
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(words) + 1)
        more = chance.choice([[], [chance.choice(NOISE)], chance.choices(words or NOISE, k=2)])
        words[at : at + chance.choice([0, 0, 1, 1, 5])] = more
    return "".join(words)


def reshaped(value, chance):
    """Well formed still, but with values of the wrong type."""
    if chance.random() < 0.08:
        return chance.choice(VALUES)
    if isinstance(value, dict):
        return {key: reshaped(each, chance) for key, each in value.items()}
    return [reshaped(each, chance) for each in value] if isinstance(value, list) else value


def as_toml(value):
    if isinstance(value, dict):
        return f"{{{', '.join(f'{json.dumps(k)} = {as_toml(v)}' for k, v in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(as_toml, value))}]"
    return "1979-05-27" if value is None else json.dumps(value)


def variants(path, text, rounds=ROUNDS):
    chance = random.Random(path + text)
    for _ in range(rounds):
        yield damaged(text, chance)
        if path.endswith(".json"):
            yield json.dumps(reshaped(json.loads(text), chance))
        elif path.endswith(".toml"):
            pairs = tomllib.loads(text).items()
            yield "".join(f"{key} = {as_toml(reshaped(value, chance))}\n" for key, value in pairs)


@contextlib.contextmanager
def given(text):
    try:
        yield
    except Exception as error:
        error.add_note(f"The input was {text!a}")
        raise


MODULES = "code", "x"
JAVA = {
    **dict.fromkeys(("code/M.java", "x/M.java"), "class M { static void f() {} }"),
    "Use.java": "class Use { void g() { M.f(); } }",
}
# A manifest, and sources whose one call is resolved by reading it.
PROJECTS = {
    "pyproject.toml": (
        '[project]\nname = "p"\nscripts = {p = "m:f"}\n[tool.setuptools]\n'
        'package-dir = {"" = "code"}\npackages.find.where = ["code"]\n'
        '[tool.poetry]\npackages = [{from = "code"}]\n',
        {"code/m.py": "def f(): ...", "t/use.py": "import m\nm.f()", "x/m.py": "def f(): ..."},
    ),
    "setup.cfg": (
        "[metadata]\nname = p\n[options]\npackage_dir =\n    = code\n",
        {"code/m.py": "def f(): ...", "t/use.py": "import m\nm.f()", "x/m.py": "def f(): ..."},
    ),
    "package.json": (
        '{"name": "p", "bin": {"p": "m.js"}, "main": "m.js", "imports": {"#*": "./*.js"},'
        ' "exports": {".": {"import": ["./m.js"]}, "./*": "./dist/*.js"}}',
        {
            "m.js": "export function f() {}",
            "use.js": "import {f} from 'p'; import '#m'; import 'p/m'; import '.'; f()",
        },
    ),
    "tsconfig.json": (
        '{"extends": ["./base"], "references": [{"path": "a.json"}],'
        ' "compilerOptions": {"baseUrl": ".", "paths": {"my/*": ["code/*"]}}}',
        {"code/m.ts": "export function f() {}", "use.ts": "import {f} from 'my/m'; f()"},
    ),
    "Cargo.toml": (
        '[package]\nname = "p"\nedition = "2021"\n[lib]\npath = "code/m.rs"\n[[bin]]\nname = "b"\n'
        'path = "b/use.rs"\n[dependencies]\nq = {workspace = true}\nr = {package = "p"}\n'
        '[workspace.dependencies]\nq = {path = "."}\n[target.unix.dependencies]\ns = "1"\n',
        {"code/m.rs": "pub fn f() {}", "b/use.rs": "use crate::x; use ::y; fn main() { p::f(); }"},
    ),
    "go.mod": (
        "module a.org/p // ours\nreplace b.org/q v1 => ./code\n",
        {
            "code/m.go": "package q\nfunc F() {}",
            "use.go": 'package p\nimport "b.org/q"\nfunc g() { q.F() }',
        },
    ),
    "go.work": (
        "use (\n\t./code\n)\nreplace b.org/q => ./code\n",
        {
            "code/m.go": "package q\nfunc F() {}",
            "use.go": 'package p\nimport "b.org/q"\nfunc g() { q.F() }',
        },
    ),
    "CMakeLists.txt": (
        '# ours\ntarget_include_directories(p PUBLIC "${CMAKE_SOURCE_DIR}/code")\n',
        {
            "code/m.h": "static void f(void) {}",
            "x/m.h": "static void f(void) {}",
            "t/use.c": '#include "m.h"\nvoid g(void) { f(); }',
        },
    ),
    "composer.json": (
        '{"name": "a/p", "bin": ["bin/p"], "repositories": [{"type": "path", "url": "x/*"}],'
        ' "autoload": {"psr-4": {"": ["code"]}, "psr-0": {"B": "b"}, "classmap": ["y"]}}',
        {
            **dict.fromkeys(("code/M.php", "x/M.php"), "<?php class M { static function f() {} }"),
            "use.php": "<?php M::f();",
        },
    ),
    "Gemfile": (
        'source "https://example.org"\ngem "oven", "~> 1"\ngem "kiln", path: "code"\n',
        {"m.rb": "module Oven\n  def self.f; end\nend", "use.rb": "Oven.f"},
    ),
    "pom.xml": (
        "<project><parent><artifactId>a</artifactId></parent><artifactId>p</artifactId>"
        "<modules><module>code</module></modules><dependencies><dependency><groupId>g</groupId>"
        "<artifactId>code</artifactId></dependency></dependencies></project>",
        JAVA
        | {
            f"{m}/pom.xml": f"<project><groupId>g</groupId><artifactId>{m}</artifactId></project>"
            for m in MODULES
        },
    ),
    "build.gradle": (
        "dependencies {\n  // ours\n  api project(':code')\n  implementation(projects.code)\n}\n",
        JAVA | {f"{module}/build.gradle": "" for module in MODULES},
    ),
    "p.csproj": (
        '<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><Old>x</Old></PropertyGroup><ItemGroup>'
        '<Compile Remove="$(Old)/**"/><ProjectReference Include="..\\q\\q.csproj"/></ItemGroup>'
        '<Import Project="a.props"/></Project>',
        {
            **dict.fromkeys(("code/M.cs", "x/M.cs"), "class M { public static void F() {} }"),
            "Use.cs": "class Use { void G() { M.F(); } }",
        },
    ),
    "pubspec.yaml": (
        "name: 'p'\n",
        {"lib/m.dart": "void f() {}", "use.dart": "import 'package:p/m.dart';\nvoid g() { f(); }"},
    ),
    "Project.toml": (
        'name = "P"\n',
        {"src/P.jl": "module P\nf() = 1\nend", "use.jl": "using P\ng() = P.f()"},
    ),
    "p-1.rockspec": (
        'build = { modules = { ["p.q"] = "code/m.lua" } }\n',
        {
            "code/m.lua": "local M = {}\nfunction M.f() end\nreturn M",
            "use.lua": 'local m = require("p.q")\nm.f()',
        },
    ),
    "Package.swift": (
        'let p = Package(name: "P", targets: [.target(name: "M", path: "code")])\n',
        {"code/m.swift": "public func f() {}", "t/use.swift": "import M\nfunc g() { f() }"},
    ),
    "build.zig": (
        'const m = b.createModule(.{ .root_source_file = b.path("code/m.zig") });\n'
        '// ours\nconst _ = x.addImport("p", m);\n',
        {"code/m.zig": "pub fn f() void {}", "use.zig": 'fn g() void { @import("p").f(); }'},
    ),
}


def calls_with(reader, name, text):
    reader.manifests[name] = text
    resolver = Resolver(reader)
    resolved = [resolver.resolve(path) for path in reader.languages]
    assert all(rows_of(1, each).symbols for each in resolved)
    return [edge for each in resolved for edge in each.edges if edge.relation == "calls"]


def test_every_language_with_a_manifest_is_fuzzed():
    patterns = {"|".join(kind.names for kind in each.manifests) for each in languages().values()}
    missing = [p for p in patterns if p and not any(re.fullmatch(p, name) for name in PROJECTS)]
    assert missing == [], "each needs a sample in PROJECTS"


@pytest.mark.parametrize("name", PROJECTS)
def test_manifests_that_guide_imports(name):
    sound, sources = PROJECTS[name]
    reader = reader_of(sources)
    assert len(calls_with(reader, name, sound)) == 1
    for text in variants(name, sound):
        with given(text):
            assert (manifest_problem(name, text) or "fine").encode()
            calls_with(reader, name, text)


@pytest.mark.parametrize("name", [n for n in PROJECTS if not n.endswith((".json", ".toml"))])
def test_long_runs_in_a_manifest_are_scanned_once(name):
    """A pattern that started again at each character would take many minutes."""
    sound, sources = PROJECTS[name]
    reader = reader_of(sources)
    for run in "\n", " ", "a", "a.", '"', ".source_file=":
        at = sound.rfind("</") if sound.startswith("<") else len(sound)  # XML stays well-formed
        text = sound[:at] + run * (500_000 // len(run)) + "!" + sound[at:]
        assert len(calls_with(reader, name, text)) == 1
        expected = "" if manifest_problem(name, text) else sound  # a broken one declares nothing
        assert declared_in(name, text) == declared_in(name, expected)


@pytest.mark.parametrize("name", PROJECTS)
def test_manifests_that_describe_the_project(name):
    for text in variants(name, PROJECTS[name][0]):
        with given(text):
            found = declared_in(name, text)
            words = [found.name, *found.scripts, *found.scripts.values(), *found.exports]
            assert all(isinstance(word, str) for word in words)


def test_configuration(tmp_path):
    for text in variants(".toml", '[extensions]\n".inc" = "php"\n"*.es" = "javascript"\n'):
        with given(text):
            found = load_config(str(write_tree(tmp_path, {".graphify.toml": text})))
            assert all(suffix.startswith(".") for suffix in found.extensions)
            assert repr(found).encode() and (found.problem or "fine").encode()


@pytest.mark.filterwarnings("error")
def test_ignore_files():
    sound = "*.o\n!/a/**/b?/\n[!a-c][[:alpha:]\\]].py\n\\#x\\ \n**/[a-]/**\n[&&~-]\n"
    for text in variants("", sound, ROUNDS * 5):
        with given(text):
            rules = IgnoreFile("", text + "\n/last")
            assert rules.verdict("last", "last", False) is True
            assert rules.verdict("a/x/b1", "b1", True) in (True, False, None)


@pytest.mark.parametrize(
    "sound",
    [
        "cd src && grep -rnE --include='*.py' -e \"def (save|load)\\b\" . 2>/dev/null | head -n 5",
        "A=1 rg -t py -g '!{a,b}/**' -C3 'class \\w+[A-Z]{2,3}' $HOME/x $(pwd) `pwd` # why",
        "find . -maxdepth 2 \\( -name '*.go' -o -path './a/*' \\) -prune -exec grep -l x {} \\;",
        "(git -C a grep -w save -- ':!b' ; fd -e rs -d 3 x) | xargs -I{} bash -c 'ag $'\\x41' {}'",
        "cat <<-'END' | grep x\nbody\nEND\nfor f in *.c; do timeout 5 grep -P '(?i)a' \"$f\"; done",
    ],
    ids=range(5),
)
def test_shell_commands(sound, tmp_path):
    for text in variants("", sound, ROUNDS * 5):
        with given(text):
            searches = searches_in("Bash", {"command": text}, str(tmp_path))
            assert all(search.paths for search in searches)


def test_an_agents_settings_keep_their_value_however_they_are_laid_out():
    sound = ' {"a" : [1 ,{"b":"]\\""}\r\n],\n\t"hooks": {"x": [ ], "x": [{}, -2e3]} ,"c":null }\n'
    chance = random.Random(0)
    for text in sound + "\u2028", *variants("", sound, ROUNDS * 20):
        with given(text), contextlib.suppress(GraphifyError):
            old = parse_settings(Path("settings.json"), text)
            new = {**old, "hooks": reshaped(old.get("hooks"), chance), "new": [1]}
            assert rewrite(text, old) == text
            assert json.loads(rewrite(text, new)) == new
