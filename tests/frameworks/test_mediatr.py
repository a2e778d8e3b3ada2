from resolver import check


def test_a_request_reaches_the_handler_of_its_type():
    check("""
        #- A.cs
        using MediatR;
        class Boat { public void Moor() {} }
        record Launch : IRequest<Boat>; record Scrap : IRequest;
        record Watch : IStreamRequest<Boat>;
        class Yard : IRequestHandler<Launch, Boat>, IRequestHandler<Scrap> {
            public Task<Boat> Handle(Launch request, CancellationToken t) => null;
            // ^ entry handler
            Task IRequestHandler<Scrap>.Handle(Scrap request, CancellationToken t) => null;
        }
        class Tower : IStreamRequestHandler<Watch, Boat> {
            public IAsyncEnumerable<Boat> Handle(Watch request, CancellationToken t) => null;
        }
        class Bus { public void Send(object message) {} }
        class Desk(ISender sender, IMediator mediator, Bus bus) {
            async void F(Scrap scrap, CancellationToken token) {
                (await sender.Send(new Launch(), token)).Moor();
                // ^ framework A.cs:Yard.Handle(Launch,CancellationToken)
                // ^ calls A.cs:Launch, A.cs:Boat.Moor, A.cs:Yard.Handle(Launch,CancellationToken)
                await mediator.Send(scrap);
                // ^ calls A.cs:Yard.Handle(Scrap,CancellationToken)
                await foreach (var boat in mediator.CreateStream(new Watch())) {}
                // ^ framework A.cs:Tower.Handle
                bus.Send(scrap);
                // ^ framework nothing
            }
        }
    """)


def test_a_notification_reaches_each_handler_of_its_type_or_of_a_base():
    check("""
        #- A.cs
        using MediatR;
        abstract record Event : INotification; record Sunk : Event; record Sold : Event;
        class Mail : INotificationHandler<Sunk>, INotificationHandler<Sold> {
            public Task Handle(Sunk e, Token t) => null;
            // ^ entry listener
            public Task Handle(Sold e, Token t) => null;
        }
        class Log<T> : INotificationHandler<T> where T : Event {
            public Task Handle(T e, Token t) => null;
        }
        class Desk(IPublisher publisher) {
            void F(Sunk sunk, Event any) {
                publisher.Publish(sunk);
                // ^ calls A.cs:Mail.Handle(Sunk,Token), A.cs:Log.Handle
                // ^ may call nothing
                publisher.Publish(any);
                // ^ calls A.cs:Log.Handle
                // ^ may call A.cs:Mail.Handle(Sunk,Token), A.cs:Mail.Handle(Sold,Token)
            }
        }
    """)


def test_a_wrapped_request_goes_through_a_generic_handler():
    check("""
        #- Usings.cs
        global using MediatR;
        #- Signed.cs
        record Signed<T>(T Inner) : IRequest<bool> where T : IRequest<bool>;
        abstract class Signer<T>(IMediator mediator) : IRequestHandler<Signed<T>, bool>
            where T : IRequest<bool> {
            public Task<bool> Handle(Signed<T> signed, CancellationToken t) =>
                mediator.Send(signed.Inner);
                // ^ calls Yard.cs:Launcher.Handle
        }
        #- Yard.cs
        record Launch : IRequest<bool>; record Scrap : IRequest<bool>;
        class LaunchSigner(IMediator m) : Signer<Launch>(m) {}
        class Launcher : IRequestHandler<Launch, bool> {
            public Task<bool> Handle(Launch r, CancellationToken t) => null;
        }
        class Scrapper : IRequestHandler<Scrap, bool> {
            public Task<bool> Handle(Scrap r, CancellationToken t) => null;
        }
        #- Desk.cs
        class Desk(IMediator mediator) {
            void F(Signed<Launch> launch, Signed<Scrap> scrap) {
                mediator.Send(launch);
                // ^ calls Signed.cs:Signer.Handle
                mediator.Send(scrap);
                // ^ calls nothing
            }
        }
    """)


def test_a_message_of_the_same_name_in_another_namespace_is_another():
    check("""
        #- A.cs
        using MediatR;
        namespace A;
        record Ping : IRequest;
        class H : IRequestHandler<Ping> { public Task Handle(Ping r, CancellationToken t) => null; }
        #- B.cs
        namespace B;
        record Ping : MediatR.IRequest;
        class Desk { void F(MediatR.ISender sender, Ping ping) => sender.Send(ping); }
        // ^ calls nothing
    """)


def test_a_project_may_have_its_own_kinds_of_request_and_handler():
    check("""
        #- A.cs
        using MediatR;
        interface ICommand<R> : IRequest<R> {}
        interface ICommandHandler<C, R> : IRequestHandler<C, R> where C : ICommand<R> {}
        static class Launch {
            public record Command : ICommand<int>;
            class Handler : ICommandHandler<Command, int> {
                public Task<int> Handle(Command c, CancellationToken t) => null;
                // ^ entry handler
            }
        }
        class Desk {
            void F(IServiceProvider all, Launch.Command launch) =>
                all.GetRequiredService<ISender>().Send(launch);
                // ^ calls A.cs:Launch.Handler.Handle
        }
    """)
