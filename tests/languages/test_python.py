from resolver import check

STORES = """
        #- stores.py
        class Store:
            def save(self): ...
        class Cache:  # decoy: the same method
            def save(self): ...
"""


def with_stores(text):
    check(STORES + "        #- app.py\n        from stores import Cache, Store" + text)


def test_a_call_follows_the_import():
    check("""
        #- oven.py
        def heat(): ...
        #- kiln.py
        def heat(): ...  # decoy: same name, never imported
        #- bakery.py
        from oven import heat as warm
        # ^ imports oven.py
        def bake():
            warm()
            # ^ calls oven.py:heat
            heat()
            # ^ calls nothing; unresolved heat
    """)


def test_packages_reexports_and_submodules():
    check("""
        #- src/shop/__init__.py
        from . import tax
        from .invoice import build as make
        #- src/shop/tax.py
        def rate(): ...
        #- src/shop/invoice.py
        def build(): ...
        #- src/shop/extras/gift.py
        from ..tax import rate
        def wrap():
            rate()
            # ^ calls src/shop/tax.py:rate
        #- tests/test_shop.py
        import shop.extras.gift
        # ^ imports src/shop/extras/gift.py
        from shop import make, tax
        # ^ imports src/shop/__init__.py, src/shop/tax.py
        make(), tax.rate(), shop.extras.gift.wrap()
        # ^ calls src/shop/invoice.py:build, src/shop/tax.py:rate, src/shop/extras/gift.py:wrap
    """)


def test_a_sibling_in_a_package_does_not_hide_the_standard_library():
    check("""
        #- web/__init__.py
        #- web/json.py
        def dumps(): ...
        #- web/views.py
        import json
        # ^ imports nothing
        json.dumps()
        # ^ calls nothing; unresolved nothing
    """)


def test_other_projects_of_a_monorepo_and_declared_source_folders():
    check("""
        #- libs/core/pyproject.toml
        tool.setuptools.package-dir = {"" = "python"}
        #- libs/core/python/core/__init__.py
        def start(): ...
        #- apps/web/main.py
        import core
        core.start()
        # ^ calls libs/core/python/core/__init__.py:start
    """)


def test_star_imports_take_what_is_offered():
    check("""
        #- listed.py
        __all__ = ["shown"]
        def shown(): ...
        def unlisted(): ...
        #- plain.py
        def visible(): ...
        def _hidden(): ...
        #- app.py
        from listed import *
        from plain import *
        shown(), unlisted(), visible(), _hidden()
        # ^ calls listed.py:shown, plain.py:visible
    """)


def test_a_stub_stands_in_for_a_compiled_module():
    check("""
        #- fast.pyi
        class Parser:
            def feed(self): ...
        def make() -> Parser: ...
        #- app.py
        import fast
        fast.make().feed()
        # ^ calls fast.pyi:make, fast.pyi:Parser.feed
    """)


def test_locals_shadow_and_follow_the_flow():
    with_stores("""
        def helper(): ...
        def run(helper, flag):
            helper()
            # ^ calls nothing
            target = Cache()
            target = Store()
            target.save()
            # ^ calls stores.py:Store.save
            if flag:
                target = Cache()
            target.save()
            # ^ calls stores.py:Store.save, stores.py:Cache.save
    """)


def test_a_class_body_is_no_scope_for_its_methods():
    check("""
        #- app.py
        def load(): ...
        class Reader:
            def load(self): ...
            def read(self):
                load()
                # ^ calls app.py:load
                self.load()
                # ^ calls app.py:Reader.load
    """)


def test_fields_properties_and_returns_type_a_receiver():
    with_stores("""
        shared = Store()
        class Service:
            declared: "Store | None" = None
            def __init__(self, other):
                self.assigned = None
                other.assigned = Cache()
            def open(self):
                self.assigned = Store()
                return self
            @property
            def current(self):
                return self.assigned
            @current.setter
            def current(self, value): ...
            def run(self):
                self.declared.save()
                # ^ calls stores.py:Store.save
                self.open().current.save()
                # ^ calls app.py:Service.open, app.py:Service.current, stores.py:Store.save
                shared.save()
                # ^ calls stores.py:Store.save
    """)


def test_containers_loops_and_unpacking():
    with_stores("""
        from typing import Dict, Iterator, Optional
        Pair = tuple[Cache, Store]
        async def run(stores: list[Store], named: Dict[Cache, Optional[Store]], pair: Pair):
            [each.save() for each in sorted(stores)]
            # ^ calls stores.py:Store.save
            for number, (key, value) in enumerate(named.items()):
                value.save()
                # ^ calls stores.py:Store.save
            named.get(1).save(), stores[1:][0].save(), pair[1].save()
            # ^ calls stores.py:Store.save
            first, _ = pair
            first.save()
            # ^ calls stores.py:Cache.save
            max(stores, key=lambda each: each.save())
            # ^ calls stores.py:Store.save
    """)


