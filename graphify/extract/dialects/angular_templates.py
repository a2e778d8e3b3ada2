"""Angular: lower a template's elements, bindings and blocks, with the variables of each view.

An element is a free name that describes it. Its tag and each of its attributes is a reference to
that name, which Angular's rules link to the directives that match.
"""

import re
from collections import ChainMap
from typing import Final

from graphify.extract.dialects.angular_expressions import Expressions, Locals
from graphify.extract.lowering.arena import Arena
from graphify.languages.angular.markup import Attribute, Code, Element, Markup, interpolations
from graphify.languages.angular.names import ELEMENT, EVENT, REFERENCE
from graphify.languages.angular.selectors import description
from graphify.model import expressions as ex
from graphify.model import facts

_LOOP_VARIABLES: Final = ("$index", "$first", "$last", "$even", "$odd", "$count")
_LONG_FORMS: Final = {"bindon-": "[({})]", "bind-": "[{}]", "on-": "({})", "ref-": "#{}"}
_NEVER_SELECTED: Final = ("#", "let-", "i18n", "[attr.", "[class.", "[style.", "@", "[@", "(@")
_MOST_ATTRIBUTES: Final = 64  # that describe an element


class Template:
    def __init__(self, code: Expressions, arena: Arena) -> None:
        self._code, self._arena = code, arena
        self._views: list[Locals] = []

    def lower(self) -> None:
        markup = Markup(self._code.text)
        for parent in markup.parents:
            self._views.append(self._views[parent].new_child() if parent >= 0 else ChainMap())
        for part in markup.parts:  # `#field` is known in all of its view, even before it
            if isinstance(part, Element):
                self._declare(part)
        for part in markup.parts:
            if isinstance(part, Element):
                self._element(part)
            else:
                self._block(part)

    def _value(self, attribute: Attribute) -> str:
        return self._code.text[attribute.start : attribute.end].strip()

    def _description(self, element: Element) -> str:
        named = [(_short_form(each.name), each) for each in element.attributes[:_MOST_ATTRIBUTES]]
        words = [
            (name.strip("[()]"), self._value(each) if name[0].isalpha() else "")
            for name, each in named
            if not name.startswith((*_NEVER_SELECTED, "*"))
        ]
        return description(element.tag, words)

    def _declare(self, element: Element) -> None:
        for attribute in element.attributes:
            name = _short_form(attribute.name)
            if name.startswith("#"):
                about = f"{''.join(self._value(attribute).split())} {self._description(element)}"
                self._views[element.view][name[1:]] = self._code.free_name(f"{REFERENCE} {about}")
            elif name.startswith("let-"):
                self._views[element.inner][name[4:]] = ex.UNKNOWN

    def _element(self, element: Element) -> None:
        code, described = self._code, self._description(element)
        for attribute in element.attributes:
            if attribute.name.startswith("*"):
                self._structural(attribute, element)
        named, view = code.free_name(f"{ELEMENT} {described}"), self._views[element.view]
        code.note(facts.MAY_READ, named, element.at)
        for attribute in element.attributes:
            name = _short_form(attribute.name)
            if not name.startswith((*_NEVER_SELECTED, "*")) and name != "class":
                code.note(facts.MAY_READ, named, attribute.at, name)
            if name.startswith("("):
                event = code.free_name(f"{EVENT} {name.strip('()')} {described}")
                code.start(attribute.start, attribute.end, view.new_child({"$event": event}))
                code.statements()
            elif name.startswith("["):
                code.start(attribute.start, attribute.end, view)
                code.statements(is_written=name.startswith("[("))
            elif not name.startswith("*"):
                for start, end in interpolations(code.text, attribute.start, attribute.end):
                    code.start(start, end, view)
                    code.statements()

    def _structural(self, attribute: Attribute, element: Element) -> None:
        """`*ngFor="let a of all; index as i"` is `<ng-template ngFor let-a [ngForOf]="all" …>`."""
        code, directive = self._code, attribute.name[1:]
        declared: dict[str, int] = {}
        inputs, item = {directive: attribute.at}, ""
        code.start(attribute.start, attribute.end, self._views[element.outer])
        given = ex.UNKNOWN if code.peek() == "let" else code.expression()
        value = given if directive == "ngIf" else ex.UNKNOWN  # another may hand on anything
        if code.accept("as"):
            declared[code.take()] = value
        while code.peek():
            at, key = code.offset(), code.take()
            if key == "let":
                name = code.take()
                is_implicit = not (code.accept("=") and code.take())
                declared[name] = value if is_implicit else ex.UNKNOWN
                item = name if is_implicit else item
            elif code.accept("as"):
                declared[code.take()] = ex.UNKNOWN
            elif key.isidentifier():
                inputs[directive + key[0].upper() + key[1:]] = at
                code.accept(":")
                given = code.expression()
                if key == "of" and directive.endswith("For"):  # `cdkVirtualFor` too
                    declared[item] = self._arena.operation("element", given)
                if code.accept("as"):
                    declared[code.take()] = given
        self._views[element.view].update(declared)
        words = [(name, "") for name in inputs][:_MOST_ATTRIBUTES]
        named = code.free_name(f"{ELEMENT} {description('ng-template', words)}")
        code.note(facts.MAY_READ, named, attribute.at)
        for name, at in inputs.items():
            code.note(facts.MAY_READ, named, at, name)

    def _block(self, block: Code) -> None:
        code, inner = self._code, self._views[block.inner]
        code.start(block.start, block.end, self._views[block.view])
        if block.kind == "let":
            name = code.take()
            inner[name] = code.expression() if code.accept("=") else ex.UNKNOWN
        elif block.kind == "if":
            value = code.expression()
            if code.accept(";") and code.accept("as"):
                inner[code.take()] = value
        elif block.kind == "for":
            self._loop(block)
        elif block.kind in ("defer", "placeholder", "loading"):  # `on idle; when isReady()`
            while code.peek():
                if code.take() == "when":
                    code.expression()
        code.statements()

    def _loop(self, block: Code) -> None:
        """`@for (a of all; track a.id; let i = $index, last = $last)`."""
        code, inner = self._code, self._views[block.inner]
        name = code.take()
        items = code.expression() if code.accept("of") else ex.UNKNOWN
        item = self._arena.operation("element", items)
        inner.update(dict.fromkeys(_LOOP_VARIABLES, ex.UNKNOWN) | {name: item})
        code.start(code.offset() if code.peek() else block.end, block.end, inner)
        while token := code.take():
            if token == "track":
                code.expression()
            elif code.accept("="):
                inner[token] = ex.UNKNOWN


def _short_form(name: str) -> str:
    """`on-click` is `(click)`."""
    prefix = re.match(r"(?:bindon|bind|on|ref)-", name)
    return _LONG_FORMS[prefix[0]].format(name[prefix.end() :]) if prefix else name
