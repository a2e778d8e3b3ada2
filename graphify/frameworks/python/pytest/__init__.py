"""pytest."""

from graphify.frameworks.python import importing
from graphify.model.framework import Framework

FRAMEWORK = Framework(
    name="pytest",
    signs=(*importing("pytest"), b"@pytest."),
    paths=r"(?:^|/)(?:test_[^/]*|[^/]*_test|conftest)\.py$",
    entry_points={
        "fixture": ("pytest.fixture", "pytest_asyncio.fixture"),
        "listener": ("pytest.hookimpl",),
    },
    understands="a test or fixture calls the fixtures that it asks for, and has their types: from"
    " its class, its module, imports, `conftest.py` and plugins; `autouse`, `usefixtures`,"
    " `getfixturevalue`, `parametrize`; tests by the configured names; hooks",
    limits="a request is looked up from where it is written, so a fixture that a subclass or a"
    " nearer `conftest.py` overrides is not seen from the base or the outer fixture;"
    " what `pytest_generate_tests` parametrizes",
)
