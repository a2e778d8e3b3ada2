"""The schema, the queries, the code that reads them and docs/queries.md agree. Mistakes fail."""

import ast
import shutil

import pytest
from queries_page import PAGE, evidence, example, queries_page
from support import REPOSITORY, run_cli, write_tree

from graphify.extract import grammar
from graphify.extract.lowering.forms import FORMS
from graphify.languages.registry import languages
from graphify.syntax.schema import CAPTURES, EXCLUSIVE_ROLES, LISTED_ROLES
from graphify.syntax.schema.checking import InvalidQuery, checked_patterns
from graphify.syntax.schema.entries import Part, Property, spelled
from graphify.system import resources

QUERIES = REPOSITORY / "queries"
EXTRACT = REPOSITORY / "graphify" / "extract"
ENTRIES = list(dict.fromkeys(entry for each in CAPTURES.values() for entry in each.takes))
PARTS = {each.name for each in ENTRIES if isinstance(each, Part)}
PROPERTIES = {each.name for each in ENTRIES if isinstance(each, Property)}
CLAIMS = [(each, None) for each in [*CAPTURES.values(), *ENTRIES]] + [
    (each, choice)
    for each in ENTRIES
    if isinstance(each, Property) and isinstance(each.value, tuple)
    for choice in each.value
]


@pytest.mark.parametrize(
    "entry, choice", CLAIMS, ids=[spelled(e) + (f"={c.value}" if c else "") for e, c in CLAIMS]
)
def test_the_example_is_true(entry, choice):
    """So every entry is also used by some query."""
    assert not example((choice or entry).example).root.has_error
    assert evidence(entry, choice)


def test_the_page_is_current():
    assert PAGE.read_text("utf-8") == queries_page(), "run `python tests/queries_page.py`"


def test_every_query_file_is_loaded_and_split_as_tree_sitter_splits_it():
    loaded = set()
    for language in languages().values():
        for syntax in language.syntax, *language.variants.values():
            queries = grammar.queries_for(syntax)
            assert len(queries.patterns) == queries.query.pattern_count
            loaded.update(grammar.query_files(syntax))
            for name, _ in syntax.rare:
                assert grammar.queries_for(syntax, name).patterns
                loaded.add(name)
    assert loaded == {each.relative_to(QUERIES).as_posix() for each in QUERIES.glob("*/*.scm")}


def lookups(tree):
    """Each (table, key) of `table["key"]`, `table.get("key")` and `"key" in table`."""
    for node in ast.walk(tree):
        match node:
            case (
                ast.Subscript(value=table, slice=ast.Constant(str(key)))
                | ast.Call(func=ast.Attribute(table, "get"), args=[ast.Constant(str(key)), *_])
                | ast.Compare(ast.Constant(str(key)), [ast.In() | ast.NotIn()], [table])
                | ast.Call(func=ast.Attribute() as table, args=[ast.Constant(str(key)), *_])
            ):
                yield ast.unparse(table).rpartition(".")[2], key
            case ast.AnnAssign(target=ast.Name("FLAGS"), value=ast.Dict(keys)):
                yield from (("properties", each.value) for each in keys)


def read_by(files, *tables):
    trees = [ast.parse(each.read_text("utf-8")) for each in files]
    return {key for tree in trees for table, key in lookups(tree) if table in tables}


def test_the_code_reads_exactly_the_schemas_words():
    files = list(EXTRACT.rglob("*.py"))
    assert read_by(files, "part", "parts") == PARTS
    assert read_by(files, "properties", "settings") == PROPERTIES
    assert read_by(files, "by_node", "by_type", "of") == EXCLUSIVE_ROLES
    assert read_by(files, "listed") | {"return"} == LISTED_ROLES  # read in a loop, with `yield`
    assert {f"expr.{form}".rstrip(".") for form in FORMS} == {
        name for name in CAPTURES if name.partition(".")[0] == "expr"
    }


def test_what_only_a_dialect_reads_is_marked_as_such():
    shared = list({*EXTRACT.rglob("*.py")} - {*EXTRACT.glob("dialects/*.py")})
    for kind, tables in (Part, ["part", "parts"]), (Property, ["properties", "settings"]):
        in_shared_code = read_by(shared, *tables)
        for entry in ENTRIES:
            if isinstance(entry, kind) and entry.name not in in_shared_code:
                assert entry.name in read_by([EXTRACT / f"dialects/{entry.dialect}.py"], *tables)


def test_every_dialect_is_named_after_a_language():
    stems = {each.stem for each in EXTRACT.glob("dialects/*.py")} - {"__init__", "base"}
    dialects = {each for each in stems if "_" not in each}
    assert dialects <= languages().keys()
    assert {each.partition("_")[0] for each in stems} == dialects  # `javascript_shapes` is a part


