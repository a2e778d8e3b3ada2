"""Kotlin. Its packages are shared with Java and Scala."""

from functools import partial

from graphify.languages.java import package_of
from graphify.languages.jvm_modules import JVM_MODULES, MANIFESTS
from graphify.languages.kotlin_text import GRAMMAR, VERSION_1_REPAIRS, prepare
from graphify.model.language import Language, Policy, Syntax


def _accessor(name: str) -> str:
    """`getSize` for `size`, and `setSize` for `size=`; but `isOpen` and `setOpen` for `isOpen`."""
    is_flag = name.startswith("is") and name[2:3].isupper()
    stem = name[2:] if is_flag else name[:1].upper() + name[1:]
    if name.endswith("="):
        return "set" + stem[:-1]
    return name if is_flag else "get" + stem


def _property_of(method: str) -> str:
    if method.startswith(("get", "set")) and method[3:4].isupper():
        return method[3].lower() + method[4:]
    return method if method.startswith("is") else ""


def _facade(path: str) -> str:
    stem = path.rpartition("/")[2].rpartition(".")[0].replace(".", "_")
    return f"{stem[:1].upper()}{stem[1:]}Kt"


LANGUAGES = [
    Language(
        name="kotlin",
        family="jvm",
        extensions=(".kt", ".kts"),
        syntax=Syntax(GRAMMAR, ("kotlin/definitions.scm", "kotlin/expressions.scm")),
        supports="packages, import aliases, objects and companions, extensions, constructor "
        "properties, scope functions and other lambdas with receivers, smart casts; calls to and "
        "from Java; Maven and Gradle modules, where names clash",
        limits="operators and Kotlin's own accessors are not calls; a library's lambda "
        "receivers are unknown; context parameters are ignored; destructuring by name gives "
        "no types",
        manifests=MANIFESTS,
        build=JVM_MODULES,
        prelude="kotlin/prelude.kt",
        prepare=prepare,
        version_1_prepare=partial(prepare, repairs=VERSION_1_REPAIRS),
        facade=_facade,
        package_of=package_of,
        policy=Policy(
            implicit_receiver=True,
            separate_callees=True,
            calls_variables=True,
            functions_are_values=False,
            merges_namespaces=True,
            companions="inside",
            extensions=True,
            lambda_receivers=True,
            root_type="Any",
            sequence="Array",
            type_operators={"$Self": "self", "$Told": "unknown"},
            operators={
                "element": (("iterator", "next"), ("next",)),
                "index": (("get",),),
                "delegated": (("getValue",),),
                "call": (("invoke",),),
                **{f"item{at}": ((f"component{at + 1}",),) for at in range(5)},
            },
            overloads=True,
            inherits_overloads=True,
            checks_arguments=True,
            tries_candidates=True,
            infers_returns=True,
            narrows_receiver=True,
            infers_from_context=True,
            joins_types=True,
            accessor=_accessor,
            property_of=_property_of,
            instance_field="INSTANCE",
            functional_interfaces=True,
            conversions={
                # Arithmetic is taken to have the type of its first operand.
                **dict.fromkeys(
                    ("Int", "Long", "Float"), ("Long", "Float", "Double", "Short", "Byte")
                ),
                **dict.fromkeys(("List", "MutableList"), ("Sequence", "Flow", "Set")),
            },
        ),
    )
]
