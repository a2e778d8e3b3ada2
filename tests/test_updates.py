"""An updated index equals a fresh one, and an update resolves no more than it must."""

import os
import shutil

import pytest
from editing import Editor, differences, index_rows
from support import REPOSITORY, git, make_repository, write_tree

from graphify.languages.registry import languages
from graphify.model.graph import Edge
from graphify.pipeline import run
from graphify.pipeline.run import build

FIXTURES = REPOSITORY / "fixtures"


def assert_equals_a_rebuild(root, out):
    fresh = out.with_name("fresh")
    shutil.rmtree(fresh, ignore_errors=True)
    build(root, fresh, index_only=True, jobs=1)
    assert differences(index_rows(out), index_rows(fresh)) == []


def without_workers(function, items, setup=lambda: None, setup_args=(), **_):
    """Each new worker compiles its queries, which takes far longer than these builds do."""
    setup(*setup_args)
    return ((item, function(item)) for item in items)


def update(root, out):
    """Update, check the result, and return how many files were resolved."""
    totals = {}
    build(
        root, out, index_only=True, progress=lambda stage, _, total: totals.update({stage: total})
    )
    assert_equals_a_rebuild(root, out)
    return totals.get("resolve", 0)


@pytest.mark.parametrize(
    "names", [*sorted(languages()), "python javascript typescript", "java kotlin scala c cpp objc"]
)
def test_random_edits(tmp_path, monkeypatch, names):
    monkeypatch.setattr("graphify.pipeline.update.run_tasks", without_workers)
    monkeypatch.setattr("graphify.pipeline.resolving.run_tasks", without_workers)
    root, out = tmp_path / "tree", tmp_path / "out"
    for name in set(names.split()) & languages().keys():
        for project in [FIXTURES / "languages" / name, *(FIXTURES / "cases").glob(f"{name}-*")]:
            shutil.copytree(project, root / project.name)
    root.mkdir(exist_ok=True)
    build(root, out, index_only=True)
    editor = Editor(root, out, seed=len(names))
    for _ in range(int(os.environ.get("UPDATE_STEPS", 12))):
        print(editor.step())
        update(root, out)


@pytest.fixture
def shop(tmp_path):
    root = write_tree(
        tmp_path / "tree",
        {
            "stores.py": "class Store:\n    def save(self):\n        pass\n"
            "class Cache:\n    def save(self):\n        pass\n",
            "factory.py": "from stores import *\ndef make():\n    return Store()\n",
            "app.py": "from factory import make\nmake().save()\n",
            "other.py": "import factory, later\nfactory.make()\nlater.start()\n",
        },
    )
    build(root, tmp_path / "out")
    return root, tmp_path / "out"


def edit(path, old, new):
    path.write_text(path.read_text().replace(old, new, 1))


def test_an_edit_to_a_body_resolves_only_its_file(shop):
    edit(shop[0] / "stores.py", "pass", "total = 1\n        print(total)")
    assert update(*shop) == 1


def test_a_new_name_resolves_only_those_that_looked_for_it(shop):
    edit(shop[0] / "stores.py", "class Store", "def unrelated(): ...\nclass Store")
    assert update(*shop) == 1


def test_an_inferred_result_reaches_those_that_use_it(shop):
    edit(shop[0] / "factory.py", "Store()", "Cache()")
    assert update(*shop) == 2


def test_a_new_file_reaches_those_that_missed_it(shop):
    write_tree(shop[0], {"later.py": "def start(): ...\n"})
    assert update(*shop) == 2


def test_a_mixin_follows_who_includes_it(tmp_path):
    files = {
        "mixin.rb": "module Billing; def settle = charge; end",
        "card.rb": "class Card; def charge; end; end\nclass Bank; def charge; end; end",
    }
    root, out = write_tree(tmp_path / "tree", files), tmp_path / "out"
    build(root, out)
    steps = [
        ("Card;", "Card; include Billing;"),
        ("Bank;", "Bank; include Billing;"),
        ("def charge", "def debit"),
    ]
    for old, new in steps:
        edit(root / "card.rb", old, new)
        assert update(root, out) == 2


def test_an_edit_of_the_same_size_and_time_is_noticed(shop):
    path = shop[0] / "factory.py"
    before = path.stat()
    edit(path, "Store()", "Cache()")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert update(*shop) == 2


def test_a_changed_manifest_is_noticed(tmp_path):
    files = {
        "tsconfig.json": '{"compilerOptions": {"paths": {"lib": ["./one.ts"]}}}',
        "one.ts": "export function run() {}",
        "two.ts": "export function run() {}",
        "app.ts": "import { run } from 'lib'\nrun()",
    }
    root, out = write_tree(tmp_path / "tree", files), tmp_path / "out"
    build(root, out)
    edit(root / "tsconfig.json", "one", "two")
    assert update(root, out) == 1


