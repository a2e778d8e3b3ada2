"""Python."""

from graphify.languages.python import projects
from graphify.languages.python.hashing import HASHING
from graphify.languages.python.modules import locate, submodule
from graphify.languages.python.policy import POLICY
from graphify.languages.python.repairs import REPAIRS
from graphify.model.language import Language, Syntax

_DJANGO = (
    *(b"DJANGO_SETTINGS_MODULE", b"ForeignKey", b"ToOneField", b"ToManyField"),
    *(b"from_queryset", b"Q("),
)
_JINJA = b'.html"', b".html'", b".j2", b".jinja"

LANGUAGES = [
    Language(
        name="python",
        family="python",
        extensions=(".py", ".pyi", ".pyw", ".ipynb"),
        interpreters=("python", "pypy"),
        syntax=Syntax(
            "python",
            ("python/definitions.scm", "python/expressions.scm", "python/flow.scm"),
            rare=(("python/django.scm", _DJANGO), ("python/jinja.scm", _JINJA)),
        ),
        repairs=REPAIRS,
        supports="packages, namespace packages, the source roots that a build backend or pytest "
        "declares, path dependencies, star imports, `import_module` of a literal, stubs; "
        "annotations, generics, properties, inferred returns, `isinstance` and `match`; fields, "
        "module variables, keywords that set a field, operators, `with`, loops; Django's settings;"
        " the code cells of notebooks of up to 64 MB, at the lines of the JSON file",
        limits="`getattr` of a computed name, `setattr`, what a metaclass adds, and what a"
        " descriptor gives; a value that a key picks counts as a union once it is in a field; a"
        " notebook's cells count in their written order, and `%run` is not followed",
        prelude="python/prelude.pyi",
        comments=("#",),
        manifests=projects.MANIFESTS,
        locate=locate,
        submodule=submodule,
        package_of=lambda specifier: specifier.partition(".")[0],
        policy=POLICY,
        hashing=HASHING,
    )
]