def test_generators_context_managers_and_awaits():
    with_stores("""
        from contextlib import contextmanager
        @contextmanager
        def opened():
            yield Store()
        async def fetch() -> Store: ...
        async def run():
            with opened() as store:
                store.save()
                # ^ calls stores.py:Store.save
            (await fetch()).save()
            # ^ calls app.py:fetch, stores.py:Store.save
    """)


def test_type_variables_old_and_new():
    with_stores("""
        from typing import Generic, Self, TypeVar
        T = TypeVar("T")
        class Box(Generic[T]):
            def __init__(self, item: T): ...
            def get(self) -> T: ...
            def same(self) -> Self: ...
        class StoreBox(Box[Store]):
            def only(self): ...
        def make[U](kind: type[U]) -> U: ...
        def run(box: StoreBox):
            item = Box(Cache()).get()
            item.save()
            # ^ calls stores.py:Cache.save
            box.get().save(), box.same().only()
            # ^ calls app.py:Box.get, stores.py:Store.save, app.py:Box.same, app.py:StoreBox.only
            make(Store).save()
            # ^ calls app.py:make, stores.py:Store.save
    """)


def test_named_tuples_unpack_by_position():
    with_stores("""
        from typing import NamedTuple
        class Row(NamedTuple):
            cache: Cache
            store: Store
        def run(row: Row):
            _, second = row
            second.save()
            # ^ calls stores.py:Store.save
    """)


def test_type_tests_narrow():
    with_stores("""
        def run(value: Store | Cache, other):
            if other and isinstance(other.inner, Cache):
                other.inner.save()
                # ^ calls stores.py:Cache.save
            other.inner.save()
            # ^ calls nothing; unresolved save
            match other:
                case Store():
                    other.save()
                    # ^ calls stores.py:Store.save
            if isinstance(value, Cache):
                return
            value.save()
            # ^ calls stores.py:Store.save
    """)


def test_members_follow_the_method_resolution_order():
    check("""
        #- app.py
        class Root:
            def __init__(self): ...
            def greet(self): ...
        class Left(Root): ...
        class Right(Root):
            def greet(self): ...
            # ^ overrides app.py:Root.greet
        class Both(Left, Right):
        # ^ inherits app.py:Left, app.py:Right
            def greet(self):
                super().greet()
                # ^ calls app.py:Right.greet
            @classmethod
            def make(cls):
                return cls()
        Both(), Root()
        # ^ calls app.py:Both, app.py:Root.__init__
        Both.make().greet()
        # ^ calls app.py:Both.make, app.py:Both.greet
    """)


def test_overloads_are_one_function_whose_result_follows_the_arguments():
    with_stores("""
        from typing import overload
        @overload
        def find(key: int) -> Cache: ...
        # ^ defines nothing
        @overload
        def find(key: str) -> Store: ...
        def find(key): ...
        # ^ defines function find
        find("a").save()
        # ^ calls app.py:find, stores.py:Store.save
    """)


def test_a_library_method_never_falls_back_to_a_namesake():
    with_stores("""
        import orm
        class Row(orm.Model):
            def store(self):
                self.save(), orm.Session().save()
                # ^ calls nothing; unresolved nothing
    """)


def test_passed_functions_decorators_and_annotations_are_references():
    with_stores("""
        def logged(function): ...
        def handler(): ...
        @logged
        # ^ references app.py:logged; implicit app.py:logged
        def run(store: list[Store]):
        # ^ references stores.py:Store
            print(handler)
            # ^ references app.py:handler; calls nothing
    """)


def test_a_function_picked_from_a_few_is_found_by_flow():
    check("""
        #- app.py
        def start(): ...
        def stop(): ...
        ACTIONS = {"start": start, "stop": stop}
        def run(name):
            ACTIONS[name]()
            # ^ calls app.py:start, app.py:stop; flow app.py:start, app.py:stop
    """)


def test_a_definition_for_each_platform_is_called_in_each():
    check("""
        #- app.py
        import sys
        if sys.platform == "win32":
            def lock(): ...
        else:
            def lock(): ...
        def run():
            lock()
            # ^ calls app.py:lock, app.py:lock#2
    """)


def test_cycles_of_imports_bases_and_values_end():
    check("""
        #- a.py
        from b import *
        from b import Second, loop
        class First(Second):
            def own(self): ...
        def ping():
            return pong() or First()
        #- b.py
        from a import *
        from a import First, loop
        class Second(First): ...
        def pong():
            return ping()
        def run():
            loop(), missing()
            # ^ calls nothing
            pong().own()
            # ^ calls b.py:pong, a.py:First.own
    """)


def test_a_long_chain_resolves_to_its_end():
    chain = ".step()" * 400
    check(f"""
        #- app.py
        class Builder:
            def step(self) -> "Builder": ...
            def done(self): ...
        Builder(){chain}.done()
        # ^ calls app.py:Builder, app.py:Builder.step, app.py:Builder.done
    """)


def test_a_file_with_syntax_errors_yields_what_can_be_read():
    check("""
        #- app.py
        def sound(): ...
        def broken(:
            pass
        def later():
            sound()
            # ^ calls app.py:sound
    """)


