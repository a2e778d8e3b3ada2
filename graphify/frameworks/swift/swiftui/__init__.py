"""SwiftUI."""

from graphify.model.framework import Framework

FRAMEWORK = Framework(
    name="SwiftUI",
    signs=(b"import SwiftUI",),
    entry_points={
        "lifecycle method": (
            *("App", "ButtonStyle", "Commands", "Layout", "PreviewProvider", "Scene", "Shape"),
            *("NSViewRepresentable", "UIViewControllerRepresentable", "UIViewRepresentable"),
            *("ToggleStyle", "ToolbarContent", "View.body", "ViewModifier"),
        )
    },
    understands="`@Environment` by type or by key path, with `EnvironmentValues` and `@Entry`;"
    " extensions of `View` after any chain of modifiers; the elements of `ForEach` and `List`;"
    " `body` and its like are entry points",
    limits="making a view does not call its `body`; a closure over a binding, as in"
    " `ForEach($items)` or `sheet(item:)`, has no types",
)
