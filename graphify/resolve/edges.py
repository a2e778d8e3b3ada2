"""Resolve one file: its symbols, the edges that start in it, and everything that this read."""

import gc
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import Final, NamedTuple

from msgspec.structs import replace

from graphify.languages.manifests import nearest
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.facts import NODE, Reference
from graphify.model.graph import AMBIGUOUS, EXTRACTED, INFERRED, Edge, ResolvedFile
from graphify.resolve import keys
from graphify.resolve import values as v
from graphify.resolve.evaluator import Evaluator
from graphify.resolve.inheritance import Inheritance
from graphify.resolve.memo import DEEPEST, TooDeep
from graphify.resolve.part import Callee
from graphify.resolve.project import Definition, File, Reader
from graphify.resolve.specialisations import is_specialised
from graphify.resolve.symbols import symbols_of

_MOST_CERTAIN: Final = 3  # unrelated targets of one call; more are only possible
_MOST_VARIANTS: Final = 16
_LARGEST_MEMO: Final = 600_000  # entries and loaded expressions; then the resolver starts afresh
_FRAMES_PER_STEP: Final = 25


class _Reached(NamedTuple):
    targets: list[str]
    confidence: str
    receiver: str | None
    relation: str = "calls"
    is_open: bool = False  # may a namesake be meant instead?


def symbol_id(definition: Definition) -> str:
    return f"{definition.file.path}:{definition.data.id}"


class Resolver:
    def __init__(self, reader: Reader) -> None:
        sys.setrecursionlimit(max(sys.getrecursionlimit(), DEEPEST * _FRAMES_PER_STEP))
        self._reader = reader
        self._evaluator = Evaluator(reader)

    def resolve(self, path: str) -> ResolvedFile:
        if len(self._evaluator.memo) + self._evaluator.project.expression_count > _LARGEST_MEMO:
            self._evaluator = Evaluator(self._reader)
            gc.collect()  # the old one's parts hold each other, and a build has the collector off
        try:
            return _FileResolver(self._evaluator, self._evaluator.project.file(path)).resolve()
        except BaseException:
            self._evaluator = Evaluator(self._reader)  # its memo was left half-written
            raise