def follow(tmp_path, files, steps):
    """Each step writes or deletes files, and must change the edges as a rebuild would."""
    root, out = write_tree(tmp_path / "tree", files), tmp_path / "out"
    build(root, out, index_only=True)
    for step in steps:
        before = {row for row in index_rows(out) if isinstance(row, Edge)}
        for path, text in step.items():
            (root / path).unlink() if text is None else write_tree(root, {path: text})
        update(root, out)
        assert {row for row in index_rows(out) if isinstance(row, Edge)} != before, step


def test_edits_to_csharp_projects_are_followed(tmp_path):
    project = '<Project Sdk="x"><ItemGroup>{}</ItemGroup></Project>'.format
    clock = "namespace Time { public class Clock { public static void Tick() {} } }"
    files = {
        "App/App.csproj": project(""),
        "App/Main.cs": "using Time; namespace Shop { class M { void Run() => Clock.Tick(); } }",
        "Core/Core.csproj": project(""),
        "Core/Clock.cs": clock,
        "Far/Far.csproj": project(""),
        "Far/One.cs": "namespace Shop.Clock { class One {} }",
        "Far/Two.cs": "namespace Shop.Clock { class Two {} }",
    }
    steps = [
        {"App/App.csproj": project('<ProjectReference Include="../Core/Core.csproj" />')},
        {"Core/Three.cs": "namespace Shop.Clock { class Three {} }"},
        {"Core/Three.cs": "namespace Shop.Other { class Three {} }"},
        {"Directory.Build.targets": project('<Compile Remove="Clock.cs" />')},
        {"Directory.Build.targets": None},
        {"App/App.csproj": project("")},
        {"Core/Core.csproj": None},
    ]
    follow(tmp_path, files, steps)


def test_edits_to_maven_and_gradle_modules_are_followed(tmp_path):
    pom = "<project><artifactId>{}</artifactId><dependencies>{}</dependencies></project>".format
    clock = "class Clock { static void tick() {} }"
    files = {f"{name}/pom.xml": pom(name, "") for name in ("app", "a", "b")}
    files |= {"a/Clock.java": clock, "b/Clock.java": clock}
    files["app/Main.java"] = "class Main { void run() { Clock.tick(); } }"
    steps = [
        {"app/pom.xml": pom("app", "<dependency><artifactId>a</artifactId></dependency>")},
        {"a/pom.xml": pom("renamed", "")},
        {"settings.gradle": "include 'app', 'a', 'b'", "app/build.gradle.kts": "api(projects.b)"},
        {"app/build.gradle.kts": "api(projects.a)"},
        {"app/build.gradle.kts": None},
    ]
    follow(tmp_path, files, steps)


def test_what_makes_a_ruby_class_a_librarys_is_followed(tmp_path):
    files = {"patch.rb": "class Redis; def warm; end; end", "main.rb": "Redis.new"}
    steps = [
        {"Gemfile": 'gem "redis"'},
        {"patch.rb": "class Redis < Base; def warm; end; end"},
        {"patch.rb": "class Redis; def warm; end; end"},
        {"patch.rb": "class Redis; def initialize; end; end"},
        {"patch.rb": "class Redis; end"},
        {"lib/redis.rb": ""},
    ]
    follow(tmp_path, files, steps)


def test_a_guess_follows_a_new_rival(tmp_path):
    files = {"a.rb": "class Card; def save; end; end", "b.rb": "def run(any) = any.save"}
    steps = [
        {"c.rb": "class Bank; def save; end; end"},
        {"c.rb": "class Bank < Library::Base; end"},
        {"c.rb": "class Bank < ActiveRecord::Base; end"},
    ]
    follow(tmp_path, files, steps)


def test_a_branch_switch_is_noticed(tmp_path):
    files = {"a.py": "def run(): ...\n", "b.py": "from a import run\nrun()\n"}
    root, out = make_repository(tmp_path / "tree", files), tmp_path / "out"
    git(root, "switch", "-qc", "renamed")
    git(root, "mv", "a.py", "c.py")
    git(root, "commit", "-qm", "Rename")
    build(root, out)
    git(root, "switch", "-q", "main")
    assert update(root, out) == 2


def test_another_version_rebuilds_everything(shop, monkeypatch):
    monkeypatch.setattr(run, "engine_fingerprint", lambda: "another")
    assert update(*shop) == 4


def test_with_nothing_changed_no_output_is_rewritten(shop):
    before = [(shop[1] / name).stat() for name in run.OUTPUTS]
    result = build(*shop)
    assert (result.changed, list(result.timings)[:2]) in [(0, ["list"]), (0, ["list", "index"])]
    after = [(shop[1] / name).stat() for name in run.OUTPUTS]
    assert [(s.st_ino, s.st_mtime_ns) for s in after] == [(s.st_ino, s.st_mtime_ns) for s in before]


def test_a_full_build_redraws_what_an_index_only_one_left(shop):
    root, out = shop
    write_tree(root, {"later.py": "def start(): ...\n"})
    build(root, out, index_only=True)
    assert "later.py:start" not in (out / "graph.json").read_text()
    build(root, out)
    assert "later.py:start" in (out / "graph.json").read_text()
