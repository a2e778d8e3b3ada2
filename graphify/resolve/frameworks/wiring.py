"""Run the rules that add edges and entry points, over one file."""

from collections.abc import Callable, Mapping

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.memo import TooDeep
from graphify.resolve.db.subject import Subject
from graphify.resolve.db.views import Definition
from graphify.resolve.frameworks.code import Call, as_decorator, decorator_names
from graphify.resolve.frameworks.names import Names, declared_bases, declared_name, names_of_callee
from graphify.resolve.frameworks.rules import ANY, Loaded, loaded_for
from graphify.resolve.frameworks.site import Findings, Site
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.hierarchy.owners import owner_of
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Resolution


def wire(cx: Context, subject: Subject, calls: Mapping[int, Resolution]) -> Findings:
    """`calls` has what each of the file's calls was found to run."""
    wirer = _Wirer(cx, subject)
    for reference in subject.references:
        if reference.role == facts.CALLS and (found := calls.get(reference.expression)):
            wirer.attempt(wirer.call, reference, found)
    for _, definition in subject.symbol_definitions():
        for decorator in subject.decorators_of(definition):
            wirer.attempt(wirer.decorator, decorator, definition)
        if definition.scope.kind == facts.TYPE:
            wirer.attempt(wirer.subtype, definition)
        elif definition.scope.kind == facts.FUNCTION and not definition.parent.is_container:
            wirer.attempt(wirer.method, definition)
    for each in wirer.frameworks:
        for rule in each.rules.file.matching((ANY,)):
            wirer.attempt(rule, wirer.site(each, subject.file.path, 1))
    return wirer.findings


class _Wirer:
    def __init__(self, cx: Context, subject: Subject) -> None:
        self._cx, self._subject, self._file = cx, subject, subject.file
        self.findings, self.frameworks = Findings(subject), loaded_for(cx, subject.file)

    def attempt(self, step: Callable[..., None], *arguments: object) -> None:
        """One outermost question. If it is too deep to answer, it adds no more."""
        self._cx.memo.begin()
        try:
            step(*arguments)
        except TooDeep:
            return

    def site(self, framework: Loaded, source: str, line: int, call: int = 0) -> Site:
        return Site(self._cx, self.findings, framework.framework.name, source, line, call)

    def call(self, reference: facts.Reference, found: Resolution) -> None:
        cx, written = self._cx, self._file.expression(reference.expression)
        names = tuple([name for each in found.callees for name in names_of_callee(cx, each)])
        if not names or not isinstance(written, ex.Call) or written.style == ex.IMPLICIT:
            return
        source = self._subject.source_of(reference)
        for each in self.frameworks:
            for rule in each.rules.call.matching(names):
                site = self.site(each, source, reference.line, reference.expression)
                self.attempt(rule, site, Call(cx, self._file, written))

    def decorator(self, written: facts.Decorator, definition: Definition) -> None:
        call = as_decorator(self._cx, self._file, written.expression)
        names = decorator_names(self._cx, call)
        for each in self.frameworks if names else []:
            site = self.site(each, definition.symbol_id, written.line, written.expression)
            if definition.kind != "interface":  # Java: `@Test @interface Slow {}`
                _mark_entry_point(site, each, names, definition)
            for rule in each.rules.decorator.matching(names):
                self.attempt(rule, site, call, definition)

    def subtype(self, cls: Definition) -> None:
        owner = owner_of(self._cx, cls.scope)  # Ruby: any part of a class has the bases of all
        names = declared_bases(self._cx, owner.type) if type(owner) is v.Instance else ()
        for each in self.frameworks if names else []:
            site = self.site(each, cls.symbol_id, self._subject.line_of(cls))
            for rule in each.rules.subtype.matching(names):
                self.attempt(rule, site, cls)

    def method(self, method: Definition) -> None:
        cx, key = self._cx, self._file.folded(method.name)
        owner = owner_of(cx, method.parent) if method.parent.kind != facts.FUNCTION else None
        if type(owner) is not v.Instance or not declared_bases(cx, owner.type):
            return
        above = [each.cls for each in mro(cx, owner.type) if each.cls and each.cls.file.framework]
        types = [declared_name(each) for each in above if each.scope.entries(key)]
        names = (*[f"{each}.{method.name}" for each in types], *types)
        for each in self.frameworks:
            site = self.site(each, method.symbol_id, self._subject.line_of(method))
            _mark_entry_point(site, each, names, method)


def _mark_entry_point(site: Site, framework: Loaded, names: Names, symbol: Definition) -> None:
    for name in names:
        if kind := framework.entry_kinds.get(name):
            site.entry_point(kind, [symbol])
            return