class _FileResolver:
    def __init__(self, evaluator: Evaluator, file: File) -> None:
        self._ev, self._memo, self._project = evaluator, evaluator.memo, evaluator.project
        self._inheritance = Inheritance(evaluator)
        self._file = file
        self._ids = [f"{file.path}:{each.id}" for each in file.facts.definitions] + [file.path]
        self._edges: dict[tuple[int, str, str, str], Edge] = {}
        self._receivers: dict[tuple[int, str, str, str], str | None] = {}
        self._parents: dict[int, str] = {}
        self._unresolved: list[tuple[int, str, str]] = []
        self._external: set[tuple[int, str]] = set()
        self._namespaces: dict[tuple[str, ...], Reference] = {}
        self._outcomes: dict[int, _Reached | bool] = {}
        self._calls = 0
        policy = file.policy
        self._guesses = policy.unique_methods or policy.unique_additions or bool(policy.is_ambient)
        self._types_only = self._find_types_only() if file.policy.elides_type_imports else set()

    def resolve(self) -> ResolvedFile:
        found = self._file.facts
        roles = (self._call, self._type_use, self._value_use, self._import, self._import)
        for reference in found.references:
            self._memo.begin()
            try:
                roles[reference.role](reference)
            except TooDeep:
                if reference.role == facts.CALLS:
                    self._calls += 1
                    self._miss(reference)
        for index, scope in enumerate(found.scopes):
            if scope.bases:
                self._attempt(self._bases, index)
        for index, definition in enumerate(found.definitions):
            if definition.flags & NODE:
                self._attempt(self._membership, index)
        if self._namespaces:
            self._attempt(self._imports_by_use, 0)
        order = sorted(self._edges)
        return ResolvedFile(
            symbols=symbols_of(self._file.path, found, self._parents),
            edges=[self._edges[key] for key in order],
            receivers=[self._receivers.get(key) for key in order],
            unresolved=sorted(set(self._unresolved)),
            external_imports=sorted(self._external),
            calls=self._calls,
            reads=self._memo.take_reads(),
        )

    def _attempt(self, step: Callable[[int], None], index: int) -> None:
        self._memo.begin()
        try:
            step(index)
        except TooDeep:
            return

    def _confidence(self) -> str:
        return AMBIGUOUS if self._memo.guessing else INFERRED if self._memo.inferred else EXTRACTED

    def _add(
        self,
        source: str,
        target: str,
        relation: str,
        confidence: str,
        line: int,
        *,
        deferred: bool = False,
    ) -> None:
        key = line, source, target, relation
        known = self._edges.get(key)
        if known is None or confidence == EXTRACTED or known.confidence == AMBIGUOUS:
            self._edges[key] = Edge(
                source, target, relation, confidence, self._file.path, line, deferred
            )

    def _link(
        self, source: str, targets: Iterable[Definition], relation: str, confidence: str, line: int
    ) -> None:
        for target in targets:
            if self._is_target(target) and (id := symbol_id(target)) != source:
                self._add(source, id, relation, confidence, line)

    def _is_target(self, definition: Definition) -> bool:
        is_symbol = bool(definition.file.path and definition.data.flags & NODE)
        if not is_symbol or self._ev.reopenings.is_library(definition):
            return False
        return self._sees(definition.file.path)

    def _sees(self, path: str) -> bool:
        """A file that two projects compile can pass the names of one on to the other."""
        return self._file.language.build is None or bool(
            self._ev.boundaries.visible([path], self._file)
        )

    def _link_type(self, type: Definition, reference: Reference) -> None:
        confidence = self._confidence()
        if not self._ev.reopenings.is_foreign_use(type, self._file, reference.expression):
            self._link(
                self._ids[reference.source], [type], "references", confidence, reference.line
            )

    def _call(self, reference: Reference) -> None:
        outcome = self._outcomes.get(reference.expression)
        call = self._file.expressions[reference.expression]
        assert isinstance(call, ex.Call)
        if outcome is None:
            outcome = self._outcome(call, reference.name)
            if self._guesses and not isinstance(outcome, tuple):
                outcome = self._guess(call, reference.name) or outcome
            self._outcomes[reference.expression] = outcome
        if isinstance(outcome, tuple):
            source, line = self._ids[reference.source], reference.line
            for target in outcome.targets:
                self._add(source, target, outcome.relation, outcome.confidence, line)
                key = line, source, target, outcome.relation
                if self._receivers.setdefault(key, outcome.receiver) != outcome.receiver:
                    self._receivers[key] = None
            if outcome.is_open:
                self._miss(reference)
        elif call.style == ex.MAYBE_CALL and outcome:
            if self._file.policy.uniform_access:
                self._value_use(replace(reference, expression=call.callee))
            return
        elif not outcome:
            self._miss(reference)
        self._calls += 1

    def _guess(self, call: ex.Call, name: str) -> _Reached | None:
        """What a call may reach, if names are taken for evidence."""
        if not self._is_defined(name):
            return None
        self._memo.begin(guessing=True)
        guess = self._outcome(call, name)
        if not isinstance(guess, _Reached):
            return None
        has_rivals = len(self._ev.guesses.candidates(name, self._file)) > len(guess.targets)
        return _Reached(guess.targets, AMBIGUOUS, None, guess.relation, has_rivals)

    def _outcome(self, call: ex.Call, name: str) -> _Reached | bool:
        """What a call reaches, or else whether it is known to leave the project."""
        callees = self._ev.calls.callees(self._file, call)
        groups = [
            targets
            for callee in callees
            if (targets := [each for each in callee.targets if self._is_target(each)])
        ]
        if not groups:
            values = [callee.value for callee in callees]
            files = [each.file for each in values if isinstance(each, v.Module)]
            if components := [file.path for file in files if file.policy.callable_files]:
                return _Reached(components, self._confidence(), None)
            return not any(self._is_unknown(each, call) for each in values) or not self._is_defined(
                name
            )
        has_rivals = False
        if self._file.policy.redefines:
            groups = [self._loaded(group) for group in groups]
            has_rivals = any(len({each.file for each in group}) > 1 for group in groups)
        targets = list(dict.fromkeys(target for group in groups for target in group))
        ids = list(dict.fromkeys(map(symbol_id, targets)))
        confidence = INFERRED if len(ids) > 1 or len(callees) > 1 else self._confidence()
        if not self._file.policy.variants_are_calls and _is_variant(callees[0].value):
            return _Reached(ids, confidence, None, "references")
        is_crowd = len(ids) > _MOST_VARIANTS or (len(groups) > 1 and _is_crowd(groups, callees))
        has_rivals = has_rivals or any(each.is_guess for each in callees)
        is_crowd = is_crowd or has_rivals or (len(callees) > 1 and self._is_keyed(call.callee))
        if is_crowd or (callees[0].constructs is None and self._is_indirect(call, name, targets)):
            return _Reached(ids[:_MOST_VARIANTS], AMBIGUOUS, None)
        return _Reached(ids, confidence, self._receiver(call))

    def _loaded(self, rivals: list[Definition]) -> list[Definition]:
        """Of the definitions of one function: this file's, an imported one, or the nearest."""
        file, paths = self._file, [each.file.path for each in rivals]
        if len(set(paths)) == 1:
            return rivals
        self._memo.inferred = True
        loads = (i for i, each in enumerate(file.expressions) if isinstance(each, ex.Module))
        seen = {path for index in loads for path in _files_of(self._ev.evaluate(file, index))}
        kept = nearest([each for each in paths if each in {file.path, *seen}] or paths, file.path)
        return [each for each in rivals if each.file.path in kept]

    def _is_keyed(self, index: int) -> bool:
        """Do the alternatives of an expression come from a look-up in a table?"""
        file, evaluate = self._file, self._ev.evaluate
        while isinstance(evaluate(file, index), v.Union):
            step = file.expressions[index]
            if isinstance(step, ex.Operation) and step.operator == "index":
                return True
            if isinstance(step, ex.Item):
                return step.position < 0
            if isinstance(step, ex.Call):
                method = evaluate(file, step.callee)
                if step.arguments and isinstance(method, v.Functions):  # as `table.get(key)` is
                    found = method.functions[0].definition
                    return found.data.kind == "method" and not found.file.path
                index = step.callee
            elif isinstance(step, ex.Member):
                index = step.object
            elif isinstance(step, ex.Inferred):
                index = step.value
            elif isinstance(step, ex.Either):
                return any(map(self._is_keyed, step.options))
            else:
                break
        return False

    def _is_indirect(self, call: ex.Call, name: str, targets: list[Definition]) -> bool:
        """Is the function picked at run time: by a key, or held in a field or variable?"""
        file, callee = self._file, self._file.expressions[call.callee]
        if not name:
            return isinstance(callee, (ex.Either, ex.Operation, ex.Item))
        if name in file.policy.function_members or not file.policy.functions_are_values:
            return False
        name = keys.folded(file.language, name).removeprefix("!")
        if any(keys.folded(file.language, each.data.name) == name for each in targets):
            return False
        self._memo.begin(guessing=self._memo.guessing)
        held = v.options(self._ev.evaluate(file, call.callee))
        if not any(isinstance(each, v.Functions) for each in held):
            return False  # an object that can be called
        if self._memo.inferred or not isinstance(callee, ex.Member):
            return self._memo.inferred
        owner = v.concrete(self._ev.evaluate(file, callee.object))
        return isinstance(owner, v.Instance) and owner.type.data.kind != "object"

    def _receiver(self, call: ex.Call) -> str | None:
        member = self._file.expressions[call.callee]
        if not isinstance(member, ex.Member):
            return None
        owner = self._ev.evaluate(self._file, member.object)
        if isinstance(owner, v.Above) or (
            isinstance(owner, v.Meta)
            and isinstance(owner.of, v.Instance)
            and owner.of.type.data.kind == "class"
        ):
            return ""
        instance = v.concrete(owner)
        if (
            isinstance(instance, v.Instance)
            and instance.type.file.path
            and instance.type.data.flags & NODE
        ):
            return symbol_id(instance.type)
        return None

    @staticmethod
    def _is_unknown(value: v.Value, call: ex.Call) -> bool:
        if isinstance(value, v.Foreign):
            return value.assumed
        if call.style == ex.MAYBE_CALL:
            return value is v.UNKNOWN
        return not isinstance(value, (v.Function, v.Opaque))

    def _is_defined(self, name: str) -> bool:
        """A call of a name that the project defines nowhere cannot be one that was missed."""
        language = self._file.language
        return bool(
            self._project.exporters(keys.defined_key(language.family, keys.folded(language, name)))
        )

    def _miss(self, reference: Reference) -> None:
        self._unresolved.append((reference.line, self._ids[reference.source], reference.name))

    def _type_use(self, reference: Reference) -> None:
        value = self._ev.evaluate(self._file, reference.expression)
        if type(value) is v.Meta and type(value.of) is v.Instance:
            self._link_type(value.of.type, reference)

    def _getter_use(self, reference: Reference) -> None:
        getter = self._ev.interop.getter(self._file, reference.expression)
        if getter is not None:
            self._link(
                self._ids[reference.source], [getter], "calls", self._confidence(), reference.line
            )

    def _value_use(self, reference: Reference) -> None:
        if self._file.policy.accessor is not None:
            self._getter_use(reference)
        written = self._file.expressions[reference.expression]
        if not self._file.policy.renames and isinstance(written, (ex.Name, ex.Member)):
            if not self._is_defined(written.name):
                return  # a field or a constant, as most are
        value = self._ev.evaluate(self._file, reference.expression)
        if self._guesses and value is v.UNKNOWN and isinstance(written, ex.Member):
            if self._is_defined(written.name):
                self._memo.begin(guessing=True)
                value = self._ev.evaluate(self._file, reference.expression)
        if type(value) is v.Functions:
            targets = self._ev.overloads.bodies(value.functions[0], value.functions)[
                :_MOST_VARIANTS
            ]
        elif type(value) is v.Meta and type(value.of) is v.Instance:
            targets = [value.of.type]
        else:
            return
        if isinstance(written, ex.Defined):
            # The statement that names a function does not use it.
            targets = [each for each in targets if each.data.line != reference.line]
        elif self._memo.inferred and isinstance(written, (ex.Name, ex.Member)):
            targets = [each for each in targets if each.data.name == written.name]
        if type(value) is v.Functions:
            source = self._ids[reference.source]
            self._link(source, targets, "references", self._confidence(), reference.line)
        elif targets:
            self._link_type(targets[0], reference)

    def _import(self, reference: Reference) -> None:
        file = self._file
        value = self._imported(reference.expression)
        if reference.expression in self._types_only:
            reference = replace(reference, role=facts.IMPORTS_LATER)
        if isinstance(value, v.Namespace):
            self._namespaces.setdefault(value.path, reference)
        elif isinstance(value, v.Foreign) or "" in _files_of(value):
            name_of = file.language.package_of
            if package := name_of(reference.name) if name_of else reference.name:
                self._external.add((reference.line, package))
        for path in _files_of(value):
            self._add_import(path, reference)

    def _imported(self, index: int) -> v.Value:
        """What an import statement names: a module, rather than what that passes on."""
        file = self._file
        written, value = file.expressions[index], self._ev.evaluate(file, index)
        if not isinstance(written, ex.Member):
            return value
        owner = self._ev.evaluate(file, written.object)
        if isinstance(owner, v.Union) and isinstance(file.expressions[written.object], ex.Module):
            return owner  # a file for each platform
        if isinstance(owner, (v.Module, v.Folder)):
            is_path = not isinstance(file.expressions[written.object], ex.Module)
            inner = self._ev.modules.submodule(owner, written.name, file)
            return inner or (value if is_path and isinstance(value, v.Module) else owner)
        is_variable = type(value) is not v.Namespace and not isinstance(
            value, (v.Meta, v.Functions)
        )
        if is_variable and file.policy.companions and (home := self._declarer(owner, written.name)):
            return home
        is_lost = isinstance(owner, v.Meta) and (
            isinstance(value, v.Instance) or not _files_of(value)
        )
        return owner if is_lost or isinstance(owner, v.Foreign) else value

    def _declarer(self, owner: v.Value, name: str) -> v.Value | None:
        """What holds a variable, which says more than the variable's type does."""
        if not isinstance(owner, v.Namespace):
            return owner if isinstance(owner, v.Instance) else None
        key = keys.member_key(self._file.language.family, owner.path, name)
        paths = nearest(self._closest(key), self._file.path)
        return v.Module(self._project.file(paths[0])) if paths else None

    def _closest(self, key: str) -> Sequence[str]:
        return self._ev.boundaries.closest(self._project.exporters(key), self._file)

    def _find_types_only(self) -> set[int]:
        """The imports whose names are only used as types, and so vanish when compiled."""
        found = self._file.facts
        names = [each for each in found.expressions if isinstance(each, ex.Name)]
        as_types = {each.name for each in names if each.want == ex.AS_TYPE}
        as_types -= {each.name for each in names if each.want != ex.AS_TYPE}
        for scope in found.scopes:
            if scope.definition >= 0 and found.definitions[scope.definition].kind == "class":
                extended = (base.type for base in scope.bases if base.relation == "inherits")
                as_types -= {_first_name(found, each) for each in extended}
        return {entry.value for name in as_types for entry in found.scopes[0].names.get(name, ())}

    def _add_import(self, path: str, reference: Reference) -> None:
        if path and path != self._file.path and self._sees(path):
            deferred = reference.role == facts.IMPORTS_LATER or not self._file.policy.imports_run
            earlier = self._edges.get((reference.line, self._file.path, path, "imports"))
            deferred = deferred and (earlier is None or earlier.deferred)
            self._add(
                self._file.path, path, "imports", EXTRACTED, reference.line, deferred=deferred
            )

    def _imports_by_use(self, _: int) -> None:
        """Importing a namespace imports those of its files whose names are used."""
        file, family = self._file, self._file.language.family
        for expression in file.expressions:
            if isinstance(expression, ex.Member) and isinstance(
                file.expressions[expression.object], ex.Name | ex.Module
            ):
                owner = self._ev.evaluate(file, expression.object)
                paths = [owner.path] if isinstance(owner, v.Namespace) else []
            elif isinstance(expression, ex.Name) and expression.importing is None:
                paths = list(self._namespaces)
            else:
                continue
            for path in paths:
                if path in self._namespaces:
                    key = keys.member_key(family, path, expression.name)
                    holders: Sequence[str] = self._project.exporters(key)
                    if holders and isinstance(expression, ex.Name):
                        used = _files_of(self._ev.lookup.name(file, expression))
                        holders = [each for each in holders if each in used]
                    elif holders:
                        holders = self._closest(key)
                    for holder in holders[:_MOST_VARIANTS]:
                        self._add_import(holder, self._namespaces[path])

    def _bases(self, index: int) -> None:
        type = self._inheritance.owner(self._file, index)
        scope = self._file.scopes[index]
        if type is not None and not type.file.path and scope.kind == facts.TYPE:
            type = self._project.definition(self._file, scope.definition)  # Ruby's `class Array`
        if type is None or not type.file.path:
            return
        for base, relation, line in self._inheritance.written_bases(self._file, index, type):
            if type.data.flags & NODE:
                self._link(symbol_id(type), [base], relation, self._confidence(), line)
            elif type.file is self._file:  # an anonymous class
                self._link(
                    self._ids[type.data.container], [base], "references", self._confidence(), line
                )

    def _membership(self, index: int) -> None:
        """A definition's ties to types: its owner, and what it overrides or satisfies."""
        file, inheritance = self._file, self._inheritance
        definition = self._project.definition(file, index)
        data, around = definition.data, definition.scope.parent
        if file.scopes[around].kind == facts.ATTACHMENT:
            owner = inheritance.owner(file, around)
            if (
                owner is not None
                and owner is not definition
                and owner.file.path
                and owner.data.flags & NODE
            ):
                self._parents[index] = symbol_id(owner)
        if data.kind == "method" and not (
            data.flags & facts.STATIC and not file.policy.separate_statics
        ):
            overridden = inheritance.overridden(definition)
            confidence = INFERRED if file.policy.structural_interfaces else self._confidence()
            self._link(self._ids[index], overridden, "overrides", confidence, data.line)
        elif definition.scope.kind == facts.TYPE and file.policy.structural_interfaces:
            self._link(
                self._ids[index],
                inheritance.implemented(definition),
                "implements",
                INFERRED,
                data.line,
            )


