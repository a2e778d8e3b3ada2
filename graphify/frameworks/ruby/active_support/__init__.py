"""Active Support's additions to every class, which a project may have without Rails."""

from graphify.model.framework import Framework

FRAMEWORK = Framework(
    name="Active Support",
    signs=(b"delegate :", b"delegate(", b"delegate_missing_to"),
    indexed_calls=("delegate_missing_to",),
    understands="`delegate`, with `prefix`, defines methods, whose callers also call what they"
    " forward to; `delegate_missing_to`; `class_attribute`, `mattr_accessor` and the like,"
    " and `CurrentAttributes`, define fields",
    limits="these are defined by the macro's spelling, and only from names that are written out",
)
