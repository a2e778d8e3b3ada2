//-
protocol View {
  var body: View { get }
  func environment<V>(_ path: KeyPath<EnvironmentValues, V>, _ value: V) -> View
  func navigationDestination<D>(for type: D.Type, destination: (D) -> View) -> View
  func onChange<V>(of value: V, initial: Bool = false, _ action: (V, V) -> Void) -> View
}
protocol ViewModifier {
  typealias Content = View
  func body(content: View) -> View
}
protocol App { var body: Scene { get } }
protocol Scene { var body: Scene { get } }
protocol Commands { var body: Commands { get } }
protocol ToolbarContent { var body: ToolbarContent { get } }
protocol PreviewProvider { static var previews: View { get } }
protocol Shape: View { func path() }
protocol Layout { func sizeThatFits(); func placeSubviews() }

struct _Styled { let label: View }
protocol ButtonStyle {
  typealias Configuration = _Styled
  func makeBody() -> View
}
protocol ToggleStyle {
  typealias Configuration = _Styled
  func makeBody() -> View
}
protocol UIViewRepresentable: View { func makeUIView(); func updateUIView(); func makeCoordinator() }
protocol NSViewRepresentable: View { func makeNSView(); func updateNSView(); func makeCoordinator() }
protocol UIViewControllerRepresentable: View {
  func makeUIViewController(); func updateUIViewController(); func makeCoordinator()
}

struct EnvironmentValues {}
struct FocusedValues {}
struct Environment<Value> { init(_ path: KeyPath<EnvironmentValues, Value>) {} }
struct FocusedValue<Value> { init(_ path: KeyPath<FocusedValues, Value>) {} }

struct ForEach<Item>: View {
  init(_ data: Sequence<Item>, id: (Item) -> Any = 0, content: (Item) -> View) {}
}
struct List<Item>: View {
  init(_ data: Sequence<Item>, id: (Item) -> Any = 0, selection: Any = 0, rowContent: (Item) -> View) {}
}

struct AnyView: View {}; struct AsyncImage: View {}; struct Button: View {}
struct Canvas: View {}; struct Color: View {}; struct ContentUnavailableView: View {}
struct DatePicker: View {}; struct DisclosureGroup: View {}; struct Divider: View {}
struct EmptyView: View {}; struct Form: View {}; struct Gauge: View {}
struct GeometryReader: View {}; struct Grid: View {}; struct GridRow: View {}
struct Group: View {}; struct GroupBox: View {}; struct HStack: View {}
struct Image: View {}; struct Label: View {}; struct LabeledContent: View {}
struct LazyHGrid: View {}; struct LazyHStack: View {}; struct LazyVGrid: View {}
struct LazyVStack: View {}; struct LinearGradient: View {}; struct Link: View {}
struct Menu: View {}; struct NavigationLink: View {}; struct NavigationSplitView: View {}
struct NavigationStack: View {}; struct NavigationView: View {}; struct Picker: View {}
struct ProgressView: View {}; struct ScrollView: View {}; struct ScrollViewReader: View {}
struct Section: View {}; struct SecureField: View {}; struct Slider: View {}
struct Spacer: View {}; struct Stepper: View {}; struct TabView: View {}
struct Table: View {}; struct Text: View {}; struct TextEditor: View {}
struct TextField: View {}; struct Toggle: View {}; struct VStack: View {}
struct ViewThatFits: View {}; struct ZStack: View {}; struct Capsule: Shape {}
struct Circle: Shape {}; struct Ellipse: Shape {}; struct Path: Shape {}
struct Rectangle: Shape {}; struct RoundedRectangle: Shape {}