def test_a_class_may_have_the_name_of_a_typing_construct():
    check("""
        #- nodes.py
        class Any:
            def visit(self): ...
        class Literal(Any): ...
        # ^ inherits nodes.py:Any
        #- app.py
        from nodes import Literal
        def run(node: Literal):
            node.visit()
            # ^ calls nodes.py:Any.visit
    """)


def test_a_literal_key_picks_one_value_and_any_other_key_each():
    check("""
        #- a.py
        class Row:
            def cut(self): ...
        class Column:
            def cut(self): ...
        class Layout:
            kinds = {"row": Row, "column": Column}
            def make(self, key):
                self.kinds["column"]()
                # ^ calls a.py:Column; may call nothing
                kind = self.kinds.get(key)
                made = kind()
                # ^ calls a.py:Row, a.py:Column
                made.cut()
                # ^ calls a.py:Row.cut, a.py:Column.cut
        def typed(rows: dict[str, Row], either: Row | Column):
            rows["a"].cut()
            # ^ calls a.py:Row.cut
            either.cut()
            # ^ calls a.py:Row.cut, a.py:Column.cut
    """)


def test_known_gap_a_keyed_value_in_a_field_is_a_union():
    """A field keeps its possible types, but not that a key chose among them."""
    check("""
        #- a.py
        class Row:
            def cut(self): ...
        class Column:
            def cut(self): ...
        class Layout:
            def __init__(self):
                self.kind = {"row": Row, "column": Column}["row"]()
            def run(self):
                self.kind.cut()
                # ^ calls a.py:Row.cut, a.py:Column.cut
    """)


ONE_FILE = """
        #- a.py
        import asyncio, functools, itertools, typing
        class Store:
            def save(self): ...
        class Decoy:
            def save(self): ..."""


def test_tests_of_type_in_comprehensions_and_named_expressions():
    check(f"""{ONE_FILE}
        def run(items, x):
            [each.save() for each in items if isinstance(each, Store)]
            # ^ calls a.py:Store.save
            [each.save() for each in items if not isinstance(each, Store)]
            # ^ calls nothing
            if isinstance(found := x.next, Decoy):
                found.save()
                # ^ calls a.py:Decoy.save
            if type(x) is Store:
                x.save()
                # ^ calls a.py:Store.save
            if type(x) is not Store:
                x.save()
                # ^ calls nothing
    """)


def test_elements_pass_through_unpacking_and_the_standard_library():
    check(f"""{ONE_FILE}
        def run(stores: list[Store], decoys: dict[str, Decoy]):
            [*stores][0].save()
            # ^ calls a.py:Store.save
            ([] + stores)[0].save()
            # ^ calls a.py:Store.save
            {{**decoys}}["a"].save()
            # ^ calls a.py:Decoy.save
            stores.sort(key=lambda each: each.save())
            # ^ calls a.py:Store.save
            functools.reduce(lambda total, each: each.save(), stores, Decoy())
            # ^ calls a.py:Store.save, a.py:Decoy
            next(itertools.chain.from_iterable([stores])).save()
            # ^ calls a.py:Store.save
            for key, group in itertools.groupby(stores):
                next(group).save(); key.save()
                # ^ calls a.py:Store.save
    """)


def test_what_is_sent_awaited_or_divided():
    check(f"""{ONE_FILE}
        class Path:
            def __truediv__(self, name) -> Store: ...
            def save(self): ...
        async def load() -> Store: ...
        def flow(path: Path) -> typing.Generator[Decoy, Store, None]:
            (yield Decoy()).save()
            # ^ calls a.py:Store.save, a.py:Decoy
            (path / "a").save()
            # ^ calls a.py:Path.__truediv__, a.py:Store.save
        async def run():
            (await asyncio.wait_for(load(), 1)).save()
            # ^ calls a.py:Store.save, a.py:load
    """)


def test_new_types_and_quoted_aliases():
    check(f"""{ONE_FILE}
        Main = typing.NewType("Main", Store)
        Many: typing.TypeAlias = "list[Decoy]"
        def run(main: Main, many: Many):
            main.save()
            # ^ calls a.py:Store.save
            many[0].save()
            # ^ calls a.py:Decoy.save
    """)


def test_tuples_of_any_length_and_members_of_enums():
    check(f"""{ONE_FILE}
        class Kind(str, enum.Enum):
            MAIN = Decoy()
            def save(self): ...
        class Plain(Store):
            MAIN = Decoy()
        def run(a: tuple[Store, ...], b: typing.Tuple[Decoy, ...], c: tuple[Store, int]):
            a[3].save()
            # ^ calls a.py:Store.save
            b[1].save(); c[1].save()
            # ^ calls a.py:Decoy.save
            Kind.MAIN.save()
            # ^ calls a.py:Kind.save
            Plain.MAIN.save()
            # ^ calls a.py:Decoy.save
    """)


def test_what_an_elif_rules_out_is_gone_in_the_next_branch():
    check(f"""{ONE_FILE}
        def run(x: Store | Decoy, early):
            if early:
                x.save()
                # ^ calls a.py:Store.save, a.py:Decoy.save
            elif isinstance(x, Decoy):
                pass
            else:
                x.save()
                # ^ calls a.py:Store.save
    """)
