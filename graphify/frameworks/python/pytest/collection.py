"""Which files, classes and functions pytest takes for tests, and which plugins it loads."""

from fnmatch import fnmatchcase
from itertools import pairwise
from typing import NamedTuple

from graphify.languages.paths import folder_of, folders_from
from graphify.languages.python.projects import entry_points, option_words, pytest_options
from graphify.model import facts
from graphify.model.language import Tree
from graphify.resolve.db.views import Definition, File
from graphify.resolve.infer.context import Context


class Settings(NamedTuple):
    files: tuple[str, ...] = ("test_*.py", "*_test.py")
    classes: tuple[str, ...] = ("Test",)
    functions: tuple[str, ...] = ("test",)
    used: tuple[str, ...] = ()  # the fixtures of every test
    plugins: tuple[str, ...] = ()


def settings_for(cx: Context, file: File) -> Settings:
    return cx.project.cached(_settings, folder_of(file.path))


def _settings(tree: Tree, folder: str) -> Settings:
    above, usual = list(folders_from(folder)), Settings()
    configured = (tree.cached(pytest_options, each) for each in above)
    options = next((each for each in configured if each is not None), {})
    arguments = " ".join(option_words(options, "addopts")).split()
    plugins = [name for flag, name in pairwise(arguments) if flag == "-p"]
    plugins += [name for each in above for name in tree.cached(entry_points, each, "pytest11")]
    return Settings(
        tuple(option_words(options, "python_files")) or usual.files,
        tuple(option_words(options, "python_classes")) or usual.classes,
        tuple(option_words(options, "python_functions")) or usual.functions,
        tuple(option_words(options, "usefixtures")),
        tuple(plugins),
    )


def is_conftest(file: File) -> bool:
    return file.path.rpartition("/")[2] == "conftest.py"


def is_test_file(cx: Context, file: File) -> bool:
    """A pattern with a slash is matched against the end of the path."""
    path = "/" + file.path
    return path.endswith(".py") and any(
        fnmatchcase(path, "*/" + each) if "/" in each else fnmatchcase(path.split("/")[-1], each)
        for each in settings_for(cx, file).files
    )


def is_test_class(cx: Context, cls: Definition) -> bool:
    is_named = cls.scope.kind == facts.TYPE and _fits(cls.name, settings_for(cx, cls.file).classes)
    return is_named and _is_in_reach(cls)


def is_named_as_test(cx: Context, function: Definition) -> bool:
    if function.scope.kind != facts.FUNCTION or not _is_in_reach(function):
        return False
    return _fits(function.name, settings_for(cx, function.file).functions)


def _is_in_reach(definition: Definition) -> bool:
    return all(each.kind != facts.FUNCTION for each in definition.parent.outwards())


def _fits(name: str, patterns: tuple[str, ...]) -> bool:
    """Each is a prefix or a glob."""
    return any(name.startswith(each) or fnmatchcase(name, each) for each in patterns)
