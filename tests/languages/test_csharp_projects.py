"""A C# file sees its own project and those that it references."""

import pytest
from resolver import check, check_files

SDK = '<Project Sdk="Microsoft.NET.Sdk">{}</Project>'
CLOCK = "public static class Clock { public static void Tick() {} }"


def project(items="", before=""):
    return SDK.format(f"{before}<ItemGroup>{items}</ItemGroup>")


def reference(path, attributes=""):
    return f'<ProjectReference Include="{path}" {attributes} />'


def check_clock(expected, files):
    """App uses a Clock. Core has one, and so has Aaa, a decoy that nothing references."""
    base = {
        "src/App/App.csproj": project(),
        "src/App/Main.cs": f"class Main {{ void Run() => Clock.Tick(); }}\n// ^ calls {expected}",
        "src/Aaa/Aaa.csproj": project(),
        "src/Aaa/Clock.cs": CLOCK,
        "lib/Core/Core.csproj": project(),
        "lib/Core/Clock.cs": CLOCK,
    }
    check_files({path: text for path, text in (base | files).items() if text is not None})


APP, CORE, TICK = "src/App/App.csproj", "../../lib/Core/Core.csproj", "lib/Core/Clock.cs:Tick"
ABOVE = (
    "$([MSBuild]::GetPathOfFileAbove('Directory.Build.props', '$(MSBuildThisFileDirectory)../'))"
)
FROM_HERE = reference("$(MSBuildThisFileDirectory)lib/Core/Core.csproj")


@pytest.mark.parametrize(
    "files",
    [
        {APP: project(reference(CORE))},
        {APP: project(reference(r"..\..\LIB\core\Core.csproj"))},
        {APP: project(reference("../../lib/**/*.csproj"))},
        {APP: project(reference(CORE, "Condition=\"'$(OS)' == 'Unix'\""))},
        {APP: project(reference(r"$(Unset)\Core\Core.csproj"))},
        {APP: project('<Reference Include="Core, Version=1.0" />')},
        {APP: project(reference("$(Lib)/Core/$(Name).csproj"), "<PropertyGroup><Lib>../../lib</Lib>"
                      "<Name Condition=\"'$(Name)' == ''\">Core</Name></PropertyGroup>")},
        {APP: project(reference("../Mid/Mid.fsproj")), "src/Mid/Mid.fsproj":
         project(reference(CORE) + reference("../App/App.csproj"))},
        {"src/Directory.Build.props": project(reference(CORE))},
        {"Directory.Build.targets": project(FROM_HERE)},
        {"Directory.Build.props": project(FROM_HERE),
         "src/Directory.Build.props": f'<Project><Import Project="{ABOVE}" /></Project>'},
        {APP: project('<Compile Include="../../lib/Core/Clock.cs" Link="Clock.cs" />')},
        {APP: project(r'<Compile Include="..\..\lib\**\*.cs" />')},
        {APP: project(r'<Compile Include="..\..\**\Clock.cs" Exclude="..\Aaa\**" />')},
        {APP: SDK.format(r'<Import Project="..\..\lib\Core\Core.projitems" Label="Shared" />'),
         "lib/Core/Core.csproj": None,
         "lib/Core/Core.projitems":
         project('<Compile Include="$(MSBuildThisFileDirectory)*.cs" />')},
        {APP: '\ufeff<?xml version="1.0" encoding="utf-16"?><Project xmlns="urn:msbuild">'
              f'<ItemGroup><Compile Include="Main.cs" />{reference(CORE)}</ItemGroup></Project>',
         "src/App/Unlisted.cs": CLOCK},
        {APP: project(reference(CORE) + r'<Compile Remove="Old\**" />'), "src/App/Old/C.cs": CLOCK},
        {"lib/Core/Core.csproj": None},
    ],
)  # fmt: skip
def test_ways_to_see_a_file(files):
    check_clock(TICK, files)


@pytest.mark.parametrize(
    "files",
    [
        {},
        {APP: project(f"<!-- {reference(CORE)} -->")},
        {APP: project('<PackageReference Include="Core" />')},
        {APP: project(reference(CORE, 'ReferenceOutputAssembly="false"'))},
        {"lib/Core/Core.csproj": project(reference("../../src/App/App.csproj"))},
        {"Directory.Build.props": project(FROM_HERE), "src/Directory.Build.props": project()},
        {"src/Directory.Build.props":
         project(reference(CORE, "Condition=\"'$(MSBuildProjectName)' != 'App'\""))},
        {APP: project(reference(CORE)),
         "lib/Core/Core.csproj": project('<Compile Remove="*.cs" />')},
    ],
)  # fmt: skip
def test_ways_not_to(files):
    check_clock("nothing", files)


DOUBLING = "<PropertyGroup><A>x</A>" + "<A>$(A)$(A)</A>" * 80 + "</PropertyGroup>"


@pytest.mark.parametrize(
    "text",
    [
        None,
        "<Project><ItemGroup>",
        '<!DOCTYPE Project [<!ENTITY a "b">]><Project Sdk="x" />',
        project(reference("$(Elsewhere)")),
        project(reference("@(Listed)")),
        project(reference("$(A)"), DOUBLING),
        project(r'<Compile Include="$(Shared)\**\*.cs" />'),
        SDK.format("<Choose>" * 500 + "</Choose>" * 500),
    ],
    ids=range(8),
)
def test_a_project_that_cannot_be_worked_out_loses_no_edge(text):
    check_clock(TICK, {APP: text, "src/Aaa/Clock.cs": None})
    own = {APP: text, "src/App/Clock.cs": CLOCK}
    check_clock("src/App/Clock.cs:Tick", own)


