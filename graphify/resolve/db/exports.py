"""The project-wide index: the keys that each file exports, and a tracked view to look them up."""

from collections.abc import Container
from enum import Enum
from itertools import chain

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.facts import Facts
from graphify.model.language import Language
from graphify.resolve.db import keys
from graphify.resolve.db.called import called_imports
from graphify.resolve.db.reader import Reader
from graphify.resolve.db.reads import Reads
from graphify.resolve.db.views import File, folded, home_of, namespace_of


class Index(Enum):
    """The parts that are built only for a language whose dialect asks for them."""

    METHODS = "methods"
    SUBTYPES = "subtypes"
    INTERFACES = "interfaces"
    MACROS = "macros"
    OPENERS = "openers"
    CALLED = "called"


class Exports:
    """Each method searches the family of the file that asks, and gives sorted paths."""

    def __init__(self, reader: Reader, reads: Reads) -> None:
        self._reader, self._reads = reader, reads
        self._found: dict[str, tuple[str, ...]] = {}

    def _lookup(self, key: str) -> tuple[str, ...]:
        self._reads.record(key)
        found = self._found.get(key)
        if found is None:
            found = self._found[key] = self._reader.exporters(key)
        return found

    def is_defined(self, file: File, name: str) -> bool:
        """Has any type, function or extension this name?"""
        return bool(self._lookup(keys.defined_key(file.family, name)))

    def has_variable(self, file: File, name: str) -> bool:
        """Is any data or property bound to this name, or any import renamed to it?"""
        return bool(self._lookup(keys.variable_key(file.family, name)))

    def has_member(self, file: File, name: str) -> bool:
        """May any object have a member of this name, be it a symbol or not?"""
        is_symbol = self.is_defined(file, name) or self.has_variable(file, name)
        return is_symbol or bool(self._lookup(keys.loose_member_key(file.family, name)))

    def only_definer(self, file: File, name: str) -> str | None:
        """The one file that defines a name. The key only counts files, so read the name there."""
        paths = self._lookup(keys.defined_key(file.family, name))
        return paths[0] if len(paths) == 1 else None

    def binding(self, file: File, namespace: tuple[str, ...], name: str) -> tuple[str, ...]:
        """The files that bind a name in a shared namespace."""
        return self._lookup(keys.member_key(file.family, namespace, name))

    def reexporting(self, file: File, namespace: tuple[str, ...]) -> tuple[str, ...]:
        """The files with a glob import that adds to a shared namespace."""
        return self.binding(file, namespace, keys.ALL_NAMES)

    def has_namespace(self, file: File, namespace: tuple[str, ...]) -> bool:
        return bool(self._lookup(keys.namespace_key(file.family, namespace)))

    def is_opened_in(self, file: File, namespace: tuple[str, ...], read: frozenset[str]) -> bool:
        """Does one of some files, all of which have been read, open a namespace?"""
        return not read.isdisjoint(self._lookup(keys.namespace_key(file.family, namespace)))

    def attaching(self, file: File, type_name: str) -> tuple[str, ...]:
        """The files that add members to a type of this name which they do not define."""
        return self._lookup(keys.attachment_key(file.family, type_name))

    def reopening(self, file: File, qualified_name: str) -> tuple[str, ...]:
        """The files with a definition of an open type."""
        return self._lookup(keys.open_type_key(file.family, file.home, qualified_name))

    def including(self, file: File, path: str) -> tuple[str, ...]:
        """The files that include one whose name ends like this path."""
        return self._lookup(keys.includer_key(file.family, path))

    def with_global_imports(self, file: File) -> tuple[str, ...]:
        return self._lookup(keys.global_imports_key(file.family))

    def with_method(self, file: File, name: str) -> tuple[str, ...]:
        """Needs `Index.METHODS`."""
        return self._lookup(keys.method_key(file.family, name))

    def with_base(self, file: File, name: str) -> tuple[str, ...]:
        """Needs `Index.SUBTYPES`."""
        return self._lookup(keys.subtype_key(file.family, name))

    def with_interface(self, file: File, method_name: str) -> tuple[str, ...]:
        """By its longest method's name, or "" if it has none. Needs `Index.INTERFACES`."""
        return self._lookup(keys.interface_key(file.family, method_name))

    def with_macro(self, file: File, name: str) -> tuple[str, ...]:
        """Needs `Index.MACROS`."""
        return self._lookup(keys.macro_key(file.family, name))

    def calling(self, file: File, name: str) -> tuple[str, ...]:
        """The files that call something which they import by this name. Needs `Index.CALLED`."""
        return self._lookup(keys.called_key(file.family, name))

    def with_indexed_call(self, file: File, name: str) -> tuple[str, ...]:
        """Needs `Framework.indexed_calls`."""
        return self._lookup(keys.indexed_call_key(file.family, name))

    def with_indexed_field(self, file: File, name: str) -> tuple[str, ...]:
        """Needs `Framework.indexed_fields`."""
        return self._lookup(keys.indexed_field_key(file.family, name))

    def with_indexed_type(self, file: File, name: str) -> tuple[str, ...]:
        """Needs `Framework.indexes_types`."""
        return self._lookup(keys.indexed_type_key(file.family, name))

    def opening(self, file: File, namespace: tuple[str, ...]) -> tuple[str, ...]:
        """The files that declare a namespace, or one inside it. Needs `Index.OPENERS`."""
        return self._lookup(keys.openers_key(file.family, namespace))

    def opening_sample(self, file: File, namespace: tuple[str, ...]) -> tuple[str, ...]:
        """Like `opening`, but the key only counts files. Read each one that you rely on."""
        return self._lookup(keys.namespace_key(file.family, namespace))


