import pytest
from support import write_tree

import graphify


def sources(sites):
    return [(site.source.qualified_name, site.line) for site in sites]


def steps(chain):
    return [(s.source.qualified_name, s.relation, s.target.qualified_name) for s in chain.steps]


def test_callers_are_every_site(shop):
    assert sources(shop.callers("Store.save").sites) == [
        ("place_order", 6),
        ("place_order", 7),
        ("DiskStore.save", 16),
        ("MemoryStore.save", 21),
    ]


def test_callers_go_through_overrides_but_not_through_super(shop):
    sites = shop.callers("DiskStore.save").sites
    assert sources(sites) == [("archive", 12), ("place_order", 6), ("place_order", 7)]
    assert [site.via and site.via.qualified_name for site in sites] == [None, *["Store.save"] * 2]


def test_callers_of_a_type_are_those_of_its_constructor(shop):
    assert sources(shop.callers("Store").sites) == [("checkout", 16)]


def test_a_subtype_is_built_by_the_constructor_that_it_inherits(shop):
    direct, inherited = shop.callers("Store.__init__").sites
    assert (direct.via, inherited.via.name) == (None, "DiskStore")
    assert inherited.source.name == "archive"


def test_callers_to_a_depth(shop):
    sites = shop.callers("place_order", depth=3).sites
    assert [(site.source.name, site.distance) for site in sites] == [
        ("checkout", 1),
        ("test_place_order", 1),
        ("test_checkout", 2),
    ]


def test_recursion_is_listed_once(shop):
    assert sources(shop.callers("countdown", depth=10**9).sites) == [("countdown", 19)]
    assert sources(shop.callees("countdown", depth=10**9).sites) == [("countdown", 19)]


def test_no_callers_never_hides_a_call_of_that_name(shop):
    for answer in shop.callers("refund"), shop.affected("refund"), shop.explain("refund"):
        assert sources(answer.unresolved + answer.possible) == [("guess", 21)]
    assert shop.callers("refund").sites == []


def test_a_function_passed_as_a_value_is_not_taken_for_unused(shop):
    answer = shop.callers("on_exit")
    assert (answer.sites, sources(answer.references)) == ([], [("register", 31)])


def test_callers_of_a_file_come_from_outside_it(shop):
    assert sources(shop.callers("shop/orders.py").sites) == [
        ("test_checkout", 5),
        ("test_place_order", 9),
    ]


def test_callees_lead_on_to_overrides(shop):
    sites = [site for site in shop.callees("place_order").sites if site.line == 6]
    assert [(site.target.qualified_name, bool(site.via)) for site in sites] == [
        ("Store.save", False),
        ("DiskStore.save", True),
        ("MemoryStore.save", True),
    ]
    assert "refund" in [call.name for call in shop.callees("guess").unresolved]


def test_affected_by_distance_with_the_tests_apart(shop):
    impact = shop.affected("write_block", depth=3)
    assert [(site.source.qualified_name, site.distance) for site in impact.reached] == [
        ("DiskStore.save", 1),
        ("archive", 2),
        ("place_order", 2),
        ("checkout", 3),
    ]
    assert [site.source.name for site in impact.tests] == ["test_place_order"]
    assert impact.goes_further
    assert not shop.affected("write_block", depth=9).goes_further


def test_affected_by_one_relation(shop):
    impact = shop.affected("shop/mail.py", relations=["imports"])
    assert [site.source.path for site in impact.reached] == ["shop/accounts.py"]
    with pytest.raises(graphify.GraphifyError, match="no relation eats"):
        shop.affected("deliver", relations=["eats"])


def test_a_change_to_a_method_reaches_its_overrides(shop):
    impact = shop.affected("Store.save", depth=1, relations=["overrides"])
    assert sources(impact.reached) == [("DiskStore.save", 14), ("MemoryStore.save", 20)]


def test_a_path_of_calls_goes_through_overrides(shop):
    chain = shop.path("checkout", "write_block")
    assert chain.kind == "calls"
    assert [stop.name for stop in chain.stops] == ["checkout", "place_order", "save", "write_block"]
    assert chain.steps[1].via.qualified_name == "Store.save"
    assert shop.path("checkout", "write_block", max_hops=2).kind == "none"


