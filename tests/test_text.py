"""Files as they really are give clean text, or a reason."""

import os
import random
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import write_tree

from graphify.discover.config import load_config
from graphify.discover.text import MAX_BYTES, Unreadable, read_head, read_manifest, read_source

CLEAN = "def café():\n    return 'é'\n"


@pytest.fixture
def read(tmp_path):
    return lambda content: read_source(str(write_tree(tmp_path, {"a": content})), "a").decode()


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-be latin-1".split()
)
def test_encodings_and_line_endings(read, encoding, newline):
    assert read(CLEAN.rstrip().replace("\n", newline).encode(encoding)) == CLEAN


@pytest.mark.parametrize(
    "frame",
    [
        "%s\n",
        'x = "%s"\n',
        "# coding: latin-1\nx = '%s'\n",
        '<meta charset="shift_jis">%s\n',
        "def f():\n    return g()\n" * 400 + "# %s\n",
    ],
    ids=range(5),
)
def test_utf8_is_never_taken_for_anything_else(read, frame):
    for (
        odd
    ) in "é Ã© 😀 日 │┌─┐ \ue0b0 \ufffd +AGE-+AOk- ~{<:Ky2;~} \x1b[31m \x1b(B→ \x1b$B$3".split():
        assert read((frame % odd).encode()) == frame % odd
        assert read((frame % odd).encode("utf-8-sig")) == frame % odd


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "// “Größe” in €\nint größe() { return año(); }\n"),
        ("latin-1", 'x = "é\\n"; f()\n'),
        ("shift_jis", 'class A { void a() { s = "可能"; b(); } void b() {} }\n'),
        ("shift_jis", "// 一覧表\nint f() { g(); }\n"),
        ("shift_jis", "def 表示():\n    pass\n表示()\n"),
        ("gbk", "# 保存用户的订单\ndef 保存():\n    pass\n保存()\n"),
        ("euc-kr", "// 사용자 주문을 저장합니다\nint f() { g(); }\n"),
    ],
)
def test_small_files_in_legacy_encodings(read, encoding, text):
    assert read(text.encode(encoding)) == text


@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
@pytest.mark.parametrize(
    "comment", ["é".encode() + b"\xa9", "привет мир".encode("koi8-r"), b"\x81 \x8d \xff"]
)
def test_a_comment_in_no_known_encoding_leaves_the_code_whole(read, mark, comment):
    first, _, last = read(mark + b"save()\n# " + comment + b"\nload()\n").splitlines()
    assert (first, last) == ("save()", "load()")


def test_a_nul_in_a_string_does_not_make_a_file_binary(read):
    assert read(CLEAN * 10 + "x = '\0'\n") == CLEAN * 10 + "x = ' '\n"


def test_a_merge_conflict_keeps_our_side_on_its_own_lines(read):
    text = "a\n<<<<<<< HEAD\nours\n||||||| base\nold\n=======\ntheirs\n>>>>>>> fix\nz\n"
    assert read(text) == "a\n\nours\n\n\n\n\n\nz\n"


def test_lines_that_only_resemble_a_conflict_stay(read):
    text = "Title\n=======\n>>>>>>> x\n<<<<<<< y\n"
    assert read(text) == text


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"\x7fELF\2\1\1\0\0\0", "binary"),
        (random.Random(0).randbytes(5000), "binary"),
        (b"x\n" * (MAX_BYTES // 2 + 1), "larger than 4 MB"),
        ("/* licence */\n" + 'function a(b){return b("c")};' * 300, "minified"),
        (("var a=b(c),d=e(f);" * 100 + "\n") * 20, "minified"),
    ],
    ids=["program", "compressed", "large", "one line", "wrapped"],
)
def test_refusals(read, content, reason):
    with pytest.raises(Unreadable, match=reason):
        read(content)


@pytest.mark.parametrize(
    ("name", "text", "is_minified"),
    [
        ("lib/a.min.js", "function a(b) {\n  return b\n}\n", True),
        ("a.MIN.mjs", "f()\n", True),
        ("a.min.cjs", "f()\n", True),
        ("a.min.3f9a01bc.js", "f()\n", True),
        ("underscore-min.js", "function a(b){\nreturn b}\n", True),
        ("find-min.js", "function findMin(b) {\n  return b\n}\n", False),
        ("lib/min.js", "function a(b){return b}\n", False),
        ("admin.js", "function a(b){return b}\n", False),
        ("math.min.test.js", "f()\n", False),
        ("a.min.js/b.js", "f()\n", False),
    ],
)
def test_a_name_can_say_that_a_file_is_minified(tmp_path, name, text, is_minified):
    root = str(write_tree(tmp_path, {name: text}))
    if is_minified:
        with pytest.raises(Unreadable, match="minified"):
            read_source(root, name)
    else:
        assert read_source(root, name).decode() == text


