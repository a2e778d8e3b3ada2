"""C#."""

from graphify.languages.csharp.build import MANIFESTS, MSBUILD
from graphify.languages.csharp.hashing import HASHING
from graphify.languages.csharp.policy import POLICY
from graphify.languages.csharp.prepare import PREPARE
from graphify.model.language import Language, Syntax

_QUERIES = ("csharp/definitions.scm", "csharp/variables.scm", "csharp/expressions.scm")


CSHARP = Language(
    name="csharp",
    family="csharp",
    extensions=(".cs",),
    syntax=Syntax("tree_sitter_c_sharp", _QUERIES),
    supports=(
        "namespaces, global and static usings, aliases, partial types, extension methods, "
        "overloads, generics, delegates, LINQ, records, patterns, every branch of an `#if`; "
        "fields, properties, events, initialisers and `with`; indexers, operators, casts, "
        "`foreach`, `using` and `await` as calls; project references, linked files, shared "
        "projects and the implicit usings of SDKs"
    ),
    limits=(
        "implicit conversions are no calls; `Encoding.UTF8` may read a property `Encoding` of that "
        "library type; `dynamic`; source generators; a project whose "
        "references depend on unknown properties sees all others"
    ),
    manifests=MANIFESTS,
    build=MSBUILD,
    prelude="csharp/prelude.cs",
    prepare=PREPARE,
    policy=POLICY,
    hashing=HASHING,
)

LANGUAGES = [CSHARP]
