"""Which files a tree has: git is the reference, inside a repository and outside."""

import os
import random
import sys

import pytest
from support import commit_all, git, make_repository, write_tree

from graphify.discover.listing import list_files
from graphify.system.errors import GraphifyError

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")


def listing(root, **options):
    return list_files(str(root), {"graphify-out"}, **options)


def sources(root, **options):
    return [path for path in listing(root, **options).paths if path.endswith(".py")]


def skipped(root):
    return {skip.path: skip.reason for skip in listing(root).skipped}


def empty(*paths):
    return dict.fromkeys(paths, "")


@pytest.fixture(params=["outside git", "inside git"])
def root(request, tmp_path):
    folder = write_tree(tmp_path / "project", {})
    if request.param == "inside git":
        git(folder, "init", "-q")
    return folder


def test_nested_ignore_files_and_negation(root):
    write_tree(root, empty("a.py", "gen_a.py", "lib/gen_b.py", "lib/gen_c.py", "tmp/keep.py"))
    write_tree(root, {".gitignore": "gen_*\ntmp/\n!tmp/keep.py\n", "lib/.gitignore": "!gen_c.py"})
    assert sources(root) == ["a.py", "lib/gen_c.py"]
    assert len(sources(root, use_gitignore=False)) == 5


def test_graphifyignore_applies_with_or_without_gitignore(root):
    write_tree(root, empty("a.py", "docs/conf.py", "lib/old.py", "lib/new.py"))
    write_tree(root, {".graphifyignore": "/docs\n", "lib/.graphifyignore": "old.py\n"})
    assert sources(root) == sources(root, use_gitignore=False) == ["a.py", "lib/new.py"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_ignore_file_saved_on_windows(root, encoding):
    write_tree(root, {".graphifyignore": "é.py\r\nb/\r\n".encode(encoding)})
    write_tree(root, empty("a.py", "é.py", "b/c.py"))
    assert sources(root) == ["a.py"]


def test_folders_are_skipped_by_evidence_and_never_by_a_common_name(root):
    wanted = ["build/a.py", "cache/a.py", "env/a.py", "out/a.py", "site-packages/a.py"]
    write_tree(root, empty(*wanted, "graphify-out/x.py", "web/node_modules/p/x.py"))
    write_tree(root, empty("py/pyvenv.cfg", "py/lib/x.py", "target/CACHEDIR.TAG", "target/x.py"))
    write_tree(root, {"new/.gitignore": "*\n", **empty("new/pyvenv.cfg", "new/x.py")})
    assert sources(root) == wanted
    assert skipped(root) == {
        "py/": "a virtual environment",
        "target/": "a cache (it holds CACHEDIR.TAG)",
        "web/node_modules/": "installed packages",
    }


def test_a_negation_brings_back_a_skipped_folder(root):
    write_tree(root, {".graphifyignore": "!src/node_modules/", "src/node_modules/a.py": ""})
    assert sources(root) == ["src/node_modules/a.py"]


@posix
def test_links_are_not_entered_and_special_files_are_listed(root, tmp_path):
    write_tree(root, empty("a.py"))
    (root / "outside").symlink_to(write_tree(tmp_path / "elsewhere", empty("secret.py")))
    (root / "loop").symlink_to(".")
    (root / "self.py").symlink_to("self.py")
    os.mkfifo(root / "pipe.py")
    assert sources(root) == ["a.py", "pipe.py", "self.py"]
    assert list(skipped(root)) == ["loop/", "outside/"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse or fold such names")
def test_odd_names_are_kept_and_undecodable_ones_reported(root):
    odd = ["-x.py", "A.py", "a b.py", "a.py", "back\\slash.py", "new\nline.py", "q\"'.py", "é.py"]
    write_tree(root, empty(*odd, os.fsdecode(b"caf\xe9.py"), os.fsdecode(b"\xff/a.py")))
    assert sources(root) == odd
    assert list(skipped(root)) == ["\\xff/", "caf\\xe9.py"]


def test_an_unreadable_folder_is_reported(root, monkeypatch):
    write_tree(root, empty("a.py", "locked/b.py"))
    scandir = os.scandir

    def refuse(path):
        if path.endswith("locked"):
            raise PermissionError(13, "Permission denied")
        return scandir(path)

    monkeypatch.setattr(os, "scandir", refuse)
    assert skipped(root) == {"locked/": "cannot be read: Permission denied"}


def test_a_missing_root_is_an_error(tmp_path):
    with pytest.raises(GraphifyError, match="nowhere"):
        listing(tmp_path / "nowhere")


def test_a_nested_repository_follows_its_own_rules(root):
    write_tree(root, {".gitignore": "b.py\nignored/\n"})
    make_repository(root / "inner", {".gitignore": "c.py\n", **empty("a.py", "b.py", "c.py")})
    make_repository(root / "ignored", empty("a.py"))
    assert sources(root) == ["inner/a.py", "inner/b.py"]


def test_a_submodule_is_indexed_and_a_second_work_tree_is_not(tmp_path):
    library = make_repository(tmp_path / "library", empty("lib.py"))
    root = make_repository(tmp_path / "project", empty("a.py"))
    git(root, "-c", "protocol.file.allow=always", "submodule", "add", "-q", library, "deps/library")
    commit_all(root)
    git(root, "worktree", "add", "-q", "trees/fix")
    assert sources(root) == ["a.py", "deps/library/lib.py"]
    assert skipped(root) == {"trees/fix/": "another work tree of the same repository"}
    assert sources(root / "trees/fix") == ["a.py"]


def test_tracked_files_count_even_if_ignored_and_not_once_deleted(tmp_path):
    root = make_repository(tmp_path, empty("gen/tracked.py", "deleted.py"))
    write_tree(root, {".gitignore": "gen/\n", ".git/info/exclude": "mine.py\n"})
    write_tree(root, empty("gen/untracked.py", "mine.py", "new.py"))
    (root / "deleted.py").unlink()
    assert sources(root) == ["gen/tracked.py", "new.py"]


@posix
def test_a_tracked_folder_that_became_a_link_is_not_entered(tmp_path):
    root = make_repository(tmp_path / "project", empty("lib/a.py"))
    (root / "lib").rename(tmp_path / "elsewhere")
    (root / "lib").symlink_to(tmp_path / "elsewhere")
    assert sources(root) == []


def test_a_subfolder_obeys_the_repository_around_it(tmp_path):
    make_repository(tmp_path, {".gitignore": "gen.py\n", **empty("app/a.py", "app/gen.py")})
    assert sources(tmp_path / "app") == ["a.py"]


@pytest.mark.parametrize("rule", ["vendor/", "*", "vendor/lib/*"])
def test_a_root_that_its_repository_ignores_is_still_listed(tmp_path, rule):
    make_repository(tmp_path, {".gitignore": rule})
    root = write_tree(tmp_path / "vendor/lib", {".gitignore": "b.py", **empty("a.py", "b.py")})
    assert sources(root) == ["a.py"]


@pytest.mark.parametrize("fault", ["no git", "damaged index"])
def test_ignore_files_apply_when_git_cannot_answer(tmp_path, monkeypatch, fault):
    root = make_repository(tmp_path, {".gitignore": "b.py", **empty("a.py", "b.py")})
    if fault == "no git":
        monkeypatch.setenv("PATH", "")
    else:
        write_tree(root, {".git/index": "junk"})
    assert sources(root) == ["a.py"]


@posix
def test_git_runs_nothing_that_the_repository_configures(tmp_path):
    root = make_repository(tmp_path, empty("app/a.py"))
    write_tree(root, {"monitor": f"#!/bin/sh\ntouch '{root}/ran'\n"})
    (root / "monitor").chmod(0o755)
    git(root, "config", "core.fsmonitor", root / "monitor")
    assert (sources(root), sources(root / "app")) == (["app/a.py"], ["a.py"])
    assert not (root / "ran").exists()
    git(root, "status")
    assert (root / "ran").exists()  # the setting was live


def test_the_variables_of_a_git_hook_do_not_mislead(tmp_path, monkeypatch):
    other = make_repository(tmp_path / "other", {".git/info/exclude": "a.py"})
    root = make_repository(tmp_path / "project", empty("a.py"))
    monkeypatch.setenv("GIT_DIR", str(other / ".git"))
    assert sources(root) == ["a.py"]


def test_a_pattern_full_of_wildcards_does_not_backtrack(tmp_path):
    rules = "*a" * 40 + "*b\n" + "**/a/" * 30 + "b\n"
    kept = ["a/" * 60 + "x.py", "a" * 100 + ".py"]
    write_tree(tmp_path, {".graphifyignore": rules, **empty(*kept, "a" * 50 + "b/x.py")})
    assert sources(tmp_path) == kept


@posix
def test_random_rules_mean_what_they_mean_to_git(tmp_path):
    chance = random.Random(0)
    folders = ["", "a/", "b/", "a/a/", "a/b/", "b/a b/", "a/b/a/"]
    names = ["x.py", "ab.c", "#c", "!d", "e ", "[f]", "aba"]
    parts = ["a", "b", "*", "**", "*.py", "?", "a*", "[ab]", "[!a]*", "x.py", "a b", "*b*", "*a*a"]
    parts += [
        "\\#c",
        "\\!d",
        "e\\ ",
        "e ",
        "\\[f]",
        "[",
        "[[:alpha:]].*",
        "a[!x]b",
        "[]#]c",
        "[z-a]",
        "#c",
        "[a-c]b.?",
    ]
    root = write_tree(tmp_path / "tree", empty(*(f + name for f in folders for name in names)))
    git(tmp_path, "init", "-q", "reference")
    reference = f"--git-dir={tmp_path}/reference/.git", "--work-tree=."

    def rule():
        glob = "/".join(chance.choices(parts, k=chance.choice([1, 1, 2, 3])))
        return (
            chance.choice(["", "", "!", "/", "!/"])
            + glob
            + chance.choice(["", "", "", "/", "/", "\\"])
        )

    for _ in range(120):
        rules = {f"{f}.gitignore": "\n".join(rule() for _ in range(4)) for f in ("", "a/")}
        write_tree(root, rules)
        by_git = git(root, *reference, "ls-files", "-zo", "--exclude-standard").split("\0")[:-1]
        assert listing(root).paths == sorted(by_git), rules


def test_a_folder_with_no_wanted_file_is_not_entered_unless_it_holds_a_submodule(tmp_path):
    make_repository(tmp_path / "vendor" / "lib.v2", empty("inner.py"))
    root = make_repository(tmp_path, empty("locale/de/words.po", "src/a.py", "src/a.po"))
    found = listing(root, wanted=lambda name: name.endswith(".py"))
    assert found.paths == ["src/a.po", "src/a.py", "vendor/lib.v2/inner.py"]


@pytest.mark.parametrize("inside", ["", "app"])
def test_a_repository_that_git_refuses_is_named_and_its_rules_hold(tmp_path, monkeypatch, inside):
    root = make_repository(tmp_path / "project", {".gitignore": "/app/gen.py\n", "app/a.py": ""})
    write_tree(root, {".git/info/exclude": "app/secret.py\n"})
    write_tree(tmp_path, {"settings/git/ignore": "personal.py\n"})
    write_tree(root, empty("app/gen.py", "app/secret.py", "app/personal.py"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "settings"))
    monkeypatch.setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")
    assert sources(root / inside) == ["a.py" if inside else "app/a.py"]
    assert "dubious ownership" in skipped(root / inside)[".git/"]


@pytest.mark.parametrize("is_refused", [False, True])
def test_ignore_rules_follow_core_ignorecase(tmp_path, monkeypatch, is_refused):
    root = make_repository(tmp_path, {".gitignore": "secrets/\n", "Lib/Store.py": ""})
    write_tree(root, empty("Secrets/key.py"))
    assert "Secrets/key.py" in sources(root)
    git(root, "config", "core.ignorecase", "true")
    (root / "Lib/Store.py").rename(root / "Lib/store.py")
    (root / "Lib").rename(root / "lib")
    if is_refused:
        monkeypatch.setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")
    assert sources(root) == ["lib/store.py"]