def is_shared(entry: facts.Entry) -> bool:
    """May other files of the namespace see this? An import is private to its file."""
    return not entry.flags & facts.IS_IMPORT or bool(entry.flags & facts.REEXPORT)


def facade_name(path: str, language: Language, public: tuple[str, ...] | None) -> str:
    """Kotlin: "TextKt" for Text.kt, unless `@file:JvmName("Texts")` has set its `public`."""
    return (public or (language.facade(path),))[0] if language.facade else ""


def exported_keys(path: str, language: Language, found: Facts, extra: Container[Index]) -> set[str]:
    """The keys under which other files may need to find this one."""
    family, home = language.family, home_of(path, language)
    exported = {keys.member_key(family, (), n) for n in found.exports if _is_registered(n)}
    has_methods, has_interfaces = Index.METHODS in extra, Index.INTERFACES in extra
    has_subtypes = Index.SUBTYPES in extra
    exported.update(_variable_keys(family, found, found.exports))
    if Index.CALLED in extra:
        exported.update([keys.called_key(family, name) for name in called_imports(found)])
    own_names = set()
    for definition in found.definitions:
        name, scope = folded(language, definition.name), found.scopes[definition.scope]
        if scope.kind == facts.DATA:
            exported.add(keys.variable_key(family, name))
            if definition.flags & facts.WRAPS:  # it may be a function
                exported.add(keys.defined_key(family, name))
            continue
        if definition.flags & (facts.SYMBOL | facts.EXTENSION):
            exported.add(keys.defined_key(family, name))
        if definition.flags & facts.OPEN:
            exported.add(keys.open_type_key(family, home, definition.qualified_name))
        if found.scopes[scope.parent].kind in (facts.FILE, facts.NAMESPACE):  # not a member
            own_names.add(name)
        if has_methods and definition.kind == "method":
            exported.add(keys.method_key(family, name))
        if has_interfaces and definition.kind == "interface" and (scope.names or scope.bases):
            # Any one method will do, and a long name is rarest.
            exported.add(keys.interface_key(family, max(scope.names, key=len, default="")))
    for scope in found.scopes:
        exported.update(_variable_keys(family, found, scope.names))
        if scope.kind == facts.ATTACHMENT and scope.path:
            name = folded(language, scope.path[-1])
            if name not in own_names or len(scope.path) > 1:
                exported.add(keys.attachment_key(family, name))
        elif scope.kind in (facts.FILE, facts.NAMESPACE):
            namespace = namespace_of(language, home, scope)
            exported |= _namespace_keys(language, namespace, scope, extra)
            if language.facade and any(map(is_shared, chain(*scope.names.values()))):
                facade = facade_name(path, language, found.scopes[0].public)
                exported.add(keys.member_key(family, namespace, facade))
            if Index.MACROS in extra:
                exported.update([keys.macro_key(family, n) for n in scope.names if n[:1] == "!"])
        for base in scope.bases if has_subtypes else ():
            written = found.expressions[base.type]
            bare = written.base if isinstance(written, ex.Generic) else base.type
            named = ex.path_of(found.expressions, bare)[-1:]
            exported.update([keys.subtype_key(family, each.name) for each in named])
        for glob in scope.globs:
            source = found.expressions[glob.source]
            if glob.flags & facts.INCLUDE and isinstance(source, ex.Module):
                exported.add(keys.includer_key(family, source.specifier))
            if glob.flags & facts.EVERYWHERE:
                exported.add(keys.global_imports_key(family))
    if language.policy.flow.carries == "objects":
        exported.update(_loose_member_keys(family, found, exported))
    return exported


