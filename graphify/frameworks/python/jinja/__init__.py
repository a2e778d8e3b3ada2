"""Jinja, and the templates of Django, Flask and Starlette."""

from graphify.frameworks.python import importing
from graphify.model.framework import Framework

FRAMEWORK = Framework(
    name="Jinja and Django's templates",
    signs=(*importing("django", "flask", "jinja2", "quart"), b"Jinja2Templates"),
    paths=r"\.(?:html|j2|jinja2?)$",
    indexed_calls=tuple(
        "TemplateResponse get_template render render_template render_to_string".split()
    ),
    understands="who renders a template, also through a function that passes its name on; the"
    " types of the variables that it is given; filters, tags, tests and globals",
    limits="a computed name; a variable that is put in the context by `context[key] = …`, or by a"
    " context processor, has no type",
)
