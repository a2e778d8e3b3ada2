"""Which file an import means in Python, Go, Rust, Dart, PHP and Lua, as their manifests decide."""

import pytest
from editing import differences, index_rows
from resolver import check, resolve
from support import run_cli, write_tree

from graphify.languages.manifests import manifest_problem
from graphify.pipeline.run import build


def reached(files, path, relation="imports"):
    return sorted({edge.target for edge in resolve(files)[path].edges if edge.relation == relation})


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("pyproject.toml", 'tool.setuptools.package-dir = {"" = "code"}'),
        ("pyproject.toml", 'tool.setuptools.package-dir = {pk = "code/pk"}'),
        ("pyproject.toml", 'tool.setuptools.packages.find.where = ["code"]'),
        ("pyproject.toml", 'tool.hatch.build.packages = ["code/pk"]'),
        ("pyproject.toml", 'tool.hatch.build.targets.wheel.sources = ["code"]'),
        ("pyproject.toml", 'tool.hatch.build.targets.wheel.sources = {"code/pk" = "pk"}'),
        ("pyproject.toml", 'tool.poetry.packages = [{include = "pk", from = "code"}]'),
        ("pyproject.toml", 'tool.pdm.build.package-dir = "code"'),
        ("pyproject.toml", 'tool.maturin.python-source = "code"'),
        ("pyproject.toml", 'tool.uv.build-backend.module-root = "code"'),
        ("pyproject.toml", 'tool.scikit-build.wheel.packages = ["code/pk"]'),
        ("pyproject.toml", 'tool.pytest.ini_options.pythonpath = "other code"'),
        ("pytest.toml", 'pytest.pythonpath = ["code"]'),
        (".pytest.ini", "[pytest]\npythonpath =\n  other\n  code"),
        ("tox.ini", "[tox]\nodd line\n[pytest]\npythonpath: code"),
        ("setup.cfg", "[tool:pytest]\npythonpath = code"),
        ("setup.cfg", "[options]\npackage_dir =\n  other = x\n  pk = code/pk"),
        ("setup.cfg", "[options.packages.find]\nwhere = code"),
        ("setup.py", "# package_dir={'': 'src'}\nsetup(package_dir={'': 'code'})"),
    ],
)
def test_a_declared_python_root_comes_before_the_usual_ones(name, text):
    files = {
        f"{root}pk/{file}.py": "" for root in ("", "src/", "code/") for file in ("__init__", "m")
    }
    files |= {name: text, "tests/use.py": "import pk.m"}
    assert reached(files, "tests/use.py") == ["code/pk/m.py"]


def test_pytest_reads_only_its_first_file():
    files = {"pytest.ini": "", "tox.ini": "[pytest]\npythonpath = code", "code/m.py": ""}
    assert reached(files | {"tests/use.py": "import m"}, "tests/use.py") == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", ["libs/redis/redis.py"]),
        ('project.dependencies = ["Redis[hi]>=4"]', []),
        ('tool.poetry.dependencies.redis = "^4"', []),
        (
            'project.dependencies = ["redis"]\ntool.uv.sources.redis.workspace = true',
            ["libs/redis/redis.py"],
        ),
        ('tool.poetry.dependencies.redis.path = "../fork"', ["fork/src/redis.py"]),
        (
            'project.dependencies = ["redis @ file:///${PROJECT_ROOT}/../fork"]',
            ["fork/src/redis.py"],
        ),
    ],
)
def test_a_python_dependency_comes_before_another_project(text, expected):
    files = {"libs/redis/pyproject.toml": "", "libs/redis/redis.py": "", "fork/src/redis.py": ""}
    files |= {"app/pyproject.toml": text, "app/use.py": "import redis"}
    assert reached(files, "app/use.py") == expected


def test_import_module_of_a_literal():
    check("""
        #- pk/__init__.py
        import_module(".wave", __name__)
        # ^ imports pk/wave.py
        #- pk/wave.py
        def decode(): ...
        #- pk/use.py
        from importlib import import_module
        import_module(".wave", package=__package__).decode()
        # ^ imports pk/wave.py; calls pk/wave.py:decode
        import_module("..wave", "pk.deep")
        # ^ imports pk/wave.py
        import_module(f"pk.wave{x}"); import_module(".wave", x); import_module(".wave", __name__)
        # ^ imports nothing
    """)


def test_a_root_whose_modules_are_named_like_a_librarys_is_not_that_library():
    files = {"__init__.py": "", "forms.py": "", "urls.py": "from django.urls import path"}
    files |= {f"view{n}.py": "from django import forms\nimport django.urls" for n in range(9)}
    assert reached(files, "view0.py") == []


def test_a_root_with_no_file_of_its_own_is_a_package_unless_it_is_a_source_root():
    files = {"path.lua": "", "utils.lua": "", "use.lua": 'require "pl.path"; require "pl.utils"'}
    assert reached(files, "use.lua") == ["path.lua", "utils.lua"]
    assert reached(files | {"main.lua": 'require "utils"'}, "use.lua") == []


