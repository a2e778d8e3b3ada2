"""Tell a Ruby class or module that the project defines from a library's that it only reopens.

Both are written `module Rails`, so the evidence is the name, the gems in use and the file's place.
"""

import re
from typing import Literal, NamedTuple

from graphify.model.language import Manifest, Tree

MANIFESTS = (Manifest(r"Gemfile(\.lock)?|.+\.gemspec"),)
FACTORY = "<factory>"  # begins the key of what a FactoryBot factory makes, as the queries spell it

# Core classes and modules are always loaded, so `class String` can only reopen one.
_CORE = frozenset(
    """Array BasicObject Binding Class Comparable Complex Dir Encoding Enumerable Enumerator
    Exception FalseClass File Float Hash IO Integer Kernel Marshal MatchData Math Module NilClass
    Numeric Object ObjectSpace Proc Process Range Rational Regexp StandardError String Struct
    Symbol Thread Time TrueClass""".split()
)
# The standard library and Rails's parts, which no Gemfile has to list. As `_folded` spells them.
_COMMON = frozenset(
    """base64 benchmark bigdecimal bundler cgi csv date datetime digest erb fileutils gem io ipaddr
    irb json logger minitest net openssl openstruct optionparser pathname psych queue rake random
    securerandom set socket stringio tempfile timeout uri yaml zlib
    abstractcontroller actioncable actioncontroller actiondispatch actionmailbox actionmailer
    actiontext actionview activejob activemodel activerecord activestorage activesupport arel i18n
    rack rails rspec""".split()
)
_PATCH_FOLDER = r"initializers|(\w+_)?(ext|exts|extensions?|overrides)|\w*patch(es)?"
# `gem "redis"`, `spec.add_dependency("redis")`, and a lock file's `    redis (5.0.1)`.
_GEM = r"""(?m)(?:\bgem|_dependency)[ (]{1,3}(?:["']|%q<)([\w-]+)|^ {4}([\w-]+) \("""


def set_by(field: str, action: str) -> str:
    """The key of what one action of a controller assigns to a field. "" is any private method."""
    return f"<{action}>{field}"


class OpenType(NamedTuple):
    """What all of a project's definitions of one class or module say about it."""

    name: tuple[str, ...]
    is_class: bool
    paths: tuple[str, ...]
    has_superclass: bool
    has_constructor: bool


def first_definer(type: OpenType, tree: Tree) -> Literal["project", "library", "unsure"]:
    """If it is "unsure", each use decides, by the methods that it calls."""
    if len(type.name) == 1 and type.name[0] in _CORE:
        return "library"
    if type.has_superclass or any(_is_named_for(path, type.name) for path in type.paths):
        return "project"
    is_in_library = tree.cached(_is_library, type.name[0])
    if type.has_constructor and not (is_in_library and all(map(_is_patch, type.paths))):
        return "project"
    # A module inside a library's is usually new, as `Rails::ConsoleMethods` is.
    return "library" if is_in_library and (len(type.name) == 1 or type.is_class) else "unsure"


def _is_named_for(path: str, name: tuple[str, ...]) -> bool:
    """Is this where a loader looks? In `lib`, folders are namespaces: lib/shop/rails.rb is not."""
    parts = [_folded(each) for each in path.rpartition(".")[0].split("/")]
    wanted = [_folded(each) for each in name]
    if parts[-len(wanted) - 1 :] == ["lib", *wanted]:
        return True
    return parts[-1] == wanted[-1] and "lib" not in parts and not _is_patch(path)


def _is_patch(path: str) -> bool:
    return any(re.fullmatch(_PATCH_FOLDER, each) for each in path.split("/")[:-1])


def _is_library(tree: Tree, name: str) -> bool:
    """Does a library have this outermost name? Not if its entry file, lib/name.rb, is here."""
    if _folded(name) not in _COMMON and _folded(name) not in tree.cached(_gems):
        return False
    stems = {name.lower(), re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower()}
    entries = (path for stem in sorted(stems) for path in tree.named(f"{stem}.rb"))
    return not any(path.split("/")[-2:-1] == ["lib"] for path in entries)


def _gems(tree: Tree) -> frozenset[str]:
    """The modules that the gems in use are named for: `sentry-ruby` for `Sentry`."""
    specs = tree.named("*.gemspec")
    paths = (*tree.named("Gemfile"), *tree.named("Gemfile.lock"), *specs)
    used = {a or b for path in paths for a, b in re.findall(_GEM, tree.manifest(path) or "")}
    own = {path.rpartition("/")[2].removesuffix(".gemspec") for path in specs}
    modules = {_folded(part) for gem in used - own for part in (gem, gem.partition("-")[0])}
    return frozenset(modules - {_folded(gem) for gem in own})


def _folded(name: str) -> str:
    return name.lower().replace("_", "").replace("-", "")
