"""The generic host of Microsoft.Extensions. Its services and options are in C#'s prelude."""

from graphify.model.framework import Framework

_HOSTING = "Microsoft.Extensions.Hosting"

FRAMEWORK = Framework(
    name="Microsoft.Extensions",
    signs=(b"BackgroundService", b"IHosted", b"IHealthCheck", b"ConfigureOptions", b"IValidateOp"),
    entry_points={
        "job": (f"{_HOSTING}.BackgroundService",),
        "lifecycle method": (
            f"{_HOSTING}.IHostedService",
            f"{_HOSTING}.IHostedLifecycleService",
            "Microsoft.Extensions.Options.IConfigureOptions",
            "Microsoft.Extensions.Options.IPostConfigureOptions",
            "Microsoft.Extensions.Options.IValidateOptions",
        ),
        "handler": ("Microsoft.Extensions.Diagnostics.HealthChecks.IHealthCheck",),
    },
    understands="the types of `GetRequiredService<T>` and `IOptions<T>`; hosted services, health"
    " checks and the classes that configure options",
    limits="registering a service does not narrow a call through its interface, or call its"
    " constructor",
)
