"""Laravel, with Eloquent, and what Blade's templates ask of it."""

from graphify.model.framework import Framework

_MODEL = "Illuminate.Database.Eloquent.Model"
_MODEL_HOOKS = (
    "boot booted booting casts getRouteKeyName newCollection newEloquentBuilder prunable"
    " resolveRouteBinding"
)
BINDERS = "alias", "bind", "bindIf", "instance", "scoped", "singleton", "singletonIf"
DISPATCHERS = "dispatch", "dispatch_sync", "dispatchSync"
RENDERERS = (
    *("Content", "make", "markdown", "view"),
    *("includeComponent", "includeEach", "includeTag", "includeView", "includeWhen"),
)

FRAMEWORK = Framework(
    name="Laravel",
    signs=(b"Illuminate\\", b"return view(", b" app(", b"return resolve(", b"= resolve("),
    paths=r"\.blade\.php$|(^|/)(artisan$|app/Http/Controllers/)",
    entry_points={
        "command": ("Illuminate.Console.Command.handle", "Illuminate.Console.Command.__invoke"),
        "lifecycle method": (
            *(f"{_MODEL}.{name}" for name in _MODEL_HOOKS.split()),
            "Illuminate.Contracts.Broadcasting.ShouldBroadcast",
            "Illuminate.Contracts.Database.Eloquent.CastsAttributes",
            "Illuminate.Contracts.Validation.Rule",
            "Illuminate.Contracts.Validation.ValidationRule",
            "Illuminate.Database.Eloquent.Factories.Factory.configure",
            "Illuminate.Database.Eloquent.Factories.Factory.definition",
            "Illuminate.Database.Eloquent.Factories.HasFactory.newFactory",
            "Illuminate.Database.Eloquent.Scope",
            "Illuminate.Database.Migrations.Migration",
            "Illuminate.Database.Seeder.run",
            "Illuminate.Foundation.Console.Kernel",
            "Illuminate.Foundation.Exceptions.Handler",
            "Illuminate.Foundation.Http.FormRequest",
            "Illuminate.Foundation.Support.Providers.EventServiceProvider",
            "Illuminate.Foundation.Support.Providers.RouteServiceProvider",
            "Illuminate.Http.Resources.Json.JsonResource",
            "Illuminate.Support.Facades.Facade",
            "Illuminate.Support.ServiceProvider",
            "Illuminate.View.Component",
        ),
    },
    indexed_calls=(*BINDERS, *RENDERERS, *DISPATCHERS, "composer", "share", "with"),
    indexed_fields=("bindings", "singletons"),
    understands="Eloquent's queries, collections, relations, scopes, accessors, mutators, factories"
    " and custom builders; the container's bindings, facades and their aliases; jobs, events,"
    " mailables, notifications, commands and policies; views, components and the data passed to"
    " them",
    limits="macros, real-time facades, contextual bindings, the type of a `morphTo`; a model's"
    " events do not call its observers; data that `withName()` passes to a view;"
    " Livewire and Inertia",
)