ROOT_PACKAGES = {
    "python": {
        "__init__.py": "",
        "store.py": "def save(): ...",
        "utils.py": "from requests.utils import quote\ndef parse(): ...",
        "use.py": "from shop.store import save\nfrom requests.utils import parse\nsave(); parse()",
        "cli.py": "from shop import use\nimport requests.adapters",
    },
    "go": {
        "store/a.go": "package store\nfunc Save() {}",
        "errors/a.go": "package errors\nfunc New() {}",
        "cli/a.go": 'package cli\nimport "a.org/shop/errors"\nimport "github.com/pkg/store"',
        "use.go": 'package shop\nimport ("a.org/shop/store"; "github.com/pkg/errors")\n'
        "func f() { store.Save(); errors.New() }",
    },
    "lua": {
        "init.lua": 'return require("shop.store")',
        "store.lua": "local M = {}\nfunction M.save() end\nreturn M",
        "utils.lua": "local M = {}\nfunction M.parse() end\nreturn M",
        "use.lua": 'require("shop.store").save()\nrequire("pl.utils").parse()',
    },
}


@pytest.mark.parametrize("language", ROOT_PACKAGES)
def test_a_root_package_is_known_by_its_imports_and_not_by_its_folder(language, tmp_path):
    files = ROOT_PACKAGES[language]
    user = next(path for path in files if path.startswith("use."))
    assert [each.partition(":")[2].lower() for each in reached(files, user, "calls")] == [
        "m.save" if language == "lua" else "save"
    ]
    graphs = set()
    for name in "shop", {"python": "requests", "go": "pkg", "lua": "pl"}[language]:
        build(write_tree(tmp_path / name, files), jobs=1)
        graphs.add((tmp_path / name / "graphify-out" / "graph.json").read_bytes())
    assert len(graphs) == 1


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ({}, []),
        ({"go.work": "use (\n./app\n./lib\n)"}, ["lib/a.go:Run"]),
        ({"go.work": "use ./lib"}, []),
        (
            {"app/go.mod": "module app\nrequire (\na.org/lib v1\n)\nreplace a.org/lib=>../lib"},
            ["lib/a.go:Run"],
        ),
        ({"app/go.mod": "module app\nreplace a.org/lib => b.org/fork v1.0.0"}, []),
        (
            {"app/vendor/a.org/lib/a.go": "package lib\nfunc Run() {}"},
            ["app/vendor/a.org/lib/a.go:Run"],
        ),
    ],
)
def test_a_required_go_module_is_downloaded_unless_it_is_replaced(more, expected):
    files = {
        "lib/go.mod": "module a.org/lib",
        "lib/a.go": "package lib\nfunc Run() {}",
        "app/go.mod": "module a.org/app\nrequire a.org/lib v1.0.0 // indirect",
        "app/a.go": 'package app\nimport "a.org/lib"\nfunc f() { lib.Run() }',
    }
    assert reached(files | more, "app/a.go", "calls") == expected


@pytest.mark.parametrize("call", ["log::run()", "::log::run()", "use log::run; run()"])
@pytest.mark.parametrize(
    ("patch", "expected"), [("", []), ('patch.crates-io.log.path = "log"', ["log/src/lib.rs:run"])]
)
def test_a_crate_from_a_registry_is_local_only_if_patched(call, patch, expected):
    files = {
        "Cargo.toml": f'workspace.members = ["app", "log"]\n{patch}',
        "log/Cargo.toml": 'package = { name = "log", edition = "2021" }',
        "log/src/lib.rs": "pub fn run() {}",
        "app/Cargo.toml": 'package = { name = "app", edition = "2021" }\ndependencies.log = "0.4"',
        "app/src/main.rs": f"fn main() {{ {call}; }}",
    }
    assert reached(files, "app/src/main.rs", "calls") == expected


def test_a_declared_build_script_is_a_crate():
    check("""
        #- Cargo.toml
        package = { name = "p", edition = "2021", build = "tools/make.rs" }
        #- tools/make.rs
        mod part;
        fn top() {}
        #- tools/part.rs
        fn run() { crate::top() }
        // ^ calls tools/make.rs:top
    """)


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ({}, []),
        (
            {"app/pubspec_overrides.yaml": "dependency_overrides: {p: {path: ../old}}"},
            ["old/lib/p.dart"],
        ),
        (
            {"pubspec.yaml": "name: all\nworkspace:\n  - app\n  - packages/p"},
            ["packages/p/lib/p.dart"],
        ),
        ({"melos.yaml": "packages: [app, packages/**]"}, ["packages/p/lib/p.dart"]),
    ],
)
def test_a_hosted_dart_package_is_local_only_if_overridden_or_in_the_workspace(more, expected):
    files = {"app/pubspec.yaml": "name: app\ndependencies:\n  p: ^1.0.0"}
    for folder in "old", "packages/p":
        files |= {f"{folder}/pubspec.yaml": "name: p", f"{folder}/lib/p.dart": ""}
    files["app/lib/use.dart"] = "import 'package:p/p.dart';"
    assert reached(files | more, "app/lib/use.dart") == expected


