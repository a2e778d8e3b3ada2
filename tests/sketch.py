"""Draw a graph directly, for tests of what comes after indexing."""

from graphify.analyse.summary import analyse
from graphify.model.graph import EXTRACTED, Edge, Snapshot, SourceFile, Symbol
from graphify.render.report import render_report


class Sketch:
    """An id is a path, or `path::Name.member`. Whatever an id names is made when first used."""

    def __init__(self):
        self.files, self.symbols, self.edges = {}, {}, []
        self.external_imports, self.skipped, self.manifests = [], [], {}

    def file(self, path, *, role="source", language="python", is_entry=False, has_errors=False,
             calls=0, unresolved=0):  # fmt: skip
        self.files[path] = SourceFile(
            path, language, role, 100, is_entry, has_errors, calls, unresolved
        )
        self.symbols[path] = Symbol(path, path, path, "file", path, 1, 100, "", "", "", True)
        return path

    def symbol(self, id, *, parent=None, members=0, kind=None):
        path, _, qualified = id.partition("::")
        if path not in self.files:
            self.file(path)
        if id not in self.symbols:
            outer, _, name = qualified.rpartition(".")
            parent = parent or self.symbol(f"{path}::{outer}" if outer else path)
            kind = kind or ("class" if name[0].isupper() else "method" if outer else "function")
            line = len(self.symbols) + 1
            self.symbols[id] = Symbol(
                id, name, qualified, kind, path, line, line, parent, "", "", True
            )
        for number in range(members):
            self.symbol(f"{id}.member{number}")
        return id

    def edge(self, source, target, relation="calls", *, confidence=EXTRACTED, line=7,
             deferred=False, mechanism=""):  # fmt: skip
        source, target = self.symbol(source), self.symbol(target)
        path = self.symbols[source].path
        self.edges.append(
            Edge(source, target, relation, confidence, path, line, deferred, mechanism)
        )

    def package(self, folder, files=6, stem="part"):
        """Files that each call the next two, and the ids of their functions."""
        ids = [f"{folder}{stem}{number}.py::work{number}" for number in range(files)]
        for number, id in enumerate(ids):
            for step in (1, 2):
                self.edge(id, ids[(number + step) % files])
        return ids

    def snapshot(self):
        return Snapshot(
            sorted(self.files.values(), key=lambda file: file.path),
            sorted(self.symbols.values(), key=lambda s: (s.path, s.line, s.id)),
            sorted(self.edges, key=lambda edge: (edge.path, edge.line)),
            self.external_imports,
            self.skipped,
            dict(sorted(self.manifests.items())),
        )

    def analyse(self):
        return analyse(self.snapshot())

    def report(self):
        snapshot = self.snapshot()
        return render_report(snapshot, analyse(snapshot)).decode()


def shop():
    """Three layers of eight files: web uses orders, which uses storage."""
    sketch = Sketch()
    web, orders, storage = (
        sketch.package(f"shop/{name}/", 8) for name in ("web", "orders", "storage")
    )
    for upper, lower in ((web, orders), (orders, storage)):
        for id in upper:
            sketch.edge(id, lower[0])
    return sketch
