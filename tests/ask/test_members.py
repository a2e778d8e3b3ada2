"""Every question knows fields, constants and properties, and none passes for complete."""

import json
from collections import Counter

import pytest
from click.testing import CliRunner
from support import commit_all, make_repository, write_tree

import graphify
from graphify.ask import documents, paging
from graphify.ask.protocols import is_protocol_method
from graphify.ask.uses_document import kind_of
from graphify.cli.main import cli

BAKERY = {
    "settings.py": """\
def load_limit(): ...
LIMIT = load_limit()
DOUBLE = LIMIT * 2
UNUSED = 0
""",
    "ovens.py": """\
from settings import DOUBLE, LIMIT, load_limit

class Oven:
    rack = 1
    fuel = "gas"
    def __init__(self):
        self.heat = 0
        print(self)
    @property
    def is_hot(self):
        return self.heat > LIMIT
    def warm(self):
        self.heat += 1
    def __add__(self, other): ...
    def __neg__(self): ...

class Kiln(Oven):
    rack = 2

class Stove:
    ceiling = load_limit()

def capacity():
    return DOUBLE
""",
    "bake.py": """\
from ovens import Kiln, Oven, Stove

def bake(oven: Oven):
    if oven.is_hot:
        return oven.rack
def fire(kiln: Kiln):
    kiln.warm()
    return kiln + kiln
def guess(thing):
    thing.heat = 9
    return thing.is_hot
def cook():
    return Stove()
def fuel(): ...
def start():
    bake(Oven())
""",
    "page.html": "{{ oven.is_hot }}\n{{ oven.warm }}\n{{ GREETING }}\n{{ oven.heat }}\n",
    "Box.java": """\
class Box {
    int size;
    int size() { return size; }
    int twice() { return size() * 2; }
}
""",
}


@pytest.fixture(scope="module")
def bakery(tmp_path_factory):
    root = write_tree(tmp_path_factory.mktemp("bakery"), BAKERY)
    return graphify.open(graphify.build(root, jobs=1).out, update=False)


@pytest.fixture
def ask(bakery):
    def run(line):
        words = [*line.split(), "--graph", bakery.root, "--no-update"]
        done = CliRunner().invoke(cli, words, catch_exceptions=False)
        return json.loads(done.stdout) if "--json" in line else done.output

    return run


def sites(found):
    return [(site.source.name, site.relation) for site in found]


def names(symbols):
    return [symbol.qualified_name for symbol in symbols]


def build(folder, files):
    return graphify.open(graphify.build(write_tree(folder, files), jobs=1).out, update=False)


def test_the_callers_of_a_field_read_and_write_it(bakery, ask):
    assert ask("callers Oven.heat").splitlines() == [
        "Callers of Oven.heat (ovens.py:7): a field, with 1 read, 2 writes in 3 symbols;"
        " 1 unresolved; 1 mention (see `graphify uses`)",
        "ovens.py:7 Oven.__init__ writes",
        "ovens.py:11 Oven.is_hot reads",
        "ovens.py:13 Oven.warm writes",
        "",
        "Unresolved uses named heat (target unknown):",
        "bake.py:10 guess writes heat",
    ]
    assert ask("callers Oven.heat --json")["unresolved"][0]["relation"] == "writes"
    further = [site for site in bakery.callers("Oven.heat", depth=2).sites if site.distance == 2]
    assert {"bake", "fire"} <= {site.source.name for site in further}
    assert "a constant, with no known reads or writes" in ask("callers UNUSED")


def test_a_read_may_reach_an_overriding_field(bakery):
    (site,) = bakery.callers("Kiln.rack").sites
    assert (site.source.name, site.via.qualified_name) == ("bake", "Oven.rack")
    assert names(bakery.explain("Oven.rack").overridden_by) == ["Kiln.rack"]


def test_a_property_is_called_implicitly_and_each_line_is_listed_once(bakery, ask):
    assert "bake.py:4 bake (implicit)\n" in ask("callers is_hot")
    answer = ask("callers is_hot --json")
    assert [site["mechanism"] for site in answer["callers"]] == ["implicit"]
    assert [(use["line"], use["relation"]) for use in answer["unresolved"]] == [(11, "reads")]
    assert "mechanism" not in ask("callers warm --json")["callers"][0]
    for question in "callers is_hot", "affected is_hot", "explain is_hot", "callees bake":
        assert ask(question).count("bake.py:4") == 1, question
    edges = bakery.neighbors("is_hot", relations=["calls", "reads"]).incoming
    assert [(site.relation, site.mechanism) for site in edges] == [("calls", "implicit")]
    assert sites(bakery.neighbors("is_hot", relations=["reads"]).incoming) == [("bake", "reads")]
    edges = bakery.query("bake is_hot").edges
    assert sites(edge for edge in edges if edge.target.name == "is_hot") == [("bake", "calls")]


