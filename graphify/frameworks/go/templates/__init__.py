"""Go's `text/template` and `html/template`."""

from graphify.model.framework import Framework

FRAMEWORK = Framework(
    name="Go templates",
    signs=(b'/template"', b".HTML("),
    paths=r"(?<!\.go)$",  # any template
    indexed_calls=("Execute", "ExecuteTemplate", "HTML", "_template"),
    understands="who parses, executes and includes a template, gin's `HTML` too; the functions of a"
    " `FuncMap`; the fields and methods of the struct, or the map literal, that is passed",
    limits="a name that goes through the project's own helper is only possible, as is a function"
    " literal; data that is passed as `any` has no type",
)
