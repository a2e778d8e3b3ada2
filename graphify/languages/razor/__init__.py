"""Razor: Blazor's components, and the views and pages of ASP.NET."""

from msgspec.structs import replace

from graphify.languages.csharp import CSHARP
from graphify.languages.razor.hashing import HASHING
from graphify.languages.razor.prepare import PREPARE
from graphify.model.language import Syntax

LANGUAGES = [
    replace(
        CSHARP,
        name="razor",
        extensions=(".razor", ".cshtml"),
        syntax=Syntax(CSHARP.syntax.grammar, (*CSHARP.syntax.queries, "razor/markup.scm")),
        supports="`@code`, `@functions`, `@inject`, `@model`, `@inherits`, `_Imports` and"
        " `_ViewImports`, code-behind classes; expressions and control flow, event handlers,"
        " `@bind`, `asp-for`; component tags and their parameters",
        limits="a component is its file, and no symbol; `context` and `ViewBag` have no type; a"
        " bare name given to a library's component may be text, so it is only possible; the"
        " project's own tag helpers",
        prepare=PREPARE,
        hashing=HASHING,
    )
]
