"""Keep the developer's own settings, for Graphify and for git, out of every test."""

import os
import signal

import pytest

pytest.register_assert_rewrite("support")


@pytest.fixture(autouse=True, scope="session")
def _neutral_environment():
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(("GRAPHIFY_", "GIT_")):
                patch.delenv(name)
        patch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
        patch.setenv("GIT_CONFIG_NOSYSTEM", "1")
        for role in "AUTHOR", "COMMITTER":
            patch.setenv(f"GIT_{role}_NAME", "Test")
            patch.setenv(f"GIT_{role}_EMAIL", "test@example.invalid")
        yield


def pytest_configure():
    """A background job ignores Ctrl-C, and would pass that on to the programs that tests stop."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
