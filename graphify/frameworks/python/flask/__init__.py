"""Flask, and Quart, which has its interface. Their templates are in `python/jinja`."""

from graphify.frameworks.python import importing
from graphify.model.framework import Framework

_METHODS = "delete", "dispatch_request", "get", "patch", "post", "put"

FRAMEWORK = Framework(
    name="Flask",
    signs=importing("flask", "quart"),
    entry_points={
        "command": ("flask.AppGroup.command",),
        "handler": (
            "flask.Flask.route",
            "flask.Flask.errorhandler",
            *(f"flask.views.View.{each}" for each in _METHODS),
        ),
        "lifecycle method": ("flask.Flask.before_request", "flask_login.LoginManager.user_loader"),
    },
    understands="routes, class-based views, error handlers, request hooks and commands as entry"
    " points; template filters, tests and globals",
    limits="signals; the types of what a context processor gives to templates",
)
