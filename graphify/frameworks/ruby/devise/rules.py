"""Each model that Devise signs in has a `current_` method in controllers, views and helpers."""

import re

from graphify.frameworks.ruby.rails.naming import underscored
from graphify.model import expressions as ex
from graphify.resolve.db.views import File
from graphify.resolve.frameworks.names import is_a, type_of
from graphify.resolve.frameworks.rules import Rules
from graphify.resolve.frameworks.search import calls_in_project
from graphify.resolve.infer.context import Context
from graphify.resolve.types import values as v
from graphify.resolve.types.values import Value

RULES = Rules()

_IN_REQUEST = re.compile(r"(?:^|/)app/(?:controllers|helpers|views)/")


@RULES.name()
def _current(cx: Context, file: File, name: ex.Name) -> Value | None:
    is_asked = name.name.startswith("current_") and _IN_REQUEST.search(file.path)
    for call, _ in calls_in_project(cx, file, "devise") if is_asked else []:
        model = type_of(call.receiver())
        if model is not None and is_a(cx, v.Instance(model), "ActiveRecord.Base"):
            if name.name == f"current_{underscored(model.qualified_name).replace('/', '_')}":
                return v.Generated((), v.Instance(model))
    return None
