"""Java. Its packages are shared with Kotlin and Scala."""

from graphify.languages.java.build import JVM_MODULES, MANIFESTS
from graphify.languages.java.hashing import HASHING
from graphify.languages.java.modules import package_of
from graphify.languages.java.policy import POLICY
from graphify.languages.java.repairs import REPAIRS
from graphify.model.language import Language, Syntax

JAVA = Language(
    name="java",
    family="jvm",
    extensions=(".java",),
    syntax=Syntax("java", ("java/definitions.scm", "java/expressions.scm")),
    repairs=REPAIRS,
    supports=(
        "packages, static and wildcard imports, nested and anonymous classes, overloads, generics, "
        "lambdas, method references, records, patterns; fields, enum constants in `switch`, and "
        "the calls behind for-each and try-with-resources; Maven and Gradle modules, where names "
        "clash"
    ),
    limits=(
        "members made by annotation processors other than Lombok; reflection; the calls "
        "behind string concatenation and record patterns; dependencies that a Gradle plugin adds"
    ),
    manifests=MANIFESTS,
    build=JVM_MODULES,
    prelude="java/prelude.java",
    package_of=package_of,
    policy=POLICY,
    hashing=HASHING,
)

LANGUAGES = [JAVA]