def test_explain_lists_readers_writers_and_importers(bakery, ask):
    heat = bakery.explain("Oven.heat")
    assert sites(heat.readers) == [("is_hot", "reads")]
    assert sorted(sites(heat.writers)) == [("__init__", "writes"), ("warm", "writes")]
    assert heat.callers == []
    assert names(bakery.explain("LIMIT").imported_by) == ["ovens.py"]
    assert "Data that it uses:\nwrites Oven.heat (ovens.py:7)" in ask("explain warm")


def test_impact_passes_through_initialisers_and_reads(bakery):
    impact = bakery.affected("load_limit", depth=3)
    reached = {site.source.qualified_name: site.distance for site in impact.reached}
    assert reached == {
        "LIMIT": 1,
        "Stove.ceiling": 1,
        "DOUBLE": 2,
        "Oven.is_hot": 2,
        "cook": 2,  # constructs a Stove
        "capacity": 3,
        "bake": 3,
    }


def test_a_write_does_not_affect_the_fields_readers(bakery):
    assert sites(bakery.affected("warm", depth=5).reached) == [("fire", "calls")]


def test_the_impact_of_a_type_has_the_unresolved_uses_of_its_members(bakery):
    assert [use.name for use in bakery.affected("Oven").unresolved] == ["heat", "is_hot"]
    assert bakery.affected("Oven", relations=["calls"]).unresolved == []


def test_a_path_leads_to_data_and_through_it(bakery):
    assert sites(bakery.path("start", "is_hot").steps) == [("start", "calls"), ("bake", "calls")]
    assert names(bakery.path("capacity", "load_limit").stops) == [
        "capacity",
        "DOUBLE",
        "LIMIT",
        "load_limit",
    ]


def test_a_path_to_data_follows_calls_however_many(tmp_path):
    code = """\
class Pot:
    level = 0
def a(pot: Pot): b(pot)
def b(pot): c(pot)
def c(pot): d(pot)
def d(pot: Pot): pot.level = 1
"""
    chain = build(tmp_path, {"m.py": code}).path("a", "level")
    assert [step.relation for step in chain.steps] == ["calls", "calls", "calls", "writes"]


def test_stats_count_the_kinds(bakery):
    stats = bakery.stats()
    assert (stats.kinds["constant"], stats.kinds["property"]) == (3, 1)
    assert sum(stats.kinds.values()) == stats.symbols
    assert "Unresolved reads and writes: 2" in paging.as_text(documents.stats(stats), 0, 1, "")


@pytest.mark.parametrize("command", ["callers", "affected", "explain"])
def test_headings_count_other_uses_and_mentions(ask, command):
    heading = ask(f"{command} load_limit").split("\n\n")[0]
    assert "1 import (see `graphify uses`)" in heading
    assert "1 mention (see `graphify uses`)" in ask(f"{command} warm --budget 1")
    counts = ask(f"{command} is_hot --json")["other_uses"]
    assert {kind: number for kind, number in counts.items() if number} == {
        "reads": 1,
        "mentions": 1,
    }


@pytest.mark.parametrize("name", ["Oven", "Oven.rack", "Kiln.rack", "LIMIT", "warm", "settings.py"])
def test_the_counts_are_those_of_uses(bakery, name):
    uses, counts = bakery.uses(name), bakery.callers(name).other_uses
    listed = Counter(kind_of(site) for site in uses.definitions[0].sites)
    for kind in "read", "write", "type", "subtype", "override", "value":
        assert getattr(counts, f"{kind}s") == listed[kind], kind
    assert counts.imports == listed["import"] + listed["export"]
    assert counts.mentions == len(uses.mentions)


def test_a_method_that_is_passed_from_an_unknown_value_is_counted(tmp_path):
    code = "class Job:\n    def run(self): ...\ndef later(job, queue):\n    queue.put(job.run)\n"
    answer = build(tmp_path, {"a.py": code}).callers("Job.run")
    assert len(answer.possible) + answer.other_uses.unresolved == 1