def _is_crowd(groups: list[list[Definition]], callees: list[Callee]) -> bool:
    """Are a call's alternatives too many, or too far apart, to believe in each?"""
    firsts = {group[0] for group in groups}
    if any(map(is_specialised, callees)):
        return len(firsts) > _MOST_CERTAIN or len({each.file for each in firsts}) > 1
    # Namesakes in one file are one function, written for several platforms.
    return len({(each.file, each.data.qualified_name) for each in firsts}) > _MOST_CERTAIN


def _is_variant(value: v.Value) -> bool:
    return isinstance(value, v.Function) and value.definition.data.kind == "variant"


def _files_of(value: v.Value) -> list[str]:
    paths = []
    for option in v.options(value):
        option = option.of if isinstance(option, v.Meta) else option
        if isinstance(option, v.Module):
            paths.append(option.file.path)
        elif isinstance(option, v.Instance):
            paths.append(option.type.file.path)
        elif isinstance(option, v.Functions):
            paths += [each.definition.file.path for each in option.functions]
    return paths


def _first_name(found: facts.Facts, index: int) -> str:
    while isinstance(written := found.expressions[index], (ex.Generic, ex.Member)):
        index = written.base if isinstance(written, ex.Generic) else written.object
    return written.name if isinstance(written, ex.Name) else ""
