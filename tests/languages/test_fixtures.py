"""Each folder in fixtures/languages is a small project whose sources carry `check`'s marks."""

import pytest
from resolver import check_files
from support import REPOSITORY

from graphify.languages.registry import languages


@pytest.mark.parametrize("language", sorted(languages()))
def test_the_fixture_project(language):
    root = REPOSITORY / "fixtures" / "languages" / language
    assert root.is_dir(), "each language needs a fixture project, in a folder of its name"
    paths = sorted(path for path in root.rglob("*") if path.is_file())
    sources = [path for path in paths if "graphify-out" not in path.parts]
    check_files({path.relative_to(root).as_posix(): path.read_text("utf-8") for path in sources})
