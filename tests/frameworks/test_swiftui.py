from resolver import check

MODELS = """
        #- Models.swift
        import SwiftUI
        class Heater { var level = 0; func boil() {} }
        class Pump { func boil() {} }
"""


def test_the_environment_gives_a_property_its_type():
    check(f"""{MODELS}
        extension EnvironmentValues {{
            @Entry var pump: Pump = Pump()
            @Entry var spare = Heater()
            var old: Heater {{ get {{ self[Key.self] }} set {{ self[Key.self] = newValue }} }}
        }}
        #- Kettle.swift
        import SwiftUI
        struct Kettle: View {{
            @Environment(Heater.self) private var heater
            @Environment(\\.pump) private var pump
          // ^ reads Models.swift:pump
            @Environment(\\.spare) var spare
            @Environment(\\.old) var old
            @Other(Heater.self) var decoy
            var body: some View {{
                Button("a") {{ heater.boil() }}
              // ^ calls Models.swift:Heater.boil
                Button("b") {{ self.pump.boil() }}
              // ^ calls Models.swift:Pump.boil
                Button("c") {{ spare.boil() }}
              // ^ calls Models.swift:Heater.boil
                Button("d") {{ old.boil() }}
              // ^ calls Models.swift:Heater.boil
                Button("e") {{ decoy.boil() }}
              // ^ calls nothing
                Text("f").environment(\\.pump, Pump())
              // ^ reads Models.swift:pump
            }}
        }}
    """)


def test_observed_objects_and_their_projections():
    check(f"""{MODELS}
        #- Kettle.swift
        import SwiftUI
        struct Kettle: View {{
            @EnvironmentObject var pump: Pump
            @StateObject private var own = Heater()
            @ObservedObject var given: Heater
            @Environment(Heater.self) var shared
            var body: some View {{
                @Bindable var bound = shared
                Slider(value: $bound.level)
              // ^ reads Models.swift:Heater.level
                Slider(value: $own.level).onAppear {{ pump.boil() }}
              // ^ reads Kettle.swift:own, Models.swift:level, Kettle.swift:pump
              // ^ calls Models.swift:Pump.boil
                Button("a", action: given.boil)
              // ^ references Models.swift:Heater.boil
            }}
        }}
    """)


def test_an_extension_of_view_is_found_after_modifiers():
    check("""
        #- Style.swift
        import SwiftUI
        extension View {
            func rounded() -> some View { self }
            func card() -> some View { padding().kerning(1).rounded() }
          // ^ calls Style.swift:rounded
        }
        extension Text { func title() -> Text { self } }
        struct Card: ViewModifier {
            func body(content: Content) -> some View { content.blur(radius: 1).card() }
          // ^ calls Style.swift:card; entry lifecycle method
        }
        #- Kettle.swift
        import SwiftUI
        struct Spout: View { var body: some View { Text("s") } }
        struct Kettle: View {
            var body: some View {
                VStack { Spacer() }.padding(8).navigationTitle("k").rounded().card()
              // ^ calls Style.swift:rounded, Style.swift:card
                Spout().frame(width: 1).card()
              // ^ calls Kettle.swift:Spout, Style.swift:card
                Color.red.opacity(0.5).card()
              // ^ calls Style.swift:card
                Text("a").italic().title()
              // ^ calls Style.swift:title
                Spacer(minLength: abs(1.5).rounded())
              // ^ calls nothing
            }
        }
    """)


def test_closures_take_the_elements():
    check(f"""{MODELS}
        #- Kettle.swift
        import SwiftUI
        struct Kettle: View {{
            let heaters: [Heater]
            let pumps: [Pump]
            var body: some View {{
                ForEach(heaters, id: \\.level) {{ heater in Button("a") {{ heater.boil() }} }}
              // ^ calls Models.swift:Heater.boil; reads Kettle.swift:heaters, Models.swift:level
                List(pumps) {{ pump in Button("a") {{ pump.boil() }} }}
              // ^ calls Models.swift:Pump.boil
                List {{ }}.navigationDestination(for: Pump.self) {{ pump in pump.boil() }}
              // ^ calls Models.swift:Pump.boil
            }}
        }}
    """)


def test_bodies_are_entry_points():
    check("""
        #- Shop.swift
        import SwiftUI
        @main struct Shop: App {
            var body: some Scene { WindowGroup { Kettle() } }
          // ^ entry lifecycle method
        }
        struct Kettle: View {
            var body: some View { header }
          // ^ entry lifecycle method
            var header: some View { Text("a") }
          // ^ entry nothing
        }
        struct Letter {
            var body: String { "" }
          // ^ entry nothing
        }
    """)
