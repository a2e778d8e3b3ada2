"""Scala 2 and 3. Its packages are shared with Java and Kotlin."""

from graphify.languages.java.build import JVM_MODULES, MANIFESTS
from graphify.languages.scala.hashing import HASHING
from graphify.languages.scala.modules import package_of
from graphify.languages.scala.policy import POLICY
from graphify.languages.scala.prepare import GRAMMAR, PREPARE
from graphify.languages.scala.repairs import REPAIRS
from graphify.model.language import Language, Syntax

LANGUAGES = [
    Language(
        name="scala",
        family="jvm",
        extensions=(".scala", ".sc"),
        syntax=Syntax(GRAMMAR, ("scala/definitions.scm", "scala/expressions.scm")),
        repairs=REPAIRS,
        supports=(
            "Scala 2 and 3: packages and package objects, imports from values, renames, companions "
            "and `apply`, trait order, self types, implicit classes and conversions, extensions, "
            "calls without parentheses, placeholders, patterns; `val`s, `var`s and setters; the "
            "calls behind `for`, extractors, `+=` and `a(i) = x`; calls to and from Java; Maven "
            "and Gradle modules, where names clash"
        ),
        limits=(
            "implicit and `given` arguments, macros, structural types, and the calls after a "
            "`for`'s guard are not followed; a positional pattern reads no field; sbt's projects "
            "are not read"
        ),
        manifests=MANIFESTS,
        build=JVM_MODULES,
        prelude="scala/prelude.scala",
        prepare=PREPARE,
        package_of=package_of,
        policy=POLICY,
        hashing=HASHING,
    )
]
