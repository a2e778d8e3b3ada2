"""Go. A package is a namespace that the files of one folder share."""

from graphify.languages.go.hashing import HASHING
from graphify.languages.go.modules import import_name, locate, namespace_of, package_of
from graphify.languages.go.policy import POLICY
from graphify.languages.go.repairs import REPAIRS
from graphify.languages.paths import folder_of
from graphify.model.language import Language, Manifest, Syntax

LANGUAGES = [
    Language(
        name="go",
        family="go",
        extensions=(".go",),
        syntax=Syntax(
            "go", ("go/definitions.scm", "go/expressions.scm", "go/flow.scm", "go/cobra.scm")
        ),
        prelude="go/prelude.go",
        manifests=(Manifest(r"go\.(?:mod|work)"),),
        locate=locate,
        home=lambda path: namespace_of(folder_of(path)),
        import_name=import_name,
        package_of=package_of,
        repairs=REPAIRS,
        supports="packages, go.mod, go.work, `replace` and vendor folders; embedding; implicit "
        "`implements`; generics; type switches; a variant for each build tag; promoted fields, "
        "and the keys of composite literals",
        limits="build tags are not evaluated; calls through anonymous "
        "interfaces and cgo are not followed; a literal without keys writes no field",
        policy=POLICY,
        hashing=HASHING,
    )
]
