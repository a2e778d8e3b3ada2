#!/usr/bin/env python3
"""Ground truth for a SystemVerilog or Verilog corpus, from the slang compiler.

Needs PyPI's pyslang 12. Prints the truth file's oracle, files, defs, calls, inherits, overrides,
imports and skipped as JSON; compiler errors go to stderr.

    systemverilog_oracle.py ROOT SOURCE ... [-I FOLDER] [-D NAME]    (paths relative to ROOT)

The sources are one compilation, so give one copy of each module. A module, interface or program is
a def of kind function and an instance is a call to it, in whichever generate branch it stands.
Packages, classes and the typedefs of structs, unions and enums are types. `include and `import
p::x` import.
"""

from __future__ import annotations

import argparse
import json
import os
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pyslang
from pyslang import ast, parsing, syntax
from pyslang.syntax import SyntaxKind as K

OUTSIDE, UNKNOWN = -1, -2
UNITS = {K.ModuleDeclaration, K.InterfaceDeclaration, K.ProgramDeclaration}
ROUTINES = {K.FunctionDeclaration, K.TaskDeclaration}
RECORDS = {K.StructType, K.UnionType, K.EnumType}

Place = tuple[str, int]  # file, byte offset


def last_token(name: Any) -> parsing.Token:
    """The last identifier of `a.b`, `a::b` or `a[0].b`."""
    while name.kind == K.ScopedName:
        name = name.right
    return name.name if name.kind == K.MemberAccessExpression else name.getFirstToken()


def ancestors(node: Any) -> Iterator[Any]:
    while (node := node.parent) is not None:
        yield node


