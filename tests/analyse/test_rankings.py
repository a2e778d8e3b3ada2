"""God nodes, surprises and import cycles."""

from sketch import Sketch, shop

from graphify.model.analysis import Cycle
from graphify.model.graph import INFERRED

ORDER = "shop/orders/part0.py::Order"


def used_by(sketch, target, *folders, relation="calls"):
    for folder in folders:
        for number in range(8):
            sketch.edge(f"shop/{folder}/part{number}.py::work{number}", target, relation)


def test_the_central_type_outranks_exceptions_and_helpers_that_are_used_more():
    sketch = shop()
    sketch.symbol(ORDER, members=12)
    used_by(sketch, f"{ORDER}.member3", "web")
    sketch.edge("shop/storage/part2.py::Missing", "shop/storage/part2.py::ShopError", "inherits")
    used_by(sketch, "shop/storage/part2.py::Missing", "web", "orders", "storage")
    used_by(sketch, "shop/storage/utils.py::Cached", "web", "orders")
    analysis = sketch.analyse()
    first = analysis.god_nodes[0]
    assert (first.id, first.files, first.communities) == (ORDER, 8, 1)
    assert [(node.id.partition("::")[2], node.files) for node in analysis.utilities[:2]] == [
        ("Missing", 23), ("Cached", 16),
    ]  # fmt: skip
    assert analysis.subsystems[1].key_symbols[0] == ORDER


def test_a_component_is_ranked_as_one_thing():
    sketch = shop()
    for name in ("open", "close", "draw"):
        sketch.symbol(f"shop/storage/Icon.vue::{name}")
    used_by(sketch, "shop/storage/Icon.vue", "web", "orders")
    first = sketch.analyse().god_nodes[0]
    assert (first.id, first.files, first.communities) == ("shop/storage/Icon.vue", 16, 2)


def test_subtypes_are_counted_through_every_level_even_in_a_loop():
    sketch = Sketch()
    for child, base in ("BA", "CB", "DB", "AD"):
        sketch.edge(f"{child}.py::{child}", f"{base}.py::{base}", "inherits")
    assert {node.id: node.subtypes for node in sketch.analyse().god_nodes}["B.py::B"] == 3


def test_two_bases_of_one_family_take_one_place():
    sketch = Sketch()
    sketch.symbol("base.py::Shape", members=9)
    sketch.symbol("base.py::Printable", members=3)
    for number in range(9):
        for base in ("Shape", "Printable"):
            sketch.edge(f"s{number}.py::Kind{number}", f"base.py::{base}", "inherits")
    assert [node.id for node in sketch.analyse().god_nodes] == ["base.py::Shape"]


def reach(sketch, source, target, **options):
    sketch.edge(source.partition("::")[0], target.partition("::")[0], "imports")
    sketch.edge(source, target, **options)


def test_a_layered_project_has_no_surprises():
    assert shop().analyse().surprises == []


def test_one_call_against_the_usual_direction_is_a_surprise():
    sketch = shop()
    reach(sketch, "shop/storage/part4.py::work4", "shop/orders/part5.py::work5", line=31)
    (found,) = sketch.analyse().surprises
    assert (found.path, found.line, found.relation) == ("shop/storage/part4.py", 31, "calls")
    assert found.target == "shop/orders/part5.py::work5"
    assert found.reason == (
        "8 files in shop/orders/ use shop/storage/; only this one goes the other way"
    )


def test_an_inferred_edge_is_not_sure_enough_to_be_a_surprise():
    sketch = shop()
    reach(
        sketch, "shop/storage/part4.py::work4", "shop/orders/part5.py::work5", confidence=INFERRED
    )
    assert sketch.analyse().surprises == []


def test_a_forward_declaration_is_no_surprise():
    sketch = shop()
    sketch.edge("shop/storage/part4.py::work4", "shop/orders/part5.py::Opaque", "references")
    assert sketch.analyse().surprises == []


def test_a_two_way_dependency_is_no_surprise():
    sketch = shop()
    for number in range(3):
        reach(sketch, f"shop/storage/part{number}.py::work{number}", "shop/orders/part5.py::work5")
    assert sketch.analyse().surprises == []


def test_the_only_tie_to_the_inside_of_a_distant_subsystem_is_a_surprise():
    sketch = shop()
    used_by(sketch, "shop/storage/pages.py::split", "storage")
    reach(sketch, "shop/web/part2.py::work2", "shop/storage/pages.py::split", line=12)
    (found,) = sketch.analyse().surprises
    assert (found.path, found.line) == ("shop/web/part2.py", 12)
    assert found.reason.startswith("the only tie between shop/web/ and shop/storage/")


def imports(sketch, *pairs, **options):
    for line, (source, target) in enumerate(pairs, 1):
        sketch.edge(f"{source}.py", f"{target}.py", "imports", line=line, **options)
    return sketch


def test_the_import_to_cut_is_the_one_that_carries_least():
    sketch = imports(Sketch(), "ab", "bc", "ca")
    sketch.edge("a.py::f", "b.py::f")
    sketch.edge("c.py::f", "a.py::f")
    assert sketch.analyse().cycles == [Cycle(("b.py", "c.py", "a.py"), 2, 3)]


def test_the_import_to_cut_is_one_that_breaks_the_whole_tangle():
    (cycle,) = imports(Sketch(), "ab", "ac", "bz", "cz", "za").analyse().cycles
    assert (cycle.files[:2], cycle.tangle) == (("z.py", "a.py"), 4)


def test_a_package_is_not_told_to_stop_gathering_its_modules():
    sketch = imports(Sketch(), ("p/__init__", "p/a"), ("p/a", "p/__init__"))
    sketch.edge("p/a.py::f", "p/__init__.py::g")
    assert sketch.analyse().cycles[0].files == ("p/a.py", "p/__init__.py")


def test_a_cycle_between_ordinary_files_comes_before_a_package_that_imports_itself():
    sketch = imports(Sketch(), "ab", "ba")
    for name in "xyz":
        imports(sketch, ("p/__init__", f"p/{name}"), (f"p/{name}", "p/__init__"))
    assert [(c.tangle, c.alike) for c in sketch.analyse().cycles] == [(2, 0), (4, 2)]


def test_an_import_that_does_not_run_at_load_time_makes_no_cycle():
    assert imports(imports(Sketch(), "ab", "aa"), "ba", deferred=True).analyse().cycles == []


def test_a_function_defined_for_each_platform_is_listed_once():
    sketch = shop()
    for platform in "posix", "windows":
        used_by(sketch, f"shop/storage/{platform}.c::log", "web", "orders")
        for number in range(4):
            sketch.edge(
                f"shop/storage/{platform}.c::log", f"shop/storage/part{number}.py::work{number}"
            )
    assert sum(node.id.endswith("::log") for node in sketch.analyse().god_nodes) == 1
