import pytest
from resolver import check

from graphify.extract.file import extract
from graphify.extract.grammar import parse
from graphify.languages.registry import languages
from graphify.syntax.edits import Edited

YARD = """
    #- Yard.csproj
    <Project Sdk="Microsoft.NET.Sdk.Web"></Project>
    #- Boats.cs
    namespace Yard;
    public class Boat { public string Name; public Boat Tender; public string Moor(int n = 0); }
    public class Raft { public string Name; public string Moor(int n = 0) => ""; }
    public class Fleet { public List<Boat> All() => []; public Task<Boat> Find(string s) => null; }
"""
MOORS = "calls Boats.cs:Boat.Moor"


def facts_of(source):
    return extract(source, languages()["razor"])


@pytest.mark.parametrize(
    ("markup", "marks"),
    [
        ("<p>@boat.Moor(). Then @boat.Tender?.Name!</p>", MOORS),
        ('<a href="/b/@boat.Moor(1)" title=\'@(boat.Name + ")")\'>', MOORS),
        ('<p>@((await Ships.Find("}")).Moor())</p>', f"{MOORS}, Boats.cs:Fleet.Find"),
        ("<p>me@boat.Moor() @@boat.Moor() @* @boat.Moor() *@</p>", "calls nothing"),
        ("<!-- @boat.Moor() --><script>Moor(1 < 2)</script>", "calls nothing; unresolved nothing"),
        ("<script>let a = b<c, d = '@boat.Moor()';</script>", MOORS),
        ("@if (boat is null) { <p>It's {gone</p> } else if (true) { @boat.Moor() }", MOORS),
        ("@foreach (var b in new[] { boat }) { <li><br>@b.Moor()</li> }", MOORS),
        ("@if (true) @* why *@ { <!DOCTYPE html> @boat.Moor() }", MOORS),
        ("@switch (1) { case 1: <text>@boat.Moor()</text> break; }", MOORS),
        ("@try { <hr/> } catch { boat.Moor(); } finally { }", MOORS),
        ("@do { <i></i> } while (boat.Moor() != null);", MOORS),
        ("@if (true) { @:It's @boat.Moor()", MOORS),
        ("@{ var b = boat.Tender; }<p>@b.Moor()</p>", MOORS),
        ("@{ RenderFragment f = @<p>@boat.Moor()</p>; }", MOORS),
        ('@Ships.Find(new { @class = "a" }.ToString())', "calls Boats.cs:Fleet.Find"),
        ("@section Foot { <p>@this.boat.Moor()</p> }", MOORS),
        ('<a @onclick="Save" @onclick:preventDefault>', "calls P.razor:Save; references nothing"),
        ('<a @onclick="@Save" onclick="Moor()">', "calls P.razor:Save; unresolved nothing"),
        ("<a @onclick=Save>", "calls P.razor:Save"),
        ('<a @onclick="() => Ships.Find("a")" id="b">', "calls Boats.cs:Fleet.Find"),
        ('<a @onclick="@(e => boat.Moor())">', MOORS),
        ('<input @bind="boat.Name" @bind:event="boat">', "writes Boats.cs:Boat.Name"),
        ('<input @bind="boat" @bind:after="Save">', "reads P.razor:boat; calls P.razor:Save"),
        ('<InputText @bind-Value="boat.Name" />', "writes Boats.cs:Boat.Name"),
        ('<div @ref="boat"></div>', "writes P.razor:boat; reads nothing"),
        ('<EditForm Model="boat" OnValidSubmit="Save" />', "calls P.razor:Save"),
        ('<Button Text="Save" Name="boat" />', "calls nothing; reads nothing"),
        ('<Button Text="Save (draft)" Icon="boat-in" Kind="new" />', "may read nothing"),
        ('<Button Item="boat" />', "may read P.razor:boat"),
        ('<Table TItem="Raft" />', "references Boats.cs:Raft"),
        ("<Table>@context.Moor()</Table>", "calls nothing; unresolved Moor"),
        ('<Table Context="boat">@boat.Moor()</Table>', "calls nothing; unresolved Moor"),
        ('<Table Context="boat"></Table>@boat.Moor()', MOORS),
    ],
)
def test_markup(markup, marks):
    closing = "}" * (markup.count("@:"))
    check(f"""{YARD}
    #- P.razor
    @inject Fleet Ships
    {markup}
    // ^ {marks}
    {closing}
    @code {{ Boat boat; void Save(object e) {{}} }}
    """)
    assert not facts_of(f"{markup}\n{closing}\n".encode()).has_errors


