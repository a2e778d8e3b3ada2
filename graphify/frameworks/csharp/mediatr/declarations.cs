//-
namespace MediatR;

interface IBaseRequest {}
interface IRequest : IBaseRequest {}
interface IRequest<R> : IBaseRequest {}
interface IStreamRequest<R> {}
interface INotification {}

interface ISender {
    Task<R> Send<R>(IRequest<R> request, CancellationToken cancellationToken = default);
    Task Send(object request, CancellationToken cancellationToken = default);
    IAsyncEnumerable<R> CreateStream<R>(IStreamRequest<R> request, CancellationToken cancellationToken = default);
}
interface IPublisher {
    Task Publish(object notification, CancellationToken cancellationToken = default);
    Task Publish<T>(T notification, CancellationToken cancellationToken = default);
}
interface IMediator : ISender, IPublisher {}
class Mediator : IMediator {}

interface IRequestHandler<T> { Task Handle(T request, CancellationToken token); }
interface IRequestHandler<T, R> { Task<R> Handle(T request, CancellationToken token); }
interface IStreamRequestHandler<T, R> { IAsyncEnumerable<R> Handle(T request, CancellationToken token); }
interface INotificationHandler<T> { Task Handle(T notification, CancellationToken token); }
class NotificationHandler<T> : INotificationHandler<T> { void Handle(T notification); }
class RequestHandler<T, R> : IRequestHandler<T, R> {}
class AsyncRequestHandler<T> : IRequestHandler<T> {}

delegate Task<R> RequestHandlerDelegate<R>(CancellationToken token = default);
interface IPipelineBehavior<T, R> { Task<R> Handle(T request, RequestHandlerDelegate<R> next, CancellationToken token); }
interface IStreamPipelineBehavior<T, R> { IAsyncEnumerable<R> Handle(T request, object next, CancellationToken token); }
//-
namespace MediatR.Pipeline;

interface IRequestPreProcessor<T> { Task Process(T request, CancellationToken token); }
interface IRequestPostProcessor<T, R> { Task Process(T request, R response, CancellationToken token); }
interface IRequestExceptionHandler<T, R, E> { Task Handle(T request, E error, object state, CancellationToken token); }
