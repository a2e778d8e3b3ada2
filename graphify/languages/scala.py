"""Scala 2 and 3. Its packages are shared with Java and Kotlin."""

import re
from collections.abc import Iterator
from typing import Any

from graphify.languages.java import package_of
from graphify.languages.rewriting import Edit, damage, edited
from graphify.model.language import Language, Parse, Policy, Prepared, Syntax

_GRAMMAR = "tree_sitter_scala"
# The expressions that a placeholder reaches through, to the function that it is a parameter of.
_OPERATIONS = frozenset(
    "field_expression call_expression infix_expression postfix_expression prefix_expression"
    " generic_function instance_expression match_expression".split()
)
_WRAPPERS = frozenset(("arguments", "parenthesized_expression", "ascription_expression"))
_LONGEST_REACH = 20
_NEW_KEYWORDS = (
    rb"(?<![\w`$])(as|derives|end|enum|erased|export|extension|given|infix|inline|opaque|open|then"
    rb"|transparent|using)(?![\w`])"
)


def _prepare(source: bytes, parse: Parse) -> Prepared:
    plain = source.replace("⇒".encode(), b"=>").replace("←".encode(), b"<-")
    source, root = _with_old_names(plain, parse)
    return Prepared(edited(source, _written_out(source, root)))


def _with_old_names(source: bytes, parse: Parse) -> tuple[bytes, Any]:
    """Scala 2 may use Scala 3's keywords as names. Quote each one for which that helps."""
    root = parse(_GRAMMAR, source)
    words = set(re.findall(_NEW_KEYWORDS, source)) if root.has_error else set()
    for word in sorted(words):
        found = re.finditer(_NEW_KEYWORDS, source)
        quoted = edited(source, [(*m.span(), b"`%s`" % word) for m in found if m[0] == word])
        if root.has_error and damage(retried := parse(_GRAMMAR, quoted)) < damage(root):
            source, root = quoted, retried
    return source, root


def _written_out(source: bytes, root: Any) -> list[Edit]:
    """The functions that placeholders stand for: `_.size` is `(($1) => $1.size)`."""
    functions: dict[tuple[int, int], list[Any]] = {}
    for placeholder in _underscores(source, root):
        if (body := _function_around(placeholder)) is not None:
            functions.setdefault(body.byte_range, []).append(placeholder)
    edits: list[Edit] = []
    for (start, end), placeholders in functions.items():
        names = [b"$%d" % at for at in range(1, len(placeholders) + 1)]
        edits += [(start, start, b"((%s) => " % b", ".join(names)), (end, end, b")")]
        edits += [(p.start_byte, p.end_byte, n) for p, n in zip(placeholders, names, strict=True)]
    return edits


def _underscores(source: bytes, root: Any) -> Iterator[Any]:
    for found in re.finditer(rb"(?<![\w.])_(?!\w|\s*=>)", source):
        node = root.named_descendant_for_byte_range(*found.span())
        if node.type == "wildcard":
            yield node


def _function_around(placeholder: Any) -> Any:
    """The smallest whole expression that is more than the placeholder itself, or None."""
    node, body = placeholder, None
    for _ in range(_LONGEST_REACH):
        node = node.parent
        if node is None or node.type == "parameter":  # which would show in a signature
            return None
        if node.type in _OPERATIONS:
            body = node
        elif body is not None or node.type not in _WRAPPERS:
            return body
    return None


def _package_of(path: str) -> str:
    """A path that starts from an object is relative to an earlier import."""
    return "" if path[:1].isupper() else package_of(path)


LANGUAGES = [
    Language(
        name="scala",
        family="jvm",
        extensions=(".scala", ".sc"),
        syntax=Syntax(_GRAMMAR, ("scala/definitions.scm", "scala/expressions.scm")),
        supports="Scala 2 and 3: packages and package objects, imports from values, renames, "
        "companions and `apply`, trait order, self types, implicit classes and conversions, "
        "extensions, calls without parentheses, placeholders, patterns; calls to and from Java",
        limits="implicit and `given` arguments, macros, structural types, and the calls that `for` "
        "and patterns stand for are not followed",
        prelude="scala/prelude.scala",
        prepare=_prepare,
        package_of=_package_of,
        policy=Policy(
            implicit_receiver=True,
            uniform_access=True,
            merges_namespaces=True,
            package_objects=True,
            chained_imports=True,
            companions="beside",
            mixins_first=True,
            extensions=True,
            converts_receivers=True,
            root_type="Any",
            sequence="Seq",
            operators={
                "element": (("head",), ("get",), ("iterator", "next")),
                "call": (("apply",),),
                "extract": (("unapply",), ("unapplySeq",)),
            },
            overloads=True,
            inherits_overloads=True,
            tries_candidates=True,
            curries=True,
            joins_types=True,
            infers_returns=True,
            infers_from_context=True,
            abstract_types=True,
            property_of=lambda method: method,
            functional_interfaces=True,
            conversions={
                "Int": ("Long", "Double"),
                "Char": ("Int",),
                "Seq": ("List", "Vector", "Set", "Array", "Iterator", "IndexedSeq"),
            },
        ),
    )
]
