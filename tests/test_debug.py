"""`graphify debug`, and the printer of expressions."""

from textwrap import dedent

import pytest
from click.testing import CliRunner
from support import REPOSITORY, run_cli, write_tree

from graphify.cli.main import cli
from graphify.extract.dump import FLAG_NAMES, dump_facts, dump_source
from graphify.extract.file import extract
from graphify.languages.registry import languages
from graphify.model import facts
from graphify.model.printing import expression_text

SHOP = """\
from store import Store
class Shop(Base):
    def buy(self, count: int = 1):
        store = Store()
        return store.save(count, fast=True)
"""


def debug(*arguments):
    result = CliRunner().invoke(cli, ["debug", *map(str, arguments)])
    return str(result.exception) if result.exit_code == 1 else result.output


def test_facts_are_shown_as_the_resolver_gets_them(tmp_path):
    file = write_tree(tmp_path, {"shop.py": SHOP}) / "shop.py"
    assert debug("facts", file) == dedent(f"""\
        {file}: python, 5 lines

        Scopes
          0: file
              Store = module("store").Store  [import]
              Shop = <class Shop>  [type]
          1: type Shop, in 0
              inherits: Base
              buy = <method Shop.buy>  [function]
          2: function Shop.buy, in 1

        Exports: none

        Definitions
          class Shop, lines 2-5, scope 1  [symbol]
          method Shop.buy, lines 3-5, scope 2  [receiver, symbol]
              parameter count: int  [optional]
              returns: inferred(Store()).save(instance(int), fast=True)

        References
          line 1: <file> imports module("store").Store
          line 1: <file> imports name module("store").Store
          line 2: Shop may read Base
          line 3: Shop.buy uses type int
          line 3: Shop.buy may read int
          line 4: Shop.buy calls Store()
          line 4: Shop.buy may read Store
          line 5: Shop.buy calls inferred(Store()).save(instance(int), fast=True)
          line 5: Shop.buy may read inferred(Store()).save
          line 5: Shop.buy passes fast to inferred(Store()).save(instance(int), fast=True)
        """)
    assert [each.name for each in tmp_path.iterdir()] == ["shop.py"]


def test_source_shows_the_edits_and_the_errors_that_remain(tmp_path):
    file = write_tree(tmp_path, {"a.c": "#if 0\nint old;\n#endif\nint size\n"}) / "a.c"
    shown = debug("source", file)
    assert "     2\n     3\n     4  int size\n" in shown
    assert "  prepare: a branch that is never taken\n" in shown and "repair:" not in shown
    assert "Edits\n  1:1: `#if 0" in shown
    assert shown.endswith("Syntax errors\n  4:9: missing `;`\n")


def test_source_names_the_repair_that_was_made():
    language = languages()["java"]
    repair = language.repairs[0]
    lines = dump_source(repair.example + b"\n", language, "")
    assert f"  repair: {repair.name}" in lines and lines[-1] == "Syntax errors: none"


@pytest.mark.parametrize("indexed", [False, True])
def test_a_file_is_read_as_a_build_reads_it(tmp_path, indexed):
    settings = '[extensions]\n".tac" = "python"\n'
    source = "def grüße(): pass\r\n".encode("utf-16")
    write_tree(tmp_path, {".graphify.toml": settings, "src/app.tac": source})
    if indexed:  # then the root is known, and only its settings count
        write_tree(tmp_path, {"src/.graphify.toml": '[extensions]\n".tac" = "ruby"\n'})
        run_cli("build", tmp_path, "--jobs", "1")
    assert "function grüße, lines 1-1" in debug("facts", tmp_path / "src/app.tac")


@pytest.mark.parametrize("command", ["facts", "source"])
@pytest.mark.parametrize(
    "name, content, cause",
    [
        ("gone.py", None, "does not exist"),
        ("blob.py", bytes(range(256)) * 8, "blob.py: binary"),
        ("huge.py", b"x = 1\n" * 700_000, "huge.py: larger than 4 MB"),
        ("notes.txt", b"text\n", "notes.txt: no language has the extension .txt"),
        ("run", b"text\n", "run: it has no extension, and no shebang of a known language"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_gets_a_reason(tmp_path, command, name, content, cause):
    write_tree(tmp_path, {name: content} if content else {})
    assert cause in debug(command, tmp_path / name)


def test_a_file_that_is_nested_too_deeply_gets_a_reason(tmp_path):
    file = write_tree(tmp_path, {"deep.js": "[\n" * 6000 + "]\n" * 6000}) / "deep.js"
    assert debug("facts", file) == f"{file}: nested more than 5,000 levels deep"


@pytest.mark.parametrize("command", ["facts", "source"])
def test_repository_text_cannot_drive_the_terminal(tmp_path, command):
    file = write_tree(tmp_path, {"a.js": 'require("\x1b[2J\u202e"); "\x1b]0;\x07" +\n'}) / "a.js"
    shown = debug(command, file)
    assert "\\x1b[2J\\u202e" in shown and shown.replace("\n", "").isprintable()


def test_an_expression_that_doubles_at_each_step_stays_short():
    source = "def f():\n a = g()\n" + " a = g(a, a)\n" * 100
    found = extract(source.encode(), languages()["python"])
    assert max(len(expression_text(found, each.expression)) for each in found.references) < 1000


@pytest.mark.parametrize("name", ["kotlin", "rust", "typescript"])
def test_every_expression_of_a_real_file_can_be_printed(name):
    language = languages()[name]
    data = (REPOSITORY / "queries" / language.prelude).read_bytes()
    found = extract(data, language)
    assert all(expression_text(found, index) for index in range(len(found.expressions)))
    assert len(dump_facts(data, language, "")) > len(found.definitions) + len(found.scopes)


def test_every_flag_has_a_name():
    constants = [value for value in vars(facts).values() if isinstance(value, int)]
    assert set(FLAG_NAMES) == {each for each in constants if each.bit_count() == 1}
