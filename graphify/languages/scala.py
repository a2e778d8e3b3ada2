"""Scala 2 and 3. Its packages are shared with Java and Kotlin."""

from graphify.languages.java import package_of
from graphify.languages.jvm_modules import JVM_MODULES, MANIFESTS
from graphify.languages.scala_text import GRAMMAR, REPAIRS, prepare
from graphify.model.language import Language, Policy, Syntax


def _package_of(path: str) -> str:
    """A path that starts from an object is relative to an earlier import."""
    return "" if path[:1].isupper() else package_of(path)


LANGUAGES = [
    Language(
        name="scala",
        family="jvm",
        extensions=(".scala", ".sc"),
        syntax=Syntax(GRAMMAR, ("scala/definitions.scm", "scala/expressions.scm")),
        repairs=REPAIRS,
        supports="Scala 2 and 3: packages and package objects, imports from values, renames, "
        "companions and `apply`, trait order, self types, implicit classes and conversions, "
        "extensions, calls without parentheses, placeholders, patterns; calls to and from Java; "
        "Maven and Gradle modules, where names clash",
        limits="implicit and `given` arguments, macros, structural types, and the calls that `for` "
        "and patterns stand for are not followed; sbt's projects are not read",
        manifests=MANIFESTS,
        build=JVM_MODULES,
        prelude="scala/prelude.scala",
        prepare=prepare,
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