def test_a_path_does_not_dispatch_a_call_of_super(shop):
    assert shop.path("MemoryStore.save", "write_block").kind == "none"


def test_other_relations_are_used_only_when_calls_fail(shop):
    chain = shop.path("register", "on_exit")
    assert (chain.kind, steps(chain)) == ("other", [("register", "references", "on_exit")])


def test_a_long_chain_of_calls_beats_a_short_one_of_other_relations(tmp_path):
    code = "def a():\n    print(d)\n    b()\ndef b(): c()\ndef c(): d()\ndef d(): ...\n"
    graph = graphify.build(write_tree(tmp_path, {"m.py": code}), jobs=1)
    assert [stop.name for stop in graph.path("a", "d").stops] == ["a", "b", "c", "d"]


def test_direction_is_ignored_only_on_request(shop):
    assert shop.path("place_order", "checkout").kind == "none"
    chain = shop.path("place_order", "checkout", undirected=True)
    assert (chain.kind, steps(chain)) == ("undirected", [("checkout", "calls", "place_order")])


def test_a_type_stands_for_its_members_in_a_path(shop):
    chain = shop.path("PasswordResetForm", "shop/mail.py")
    assert steps(chain) == [("PasswordResetForm.submit", "calls", "deliver")]
    assert steps(shop.path("Store", "Store.close")) == [("Store", "contains", "Store.close")]


def test_explain(shop):
    store = shop.explain("Store")
    assert store.symbols[0].doc == "Keeps things."
    assert [member.name for member in store.members] == ["__init__", "url", "save", "close"]
    assert [subtype.name for subtype in store.subtypes] == ["DiskStore", "MemoryStore"]
    assert [community.parent is None for community in store.communities] == [True, False]
    assert store.source is None

    save = shop.explain("DiskStore.save", source=True)
    assert [symbol.qualified_name for symbol in save.overrides] == ["Store.save"]
    assert [site.source.name for site in save.callers] == ["archive", "place_order"]
    assert {site.target.name for site in save.callees} == {"write_block", "save"}
    assert save.source == (
        "    def save(self, item):\n        write_block(item)\n        super().save(item)"
    )


def test_outline_of_a_file_and_of_a_folder(shop):
    in_file = [symbol.qualified_name for symbol in shop.outline("shop/stores.py")]
    assert in_file[:3] == ["shop/stores.py", "Store", "Store.__init__"]
    in_folder = {symbol.qualified_name for symbol in shop.outline("shop")}
    assert {"Store", "deliver", "shop/__init__.py"} <= in_folder
    assert not {"Store.save", "test_checkout"} & in_folder


def test_a_stored_callback_is_found_through_the_constructor(tmp_path):
    code = """\
class Handler:
    def __init__(self): self.table = {"get": respond}
    def handle(self, verb): return self.table.get(verb)
    def other(self): unrelated()
def respond(): ...
def unrelated(): ...
"""
    graph = graphify.build(write_tree(tmp_path, {"m.py": code}), jobs=1)
    chain = graph.path("handle", "respond")
    assert chain.kind == "other"
    assert [stop.name for stop in chain.stops] == ["handle", "Handler", "__init__", "respond"]
    assert graph.path("handle", "unrelated").kind == "none"


def test_a_call_on_a_sibling_type_cannot_run_an_override(tmp_path):
    code = """\
class Base:
    def run(self): ...
class Fast(Base):
    def run(self): ...
class Plain(Base): ...
def plain(it: Plain): it.run()
def either(it: Base): it.run()
"""
    files = {"m.py": code, "other.js": "class A { run() {} }\nexport const f = (x) => x.run();\n"}
    answer = graphify.build(write_tree(tmp_path, files), jobs=1).callers("Fast.run")
    assert sources(answer.sites) == [("either", 7)]
    assert answer.unresolved == []  # JavaScript cannot call Python