def _loose_member_keys(family: str, found: Facts, exported: set[str]) -> list[str]:
    """For those that no symbol stands for. Python: the `func` of `command.func = run`."""
    kinds = facts.TYPE, facts.ATTACHMENT, facts.FUNCTION
    names = {name for scope in found.scopes if scope.kind in kinds for name in scope.names}
    for store in found.stores:
        target = found.expressions[store.target]
        for each in target.options if isinstance(target, ex.Either) else (store.target,):
            if isinstance(member := found.expressions[each], ex.Member):
                names.add(member.name.removeprefix(facts.ACCESSOR))
    return [
        keys.loose_member_key(family, name)
        for name in names
        if keys.defined_key(family, name) not in exported
        and keys.variable_key(family, name) not in exported
    ]


def _variable_keys(
    family: str, found: Facts, names: dict[str, tuple[facts.Entry, ...]]
) -> list[str]:
    return [
        keys.variable_key(family, name)
        for name, entries in names.items()
        for each in entries
        if each.symbol >= 0 or _is_renamed(found, name, each)
    ]


def _is_renamed(found: Facts, name: str, entry: facts.Entry) -> bool:
    """Python: `from limits import MOST as LIMIT`."""
    if not entry.flags & (facts.IS_IMPORT | facts.ALIAS):
        return False
    written = found.expressions[entry.value]
    if isinstance(written, ex.Module):  # JavaScript: `const Oven = require("./stove")`
        return bool(entry.flags & facts.ALIAS)
    return isinstance(written, (ex.Name, ex.Member)) and written.name != name


def _is_registered(name: str) -> bool:
    return name.startswith(facts.REGISTERED)


def _namespace_keys(
    language: Language, namespace: tuple[str, ...], scope: facts.Scope, extra: Container[Index]
) -> set[str]:
    family, policy = language.family, language.policy.modules
    if not policy.merges_namespaces and not policy.textual_inclusion:
        return set()
    prefixes = [namespace[: end + 1] for end in range(len(namespace))]
    exported = {keys.namespace_key(family, each) for each in prefixes}
    if Index.OPENERS in extra:
        exported |= {keys.openers_key(family, each) for each in prefixes}
    for name, entries in scope.names.items():
        if any(map(is_shared, entries)):
            exported.add(keys.member_key(family, namespace, name))
        if any(entry.flags & facts.EVERYWHERE for entry in entries):
            exported.add(keys.global_imports_key(family))
    if any(glob.flags & facts.REEXPORT for glob in scope.globs):
        exported.add(keys.member_key(family, namespace, keys.ALL_NAMES))
    return exported
