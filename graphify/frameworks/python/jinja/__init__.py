"""Jinja, and the templates of Django, Flask and Starlette."""

from graphify.model.framework import Framework

FRAMEWORK = Framework(
    name="Jinja and Django's templates",
    signs=(b"jinja2", b"Jinja2Templates", b"django", b"flask", b"quart"),
    paths=r"\.(?:html|j2|jinja2?)$",
    indexed_calls=tuple(
        "TemplateResponse get_template render render_template render_to_string".split()
    ),
    understands="who renders a template, also through a function that passes its name on; the"
    " types of the variables that it is given; filters, tags, tests and globals",
    limits="a computed name; a template with no tag, or named `.txt`; a variable that is put in"
    " the context by `context[key] = …`, or by a context processor, has no type",
)
