//-
namespace Microsoft.AspNetCore.Mvc;

using Microsoft.AspNetCore.Mvc.Filters;

class ApiControllerAttribute {} class ControllerAttribute {} class NonControllerAttribute {}
class NonActionAttribute {} class ActionNameAttribute {} class ViewComponentAttribute {}
class ControllerBase {}
class Controller : ControllerBase, IActionFilter, IAsyncActionFilter {
    dynamic ViewBag;
    ViewResult View(object viewName = null, object model = null);
    PartialViewResult PartialView(object viewName = null, object model = null);
    ViewComponentResult ViewComponent(object componentName, object arguments = null);
}
class ViewComponent { dynamic ViewBag; ViewViewComponentResult View(object viewName = null, object model = null); }
interface IViewComponentHelper {
    Task InvokeAsync(object name, object arguments = null); Task InvokeAsync<T>(object arguments = null);
}
//-
namespace Microsoft.AspNetCore.Mvc.Filters;

interface IActionFilter { void OnActionExecuting(object c); void OnActionExecuted(object c); }
interface IAsyncActionFilter { Task OnActionExecutionAsync(object c, object next); }
interface IAuthorizationFilter { void OnAuthorization(object c); }
interface IAsyncAuthorizationFilter { Task OnAuthorizationAsync(object c); }
interface IExceptionFilter { void OnException(object c); }
interface IAsyncExceptionFilter { Task OnExceptionAsync(object c); }
interface IResultFilter { void OnResultExecuting(object c); void OnResultExecuted(object c); }
interface IAsyncResultFilter { Task OnResultExecutionAsync(object c, object next); }
interface IResourceFilter { void OnResourceExecuting(object c); void OnResourceExecuted(object c); }
interface IAsyncResourceFilter { Task OnResourceExecutionAsync(object c, object next); }
interface IPageFilter {
    void OnPageHandlerSelected(object c); void OnPageHandlerExecuting(object c); void OnPageHandlerExecuted(object c);
}
interface IAsyncPageFilter { Task OnPageHandlerSelectionAsync(object c); Task OnPageHandlerExecutionAsync(object c, object next); }
class ActionFilterAttribute : IActionFilter, IAsyncActionFilter, IResultFilter, IAsyncResultFilter {}
class ExceptionFilterAttribute : IExceptionFilter, IAsyncExceptionFilter {}
class ResultFilterAttribute : IResultFilter, IAsyncResultFilter {}
//-
namespace Microsoft.AspNetCore.Mvc.RazorPages;

class NonHandlerAttribute {}
class PageModel : Filters.IPageFilter, Filters.IAsyncPageFilter {
    PageResult Page(); PartialViewResult Partial(string viewName, object model = null);
    ViewComponentResult ViewComponent(object componentName, object arguments = null);
}
//-
namespace Microsoft.AspNetCore.Mvc.Razor;

class RazorPage {
    dynamic Model; dynamic ViewBag; Rendering.IHtmlHelper Html; IViewComponentHelper Component;
    void __Page();  // what `@page` is translated to
}
class RazorPage<T> : RazorPage { T Model; Rendering.IHtmlHelper<T> Html; }
//-
namespace Microsoft.AspNetCore.Mvc.Rendering;

interface IHtmlHelper {
    object Partial(string partialViewName, params object[] x); Task PartialAsync(string partialViewName, params object[] x);
    void RenderPartial(string partialViewName, params object[] x); Task RenderPartialAsync(string partialViewName, params object[] x);
}
interface IHtmlHelper<T> : IHtmlHelper {
    object CheckBoxFor(Func<T, object> f, params object[] x); object DisplayFor(Func<T, object> f, params object[] x);
    object DisplayNameFor(Func<T, object> f); object DisplayTextFor(Func<T, object> f);
    object DropDownListFor(Func<T, object> f, params object[] x); object EditorFor(Func<T, object> f, params object[] x);
    object HiddenFor(Func<T, object> f, params object[] x); object IdFor(Func<T, object> f);
    object LabelFor(Func<T, object> f, params object[] x); object ListBoxFor(Func<T, object> f, params object[] x);
    object NameFor(Func<T, object> f); object PasswordFor(Func<T, object> f, params object[] x);
    object RadioButtonFor(Func<T, object> f, params object[] x); object TextAreaFor(Func<T, object> f, params object[] x);
    object TextBoxFor(Func<T, object> f, params object[] x); object ValidationMessageFor(Func<T, object> f, params object[] x);
    object ValueFor(Func<T, object> f, params object[] x);
}
//-
namespace Microsoft.AspNetCore.Builder;

static class Endpoints {
    object MapGet(this IEndpointRouteBuilder app, object pattern, object handler);
    object MapPost(this IEndpointRouteBuilder app, object pattern, object handler);
    object MapPut(this IEndpointRouteBuilder app, object pattern, object handler);
    object MapPatch(this IEndpointRouteBuilder app, object pattern, object handler);
    object MapDelete(this IEndpointRouteBuilder app, object pattern, object handler);
    object MapMethods(this IEndpointRouteBuilder app, object pattern, object methods, object handler);
}
static class Middleware {
    IApplicationBuilder UseMiddleware<T>(this IApplicationBuilder app, params object[] x);
}
//-
namespace Microsoft.AspNetCore.Hosting;

static class Startups { IWebHostBuilder UseStartup<T>(this IWebHostBuilder host); }
//-
namespace Microsoft.AspNetCore.Http;

interface IMiddleware { Task InvokeAsync(HttpContext context, RequestDelegate next); }
interface IEndpointFilter { ValueTask<object> InvokeAsync(object context, object next); }
//-
namespace Microsoft.AspNetCore.Diagnostics;

interface IExceptionHandler { ValueTask<bool> TryHandleAsync(object context, object error, object token); }
//-
namespace Microsoft.AspNetCore.Authorization;

class AuthorizationHandler<T> { Task HandleRequirementAsync(object context, T requirement); }
class AuthorizationHandler<T, R> { Task HandleRequirementAsync(object context, T requirement, R resource); }
//-
namespace Microsoft.AspNetCore.Razor.TagHelpers;

class TagHelper { void Init(object c); void Process(object c, object output); Task ProcessAsync(object c, object output); }
//-
namespace Microsoft.AspNetCore.SignalR;

class Hub { Task OnConnectedAsync(); Task OnDisconnectedAsync(Exception error); }
class Hub<T> : Hub { IHubClients<T> Clients; }
interface IHubClients<T> {
    T All, Caller, Others; T Client(string id); T Group(string name); T OthersInGroup(string name); T User(string id);
}
interface IHubContext<H, T> { IHubClients<T> Clients; }
