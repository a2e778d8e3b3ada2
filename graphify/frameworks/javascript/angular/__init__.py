"""Angular. Its templates are read by the language of that name."""

from graphify.model.framework import Framework

_GUARDS = "CanActivate CanActivateChild CanDeactivate CanLoad CanMatch Resolve TitleStrategy"
_HOOKS = (
    "OnChanges OnInit DoCheck AfterContentInit AfterContentChecked AfterViewInit AfterViewChecked"
    " OnDestroy"
)

FRAMEWORK = Framework(
    name="Angular",
    signs=(b"@angular/",),
    paths=r"\.html$",  # no other language of the family has that extension
    entry_points={
        "listener": ("@angular/core.HostListener",),
        "lifecycle method": (
            *(f"@angular/core.{each}" for each in _HOOKS.split()),
            "@angular/forms.ControlValueAccessor",
            "@angular/forms.Validator",
        ),
        "handler": (
            *(f"@angular/router.{each}" for each in _GUARDS.split()),
            "@angular/common/http.HttpInterceptor",
            "@angular/core.ErrorHandler",
        ),
    },
    indexed_calls=("NgModule",),
    understands="`inject`, `Injector` and `TestBed`, by class or `InjectionToken`; the types of"
    " signals, inputs and queries; a template's component, pipes, child components, directives,"
    " inputs and outputs; lifecycle hooks, host listeners, guards and interceptors",
    limits="an injected value has its token's type, whichever provider supplies it;"
    " `hostDirectives`; an `emit` is not linked to the parent's handler; the dependencies of"
    " `useFactory`",
)
