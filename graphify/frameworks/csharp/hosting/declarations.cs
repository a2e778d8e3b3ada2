//-
namespace Microsoft.Extensions.Hosting;

interface IHostedService { Task StartAsync(CancellationToken token); Task StopAsync(CancellationToken token); }
interface IHostedLifecycleService : IHostedService {
    Task StartingAsync(CancellationToken token); Task StartedAsync(CancellationToken token);
    Task StoppingAsync(CancellationToken token); Task StoppedAsync(CancellationToken token);
}
class BackgroundService : IHostedService { Task ExecuteAsync(CancellationToken token); }
//-
namespace Microsoft.Extensions.Options;

interface IConfigureOptions<T> { void Configure(T options); }
interface IPostConfigureOptions<T> { void PostConfigure(string name, T options); }
interface IValidateOptions<T> { object Validate(string name, T options); }
//-
namespace Microsoft.Extensions.Diagnostics.HealthChecks;

interface IHealthCheck { Task<object> CheckHealthAsync(object context, CancellationToken token = default); }
