"""ASP.NET Core."""

from graphify.model.framework import Framework

_MVC = "Microsoft.AspNetCore.Mvc"
_FILTERS = (
    "IActionFilter IAsyncActionFilter IAuthorizationFilter IAsyncAuthorizationFilter"
    " IExceptionFilter IAsyncExceptionFilter IResultFilter IAsyncResultFilter IResourceFilter"
    " IAsyncResourceFilter IPageFilter IAsyncPageFilter"
)

FRAMEWORK = Framework(
    name="ASP.NET Core",
    # The Web SDK imports some namespaces by itself, so a file may never spell them.
    signs=(b"Microsoft.AspNetCore", b"WebApplication", b"HttpContext", b"IEndpointRouteBuilder"),
    paths=r"\.cshtml$",
    entry_points={
        "handler": ("Microsoft.AspNetCore.Http.IMiddleware",),
        "lifecycle method": (
            *(f"{_MVC}.Filters.{each}" for each in _FILTERS.split()),
            "Microsoft.AspNetCore.Authorization.AuthorizationHandler",
            "Microsoft.AspNetCore.Diagnostics.IExceptionHandler",
            "Microsoft.AspNetCore.Http.IEndpointFilter",
            "Microsoft.AspNetCore.Razor.TagHelpers.TagHelper",
            "Microsoft.AspNetCore.SignalR.Hub",
        ),
    },
    understands="actions, page handlers, hubs, `MapGet` and the like, middleware, filters and"
    " `Startup`; `View`, `PartialView`, `Page`, partials, layouts and view components lead to"
    " what they render; a view's `Model`",
    limits="a view whose name is computed, or in a location that the project configures; display"
    " and editor templates; `RedirectToAction` and `asp-action`; gRPC's services",
)