def test_a_file_that_some_builds_remove_is_kept():
    removal = """<Compile Remove="Clock.cs" Condition="'$(OS)' == 'Unix'" />"""
    check_clock(TICK, {APP: project(reference(CORE)), "lib/Core/Core.csproj": project(removal)})


def test_partial_types_and_global_usings_stay_in_their_project():
    check(f"""
        #- Api/Api.csproj
        {project()}
        #- Api/Properties/Usings.cs
        global using Api.Tools;
        #- Api/Tools.cs
        namespace Api.Tools {{ public class Log {{ public static void Note() {{}} }} }}
        #- Api/Program.cs
        public partial class Program {{ void Run() {{ Start(); Stop(); Log.Note(); }} }}
        // ^ calls Api/Start.cs:Program.Start, Api/Tools.cs:Log.Note
        #- Api/Start.cs
        public partial class Program {{ void Start() {{}} }}
        #- Api/Worker/Worker.csproj
        {project(reference("../Api.csproj"))}
        #- Api/Worker/Program.cs
        partial class Program {{ void Start() {{}} void Stop() {{}} }}
        #- Api/Worker/Main.cs
        partial class Program {{ void Main() {{ Start(); Run(); Log.Note(); }} }}
        // ^ calls Api/Worker/Program.cs:Program.Start
        class Host {{ Program program; }}
        // ^ references Api/Worker/Program.cs:Program
    """)


def test_extension_methods_of_a_referenced_project():
    check(f"""
        #- Api/Api.csproj
        {project()}
        #- Api/Wiring.cs
        static class Wiring {{ public static void Wire(this Host host) {{}} }}
        public class Host {{}}
        public static class Common {{
          public static void Warm(this Host host) {{}}
          public static void Warm(this Host host, int times) {{}}
          public static void Open(this Host host) {{}}
        }}
        class Friend {{ public static void Meet() {{}} }}
        #- Job/Job.csproj
        {project(reference("../Api/Api.csproj"))}
        #- Job/Wiring.cs
        global using Job;
        namespace Job {{ static class Wiring {{ public static void Wire(this Host host) {{}} }} }}
        static class Own {{ public static void Warm(this Host host) {{}} }}
        #- Job/Program.cs
        var host = new Host();
        host.Wire(); host.Warm();
        // ^ calls Job/Wiring.cs:Wire, Job/Wiring.cs:Warm
        host.Warm(2); host.Open(); Friend.Meet();
        // ^ calls Api/Wiring.cs:Warm, Api/Wiring.cs:Open, Api/Wiring.cs:Meet
    """)


def test_a_linked_file_carries_nothing_from_one_project_to_another():
    linked = project('<Compile Include="../Shared/Job.cs" />')
    check(f"""
        #- Shared/Job.cs
        partial class Job {{ public void Run() => Step(); }}
        // ^ calls A/Job.cs:Step, B/Job.cs:Step
        #- A/A.csproj
        {linked}
        #- A/Job.cs
        partial class Job {{ void Step() {{}} void Go() {{ Step(); Run(); Only(); }} }}
        // ^ calls A/Job.cs:Step, Shared/Job.cs:Run
        #- B/B.csproj
        {linked}
        #- B/Job.cs
        partial class Job {{ void Step() {{}} void Only() {{}} void Go() {{ Step(); Run(); }} }}
        // ^ calls B/Job.cs:Step, Shared/Job.cs:Run
    """)


def test_another_projects_namespace_hides_no_type():
    check(f"""
        #- Orders/Orders.csproj
        {project()}
        #- Orders/Api.cs
        namespace Shop.Order {{ class Api {{}} }}
        #- Web/Web.csproj
        {project()}
        #- Web/Order.cs
        namespace Models {{ class Order {{ public static void Place() {{}} }} }}
        #- Web/Page.cs
        using Models;
        namespace Shop.Web {{ class Page {{ void Post() => Order.Place(); }} }}
        // ^ calls Web/Order.cs:Order.Place
    """)


def test_a_using_item_holds_in_its_project_alone():
    check("""
        #- Lib/Lib.csproj
        <Project Sdk="Microsoft.NET.Sdk" />
        #- Lib/Types.cs
        namespace Shop.Sizes { public enum Size { Small } }
        namespace Shop.Old { public enum Size { Small } }
        namespace Shop { public class Limits { public const int Most = 1, Least = 0; } }
        #- App/Directory.Build.props
        <Project><ItemGroup><Using Include="Shop.Old" /></ItemGroup></Project>
        #- App/App.csproj
        <Project Sdk="Microsoft.NET.Sdk"><ItemGroup>
          <ProjectReference Include="../Lib/Lib.csproj" />
          <Using Remove="Shop.Old" />
          <Using Include="Shop.Sizes" />
          <Using Include="Shop.Limits" Static="true" />
          <Using Include="Shop.Limits" Alias="Bounds" />
        </ItemGroup></Project>
        #- App/A.cs
        class A { object F() => (Size.Small, Most, Bounds.Least); }
        // ^ reads Lib/Types.cs:Sizes.Size.Small, Lib/Types.cs:Most, Lib/Types.cs:Least
        #- Lib/B.cs
        class B { object F() => (Size.Small, Most); }
        // ^ reads nothing
    """)
