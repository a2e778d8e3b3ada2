from resolver import check


def test_a_hosted_service_is_an_entry_point():
    check("""
        #- Jobs.csproj
        <Project Sdk="Microsoft.NET.Sdk.Worker"></Project>
        #- Jobs.cs
        class Sweeper : BackgroundService {
            protected override Task ExecuteAsync(CancellationToken token) => null;
            // ^ entry job
            public override Task StopAsync(CancellationToken token) => null;
            // ^ entry lifecycle method
            Task Sweep() => null;
            // ^ entry nothing
        }
        #- Own.cs
        namespace Own;
        interface IHostedService { Task StartAsync(); }
        class Engine : IHostedService {
            public Task StartAsync() => null;
            // ^ entry nothing
        }
    """)


def test_services_and_options_have_their_types():
    check("""
        #- A.cs
        class Boat { public bool Moor() => true; }
        class Raft { public bool Moor() => true; }
        class A {
            void F(IServiceProvider all, IServiceCollection services, IOptions<Boat> options) {
                all.CreateScope().ServiceProvider.GetRequiredService<Boat>().Moor();
                // ^ calls A.cs:Boat.Moor
                all.GetRequiredKeyedService<Boat>("a").Moor();
                // ^ calls A.cs:Boat.Moor
                services.AddScoped(sp => sp.GetService<Boat>().Moor());
                // ^ calls A.cs:Boat.Moor
                services.AddOptions<Boat>().BindConfiguration("a").Validate(b => b.Moor());
                // ^ calls A.cs:Boat.Moor
                options.Value.Moor();
                // ^ calls A.cs:Boat.Moor
            }
        }
    """)
