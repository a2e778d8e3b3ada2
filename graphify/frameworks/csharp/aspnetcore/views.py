"""Where ASP.NET Core looks for a view. Each function gives the path of one, or none."""

from graphify.languages.paths import folder_of, folders_above, joined, nearest
from graphify.resolve.frameworks.site import Site

_EXTENSION = ".cshtml"
_SHARED = "Views/Shared", "Pages/Shared"


def of_controller(site: Site, controller: str, name: str) -> list[str]:
    return _find(site, name, [], [f"Views/{controller}", *_SHARED])


def of_component(site: Site, folder: str, name: str) -> list[str]:
    folders = [f"{each}/{folder}" for each in (*_SHARED, "Pages")]
    return _find(site, name, [], folders) or _ending(site, f"/{folder}/{name}{_EXTENSION}")


def of_view(site: Site, name: str) -> list[str]:
    """A partial or a layout. A page also sees those in the folders above it."""
    above = list(folders_above(site.file.path))
    pages = [each for each in above if "Pages" in each.split("/")]
    return _find(site, name, pages or above[:1], list(_SHARED))


def _find(site: Site, name: str, beside: list[str], folders: list[str]) -> list[str]:
    """`folders` are in the root of the application or of an area, somewhere above the file."""
    roots = list(folders_above(site.file.path))
    if name.startswith(("~/", "/")):
        places = [joined(root, name.lstrip("~/")) for root in roots]
    elif name.endswith(_EXTENSION):
        places = [joined(each, name) for each in (folder_of(site.file.path), *roots)]
    else:
        places = [joined(each, name) for each in beside]
        places += [joined(root, each, name) for root in roots for each in folders]
    paths = [each.removesuffix(_EXTENSION) + _EXTENSION for each in places] if name else []
    found = [each for each in paths if site.cx.project.has(each)]
    return site.cx.boundaries.compiled_with(found, site.file)[:1]


def _ending(site: Site, tail: str) -> list[str]:
    named = [each for each in site.cx.project.named(tail.rpartition("/")[2]) if each.endswith(tail)]
    found = nearest(site.cx.boundaries.compiled_with(named, site.file), site.file.path)
    return found if len(found) == 1 else []