def test_a_dart_package_at_a_path_outside_the_tree_is_external():
    pubspec = "name: app\ndependencies:\n  p:\n    path: ../p"
    (found,) = resolve(
        {"pubspec.yaml": pubspec, "lib/use.dart": "import 'package:p/p.dart';"}
    ).values()
    assert found.external_imports == [(1, "p")]


def test_a_php_function_and_a_class_may_share_a_name():
    check("""
        #- composer.json
        {"autoload": {"psr-4": {"App\\\\": "src"}}}
        #- src/Each.php
        <?php namespace App; class Each {}
        #- src/functions.php
        <?php namespace App; function each() {}
        #- src/use.php
        <?php namespace App; each();
        // ^ calls src/functions.php:each
    """)


@pytest.mark.parametrize(
    ("manifest", "start", "expected"),
    [
        ('{"autoload": {"psr-4": {"App\\\\": ["none", "src/"]}}}', "", "src/Net/A.php"),
        ('{"autoload-dev": {"psr-4": {"App\\\\Net\\\\": "bin/old"}}}', "", "bin/old/A.php"),
        ('{"autoload": {"psr-0": {"": "lib"}}}', "", "lib/App/Net/A.php"),
        ('{"autoload": {"classmap": ["lib/"]}}', "", "lib/App/Net/A.php"),
        ('{"repositories": [{"type": "path", "url": "parts/*"}]}', "", "parts/net/A.php"),
        (
            '{"autoload": {"psr-4": {"App\\\\": "src"}}}',
            "require __DIR__ . '/old/A.php';",
            "bin/old/A.php",
        ),
    ],
)
def test_the_autoloader_picks_a_php_class(manifest, start, expected):
    folders = "src/Net", "bin/old", "lib/App/Net", "parts/net", "copy"
    files = {
        f"{each}/A.php": "<?php namespace App\\Net; class A { static function f() {} }"
        for each in folders
    }
    for folder in "parts/net", "copy":
        files[f"{folder}/composer.json"] = '{"autoload": {"psr-4": {"App\\\\Net\\\\": ""}}}'
    files |= {"composer.json": manifest, "bin/use.php": f"<?php {start} \\App\\Net\\A::f();"}
    assert [each.partition(":")[0] for each in reached(files, "bin/use.php", "calls")] == [expected]


def test_an_update_follows_what_lookup_has_read(tmp_path):
    files = {
        "a.py": "def f(): ...",
        "b.py": "",
        "one.py": "from shop.a import f\nf()",
        "two.py": "def late(): ...",
        "tsconfig.json": '{"extends": "./shared.json"}',
        "shared.json": "{}",
        "use.ts": "import 'x'",
        "page.html": "<script src=main.js></script>",
        "main.js": "greet()",
        "lib.js": "function greet() {}",
    }
    root, out = write_tree(tmp_path / "tree", files), tmp_path / "out"
    build(root, out, index_only=True, jobs=1)
    edits = {
        "two.py": "def late(): import shop.b",
        "shared.json": '{"compilerOptions": {"paths": {"x": ["./lib.js"]}}}',
        "page.html": "<script src=lib.js></script><script src=main.js></script>",
    }
    for path, expected in ("one.py", "a.py"), ("use.ts", "lib.js"), ("main.js", "lib.js:greet"):
        relation = "calls" if ":" in expected else "imports"
        assert reached(files, path, relation) == []
        assert reached(files | edits, path, relation) == [expected]
    write_tree(root, edits)
    for folder in out, tmp_path / "fresh":
        build(root, folder, index_only=True, jobs=1)
    assert differences(index_rows(out), index_rows(tmp_path / "fresh")) == []


def test_data_and_credentials_stay_out_of_the_index(tmp_path):
    files = {"a.js": "", "words.json": '{"a": "lullaby"', "blob.json": b"\0\1", "a.html": "lullaby"}
    root = write_tree(tmp_path, files | {".npmrc": "//r/:_authToken=lullaby"})
    said = run_cli("build", root, "--jobs", 1).stdout
    assert "words.json" not in said
    assert "blob.json" not in said
    assert ".html 1" in said or "1 .html" in said
    assert b"lullaby" not in (root / "graphify-out" / "index.db").read_bytes()


def test_a_broken_yaml_manifest_says_where():
    assert manifest_problem("pubspec.yaml", "name: a\nb: [\n").endswith("(at line 3)")
    assert manifest_problem("pubspec.yaml", r'path: "\ud800"')
