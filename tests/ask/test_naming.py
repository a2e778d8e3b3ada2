import pytest
from support import write_tree

import graphify


def meaning(graph, name):
    return [f"{s.path}:{s.qualified_name}" for s in graph.neighbors(name).symbols]


@pytest.mark.parametrize(
    "name",
    [
        "DiskStore.save",
        "DiskStore::save",
        "DiskStore#save",
        "DiskStore.save()",
        " diskstore.SAVE ",
        "stores.DiskStore.save",
        "shop.stores.DiskStore.save",
        "shop.DiskStore.save",
        "shop/stores.py:DiskStore.save",
        "stores.py::DiskStore.save",
        "shop/stores.py:14",
        "stores.py:15:9",
        "stores.py:L16",
    ],
)
def test_ways_to_name_a_method(shop, name):
    assert meaning(shop, name) == ["shop/stores.py:DiskStore.save"]


def test_every_id_names_its_symbol(shop):
    for path in "shop/stores.py", "shop/variants.py":
        for symbol in shop.outline(path):
            assert symbol in shop.neighbors(symbol.id).symbols


def test_a_tail_does_not_begin_inside_a_name(shop):
    assert meaning(shop, "Store.save") == ["shop/stores.py:Store.save"]


def test_an_ambiguous_name_lists_candidates_that_can_be_given_back(shop):
    with pytest.raises(graphify.AmbiguousName) as caught:
        shop.callers("save")
    names = [f"{s.path}:{s.qualified_name}" for s in caught.value.candidates]
    assert len(names) == 4
    assert names[0] == "shop/stores.py:Store.save"  # the most used
    assert [meaning(shop, name) for name in names] == [[name] for name in names]


def test_definitions_of_one_name_in_one_file_are_meant_together(shop):
    assert [symbol.line for symbol in shop.callers("home").symbols] == [4, 6]
    assert [site.line for site in shop.callers("home").sites] == [10]
    assert [symbol.line for symbol in shop.callers("variants.py:6").symbols] == [6]


@pytest.mark.parametrize("name", ["shop/mail.py", "mail.py", "./shop/mail.py", "shop.mail"])
def test_ways_to_name_a_file(shop, name):
    assert meaning(shop, name) == ["shop/mail.py:shop/mail.py"]


def test_paths_may_be_absolute_or_from_the_current_folder(shop, shop_root, monkeypatch):
    monkeypatch.chdir(shop_root / "tests")
    for name in "../shop/mail.py:1", f"{shop_root / 'shop' / 'mail.py'}:deliver":
        assert meaning(shop, name) == ["shop/mail.py:deliver"]


def test_a_line_outside_any_symbol_means_the_file(shop):
    assert meaning(shop, "orders.py:1") == ["shop/orders.py:shop/orders.py"]
    with pytest.raises(graphify.NotFound, match="has no line 900"):
        shop.callers("orders.py:900")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("place_ordr", "place_order"), ("DiskStor.save", "DiskStore.save"), ("chekout", "checkout")],
)
def test_an_unknown_name_suggests_near_ones(shop, typed, meant):
    with pytest.raises(graphify.NotFound) as caught:
        shop.callers(typed)
    assert caught.value.candidates[0].qualified_name == meant


@pytest.mark.parametrize(
    "name", ["", ".", ":", "::", '"', "a\0b", "\udcff", "%", "x" * 5000, "../"]
)
def test_odd_names_are_simply_not_found(shop, name):
    with pytest.raises(graphify.NotFound):
        shop.callers(name)


def test_names_with_separators_and_skipped_files(tmp_path):
    files = {"a.js": "class A { #x() {} x() {} }\n", "b.py": b"\0\0\0\1binary"}
    graph = graphify.build(write_tree(tmp_path, files), jobs=1)
    assert meaning(graph, "A.#x") == meaning(graph, "#x") == ["a.js:A.#x"]
    assert meaning(graph, "A#x") == ["a.js:A.x"]
    with pytest.raises(graphify.NotFound, match=r"b\.py is not indexed: binary"):
        graph.outline("b.py")
