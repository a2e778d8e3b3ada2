"""Kotlin. Its packages are shared with Java and Scala."""

from graphify.languages.java.build import JVM_MODULES, MANIFESTS
from graphify.languages.java.modules import package_of
from graphify.languages.kotlin.hashing import HASHING
from graphify.languages.kotlin.modules import facade
from graphify.languages.kotlin.policy import POLICY
from graphify.languages.kotlin.prepare import GRAMMAR, PREPARE, VERSION_1_PREPARE
from graphify.model.language import Language, Syntax

LANGUAGES = [
    Language(
        name="kotlin",
        family="jvm",
        extensions=(".kt", ".kts"),
        syntax=Syntax(GRAMMAR, ("kotlin/definitions.scm", "kotlin/expressions.scm")),
        supports=(
            "packages, import aliases, objects and companions, extensions, constructor properties, "
            "scope functions and other lambdas with receivers, smart casts; accessors, delegates, "
            "operators, destructuring and `copy`; calls and properties to and from Java; Maven and "
            "Gradle modules, where names clash"
        ),
        limits=(
            "a library's lambda receivers are unknown; context parameters are ignored; "
            "destructuring by name gives no types"
        ),
        manifests=MANIFESTS,
        build=JVM_MODULES,
        prelude="kotlin/prelude.kt",
        prepare=PREPARE,
        version_1_prepare=VERSION_1_PREPARE,
        facade=facade,
        package_of=package_of,
        policy=POLICY,
        hashing=HASHING,
    )
]
