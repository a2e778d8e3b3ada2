"""FastAPI, and Starlette under it."""

from graphify.model.framework import Framework

FRAMEWORK = Framework(
    name="FastAPI",
    signs=(b"fastapi", b"starlette"),
    entry_points={
        "handler": (
            "fastapi.APIRouter.api_route",
            "fastapi.FastAPI.exception_handler",
            "fastapi.FastAPI.middleware",
            "starlette.middleware.base.BaseHTTPMiddleware.dispatch",
            "starlette.endpoints.HTTPEndpoint",
        ),
        "lifecycle method": ("fastapi.APIRouter.on_event",),
    },
    understands="`Depends` and `Security` call their dependency and give its type: in defaults,"
    " `Annotated` and its aliases, and the `dependencies` of a route or its router; background"
    " tasks; handlers, middleware, events and `lifespan`",
    limits="the `dependencies` of `include_router` are called where it is written;"
    " `dependency_overrides`",
)
