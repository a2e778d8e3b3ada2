"""The keys that a resolution records as read.

A *shared* key stands for one fact about the project. A *local* key, such as a name or a
definition's id, stands for that part of whichever files were read too. So a file is stale if a
shared key that it read has changed, or if it read both a file and a local key that changed there.
"""

from functools import cache
from typing import Final

from graphify.languages.registry import languages

# Local keys, beside names and ids.
ALL_NAMES: Final = "<all>"  # which names its scopes bind
IMPORTS: Final = "<imports>"  # which modules it names
SCOPES: Final = "<scopes>"  # which scopes it has


def body_key(definition_id: str) -> str:
    return definition_id + "()"


def calls_key(name: str) -> str:
    return "<calls>" + name


# Shared keys for the tree.


def file_key(path: str) -> str:
    """A file's skeleton: its namespaces, attachments and glob imports."""
    return "/" + path


def path_key(path: str) -> str:
    """Whether a file or folder exists, and a manifest's text.

    A build's manifests share one key, or each source file would record a read of each of them.
    """
    return "?<build>" if path.endswith(_build_files()) else "?" + path


@cache
def _build_files() -> tuple[str, ...]:
    builds = [each.build for each in languages().values()]
    return tuple({ending for build in builds if build is not None for ending in build.files})


def contents_key(folder: str) -> str:
    return "?*" + folder


def basename_key(name: str) -> str:
    return "?/" + name


# Shared keys that files export. `Exports` says what each one finds.

_COUNTED: Final = "#"


def is_counted(key: str) -> bool:
    """Does such a key change only between being exported by no file, one file and several?"""
    return key.startswith(_COUNTED)


def member_key(family: str, namespace: tuple[str, ...], name: str) -> str:
    return f"{family}:{'/'.join(namespace)}:{name}"


def namespace_key(family: str, namespace: tuple[str, ...]) -> str:
    return f"{_COUNTED}{family}:{'/'.join(namespace)}"


def openers_key(family: str, namespace: tuple[str, ...]) -> str:
    return member_key(family, namespace, "<openers>")


def defined_key(family: str, name: str) -> str:
    return f"{_COUNTED}{family}.{name}"


def variable_key(family: str, name: str) -> str:
    return f"{_COUNTED}{family}${name}"


def loose_member_key(family: str, name: str) -> str:
    return f"{_COUNTED}{family}%{name}"


def method_key(family: str, name: str) -> str:
    return f"{family}(){name}"


def called_key(family: str, name: str) -> str:
    return f"{family}>{name}"


def attachment_key(family: str, type_name: str) -> str:
    return f"{family}@{type_name}"


def open_type_key(family: str, home: tuple[str, ...], qualified_name: str) -> str:
    return f"{family}={'/'.join(home)}:{qualified_name}"


def interface_key(family: str, method_name: str) -> str:
    return f"{family}!{method_name}"


def includer_key(family: str, path: str) -> str:
    """By the file's name alone, whether the path is a real one or a specifier."""
    for separator in "/\\:":
        path = path.rpartition(separator)[2]
    return f"{family}<{path.strip('<>').lower()}"


def subtype_key(family: str, base_name: str) -> str:
    return f"{family}^{base_name}"


def global_imports_key(family: str) -> str:
    return f"{family}*"


def macro_key(family: str, name: str) -> str:
    return f"{family}*{name}"


def framework_key(id: str) -> str:
    return f"{_COUNTED}<{id}>"


def indexed_call_key(family: str, name: str) -> str:
    return f"{family}<call>{name}"


def indexed_field_key(family: str, name: str) -> str:
    return f"{family}<field>{name}"


def indexed_type_key(family: str, name: str) -> str:
    return f"{family}<type>{name}"
