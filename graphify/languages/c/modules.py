"""Which file an `#include` names, with no compiler's command line to go by."""

import re

from graphify.languages.paths import folder_of, folders_above, joined
from graphify.model.language import InFile, Location, Manifest, Outside, Request, Tree

MANIFESTS = (Manifest(r"CMakeLists\.txt"),)

# `#include <time.h>` does not mean a project's own time.h, unless the build says so.
_SYSTEM = (
    r"(?:assert|complex|ctype|dirent|dlfcn|elf|endian|err|errno|error|fcntl|features|fenv|float"
    r"|fnmatch|getopt|glob|grp|iconv|inttypes|io|libgen|limits|link|locale|malloc|math|memory|netdb"
    r"|paths|poll|process|pthread|pwd|regex|sched|search|semaphore|setjmp|signal|spawn|std\w+"
    r"|strings?|syslog|termios|threads|time|unistd|util|utime|wchar|wctype|windows|winsock2?"
    r"|(?:sys|linux|asm|net|netinet|arpa|mach)/.*)\.h"
)
_USUAL_FOLDERS = ("include", "inc", "src", "")


def locate(request: Request, tree: Tree) -> Location:
    written, folder = request.specifier, folder_of(request.importer)
    is_quoted, name = not written.startswith("<"), written.strip("<>").replace("\\", "/")
    files = [each for each in tree.named(name.rpartition("/")[2]) if each != request.importer]
    if is_quoted and (beside := joined(folder, name)) in files:
        return InFile(beside)
    tail = "/" + re.sub(r"^(?:\.\./)+", "", joined(name))
    by_root = {each[: -len(tail)]: each for each in files if f"/{each}".endswith(tail)}
    if not by_root:
        # Objective-C: `<Kit/Box.h>` names a framework's header, whichever folder it is in.
        is_framework = re.fullmatch(r"[A-Z]\w+/[A-Z][\w+]+\.h", name) and len(files) == 1
        return InFile(files[0]) if is_framework else Outside()
    is_system = not is_quoted and re.fullmatch(_SYSTEM, name)
    if len(by_root) == 1 and not is_system:
        return InFile(next(iter(by_root.values())))
    above = list(folders_above(request.importer))
    roots = [root for each in above for root in tree.cached(_declared_folders, each)]
    if not is_system:
        roots += [joined(each, usual) for each in above for usual in _USUAL_FOLDERS]
    if found := next((by_root[root] for root in roots if root in by_root), None):
        return InFile(found)
    return Outside() if is_system else _nearest(list(by_root.values()), above)


def _nearest(files: list[str], above: list[str]) -> Location:
    for folder in above:
        if inside := [each for each in files if not folder or each.startswith(folder + "/")]:
            public = inside if len(inside) == 1 else [f for f in inside if "/include/" in f"/{f}"]
            return InFile(public[0]) if len(public) == 1 else None
    return None


def _declared_folders(tree: Tree, folder: str) -> tuple[str, ...]:
    """The include directories that a folder's CMakeLists.txt names outright."""
    text = re.sub(r"#.*", "", tree.manifest(joined(folder, "CMakeLists.txt")) or "")
    found = []
    for arguments in re.findall(r"(?i)include_directories\s*\(([^()]*)\)", text):
        for word in re.findall(r'[^\s"]+', arguments):
            path = word.removeprefix("$<BUILD_INTERFACE:").removesuffix(">")
            start = "" if path.startswith("${CMAKE_SOURCE_DIR}") else folder
            path = re.sub(r"^\$\{\w+_(?:SOURCE|LIST)_DIR\}", ".", path)
            if "$" not in path:
                found.append(joined(start, path))
    return tuple(dict.fromkeys(found))


def package_of(specifier: str) -> str:
    return specifier.strip("<>").partition("/")[0]
