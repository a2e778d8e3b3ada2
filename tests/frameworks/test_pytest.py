from resolver import check

SHOP = """
        #- shop.py
        class Till:
            def total(self): ...
        class Basket:
            def total(self): ...
"""


def test_the_nearest_fixture_is_called_and_gives_its_type():
    check(f"""{SHOP}
        #- tests/conftest.py
        import pytest
        from shop import Till
        @pytest.fixture(scope="session")
        def paper(): ...
          # ^ entry fixture
        @pytest.fixture
        def till(paper):
          # ^ calls tests/conftest.py:paper
            yield Till()
        #- other/conftest.py
        from pytest import fixture
        from shop import Basket
        @fixture
        def till(): return Basket()
        #- tests/test_till.py
        import pytest
        from shop import Basket
        def test_total(till, tmp_path, paper=1):
          # ^ calls tests/conftest.py:till; entry test; confidence INFERRED
            till.total()
          # ^ calls shop.py:Till.total
        def helper(till): ...
          # ^ calls nothing; entry nothing
        class Base:
            @pytest.fixture
            def till(self, till):
              # ^ calls tests/conftest.py:till
                return Basket()
            def test_inherited(self, paper): ...
              # ^ entry test; calls tests/conftest.py:paper
        class FakeBank:
            def test_connection(self, paper): ...
              # ^ entry nothing; calls nothing
        class TestBasket(Base):
            def setup_method(self): ...
              # ^ entry lifecycle method
            def test_total(self, till):
              # ^ calls tests/test_till.py:Base.till
                till.total()
              # ^ calls shop.py:Basket.total
        #- tests/tools.py
        def test_connection(till): ...
          # ^ calls nothing; entry nothing
    """)


def test_imported_renamed_and_asynchronous_fixtures():
    check(f"""{SHOP}
        #- support/__init__.py
        from .tills import *
        #- support/tills.py
        from collections.abc import AsyncIterator
        import pytest, pytest_asyncio
        from shop import Basket, Till
        @pytest.fixture(name="till")
        def make_till(paper):
          # ^ calls tests/conftest.py:paper
            return lambda: Till()
        @pytest_asyncio.fixture
        async def basket() -> AsyncIterator[Basket]: yield
        #- support/rolls.py
        import pytest
        @pytest.fixture
        def roll(): ...
        @pytest.fixture
        def ink(): ...
        #- tests/conftest.py
        import pytest
        from support import *
        from support.rolls import roll
        @pytest.fixture
        def paper(): ...
        #- tests/test_till.py
        async def test_total(till, basket, roll, ink, make_till):
          # ^ calls support/tills.py:make_till, support/tills.py:basket, support/rolls.py:roll
            till().total()
          # ^ calls shop.py:Till.total
            basket.total()
          # ^ calls shop.py:Basket.total
    """)


def test_plugins_hooks_and_configured_names():
    check("""
        #- pytest.ini
        [pytest]
        python_files = check_*.py
        python_functions = should_
        addopts = -q -p extra
        #- extra.py
        import pytest
        @pytest.fixture
        def clock(): ...
        #- plugins/tills.py
        import pytest
        @pytest.fixture
        def till(): ...
        def pytest_configure(config): ...
          # ^ entry listener
        #- conftest.py
        pytest_plugins = ["plugins.tills"]
        def pytest_addoption(parser): ...
          # ^ entry listener
        #- tests/check_till.py
        def should_add(till, clock): ...
          # ^ calls plugins/tills.py:till, extra.py:clock; entry test
        def test_add(till): ...
          # ^ calls nothing; entry nothing
    """)


def test_fixtures_that_no_parameter_names():
    check(f"""{SHOP}
        #- test_till.py
        import pytest
        from shop import Till
        pytestmark = [pytest.mark.usefixtures("paper")]
        @pytest.fixture(autouse=True)
        def clean(): ...
        @pytest.fixture(autouse=False)
        def till(): return Till()
        @pytest.fixture
        def paper(): ...
        @pytest.fixture
        def ink(): ...
        def test_late(request):
          # ^ calls test_till.py:clean, test_till.py:paper
            request.getfixturevalue("till").total()
          # ^ calls test_till.py:till, shop.py:Till.total
        @pytest.mark.usefixtures("ink")
        class TestInk:
            def test_dry(self): ...
              # ^ calls test_till.py:clean, test_till.py:paper, test_till.py:ink
    """)


def test_a_parametrized_fixture_gives_any_of_its_values():
    check(f"""{SHOP}
        #- test_till.py
        import pytest
        from shop import Basket, Till
        @pytest.fixture(params=[Till, pytest.param(Basket, id="basket")])
        def counter(request): return request.param()
        def test_total(counter):
            counter.total()
          # ^ calls shop.py:Till.total, shop.py:Basket.total
    """)


def test_parameters_that_something_else_fills():
    check("""
        #- test_till.py
        import unittest
        from unittest import mock
        import other, pytest
        @pytest.fixture
        def till(): ...
        @pytest.fixture
        def paper(): ...
        @other.fixture
        def ink(): ...
          # ^ entry nothing
        @pytest.mark.parametrize("till, size", [(1, 2)])
        def test_sizes(till, size, paper, ink): ...
          # ^ calls test_till.py:paper
        @pytest.mark.parametrize(["till", "paper"], [(1, 2)], indirect=["till"])
        def test_indirect(till, paper): ...
          # ^ calls test_till.py:till
        @mock.patch("shop.till")
        @mock.patch.object(other, "size", 3)
        def test_patched(till, paper): ...
          # ^ calls test_till.py:paper
        class TestOld(unittest.TestCase):
            def test_plain(self, till): ...
              # ^ calls nothing
    """)
