from resolver import check

PROJECT = """
    #- Yard.csproj
    <Project Sdk="Microsoft.NET.Sdk.Web"></Project>
    #- _Imports.razor
    @using Yard.Shared
    #- Boat.cs
    namespace Yard;
    public class Boat { public void Moor() {} }
    public class Panel { public string Title; }
    #- Shared/Card.razor
    @code {
        [Parameter] public string Title { get; set; }
        [Parameter] public int Size { get; set; }
        [Parameter] public EventCallback<Boat> Picked { get; set; }
        [Parameter] public RenderFragment Header { get; set; }
    }
"""


def test_a_tag_calls_its_component_and_writes_its_parameters():
    check(f"""{PROJECT}
    #- Shared/Header.razor
    <h1></h1>
    #- Admin/Card.razor
    <p></p>
    #- Admin/Hidden.razor
    <p></p>
    #- Home.razor
    <Card Title="name" Size="size" />
    // ^ calls Shared/Card.razor; reads Home.razor:size; may read nothing
    // ^ writes Shared/Card.razor:Title, Shared/Card.razor:Size
    <Card Title="@name" class="a @size" />
    // ^ reads Home.razor:name, Home.razor:size
    <Card Picked="b => b.Moor()" />
    // ^ calls Shared/Card.razor, Boat.cs:Boat.Moor
    <Card Picked="@(b => b.Moor())" @bind-Size="size" />
    // ^ calls Shared/Card.razor, Boat.cs:Boat.Moor
    // ^ writes Shared/Card.razor:Picked, Shared/Card.razor:Size, Home.razor:size
    <Card Picked="Pick">
    // ^ calls Shared/Card.razor, Home.razor:Pick
        <Header></Header>
        // ^ calls nothing
    </Card>
    <Header /><Yard.Admin.Card />
    // ^ calls Shared/Header.razor, Admin/Card.razor
    <Hidden /><Panel Title="@name" />
    // ^ calls nothing; writes nothing; references nothing
    @code {{ string name; int size; void Pick(Boat boat) {{}} }}
    """)


def test_a_component_may_be_written_in_csharp_wholly_or_in_part():
    check(f"""{PROJECT}
    #- Shared/Grid.razor
    @typeparam T
    #- Shared/Grid.razor.cs
    namespace Yard.Shared;
    public partial class Grid<T> {{
        protected override void OnInitialized() {{}}
        // ^ entry lifecycle method
    }}
    #- Shared/Icon.cs
    using Microsoft.AspNetCore.Components;
    namespace Yard.Shared;
    public class Icon : ComponentBase {{}}
    #- Home.razor
    <Grid />
    // ^ calls Shared/Grid.razor, Shared/Grid.razor.cs:Grid
    <Icon /><InputText Title="@(1)" />
    // ^ calls Shared/Icon.cs:Icon; loses nothing
    <List />@{{ new List<Boat>().ForEach(b => b.Moor()); }}
    // ^ calls List.razor, Boat.cs:Boat.Moor
    #- List.razor
    """)


def test_with_no_project_a_tag_means_the_nearest_of_its_name():
    check("""
        #- a/Shared/Frame.razor
        @inherits LayoutComponentBase
        #- b/Shared/Frame.razor
        @inherits LayoutComponentBase
        #- a/Pages/Home.razor
        @layout Frame
        // ^ calls a/Shared/Frame.razor; confidence INFERRED
    """)


def test_pages_and_lifecycle_methods_are_entry_points():
    check("""
        #- Home.razor
        @page "/"
        // ^ entry handler
        @using Microsoft.JSInterop
        @code {
            protected override Task OnInitializedAsync() => null;
            // ^ entry lifecycle method
            [JSInvokable] public void Ping() {}
            // ^ entry handler
            void OnSaved() {}
            // ^ entry nothing
        }
        #- Part.razor
        <p>@page</p>
        // ^ entry nothing
    """)
