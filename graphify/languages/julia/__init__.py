"""Julia."""

from graphify.languages.julia.hashing import HASHING
from graphify.languages.julia.modules import locate
from graphify.languages.julia.policy import POLICY
from graphify.languages.julia.prepare import PREPARE
from graphify.languages.julia.repairs import REPAIRS
from graphify.model.language import Language, Manifest, Syntax

LANGUAGES = [
    Language(
        name="julia",
        family="julia",
        extensions=(".jl",),
        interpreters=("julia",),
        syntax=Syntax("julia", ("julia/julia.scm",)),
        supports="`include`, modules and their exports, `using` and `import`, packages of the"
        " repository, methods of one generic function, subtypes, macros, broadcasts and pipes;"
        " fields, globals and `@enum`; operators, indexing and loops, through `Base`'s methods",
        limits="a call leads to every method that could apply, but to one added to `Base` only if"
        " an argument's type is known; `getproperty`, callable objects, what `@eval` defines",
        prelude="julia/prelude.jl",
        comments=("#",),
        manifests=(Manifest(r"Project\.toml"),),
        prepare=PREPARE,
        repairs=REPAIRS,
        locate=locate,
        package_of=lambda name: name.partition(".")[0],
        policy=POLICY,
        hashing=HASHING,
    )
]
