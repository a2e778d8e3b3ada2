"""The keys under which files find each other, and which a resolution records as read.

A read is one of three things: a shared key from this module, a file (`file_key`), or a plain name.
A file must be resolved again if a shared key that it read has changed, or if it read both a file
and a name that has changed in that file.
"""

from functools import cache
from itertools import chain
from typing import Final

from graphify.languages.registry import languages
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.facts import Facts
from graphify.model.language import Language

ALL_NAMES: Final = "<all>"  # read by whatever lists a scope's names
IMPORTS: Final = "<imports>"  # read by whatever lists a file's imports
_COUNTED: Final = "#"  # only whether none, one or several files have the key matters


def file_key(path: str) -> str:
    return "/" + path


def body_key(definition_id: str) -> str:
    return definition_id + "()"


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


def member_key(family: str, namespace: tuple[str, ...], name: str) -> str:
    return f"{family}:{'/'.join(namespace)}:{name}"


def namespace_key(family: str, namespace: tuple[str, ...]) -> str:
    return f"{_COUNTED}{family}:{'/'.join(namespace)}"


def openers_key(family: str, namespace: tuple[str, ...]) -> str:
    """Like `namespace_key`, but it matters which files have it."""
    return member_key(family, namespace, "<openers>")


def defined_key(family: str, name: str) -> str:
    return f"{_COUNTED}{family}.{name}"


def method_key(family: str, name: str) -> str:
    return f"{family}(){name}"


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


def heir_key(family: str, base_name: str) -> str:
    return f"{family}^{base_name}"


def everywhere_key(family: str) -> str:
    return f"{family}*"


def macro_key(family: str, name: str) -> str:
    return f"{family}*{name}"


def is_counted(key: str) -> bool:
    return key.startswith(_COUNTED)


def folded(language: Language, name: str) -> str:
    return name.lower() if language.policy.ignores_case else name


def namespace_of(language: Language, home: tuple[str, ...], scope: facts.Scope) -> tuple[str, ...]:
    return home + (
        tuple(map(str.lower, scope.path)) if language.policy.ignores_case else scope.path
    )


def is_shared(entry: facts.Entry) -> bool:
    """May other files of the namespace see this? An import is its file's own affair."""
    return not entry.flags & facts.IS_IMPORT or bool(entry.flags & facts.REEXPORT)


def imports_of(found: Facts) -> list[tuple[str, str]]:
    """See `Tree.imports`."""
    imports = set()
    for reference in found.references:
        if reference.role in (facts.IMPORTS, facts.IMPORTS_LATER):
            written, name = found.expressions[reference.expression], ""
            if isinstance(written, ex.Member):
                name, written = written.name, found.expressions[written.object]
            if isinstance(written, ex.Module):
                imports.add((written.specifier, name))
    return sorted(imports)


def facade_name(path: str, language: Language, found: Facts) -> str:
    if language.facade is None:
        return ""
    return (found.scopes[0].public or (language.facade(path),))[0]


def exported_keys(path: str, language: Language, found: Facts) -> set[str]:
    """The keys under which other files may need to find this one."""
    family, policy = language.family, language.policy
    home = language.home(path) if language.home else ()
    keys = {member_key(family, (), n) for n in found.exports if n.startswith(facts.REGISTERED)}
    own_names = set()
    for definition in found.definitions:
        name = folded(language, definition.name)
        if definition.flags & (facts.NODE | facts.EXTENSION):
            keys.add(defined_key(family, name))
        if policy.unique_methods and definition.kind == "method":
            keys.add(method_key(family, name))
        if definition.flags & facts.OPEN:
            keys.add(open_type_key(family, home, definition.qualified_name))
        scope = found.scopes[definition.scope]
        if found.scopes[scope.parent].kind in (facts.FILE, facts.NAMESPACE):  # not a member
            own_names.add(name)
        if policy.structural_interfaces and definition.kind == "interface":
            if scope.names or scope.bases:  # any one method will do, and a long name is rarest
                keys.add(interface_key(family, max(scope.names, key=len, default="")))
    for scope in found.scopes:
        if scope.kind == facts.ATTACHMENT and scope.path:
            name = folded(language, scope.path[-1])
            if name not in own_names or len(scope.path) > 1:
                keys.add(attachment_key(family, name))
        elif scope.kind in (facts.FILE, facts.NAMESPACE):
            keys |= _namespace_keys(language, namespace_of(language, home, scope), scope)
            if language.facade and any(map(is_shared, chain(*scope.names.values()))):
                namespace = namespace_of(language, home, scope)
                keys.add(member_key(family, namespace, facade_name(path, language, found)))
            if policy.macro_root:
                keys.update(macro_key(family, name) for name in scope.names if name[:1] == "!")
        for base in scope.bases if policy.unique_methods else ():
            named = ex.path_of(found.expressions, base.type)[-1:]
            keys.update(heir_key(family, each.name) for each in named)
        for opening in scope.openings:
            source = found.expressions[opening.source]
            if opening.flags & facts.INCLUDE and isinstance(source, ex.Module):
                keys.add(includer_key(family, source.specifier))
            if opening.flags & facts.EVERYWHERE:
                keys.add(everywhere_key(family))
    return keys


def _namespace_keys(language: Language, namespace: tuple[str, ...], scope: facts.Scope) -> set[str]:
    family, policy = language.family, language.policy
    if not policy.merges_namespaces and not policy.textual_inclusion:
        return set()
    keys = {namespace_key(family, namespace[: end + 1]) for end in range(len(namespace))}
    if language.build is not None and policy.parent_namespaces:
        keys |= {openers_key(family, namespace[: end + 1]) for end in range(len(namespace))}
    for name, entries in scope.names.items():
        if any(map(is_shared, entries)):
            keys.add(member_key(family, namespace, name))
        if any(entry.flags & facts.EVERYWHERE for entry in entries):
            keys.add(everywhere_key(family))
    if any(opening.flags & facts.REEXPORT for opening in scope.openings):
        keys.add(member_key(family, namespace, ALL_NAMES))
    return keys