class Oracle:
    """Symbols are the places of their names until `result`."""

    def __init__(self, sources: list[str], includes: list[str], defines: list[str]) -> None:
        self.manager = pyslang.SourceManager()
        preprocessor, options = parsing.PreprocessorOptions(), ast.CompilationOptions()
        preprocessor.additionalIncludePaths, preprocessor.predefines = includes, defines
        flags = ast.CompilationFlags
        options.flags = flags(
            flags.CheckUninstantiated | flags.AllowTopLevelIfacePorts | flags.AllowUseBeforeDeclare
        )
        options.errorLimit, options.maxGenerateSteps = 0, 1024
        options.defaultTimeScale = pyslang.TimeScale()
        bag = pyslang.Bag([preprocessor, options])
        self.trees = [syntax.SyntaxTree.fromFile(source, self.manager, bag) for source in sources]
        self.compilation = ast.Compilation(bag)
        for tree in self.trees:
            self.compilation.addSyntaxTree(tree)
        self.files = set(sources)
        self.defs: dict[Place, tuple[str, str, int, int, Place | None]] = {}
        self.sites: dict[Place, str] = {}
        self.targets: dict[Place, set[Place | int]] = defaultdict(set)
        self.scopes: dict[tuple[Place | None, K], Any] = {}
        self.same: dict[Place, Place] = {}  # a prototype leads to its body
        self.owners: dict[Place, Place] = {}
        self.inherits: set[tuple[Any, Any]] = set()
        self.overrides: set[tuple[Any, Any]] = set()
        self.imports: set[tuple[str, str]] = set()
        self.skipped: set[tuple[str, int, int]] = set()

    def place(self, location: pyslang.SourceLocation) -> Place | None:
        """Where a token is written, unless that is a macro's body or outside the corpus."""
        while self.manager.isMacroLoc(location):
            if not self.manager.isMacroArgLoc(location):
                return None
            location = self.manager.getOriginalLoc(location)
        if not self.manager.isFileLoc(location):
            return None
        path = Path(self.manager.getFullPath(location.buffer)).resolve()
        if not path.is_file() or not path.is_relative_to(Path.cwd()):
            return None
        return str(path.relative_to(Path.cwd())), location.offset

    def line(self, token: parsing.Token) -> int:
        return int(self.manager.getLineNumber(self.manager.getFullyExpandedLoc(token.location)))

    def run(self) -> None:
        errors = [each for each in self.compilation.getAllDiagnostics() if each.isError()]
        print(pyslang.DiagnosticEngine.reportAll(self.manager, errors), file=sys.stderr)
        self.compilation.getRoot().visit(self.elaborated)
        for tree in self.trees:
            tree.root.visit(self.written)
            for include in tree.getIncludeDirectives():
                here = self.place(include.syntax.directive.location)
                there = include.buffer and self.place(pyslang.SourceLocation(include.buffer.id, 0))
                if here and there:
                    self.files.add(there[0])
                    self.imports.add((here[0], there[0]))

    def elaborated(self, item: Any) -> None:
        if isinstance(item, ast.Symbol) and item.isScope and item.syntax is not None:
            self.scopes.setdefault(self.key(item.syntax), item)
        if isinstance(item, ast.CallExpression) and item.syntax is not None:
            self.bound(item.syntax, None if item.isSystemCall else item.subroutine)
        elif isinstance(item, ast.NewClassExpression) and item.syntax is not None:
            made = item.constructorCall.subroutine if item.constructorCall else item.type
            self.bound(item.syntax, getattr(made, "canonicalType", made))
        elif isinstance(item, ast.ClassType):
            for above in filter(None, [item.baseClass, *item.implementedInterfaces]):
                self.inherits.add((self.place(item.location), self.place(above.location)))
        elif isinstance(item, ast.MethodPrototypeSymbol) and item.subroutine is not None:
            self.elaborated(item.subroutine)
            item.subroutine.body.visit(self.elaborated)
            if (prototype := self.place(item.location)) and (body := self.name_of(item.subroutine)):
                self.same[prototype] = body
        elif isinstance(item, ast.SubroutineSymbol) and (name := self.name_of(item)):
            if item.override is not None:
                self.overrides.add((name, self.name_of(item.override)))
            if item.thisVar is not None and (owner := self.place(item.thisVar.type.location)):
                self.owners[name] = owner

    def key(self, node: Any) -> tuple[Place | None, K]:
        return self.place(node.getFirstToken().location), node.kind

    def name_of(self, symbol: Any) -> Place | None:
        if symbol.syntax is not None and symbol.syntax.kind in ROUTINES:
            return self.place(last_token(symbol.syntax.prototype.name).location)
        return self.place(symbol.location)

    def bound(self, node: Any, callee: Any) -> None:
        while node.kind in (K.ParenthesizedExpression, K.ArrayOrRandomizeMethodExpression):
            node = node.expression if node.kind == K.ParenthesizedExpression else node.method
        if node.kind == K.InvocationExpression:
            node = node.left
        elif node.kind == K.NewClassExpression:
            node = node.scopedNew
        self.call(last_token(node), (callee is not None and self.name_of(callee)) or OUTSIDE)

    def call(self, token: parsing.Token, target: Place | int | None) -> None:
        if where := self.place(token.location):
            self.sites[where] = token.valueText
            self.targets[where].update([] if target is None else [target])

    def written(self, node: Any) -> None:
        if isinstance(node, parsing.Token):
            for trivia in node.trivia:
                if trivia.kind == parsing.TriviaKind.Directive:
                    self.directive(trivia.syntax())
        elif definition := self.definition(node):
            token, kind = definition
            outer = next(filter(None, map(self.definition, ancestors(node))), None)
            span = self.line(node.getFirstToken()), self.line(node.getLastToken())
            if where := self.place(token.location):
                owner = self.owners.get(where) or (outer and self.place(outer[0].location))
                if kind == "function" and where in self.owners:
                    kind = "constructor" if token.valueText == "new" else "method"
                self.defs[where] = token.valueText, kind, *span, owner
        elif node.kind == K.HierarchyInstantiation:
            found = self.compilation.tryGetDefinition(
                node.type.valueText, self.compilation.getRoot()
            )
            unit = found.definition
            self.call(node.type, None if unit is None else self.place(unit.location))
        elif node.kind == K.InvocationExpression:
            token = last_token(node.left)
            if not self.targets.get(self.place(token.location)):
                self.call(token, self.look_up(node))
        elif node.kind == K.NewClassExpression:
            self.call(last_token(node.scopedNew), None)
        elif node.kind == K.PackageImportItem:
            package = self.compilation.getPackage(node.package.valueText)
            here = self.place(node.package.location)
            if here and package is not None and (there := self.place(package.location)):
                self.imports.add((here[0], there[0]))

    def look_up(self, call: Any) -> Place | int | None:
        """Ask the compiler about a call that elaboration keeps no node for, as in a dimension."""
        if call.left.kind == K.SystemName:
            return OUTSIDE
        for outer in ancestors(call):
            if (scope := self.scopes.get(self.key(outer))) is not None:
                parts: list[str] = []
                call.left.visit(lambda it, parts=parts: parts.append(getattr(it, "rawText", "")))
                found = scope.lookupName("".join(parts))
                return self.name_of(found) if isinstance(found, ast.SubroutineSymbol) else None
        return None

    def definition(self, node: Any) -> tuple[parsing.Token, str] | None:
        if node.kind in UNITS or node.kind == K.PackageDeclaration:
            return node.header.name, "function" if node.kind in UNITS else "type"
        if node.kind in ROUTINES:
            return last_token(node.prototype.name), "function"
        if node.kind == K.ClassMethodPrototype and "pure" in [q.rawText for q in node.qualifiers]:
            return last_token(node.prototype.name), "method"
        is_record = node.kind == K.TypedefDeclaration and node.type.kind in RECORDS
        return (node.name, "type") if is_record or node.kind == K.ClassDeclaration else None

    def directive(self, node: Any) -> None:
        if not (where := self.place(node.directive.location)):
            return
        if node.kind == K.MacroUsage and node.args is not None:
            self.sites[where] = node.directive.rawText[1:]
        elif disabled := list(getattr(node, "disabledTokens", [])):
            self.skipped.add((where[0], self.line(disabled[0]), self.line(disabled[-1])))

    def result(self) -> dict[str, object]:
        index: dict[Any, int] = {where: at for at, where in enumerate(sorted(self.defs))}
        index |= {place: index[body] for place, body in self.same.items() if body in index}

        def target(where: Place) -> int:
            found = {
                OUTSIDE if it == OUTSIDE else index.get(it, UNKNOWN) for it in self.targets[where]
            }
            return found.pop() if len(found) == 1 else UNKNOWN

        def pairs(rows: set[tuple[Any, Any]]) -> list[tuple[int, int]]:
            return sorted({(index[a], index[b]) for a, b in rows if a in index and b in index})

        text = {file: Path(file).read_bytes() for file in self.files}
        return {
            "oracle": f"slang (pyslang {pyslang.__version__})",
            "files": sorted(self.files),
            "defs": [
                [file, *row, index.get(owner, -1)]
                for (file, _), (*row, owner) in sorted(self.defs.items())
            ],
            "calls": [
                [file, text[file].count(b"\n", 0, offset) + 1, name, target((file, offset))]
                for (file, offset), name in sorted(self.sites.items())
            ],
            "inherits": pairs(self.inherits),
            "overrides": pairs(self.overrides),
            "imports": sorted(self.imports),
            "skipped": sorted(self.skipped),
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("root")
    parser.add_argument("sources", nargs="+")
    parser.add_argument("-I", dest="includes", action="append", default=[])
    parser.add_argument("-D", dest="defines", action="append", default=[])
    args = parser.parse_args()
    os.chdir(args.root)
    oracle = Oracle(args.sources, args.includes, args.defines)
    oracle.run()
    json.dump(oracle.result(), sys.stdout)


if __name__ == "__main__":
    main()
