"""PHP."""

from graphify.languages.php.doc_comments import documented_types
from graphify.languages.php.hashing import HASHING
from graphify.languages.php.modules import autoloaded, locate
from graphify.languages.php.policy import POLICY
from graphify.languages.php.repairs import REPAIRS
from graphify.model.language import Language, Manifest, Syntax

LANGUAGES = [
    Language(
        name="php",
        family="php",
        extensions=(".php", ".phtml"),
        interpreters=("php",),
        syntax=Syntax("php", ("php/expressions.scm", "php/definitions.scm", "php/flow.scm")),
        prelude="php/prelude.php",
        repairs=REPAIRS,
        supports="namespaces, `use`, traits with aliases, enums, promoted properties, "
        "`static`/`self`/`parent`, docblock types, templates and `@mixin`, `instanceof`, "
        "`require`; Composer's autoload rules, where two files define one name; properties and "
        "their hooks, constants, `define`, globals; `__get`, `ArrayAccess`, `foreach` and "
        "`__toString` as calls",
        limits="`__call`, variable names of members and array shapes with named keys are "
        "not followed; a docblock's `@property` gives a type, but is no symbol",
        comments=("//", "/*", "*", "#"),
        documented_types=documented_types,
        manifests=(Manifest(r"composer\.json"),),
        locate=locate,
        autoloaded=autoloaded,
        package_of=lambda name: name.partition(".")[0] if "." in name else "",
        policy=POLICY,
        hashing=HASHING,
    )
]
