"""NestJS, with its packages for events, queues, schedules, CQRS, GraphQL and TypeORM."""

from graphify.model.framework import Framework


def _of(package: str, names: str) -> tuple[str, ...]:
    return tuple(f"@nestjs/{package}.{each}" for each in names.split())


FRAMEWORK = Framework(
    name="NestJS",
    signs=(b"@nestjs/",),
    entry_points={
        "handler": (
            *_of("common", "All Delete Get Head Options Patch Post Put Search Sse"),
            *_of("common", "CanActivate ExceptionFilter NestInterceptor NestMiddleware"),
            *_of("common", "PipeTransform"),
            *_of("cqrs", "ICommandHandler IQueryHandler"),
            *_of("graphql", "Mutation Query ResolveField ResolveReference Subscription"),
            *_of("microservices", "GrpcMethod GrpcStreamMethod MessagePattern"),
            *_of("passport", "Strategy"),
            *_of("websockets", "SubscribeMessage"),
        ),
        "job": (
            *_of("bull", "Process"),
            *_of("bullmq", "WorkerHost"),
            *_of("schedule", "Cron Interval Timeout"),
        ),
        "listener": (
            *_of("bull", "OnQueueActive OnQueueCompleted OnQueueError OnQueueFailed"),
            *_of("bullmq", "OnQueueEvent OnWorkerEvent"),
            *_of("cqrs", "IEventHandler Saga"),
            *_of("event-emitter", "OnEvent"),
            *_of("microservices", "EventPattern"),
        ),
        "lifecycle method": (
            *_of("common", "BeforeApplicationShutdown NestModule OnApplicationBootstrap"),
            *_of("common", "OnApplicationShutdown OnModuleDestroy OnModuleInit"),
            *_of("websockets", "OnGatewayConnection OnGatewayDisconnect OnGatewayInit"),
        ),
    },
    indexed_calls=("Module",),
    understands="`get` and `resolve` of a module or an application; `@Inject` tokens and their"
    " providers; guards, pipes, interceptors, filters and middleware; `emit` and `@OnEvent`; the"
    " buses of CQRS; Bull's and BullMQ's queues; TypeORM's repositories; handlers, scheduled jobs"
    " and lifecycle hooks",
    limits="a token means the nearest provider of it, whatever the modules export; the providers"
    " of dynamic modules give no type; messages between microservices; events that an aggregate"
    " collects and publishes later; an enum's member matches only itself, and not its string",
)
