//-
namespace Microsoft.AspNetCore.Components;

interface IComponent { void Attach(object handle); Task SetParametersAsync(object parameters); }
class ComponentBase : IComponent {
    void OnInitialized(); Task OnInitializedAsync(); void OnParametersSet(); Task OnParametersSetAsync();
    void OnAfterRender(bool isFirst); Task OnAfterRenderAsync(bool isFirst); bool ShouldRender();
    void BuildRenderTree(RenderTreeBuilder builder);
    void __Page();  // what `@page` is translated to
}
class LayoutComponentBase : ComponentBase {}
class OwningComponentBase : ComponentBase { IServiceProvider ScopedServices; }
class OwningComponentBase<T> : OwningComponentBase { T Service; }
class CascadingValue<T> : ComponentBase { T Value; string Name; }

// These are structs, but a lambda that is given to one takes its types as a delegate's does.
delegate void EventCallback();
delegate void EventCallback<T>(T value);
delegate object RenderFragment<T>(T value);
//-
namespace Microsoft.AspNetCore.Components.Forms;

class EditForm : ComponentBase { object Model; object EditContext; string FormName; }
class InputBase<T> : ComponentBase { T Value; T CurrentValue; }
//-
namespace Microsoft.AspNetCore.Components.Web.Virtualization;

class Virtualize<T> : ComponentBase { ICollection<T> Items; EventCallback ItemsProvider; }
//-
namespace Microsoft.JSInterop;

class JSInvokableAttribute {}
