"""Which Maven or Gradle module a Java, Kotlin or Scala file is in.

A build may add dependencies in ways that are not read, such as plugins, so none is known in full.
"""

import re

from graphify.languages.java import gradle, maven
from graphify.languages.paths import folders_above
from graphify.model.language import Build, Manifest, References, Tree

MANIFESTS = (Manifest(r"pom\.xml|.+\.gradle(\.kts)?"),)
_TEST_SOURCES = r"src/(test|\w*[a-z]Test)\w*/"
_TESTS = "//tests"  # a module's tests count as a module of their own, which depends on it
_TEST_DEPENDENCIES = "//test dependencies"  # and another that ranks below the module itself


def _modules(tree: Tree) -> dict[str, list[tuple[str, bool]]]:
    found = maven.modules(tree)
    for folder, dependencies in gradle.modules(tree).items():
        found[folder] = found.get(folder, []) + dependencies
    return found


def _projects_of(path: str, tree: Tree) -> tuple[str, ...]:
    modules = tree.cached(_modules)
    for folder in folders_above(path):
        if folder in modules:
            is_test = re.match(_TEST_SOURCES, path.removeprefix(folder).lstrip("/"))
            return (folder + _TESTS if is_test else folder,)
    return ()


def _references(project: str, tree: Tree) -> References:
    folder, _, part = project.partition("//")
    listed = tree.cached(_modules)[folder]
    if project.endswith(_TESTS):
        found = [folder, folder + _TEST_DEPENDENCIES]
    else:
        found = [other for other, is_for_tests in listed if is_for_tests == bool(part)]
    return References(tuple(found), is_complete=False)


JVM_MODULES = Build(
    files=("pom.xml", ".gradle", ".gradle.kts"), projects_of=_projects_of, references=_references
)