def test_code_is_the_members_of_a_class():
    check(f"""{YARD}
    #- Pages/Dock.razor
    @attribute [Authorize] // only [members]
    @inject Fleet Fleet // all boats
    // ^ defines field Fleet; references Boats.cs:Fleet
    @typeparam TBoat where TBoat : Boat
    @code {{
        TBoat first;
        class Row {{ public Boat Boat; }}
        void Load(Row row) {{
        // ^ defines method Load; references Pages/Dock.razor:Row
            Fleet.All()[0].Moor();
            // ^ calls Boats.cs:Fleet.All, Boats.cs:Boat.Moor
            Other(); first.Moor();
            // ^ calls Pages/Dock.razor:Other, Boats.cs:Boat.Moor
        }}
    }}
    @functions {{ void Other() {{}} }}
    """)


def test_a_code_behind_class_is_the_same_class():
    check(f"""{YARD}
    #- Pages/Dock.razor
    @inject Fleet Ships
    <p @onclick="Load">@boat.Moor()</p>
    // ^ calls Pages/Dock.razor.cs:Dock.Load, Boats.cs:Boat.Moor
    #- Pages/Dock.razor.cs
    namespace Yard.Pages;
    public partial class Dock {{
        Boat boat;
        void Load() {{ Ships.All(); }}
        // ^ calls Boats.cs:Fleet.All
    }}
    #- Other/Dock.cs
    namespace Yard.Other;
    public partial class Dock {{
        void Load() {{ Ships.All(); }}
        // ^ calls nothing
    }}
    """)


def test_imports_hold_in_the_folders_below_them():
    check("""
        #- Lib.cs
        namespace Lib;
        public class Clock { public int Now() => 0; }
        public class Page { protected void Close() {} }
        public static class Texts { public static string Shout(this string s) => s; }
        #- Pages/_Imports.razor
        @using Lib
        @inject Clock Time
        @inherits Page
        #- Pages/Deep/A.razor
        @Time.Now() @("a".Shout()) @{ Close(); }
        // ^ calls Lib.cs:Clock.Now, Lib.cs:Texts.Shout, Lib.cs:Page.Close
        #- B.razor
        @Time.Now() @("a".Shout()) @{ Close(); }
        // ^ calls nothing
    """)


def test_a_component_is_in_the_namespace_of_its_folder():
    check("""
        #- App/App.csproj
        <Project Sdk="Microsoft.NET.Sdk.Web">
        <PropertyGroup><RootNamespace>My.Yard</RootNamespace></PropertyGroup></Project>
        #- App/Pages/User/LogIn.razor
        @inherits Frame
        // ^ inherits App/Frame.razor
        @code { public static string Url() => ""; }
        #- App/Frame.razor
        <main></main>
        #- App/Moved.razor
        @namespace Elsewhere
        #- App/Main.cs
        using My.Yard.Pages;
        using Models;
        class Main {
            object A() => My.Yard.Pages.User.LogIn.Url();
            // ^ calls App/Pages/User/LogIn.razor:Url
            object B() => (typeof(Elsewhere.Moved), typeof(My.Yard.Moved), typeof(Frame));
            // ^ references App/Moved.razor
            object C() => new User();
            // ^ calls App/User.cs:User
        }
        #- App/User.cs
        namespace Models;
        class User {}
    """)


def test_a_view_has_its_model():
    check(f"""{YARD}
    #- Views/_ViewImports.cshtml
    @using Yard
    #- Views/Boats/Show.cshtml
    @model Boat
    // ^ references Boats.cs:Boat
    <h1>@Model.Moor()</h1>
    // ^ calls Boats.cs:Boat.Moor
    <input asp-for="Tender.Name">
    // ^ reads Boats.cs:Boat.Tender, Boats.cs:Boat.Name
    @Html.DisplayFor(m => m.Name)
    // ^ reads Boats.cs:Boat.Name
    @ViewBag.Other.Moor()
    // ^ calls nothing; unresolved Moor
    #- Views/Boats/Loose.cshtml
    <h1>@Model.Moor()</h1>
    // ^ calls nothing; unresolved Moor
    """)


def test_lines_are_true_with_a_byte_order_mark_and_carriage_returns():
    found = facts_of(b"\xef\xbb\xbf@inject A First\r\n<p>\r\n</p>\r\n@code {\r\nvoid F() {}\r\n}")
    lines = {each.id: each.line for each in found.definitions if each.name in ("First", "F")}
    assert (lines, found.has_errors, found.is_entry) == ({"First": 1, "F": 5}, False, False)


@pytest.mark.parametrize(
    "piece",
    [b"<a ", b'<A B="', b"@(", b"@{<p>", b"@if (a) {} ", b"<b>", b"</b>", b"@*", b"<!--", b"@a.",
     b'<a @onclick="() => (', b"@code ", b"@using ", b"<", b'<A Context="a">', b"@section a ",
     b"@if(a){}/*"],
)  # fmt: skip
def test_long_unfinished_markup_keeps_its_lines(piece):
    source = piece * (60_000 // len(piece)) + b"\n"
    text = languages()["razor"].prepare[0].rule(Edited.of(source), parse)
    assert text.source.count(b"\n") == 1
