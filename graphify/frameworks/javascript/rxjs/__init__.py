"""RxJS."""

from graphify.model.framework import Framework

FRAMEWORK = Framework(
    name="RxJS",
    signs=(b"'rxjs", b'"rxjs', b"@angular/"),
    understands="the type of what an observable or a subject emits, through `subscribe`, `pipe`"
    " and the everyday operators",
    limits="`next` is not linked to the subscribers; the type is lost at an operator that is not"
    " declared, and where observables are combined",
)
