"""Ruby."""

from graphify.languages.ruby.doc_comments import documented_types
from graphify.languages.ruby.hashing import HASHING
from graphify.languages.ruby.libraries import MANIFESTS
from graphify.languages.ruby.modules import locate
from graphify.languages.ruby.policy import POLICY
from graphify.languages.ruby.repairs import REPAIRS
from graphify.model.language import Language, Syntax

LANGUAGES = [
    Language(
        name="ruby",
        family="ruby",
        extensions=(".rb", ".rake", ".gemspec", ".ru"),
        interpreters=("ruby", "jruby"),
        syntax=Syntax("ruby", ("ruby/expressions.scm", "ruby/definitions.scm", "ruby/flow.scm")),
        prelude="ruby/prelude.rb",
        repairs=REPAIRS,
        supports="lexical and autoloaded constants, reopened classes, "
        "`include`/`extend`/`prepend`, concerns, aliases, instance variables, bare calls, "
        "YARD types, RSpec groups, additions to a library's classes, "
        "FactoryBot's factories; the fields of `attr_*`, `Struct` and `Data`, class and global "
        "variables, setters and operators",
        limits="a call that no value is seen to reach is at best a possible call of the method "
        "that fits how the receiver is used; `method_missing`, `instance_variable_get` and the "
        "keys of patterns are not followed",
        comments=("#",),
        documented_types=documented_types,
        declarable=("parameter", "result"),
        manifests=MANIFESTS,
        locate=locate,
        package_of=lambda name: name.partition("/")[0],
        policy=POLICY,
        hashing=HASHING,
    )
]
