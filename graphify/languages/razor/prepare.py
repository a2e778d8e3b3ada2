"""Edit every Razor template into C#."""

from msgspec.structs import replace

from graphify.languages.csharp.prepare import NULL_CONDITIONAL
from graphify.syntax.edits import Edited, Parse
from graphify.syntax.repairs import Repair, Rewrite, Steps


def _translate(text: Edited, parse: Parse) -> Edited:
    from graphify.languages.razor.markup import translate  # slow to import, and seldom needed

    return translate(text, parse)


PREPARE: Steps = (
    Rewrite("markup", example=b"<p>@boat.Name</p>", rule=_translate),
    replace(NULL_CONDITIONAL, example=b"<p>@boat?.Hull.Size()</p>"),
    Repair(
        "a view's layout",
        example=b'@{ Layout = "_Wide"; }',
        pattern=rb'(?<![\w.])(Layout\s*+=\s*+)("[\w~./-]++")(?=\s*+;)',
        replacement=rb"\1Html.Partial(\2)",
        is_silent=True,
    ),
)
