"""C#: a namespace exists only for the projects that reference one of its files."""

from graphify.resolve.db.exports import Index
from graphify.resolve.db.views import File
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.dialect import Dialect


class CSharp(Dialect):
    def indexes(self) -> tuple[Index, ...]:
        return (Index.OPENERS,)

    def sees_namespace(self, cx: Context, path: tuple[str, ...], file: File) -> bool:
        """Another service's `namespace Shop.Order` does not hide this one's `class Order`."""
        if not cx.boundaries.is_closed(file):
            return True
        key = "sees namespace", cx.boundaries.own_projects(file), path
        return cx.memo.get(key, True, _is_opened_in_sight, cx, path, file)


def _is_opened_in_sight(cx: Context, path: tuple[str, ...], file: File) -> bool:
    # While one visible file opens it, the others may come and go without invalidating its users.
    if visible := cx.boundaries.visible(cx.exports.opening_sample(file, path), file):
        cx.project.file(visible[0])
        return True
    return bool(cx.boundaries.visible(cx.exports.opening(file, path), file))


DIALECT = CSharp
