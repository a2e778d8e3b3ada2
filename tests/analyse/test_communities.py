import random

from sketch import Sketch, shop

from graphify.model.graph import AMBIGUOUS


def names(analysis):
    return [community.name for community in analysis.subsystems]


def subsystem_of(analysis, path):
    wanted = analysis.placements[path].community
    return next(c.name for c in analysis.subsystems if c.id == wanted)


def test_subsystems_are_named_after_their_folders_and_run_from_top_to_bottom():
    analysis = shop().analyse()
    assert names(analysis) == ["web", "orders", "storage"]
    assert [c.layer for c in analysis.subsystems] == [0, 1, 2]
    assert [c.folders for c in analysis.subsystems] == [
        ("shop/web/",), ("shop/orders/",), ("shop/storage/",),
    ]  # fmt: skip
    web, orders, storage = (c.id for c in analysis.subsystems)
    assert {(d.source, d.target, d.weight) for d in analysis.dependencies} == {
        (web, orders, 8), (orders, storage, 8),
    }  # fmt: skip


def test_a_flat_folder_is_divided_by_its_edges_and_named_by_its_words():
    sketch = Sketch()
    for word in ("billing", "search", "login"):
        sketch.package("", stem=f"{word}_step")
    assert sorted(names(sketch.analyse())) == ["billing", "login", "search"]


def test_a_helper_that_everything_uses_glues_nothing_together():
    sketch = Sketch()
    for word in ("billing", "search", "login"):
        for id in sketch.package("", stem=f"{word}_step"):
            for helper in range(6):
                sketch.edge(id, f"common.py::help{helper}")
    places = sketch.analyse().placements
    found = {(path.split("_")[0], places[path].community) for path in places if "step" in path}
    assert len(found) == len({community for _, community in found}) == 3


def test_a_tiny_group_that_everything_uses_joins_the_foundations_and_not_its_main_user():
    sketch = Sketch()
    base = sketch.package("app/base/", 12)
    sketch.edge("app/signals/signal.py::send", base[0])
    for name in "abcdefghijkl":
        ids = sketch.package(f"app/{name}/", 12)
        sketch.edge(ids[0], base[0])
        for id in ids[: 3 if name == "a" else 1]:
            sketch.edge(id, "app/signals/signal.py::send")
    assert subsystem_of(sketch.analyse(), "app/signals/signal.py") == "base"


def test_a_type_stays_with_members_written_elsewhere():
    sketch = shop()
    cart = sketch.symbol("shop/orders/part1.py::Cart")
    method = sketch.symbol("shop/web/cart_methods.py::Cart.show", parent=cart)
    for number in range(8):
        sketch.edge(method, f"shop/web/part{number}.py::work{number}")
    places = sketch.analyse().placements
    assert places["shop/web/cart_methods.py"] == places["shop/orders/part1.py"]


def test_files_with_no_edges_join_their_folder():
    sketch = shop()
    sketch.symbol("shop/storage/unused.py::idle")
    sketch.file("shop/web/locale/fr/empty.py")
    analysis = sketch.analyse()
    assert len(analysis.subsystems) == 3
    assert subsystem_of(analysis, "shop/storage/unused.py") == "storage"
    assert subsystem_of(analysis, "shop/web/locale/fr/empty.py") == "web"


def test_lone_files_in_sibling_folders_make_one_community():
    sketch = shop()
    for name in ("go", "java", "rust", "zig"):
        sketch.symbol(f"stubs/{name}/types.py::List", members=1)
    assert "stubs" in names(analysis := sketch.analyse()) and len(analysis.subsystems) == 4


def test_tests_and_vendored_code_are_placed_but_shape_nothing():
    sketch, plain = shop(), shop().analyse()
    for number in range(30):
        test = sketch.file(f"tests/test_{number}.py", role="test")
        sketch.edge(test, "shop/storage/part3.py::work3")
    sketch.edge("shop/web/part1.py::work1", sketch.file("vendor/x.py", role="vendored"), "imports")
    sketch.file("tests/empty.py", role="test")
    analysis = sketch.analyse()
    assert analysis.subsystems == plain.subsystems
    assert analysis.god_nodes + analysis.utilities == plain.god_nodes + plain.utilities
    assert subsystem_of(analysis, "tests/test_0.py") == "storage"
    assert subsystem_of(analysis, "tests/empty.py") == "storage"
    assert subsystem_of(analysis, "vendor/x.py") == "web"


def test_ambiguous_edges_shape_nothing():
    sketch = shop()
    for number in range(8):
        source = f"shop/storage/part{number}.py::work{number}"
        sketch.edge(source, "shop/web/part0.py::work0", confidence=AMBIGUOUS)
    assert sketch.analyse() == shop().analyse()


def test_a_tree_of_tests_alone_is_still_described():
    sketch = Sketch()
    sketch.file("tests/test_a.py", role="test")
    assert [c.files for c in sketch.analyse().subsystems] == [1]


def test_a_new_package_leaves_the_other_ids_alone():
    sketch, before = shop(), shop().analyse()
    for id in sketch.package("shop/admin/", 9):
        sketch.edge(id, "shop/orders/part0.py::work0")
    after = sketch.analyse()
    assert {path: after.placements[path] for path in before.placements} == before.placements


def test_folders_of_one_name_are_told_apart():
    sketch = Sketch()
    folders = ["db/models", "db/tools", "maps/db/models", "maps/db/tools", "web"]
    for folder in folders:
        sketch.package(f"app/{folder}/", 6 if "maps" in folder else 8)
    assert sorted(names(sketch.analyse())) == folders


def test_any_graph_is_divided_into_few_named_parts_that_cover_it():
    for seed in range(12):
        chance = random.Random(seed)
        sketch = Sketch()
        folders = [""]
        for _ in range(chance.choice([0, 3, 80])):
            folders.append(f"{chance.choice(folders)}{chance.choice(['a', 'b', 'src', 'x', 'y'])}/")
        paths = [f"{chance.choice(folders)}f{n % 9}.py" for n in range(chance.choice([1, 9, 500]))]
        for path in paths:
            sketch.file(path, role=chance.choice(["source"] * 5 + ["test"]))
        for _ in range(chance.choice([0, 2]) * len(paths)):
            sketch.edge(f"{chance.choice(paths)}::f", f"{chance.choice(paths)}::T.g")
        analysis = sketch.analyse()
        parents = {feature.id: feature.parent for feature in analysis.features}
        assert 1 <= len(analysis.subsystems) <= 20
        assert set(analysis.placements) == set(paths)
        assert all(parents[p.feature] == p.community for p in analysis.placements.values())
        assert sum(c.files for c in analysis.subsystems) == sum(f.files for f in analysis.features)
        everything = analysis.subsystems + analysis.features
        assert len({(c.parent, c.name) for c in everything if c.name}) == len(everything)
        assert len({c.id for c in everything}) == len(everything)
