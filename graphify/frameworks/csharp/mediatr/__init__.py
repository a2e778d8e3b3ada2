"""MediatR."""

from graphify.model.framework import Framework

FRAMEWORK = Framework(
    name="MediatR",
    signs=(b"MediatR", b"IMediator", b"IRequestHandler", b"INotificationHandler"),
    entry_points={
        "handler": ("MediatR.IRequestHandler", "MediatR.IStreamRequestHandler"),
        "listener": ("MediatR.INotificationHandler", "MediatR.NotificationHandler"),
        "lifecycle method": (
            "MediatR.IPipelineBehavior",
            "MediatR.IStreamPipelineBehavior",
            "MediatR.Pipeline.IRequestPreProcessor",
            "MediatR.Pipeline.IRequestPostProcessor",
            "MediatR.Pipeline.IRequestExceptionHandler",
        ),
    },
    understands="`Send`, `Publish` and `CreateStream` call the handlers of the message's type,"
    " generic and inherited ones too, and give its response's type",
    limits="a message known only by a base type may reach the handler of any subtype; behaviours"
    " are not on the way to a handler",
)
