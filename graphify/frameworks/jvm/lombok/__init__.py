"""Lombok."""

from graphify.model.framework import Framework

FRAMEWORK = Framework(
    name="Lombok",
    signs=(b"lombok.",),
    understands="getters, setters and `with` methods read or write their field and have its type,"
    " as calls and as method references; `@Accessors`; builders, with `toBuilder` and `@Singular`;"
    " generated constructors; `@Delegate`; `val`",
    limits="generated methods are no symbols, so their uses are listed under the field;"
    " `lombok.config` is not read; `@ExtensionMethod`; `@FieldNameConstants`; irregular plurals;"
    " a builder's type arguments; in `@Getter int a, b;`, only `a` has one",
)