@pytest.mark.parametrize(
    "line",
    [
        'SCRIPT = "' + 'f(\\"x\\");' * 2000 + '"',
        'SCRIPT = """\n' + "f(x);" * 2000 + '\n"""',
        "TABLE = [" + "1, 2, " * 2000 + "]",
        "//# sourceMappingURL=data:application/json;base64," + "QUJD" * 5000,
    ],
    ids=["string", "block string", "table", "source map"],
)
def test_one_long_line_of_data_is_not_minified(read, line):
    text = f"{CLEAN}{line}\n"
    assert read(text) == text


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")
def test_nothing_but_a_regular_file_in_the_root_is_opened(tmp_path):
    write_tree(tmp_path, {"secret": "#!x", "root/folder/a": ""})
    root = tmp_path / "root"
    (root / "link").symlink_to(tmp_path / "secret")
    (root / "up").symlink_to(tmp_path)
    os.mkfifo(root / "pipe")
    for path, reason in {
        "link": "symbolic link",
        "up/secret": "symbolic link",
        "../secret": "outside",
        str(tmp_path / "secret"): "outside",
        "pipe": "not a regular file",
        "folder": "not a regular file",
        "vanished": "no longer there",
        "nul\0": "not a possible path",
    }.items():
        with pytest.raises(Unreadable, match=reason):
            read_manifest(str(root), path)
        assert read_head(str(root), path) == b""


def test_a_file_that_may_not_be_read_is_listed(tmp_path, monkeypatch):
    """Permissions do not stop the superuser, so the refusal is staged."""

    def refusing(path, *rest, real=os.open, **options):
        if os.fspath(path).endswith("secret.py"):
            raise PermissionError(13, "Permission denied")
        return real(path, *rest, **options)

    write_tree(tmp_path, {"secret.py": "def secret(): ..."})
    monkeypatch.setattr(os, "open", refusing)
    with pytest.raises(Unreadable, match="cannot be read: Permission denied"):
        read_source(str(tmp_path), "secret.py")


def test_any_bytes_give_clean_text_or_a_reason(read):
    chance = random.Random(0)
    pieces = [b"\xff\xfe", b"\xfe\xff", b"\0", b"\r", b"\n", b"\xed\xa0\x80", b"\x00\xd8", b"\xe9"]
    pieces += [b"# coding: ", b"utf-7", b"idna", b"utf-16", b"+2AA-", b"<<<<<<<", b"=======", b"a"]
    for _ in range(600):
        try:
            text = read(b"".join(chance.choices(pieces, k=chance.randrange(8))))
        except Unreadable:
            continue
        assert text.endswith("\n") and "\r" not in text and "\0" not in text


def config(folder, text):
    return load_config(str(write_tree(folder, {".graphify.toml": text})))


def test_configured_extensions(tmp_path):
    assert load_config(str(tmp_path)) == config(tmp_path, "format = 1") == ({}, None)
    found = config(tmp_path, '[extensions]\n".INC" = "PHP"\npyi = "python"\n"*.es" = "javascript"')
    assert found == ({".inc": "php", ".pyi": "python", ".es": "javascript"}, None)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("[extensions", "not valid TOML"),
        ("format = 2", "format 2 is not known"),
        ("extensions = 3", "must be a table"),
        ("[extensions]\ninc = 3", "extension 'inc'"),
        ("out = '/etc'", "unknown setting 'out'"),
        ("a = " + "[" * 100_000, "nested too deeply"),
    ],
    ids=range(6),
)
def test_a_faulty_configuration_is_described(tmp_path, text, problem):
    assert problem in config(tmp_path, text).problem


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.sampled_from(["[extensions]\n", *'[]{}=."\n,#\\', "a", "1", "a='b'\n"])))
def test_no_configuration_raises(tmp_path_factory, pieces):
    found = config(tmp_path_factory.getbasetemp() / "config", "".join(pieces))
    assert all(suffix.startswith(".") for suffix in found.extensions)
