from resolver import check


def test_actions_and_page_handlers_are_entry_points():
    check("""
        #- Web.cs
        using Microsoft.AspNetCore.Mvc;
        using Microsoft.AspNetCore.Mvc.RazorPages;
        public abstract class Api : Controller {}
        public class Boats : Api {
            public Boats() {}
            // ^ entry nothing
            public object List() => null;
            // ^ entry handler
            [NonAction] public void Help() {}
            // ^ entry nothing
            protected void Log() {}
            // ^ entry nothing
            public override void OnActionExecuting(ActionExecutingContext c) {}
            // ^ entry lifecycle method
        }
        [ApiController] public class Plain {
            public object Get() => null;
            // ^ entry handler
        }
        public class IndexModel : PageModel {
            public void OnPostDeleteAsync() {}
            // ^ entry handler
            public void OnGetter() {}
            // ^ entry nothing
        }
        #- Other.cs
        using Games;
        public class Pad : Controller {
            public void Press() {}
            // ^ entry nothing
        }
    """)


def test_endpoints_and_middleware_need_no_using_with_the_web_sdk():
    check("""
        #- Web/Web.csproj
        <Project Sdk="Microsoft.NET.Sdk.Web"></Project>
        #- Web/Program.cs
        var app = WebApplication.CreateBuilder(args).Build();
        app.UseMiddleware<Timing>();
        // ^ calls Web/Parts.cs:Timing.InvokeAsync
        app.MapGroup("/a").MapGet("/b", Api.List);
        #- Web/Parts.cs
        class Timing {
            public Task InvokeAsync(HttpContext c) => null;
            // ^ entry handler
        }
        class Guard : IMiddleware {
            public Task InvokeAsync(HttpContext c, RequestDelegate next) => null;
            // ^ entry handler
        }
        static class Api {
            public static int List() => 0;
            // ^ entry handler
            public static int Count() => 0;
            // ^ entry nothing
        }
        #- Lib/Lib.csproj
        <Project Sdk="Microsoft.NET.Sdk"></Project>
        #- Lib/Step.cs
        class Step : IMiddleware {
            public Task InvokeAsync(object c, object next) => null;
            // ^ entry nothing
        }
    """)


def test_an_action_renders_its_view():
    check("""
        #- Controllers/BoatsController.cs
        using Microsoft.AspNetCore.Mvc;
        class Boat {}
        public class BoatsController : Controller {
            public object Index() => View();
            // ^ references Views/Boats/Index.cshtml
            public object EditAsync(Boat boat) => View(boat);
            // ^ framework Views/Boats/Edit.cshtml
            [ActionName("Edit")] public object Save() => View();
            // ^ framework Views/Boats/Edit.cshtml
            public object A(Boat boat) => View(nameof(Index), boat);
            // ^ framework Views/Boats/Index.cshtml
            public object B() => PartialView("_Row");
            // ^ references Views/Shared/_Row.cshtml
            public object C() => View("~/Views/Rafts/Index.cshtml");
            // ^ references Views/Rafts/Index.cshtml
            public object Edit(string name) => View(name);
            // ^ references nothing
        }
        #- Areas/Admin/Controllers/BoatsController.cs
        namespace Admin;
        public class BoatsController : Microsoft.AspNetCore.Mvc.Controller {
            public object Index() => View();
            // ^ references Areas/Admin/Views/Boats/Index.cshtml
        }
        #- Areas/Admin/Views/Boats/Index.cshtml
        #- Views/Boats/Index.cshtml
        #- Views/Boats/Edit.cshtml
        #- Views/Rafts/Index.cshtml
        #- Views/Shared/_Row.cshtml
    """)


def test_a_view_calls_its_layout_partials_and_components():
    check("""
        #- Views/Boats/Index.cshtml
        <partial name="_Row" model="Model" />
        // ^ references Views/Boats/_Row.cshtml
        @await Html.PartialAsync("../Rafts/_Row", Model)
        // ^ references Views/Rafts/_Row.cshtml
        @await Component.InvokeAsync("TideTable", new { days = 1 })
        // ^ calls Tides.cs:TideTableViewComponent.Invoke
        <vc:tide-table days="1" />
        // ^ calls Tides.cs:TideTableViewComponent.Invoke
        #- Views/_ViewStart.cshtml
        @{ Layout = "_Wide"; }
        // ^ references Views/Shared/_Wide.cshtml; entry lifecycle method
        #- Tides.cs
        using Microsoft.AspNetCore.Mvc;
        public class TideTableViewComponent : ViewComponent {
            public object Invoke(int days) => View(days);
            // ^ references Views/Shared/Components/TideTable/Default.cshtml
        }
        #- Views/Shared/Components/TideTable/Default.cshtml
        #- Views/Shared/_Wide.cshtml
        #- Views/Shared/_Row.cshtml
        #- Views/Boats/_Row.cshtml
        #- Views/Rafts/_Row.cshtml
    """)


def test_a_page_has_the_model_beside_it():
    check("""
        #- Pages/_ViewImports.cshtml
        @namespace Yard.Pages
        #- Pages/Boats/Index.cshtml
        @page
        // ^ entry handler
        @{
            @model IndexModel
        }
        <p>@Model.Count()</p><partial name="_Foot">
        // ^ calls Pages/Boats/Index.cshtml.cs:IndexModel.Count; references Pages/_Foot.cshtml
        #- Pages/_Foot.cshtml
        #- Pages/Boats/Index.cshtml.cs
        namespace Yard.Pages.Boats;
        public class IndexModel : Microsoft.AspNetCore.Mvc.RazorPages.PageModel {
            public int Count() => 0;
            public object OnGet() => Page();
            // ^ references Pages/Boats/Index.cshtml
        }
        #- Pages/Index.cshtml.cs
        namespace Yard.Pages;
        public class IndexModel { public int Count() => 0; }
    """)


def test_a_controller_inherits_overloads_that_are_not_declared():
    check("""
        #- Web.cs
        public class Login : Microsoft.AspNetCore.Mvc.Controller {
            public object Challenge(string scheme) => null;
            object Start(AuthenticationProperties given) => Challenge(given);
            // ^ calls nothing
        }
    """)
