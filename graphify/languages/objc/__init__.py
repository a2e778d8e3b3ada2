"""Objective-C."""

from msgspec.structs import replace

from graphify.languages.c import C
from graphify.languages.c.headers import is_objc_header, is_objc_source
from graphify.languages.objc.policy import POLICY
from graphify.languages.objc.prepare import PREPARE
from graphify.languages.objc.repairs import REPAIRS
from graphify.model.language import Syntax

OBJC = replace(
    C,
    name="objc",
    extensions=(".m", ".mm", ".h"),
    recognises={".h": is_objc_header, ".m": is_objc_source},
    syntax=Syntax("objc", ("c/shared.scm", "c/plain.scm", "objc/classes.scm", "c/flow.scm")),
    prelude="objc/prelude.h",
    prepare=PREPARE,
    repairs=REPAIRS,
    supports="full selectors, categories and extensions, protocols, properties and their instance "
    "variables, dot syntax, subscripts, blocks, `instancetype`, typed collections, "
    "calls to and from C",
    limits="a message to a plain `id` is unresolved; `@selector` is no call; "
    "the C++ in a `.mm` file is read only as far as it is C",
    policy=POLICY,
)

LANGUAGES = [OBJC]
