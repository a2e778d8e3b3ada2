"""Java. Its packages are shared with Kotlin and Scala."""

from graphify.languages.java_text import REPAIRS
from graphify.languages.jvm_modules import JVM_MODULES, MANIFESTS
from graphify.model.language import Language, Policy, Syntax


def package_of(path: str) -> str:
    """`java.util.Map.Entry` is in `java.util`: by convention, only types are capitalised."""
    names = path.split(".")
    first_type = next((at for at, name in enumerate(names) if name[:1].isupper()), len(names))
    return ".".join(names[:first_type] or names[:1])


def _conversions() -> dict[str, tuple[str, ...]]:
    """Widening comes before boxing."""
    widths = ("byte", "short", "int", "long", "float", "double")
    wider = {name: widths[at + 1 :] for at, name in enumerate(widths)}
    wider |= {"char": widths[2:], "boolean": ()}
    table = {}
    for name, widened in wider.items():
        box = {"int": "Integer", "char": "Character"}.get(name, name.title())
        table[name] = (*widened, box, "Comparable", *(("Number",) if name in widths else ()))
        table[box] = (name, *widened)
    return table


JAVA = Language(
    name="java",
    family="jvm",
    extensions=(".java",),
    syntax=Syntax("java", ("java/definitions.scm", "java/expressions.scm")),
    repairs=REPAIRS,
    supports=(
        "packages, static and wildcard imports, nested and anonymous classes, overloads, generics, "
        "lambdas, method references, records, patterns; Maven and Gradle modules, where names clash"
    ),
    limits="members made by annotation processors such as Lombok; reflection; injection; "
    "dependencies that a Gradle plugin adds",
    manifests=MANIFESTS,
    build=JVM_MODULES,
    prelude="java/prelude.java",
    package_of=package_of,
    policy=Policy(
        implicit_receiver=True,
        separate_callees=True,
        functions_are_values=False,
        private_by_default=True,
        merges_namespaces=True,
        root_type="Object",
        sequence="$Array",
        type_operators={"$Self": "self", "var": "unknown"},
        operators={"element": (("$element",), ("iterator", "next"))},
        overloads=True,
        inherits_overloads=True,
        checks_arguments=True,
        calls_construct=False,
        infers_from_context=True,
        functional_interfaces=True,
        conversions=_conversions(),
    ),
)

LANGUAGES = [JAVA]
