"""Lua."""

from graphify.languages.lua.doc_comments import documented_types
from graphify.languages.lua.hashing import HASHING
from graphify.languages.lua.modules import locate
from graphify.languages.lua.policy import POLICY
from graphify.languages.lua.prepare import PREPARE
from graphify.languages.lua.repairs import REPAIRS
from graphify.model.language import Language, Manifest, Syntax

LANGUAGES = [
    Language(
        name="lua",
        family="lua",
        extensions=(".lua",),
        interpreters=("lua", "luajit", "resty"),
        syntax=Syntax("lua", ("lua/definitions.scm", "lua/expressions.scm", "lua/flow.scm")),
        prelude="lua/prelude.lua",
        repairs=REPAIRS,
        supports="`require` and returned tables, rockspecs, globals, metatable classes, classes "
        "made by a library, language-server annotations; the fields of modules and classes, "
        "top-level locals; operators' metamethods",
        limits="`__index` functions and all but a function's first result are not "
        "followed; an annotation's `@field` gives a type, but is no symbol",
        comments=("--",),
        manifests=(Manifest(r".*\.rockspec"),),
        prepare=PREPARE,
        documented_types=documented_types,
        locate=locate,
        package_of=lambda name: name.partition(".")[0],
        policy=POLICY,
        hashing=HASHING,
    )
]