def test_mentions_are_counted_as_of_a_commit(tmp_path):
    root = make_repository(tmp_path / "shop", {"a.py": "def pay(): ...\n", "a.html": "{{ pay }}\n"})
    commit_all(write_tree(root, {"a.html": "{{ pay }}\n{{ pay }}\n"}))
    graph = graphify.build(root, jobs=1)
    assert graph.callers("pay").other_uses.mentions == 2
    assert graph.at("HEAD~1").callers("pay").other_uses.mentions == 1


@pytest.mark.parametrize("question", ["callers", "explain", "find", "affected"])
def test_a_name_that_is_no_symbol_has_its_mentions_counted(ask, question):
    assert "but it has 1 mention (see `graphify uses`)" in ask(f"{question} GREETING")
    assert ask(f"{question} GREETING --json")["mentions"] == 1


def test_near_matches_do_not_hide_mentions(tmp_path):
    graph = build(tmp_path, {"a.py": "def site_name(): ...\n", "a.yml": "SITE_NAME: x\n"})
    done = CliRunner().invoke(cli, ["find", "SITE_NAME", "--graph", graph.root])
    assert "None has that very name, but it has 1 mention" in done.output


@pytest.mark.parametrize("command", ["callers", "affected", "explain"])
def test_an_operator_says_that_calls_may_be_missing(ask, command):
    for name in "__add__", "__neg__":
        assert "only where the receiver's type is known" in ask(f"{command} {name}")
        assert ask(f"{command} {name} --json")["runs_implicitly"]
    assert "receiver" not in ask(f"{command} warm")


@pytest.mark.parametrize(
    ("family", "name", "signature", "expected"),
    [
        ("csharp", "Dispose", "public void Dispose()", True),
        ("python", "Dispose", "def Dispose(self)", False),
        ("python", "__secret", "def __secret(self)", False),
        ("jvm", "plus", "operator fun plus(other: Money)", True),
        ("jvm", "plus", "fun plus(operator: Sign)", False),
        ("ruby", "<=>", "def <=>(other)", True),
        ("c", "operator()", "int operator()(int)", True),
    ],
)
def test_protocol_methods(family, name, signature, expected):
    symbol = graphify.Symbol("id", name, name, "method", "a", 1, 1, "", signature, "", True)
    assert is_protocol_method(symbol, family) == expected


@pytest.mark.parametrize("name", ["Kiln.warm", "ovens.Kiln.warm", "ovens.py:Kiln.warm()"])
def test_a_member_is_named_through_a_subclass(bakery, name):
    answer = bakery.callers(name)
    assert (names(answer.symbols), answer.naming.heir.name) == (["Oven.warm"], "Kiln")


def test_every_question_takes_an_inherited_member(bakery, ask):
    for question in "callers", "callees", "affected", "explain", "path fire":
        assert "Kiln inherits heat from Oven." in ask(f"{question} Kiln.heat"), question
    assert ask("explain Kiln.heat --json")["heir"]["name"] == "Kiln"
    assert names(bakery.uses("Kiln.heat").definitions[0].symbols) == ["Oven.heat"]
    assert bakery.callers("Kiln.rack").naming.heir is None
    with pytest.raises(graphify.NotFound):
        bakery.callers("Stove.warm")


def test_an_inherited_member_is_the_one_that_would_run(tmp_path):
    code = """\
class Base:
    def save(self): ...
    def load(self): ...
class Left(Base):
    def drop(self): ...
class Right(Base):
    def save(self): ...
    def drop(self): ...
class One(Left, Right): ...
class Two(Right, Left): ...
"""
    graph = build(tmp_path, {"m.py": code})
    asked = "One.load", "One.save", "One.drop", "Two.drop"
    meant = [graph.neighbors(name).symbols[0].qualified_name for name in asked]
    assert meant == ["Base.load", "Right.save", "Left.drop", "Right.drop"]


def test_completion_has_data_and_inherited_members(bakery):
    def complete(typed):
        line = f"graphify callers --graph {bakery.root} {typed}"
        env = {"_GRAPHIFY_COMPLETE": "bash_complete", "COMP_WORDS": line, "COMP_CWORD": "4"}
        return CliRunner().invoke(cli, env=env, prog_name="graphify").output.split()

    assert complete("Kiln.he") == ["plain,Kiln.heat"]
    assert complete("LIM") == ["plain,LIMIT"]


