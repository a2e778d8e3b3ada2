#- jinja2 jinja2.environment jinja2.sandbox
class Filters:
    def update(self, *tables, **named): ...

class Globals(Filters): ...
class Tests(Filters): ...

class Template:
    def render(self, *context, **named): ...
    generate = render_async = stream = render

class Environment:
    filters: Filters
    globals: Globals
    tests: Tests
    def get_template(self, name) -> Template: ...
    get_or_select_template = select_template = get_template

SandboxedEnvironment = Environment

#- starlette.templating fastapi.templating
from jinja2 import Environment, Template

class Jinja2Templates:
    env: Environment
    def TemplateResponse(self, *arguments, **named): ...
    def get_template(self, name) -> Template: ...
