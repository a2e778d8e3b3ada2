import pytest


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A throw-away home, with an empty project as the working folder."""
    for name in "CLAUDE_CONFIG_DIR", "CODEX_HOME":
        monkeypatch.delenv(name, raising=False)
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(tmp_path / "home"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (tmp_path / "home").mkdir()
    (tmp_path / "project" / ".git").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "project")
    return tmp_path / "home"
