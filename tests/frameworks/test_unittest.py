from resolver import check


def test_the_tests_and_hooks_of_a_case_are_entry_points():
    check("""
        #- checks.py
        import unittest
        from other import TestCase
        def setUpModule(): ...
          # ^ entry lifecycle method
        class Shared:
            def test_shared(self): ...
              # ^ entry test
        class Base(unittest.IsolatedAsyncioTestCase):
            async def asyncSetUp(self): ...
              # ^ entry lifecycle method
        class Tills(Shared, Base):
            def setUp(self): ...
              # ^ entry lifecycle method
            def test_total(self): ...
              # ^ entry test
            def make(self): ...
              # ^ entry nothing
        class Other(TestCase):
            def test_total(self): ...
              # ^ entry nothing
    """)