MISTAKES = {
    "(call (_) @calee) @expr.call": "unknown capture @calee; did you mean @callee?",
    "(call (_) @callee) @expr.cal": "unknown capture @expr.cal; did you mean @expr.call?",
    "(a (_) @name) @definiton.class": (
        "unknown capture @definiton.class; did you mean @definition.class?"
    ),
    '((a) @zzz @scope (#eq? @zzz "a"))': (
        "unknown capture @zzz; one only for predicates starts with @_"
    ),
    "((a) @definition (#set! statik))": "unknown property statik; did you mean static?",
    '((a) @base (#set! relation "implments"))': (
        'the property relation cannot be "implments"; did you mean "implements"?'
    ),
    '((a) @guard @test (#set! after "yes"))': (
        'the property after cannot be "yes"; it takes "true", "false"'
    ),
    "((a) @base (#set! relation))": "the property relation needs a value",
    '((a) @base (#set! static "false"))': "the property static takes no value",
    '((a) @lexer (#set! strings "(a"))': (
        "the property strings is no regular expression: "
        "missing ), unterminated subpattern at position 0"
    ),
    "(a (_) @callee) @return": (
        "@return does not take @callee; it goes with @expr.call, @expr.new, @expr and others"
    ),
    "((a) @definition.class (#set! getter))": (
        "@definition.class does not take the property getter; "
        "it goes with @definition.function, @definition.constructor, @definition.lambda and others"
    ),
    "(a (_) @value) @expr.cast": "@expr.cast needs @type",
    "(a (_) @object) @expr.member": "@expr.member needs @name or @piece or the property name",
    '((a) @use (#eqq? @use "a"))': "unknown predicate #eqq?; did you mean #eq??",
    '((a) @use (#not-any-of? @use "a"))': "#not-any-of? is unreliable; use #not-match?",
    "((a) @definition (#set! ; a (comment)\n statik))": (
        "unknown property statik; did you mean static?"
    ),
    "(a (_) @name)": "the pattern has no main capture, such as @expr.call",
    "(a) @definition (#set! static)": (
        "a predicate must stand inside the parentheses of its pattern"
    ),
    "((a) @definition (#set! companion))": (
        "the property companion is read only by extract/dialects/kotlin.py"
    ),
}


@pytest.mark.parametrize("pattern", MISTAKES)
def test_a_mistake_is_named_with_its_place(pattern):
    source = f'; a comment with @nonsense (\n((b ";" "@x" ")") @scope\n  )\n{pattern}\n(c) @scope\n'
    with pytest.raises(InvalidQuery) as raised:
        checked_patterns("toy/toy.scm", source)
    assert str(raised.value) == f"queries/toy/toy.scm:4: {MISTAKES[pattern]}"


@pytest.fixture
def add_to_query(tmp_path, monkeypatch):
    """Add a last line to one of Go's queries, in a copy that is then loaded. Returns its number."""
    shutil.copytree(QUERIES / "go", tmp_path / "data/queries/go")
    monkeypatch.setattr(resources, "_PACKAGE", str(tmp_path))

    def add(name, text):
        file = tmp_path / "data/queries/go" / name
        before = file.read_text("utf-8")
        file.write_text(f"{before}{text}\n", "utf-8")
        return before.count("\n") + 1

    return add


@pytest.mark.parametrize("file", ["definitions.scm", "expressions.scm", "text.scm"])
@pytest.mark.parametrize(
    "pattern, cause",
    [
        ("(block) @scop", "unknown capture @scop; did you mean @scope?"),
        ("(blok) @scope", "invalid node type: blok; did you mean block?"),
        ("(block bodi: (_)) @scope", "invalid field name: bodi; did you mean body?"),
        ('((block) @scope (#eq? @_a "a"))', "invalid capture name: _a"),
        ("(nil (block)) @scope", "impossible pattern"),
        ("(block (nil) @scope", "a bracket is not closed"),
        ("(block)) @scope", "invalid syntax"),
        ('((block) @scope (#match? @scope "("))', "invalid predicate: regular expression error"),
    ],
)
def test_loading_names_the_file_and_line(add_to_query, file, pattern, cause):
    line = add_to_query(file, pattern)
    with pytest.raises(InvalidQuery) as raised:
        grammar.Queries(languages()["go"].syntax)
    assert str(raised.value) == f"queries/go/{file}:{line}: {cause}"


def test_a_mistake_stops_a_build_with_one_message(tmp_path):
    """In a copy of the program, since a worker may be a new interpreter."""
    ignored = shutil.ignore_patterns("__pycache__")
    shutil.copytree(REPOSITORY / "graphify", tmp_path / "graphify", ignore=ignored)
    shutil.copytree(QUERIES, tmp_path / "queries")
    write_tree(tmp_path, {"queries/go/text.scm": "\n(raw_string_literal) @text.strin\n"})
    root = write_tree(tmp_path / "project", {"a.go": "package a\n", "b.go": "package a\n"})
    done = run_cli("build", root, env={"PYTHONPATH": tmp_path})
    cause = "unknown capture @text.strin; did you mean @text.string?"
    assert (done.returncode, done.stderr) == (1, f"graphify: queries/go/text.scm:2: {cause}\n")
    assert not (root / "graphify-out/graph.json").exists()