def test_data_yields_to_code_of_its_name_and_can_still_be_named(bakery, ask):
    answer = bakery.callers("fuel")
    assert (names(answer.symbols), names(answer.naming.namesakes)) == (["fuel"], ["Oven.fuel"])
    assert "not meant here: field ovens.py:Oven.fuel" in ask("callers fuel")
    assert ask("affected fuel --json")["namesakes"][0]["kind"] == "field"
    assert bakery.explain("Oven.fuel").symbols[0].kind == "field"
    assert len(bakery.uses("fuel").definitions) == 2


def test_a_field_beside_a_method_of_its_name(bakery, ask):
    for name in "size", "Box.size", "Box.java:Box.size", "Box.java:3":
        assert [symbol.kind for symbol in bakery.callers(name).symbols] == ["method"]
    (field,) = bakery.callers("size").naming.namesakes
    assert f"field {field.id}" in ask("callers size")
    for name in field.id, "Box.size#field", "Box.java:2":
        assert bakery.callers(name).symbols == [field]


def test_data_alone_can_be_ambiguous(bakery):
    with pytest.raises(graphify.AmbiguousName):
        bakery.callers("rack")


def test_a_line_means_data_unless_it_is_in_a_function(bakery):
    assert names(bakery.explain("ovens.py:4").symbols) == ["Oven.rack"]
    assert names(bakery.explain("settings.py:2").symbols) == ["LIMIT"]
    inside = bakery.explain("ovens.py:7")
    assert names(inside.symbols + inside.naming.namesakes) == ["Oven.__init__", "Oven.heat"]
    assert bakery.why("ovens.py:7").calls == []


def test_a_crowd_of_fields_hides_no_function(tmp_path):
    crowd = "".join(f"class Row{n}:\n    url = ''\n" for n in range(400))
    graph = build(tmp_path, {"rows.py": crowd, "web.py": "def url(): ...\ndef parse_url(): ...\n"})
    found = names(graph.find("url"))
    assert found[0] == "url"
    assert found.index("parse_url") == 21
    assert set(names(graph.query("the url").symbols)[:2]) == {"url", "parse_url"}


def test_data_is_found_and_leads_to_its_users(bakery):
    assert names(bakery.find("ceiling")) == ["Stove.ceiling"]
    assert {"DOUBLE", "capacity"} <= set(names(bakery.query("double").symbols))


def test_runs_of_data_are_folded_in_text_only(tmp_path):
    fields = "".join(f"    field_{n} = {n}\n" for n in range(60))
    graph = build(tmp_path, {"m.py": f"class Wide:\n{fields}    def last(self): ...\n"})

    def run(*words):
        return CliRunner().invoke(cli, [*words, "--graph", graph.root]).output

    outline = run("outline", "m.py").splitlines()
    assert outline[3].startswith("    2 field_0, 3 field_1, ")
    assert (len(outline), outline[-1]) == (13, "    62 last(self)")
    assert len(json.loads(run("outline", "m.py", "--json", "--budget=0"))["symbols"]) == 62
    explained = run("explain", "Wide")
    assert "Members, 41 of 61:" in explained
    assert "62 last(self)" in explained


def test_the_keys_of_a_constant_count_for_it(tmp_path):
    code = """\
function load() {}
export const limits = { rows: load(), columns: 2 };
export function all() { return { ...limits }; }
"""
    graph = build(tmp_path, {"m.js": code})
    assert names(graph.explain("m.js:2").symbols) == ["limits"]
    assert "all" in [site.source.name for site in graph.affected("load").reached]
    outline = CliRunner().invoke(cli, ["outline", "m.js", "--graph", graph.root]).output
    assert outline.splitlines()[3:] == ["  2 limits (2 keys) [constant]", "  3 all()"]


def test_a_field_is_named_without_its_sigil(tmp_path):
    code = "class Pages {}\nclass Book { #pages = 1; $title = ''; }\nclass Novel extends Book {}\n"
    graph = build(tmp_path, {"m.js": code})
    for name in "pages", "Book.pages", "m.js:Book.pages":
        assert names(graph.callers(name).symbols) == ["Book.#pages"]
    assert names(graph.callers("Novel.title").symbols) == ["Book.$title"]


def test_a_sigil_names_data_and_no_method(tmp_path):
    code = "class Book\n  def pages = @pages ||= 1\nend\nclass Novel < Book; end\n"
    graph = build(tmp_path, {"a.rb": code})
    for name in "@pages", "Book#@pages", "a.rb:@pages":
        assert [each.kind for each in graph.callers(name).symbols] == ["field"]
