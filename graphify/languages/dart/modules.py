"""Where a Dart import leads."""

from graphify.languages.dart import pub
from graphify.languages.paths import folder_of, joined
from graphify.model.language import InFile, Location, Outside, Request, Tree


def locate(request: Request, tree: Tree) -> Location:
    scheme, _, rest = request.specifier.rpartition(":")
    if not scheme:
        path = joined(folder_of(request.importer), rest)
    elif scheme == "package":
        package, _, inside = rest.partition("/")
        folder = tree.cached(pub.folder_of_package, folder_of(request.importer), package)
        if folder is None:
            return Outside()
        path = joined(folder, "lib", inside)
    else:
        return Outside()
    return InFile(path) if tree.has(path) else None


def package_of(specifier: str) -> str:
    return specifier.removeprefix("package:").partition("/")[0]
