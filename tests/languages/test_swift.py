from resolver import check

PETS = """
        #- Pets.swift
        class Cat { func feed() {}; func toy() -> Dog { Dog() } }
        class Dog { func feed() {} }
"""


def test_definitions():
    check("""
        #- a.swift
        actor Bank {
        // ^ defines class Bank
          init(limit: Int) {}
          // ^ defines constructor Bank.init
          var total: Int { 1 }
          // ^ defines property Bank.total
          var stored = 1
          // ^ defines field Bank.stored
          static func == (a: Bank, b: Bank) -> Bool { true }
          // ^ defines method Bank.==
          subscript(at: Int) -> Int { 1 }
          // ^ defines method Bank.subscript
          func `default`<T>(_ a: T) {}
          // ^ defines method Bank.default
        }
        extension Bank { struct Note {} }
        // ^ defines struct Bank.Note
        typealias Vault = Bank
        // ^ defines type Vault
    """)


def test_labels_and_types_choose_the_overload():
    check("""
        #- a.swift
        struct Oven {
          func heat(to degrees: Int) {}
          func heat(for minutes: Int, fan: Bool = true) {}
          func heat(_ dish: String) {}
          func heat(_ trays: Int...) {}
          static func heat(_ dish: String, _ more: String = "") {}
          func use() {
            heat(to: 1)
            // ^ calls a.swift:Oven.heat(to:Int)
            heat(for: 1)
            // ^ calls a.swift:Oven.heat(for:Int,fan:Bool)
            heat("pie")
            // ^ calls a.swift:Oven.heat(_:String)
            heat(1, 2)
            // ^ calls a.swift:Oven.heat(_:Int...)
            Self.heat("pie")
            // ^ calls a.swift:Oven.heat(_:String,_:String)
          }
        }
    """)


def test_initialisers():
    check("""
        #- a.swift
        protocol Decoded {}
        extension Decoded { init(json: String) {} }
        class Base { init(size: Int) {} }
        class Box: Base, Decoded {
          init(name: String) {
            super.init(size: 1)
            // ^ calls a.swift:Base.init
          }
          convenience init() {
            self.init(name: "")
            // ^ calls a.swift:Box.init(name:String)
          }
        }
        class Crate: Base {}
        struct Point { let x: Int }
        #- b.swift
        extension Point { init(text: String) {} }
        func use(kind: Box.Type) {
          Point(x: 1)
          // ^ calls a.swift:Point
          Point.init(text: "")
          // ^ calls b.swift:Point.init
          Crate(size: 1)
          // ^ calls a.swift:Crate
          Box(json: "")
          // ^ calls a.swift:Decoded.init
          kind.init(name: "")
          // ^ calls a.swift:Box.init(name:String)
        }
    """)


def test_extensions_of_library_types():
    check("""
        #- a.swift
        struct Money {}
        extension Data { func append(word: Int) {} }
        extension Color { init(hex: Int) {} }
        extension Int { init(_ money: Money) {} }
        extension UIView { func pin() {} }
        extension View { func card() -> some View { self } }
        struct Deck { func shuffle() {} }
        #- b.swift
        func use(data: Data, label: UILabel, money: Money, other: Other) {
          data.append(word: 1)
          // ^ calls a.swift:Data.append
          data.append(1)
          // ^ calls nothing
          Color(hex: 1)
          // ^ calls a.swift:Color.init
          Color(red: 1)
          // ^ calls nothing
          Int(money)
          // ^ calls a.swift:Int.init
          Int(other.size)
          // ^ calls nothing
          label.pin()
          // ^ calls a.swift:UIView.pin
          Text("a").padding().card()
          // ^ may call a.swift:View.card; calls nothing
          Camera.card()
          // ^ calls nothing
          other.cards.shuffle()
          // ^ calls nothing
        }
    """)


def test_a_private_extension_is_its_files_own():
    check("""
        #- a.swift
        private extension String { func tidy() {} }
        private func helper() {}
        #- b.swift
        extension String { fileprivate func tidy() {} }
        private func helper() {}
        func use(name: String) {
          name.tidy(); helper()
          // ^ calls b.swift:String.tidy, b.swift:helper
        }
    """)


def test_protocols():
    check("""
        #- Shape.swift
        protocol Shape { func area() -> Int; var child: Square { get } }
        #- Defaults.swift
        extension Shape { func area() -> Int { 0 }; func caption() {} }
        #- a.swift
        struct Square {}
        extension Square: Shape {
        // ^ implements Shape.swift:Shape
          func area() -> Int { 1 }
          // ^ overrides Shape.swift:Shape.area
        }
        struct Dot: Shape {}
        func use<T>(any: any Shape, dot: Dot, some: T) where T: Shape {
          any.area()
          // ^ calls Shape.swift:Shape.area
          some.child.area()
          // ^ calls a.swift:Square.area
          dot.area()
          // ^ calls Defaults.swift:Shape.area
          some.caption()
          // ^ calls Defaults.swift:Shape.caption
        }
    """)


def test_optionals_and_shadowing():
    check(
        PETS
        + """
        #- a.swift
        func use(pet: Cat?, thing: Any) async throws {
          if let pet = pet?.toy() {
            pet.feed()
            // ^ calls Pets.swift:Dog.feed
          }
          pet!.feed()
          // ^ calls Pets.swift:Cat.feed
          pet.map { $0.feed() }
          // ^ calls Pets.swift:Cat.feed
          guard let pet, let dog = thing as? Dog else { return }
          try await dog.feed()
          // ^ calls Pets.swift:Dog.feed
          let sum = 1 + pet.feed() * !dog.feed()
          // ^ calls Pets.swift:Cat.feed, Pets.swift:Dog.feed
        }
    """
    )


def test_containers_and_closures():
    check(
        PETS
        + """
        #- a.swift
        func fetch(url: String = "", done: (Cat) -> Void, failed: ((Dog) -> Void)? = nil) {}
        func use(cats: [Cat], dogs: [String: Dog]) {
          cats.map { $0.toy() }.first?.feed()
          // ^ calls Pets.swift:Cat.toy, Pets.swift:Dog.feed
          for (_, dog) in dogs { dog.feed() }
          // ^ calls Pets.swift:Dog.feed
          cats.enumerated().forEach { at, cat in cat.feed() }
          // ^ calls Pets.swift:Cat.feed
          dogs["rex"]?.feed()
          // ^ calls Pets.swift:Dog.feed
          let task = fetch(url: "") { cat in cat.feed() }
          // ^ calls a.swift:fetch, Pets.swift:Cat.feed
          fetch { _ in } failed: { $0.feed() }
          // ^ calls a.swift:fetch, Pets.swift:Dog.feed
          var more = [Dog]()
          // ^ calls nothing
          more[0].feed()
          // ^ calls Pets.swift:Dog.feed
        }
    """
    )


def test_enum_patterns():
    check(
        PETS
        + """
        #- a.swift
        enum Pet {
          case none, pair(Cat, friend: Dog)
          func rest() {}
        }
        func use(pet: Pet, result: Result<Cat, Error>, none: Dog) {
          switch pet {
          case .pair(let cat, friend: let dog): dog.feed()
          // ^ calls Pets.swift:Dog.feed
          case .none: none.feed()
          // ^ calls Pets.swift:Dog.feed
          case let cat as Cat: cat.feed()
          // ^ calls Pets.swift:Cat.feed
          }
          if case let .success(cat) = result { cat.feed() }
          // ^ calls Pets.swift:Cat.feed
          Pet.none.rest()
          // ^ calls a.swift:Pet.rest
          Pet.pair(a, friend: b).rest()
          // ^ calls a.swift:Pet.rest; references a.swift:Pet
        }
    """
    )


def test_implicit_members_belong_to_the_expected_type():
    check("""
        #- a.swift
        struct Ink { init(_ n: Int) {}; static func make() -> Ink {} }
        struct Pen { static let shared = Pen(); static func make() -> Pen {}; func cap() -> Pen {} }
        func draw(ink: Ink, pens: [Pen] = []) {}
        func use() -> Pen {
          draw(ink: .make(),
          // ^ calls a.swift:draw, a.swift:Ink.make
               pens: [.make()])
          // ^ calls a.swift:Pen.make
          var ink: Ink = .init(1)
          // ^ calls a.swift:Ink.init
          ink = .make()
          // ^ calls a.swift:Ink.make
          return .shared.cap()
          // ^ calls a.swift:Pen.cap
        }
    """)


def test_generics_in_extensions():
    check(
        PETS
        + """
        #- Box.swift
        struct Box<Item> { static func empty() {} }
        #- a.swift
        extension Box { var item: Item { fatalError() } }
        extension Array where Element == Dog {
          func walk() {
            forEach { $0.feed() }
            // ^ calls Pets.swift:Dog.feed
          }
        }
        protocol Keeper {}
        extension Keeper where Self: Cat {
          func keep() { feed() }
          // ^ calls Pets.swift:Cat.feed
        }
        func use(box: Box<Cat>) {
          box.item.feed()
          // ^ calls a.swift:Box.item, Pets.swift:Cat.feed
          Box<Cat>.empty()
          // ^ calls Box.swift:Box.empty
        }
    """
    )


def test_properties():
    check(
        PETS
        + """
        #- a.swift
        class Home {
          static let shared = make()
          // ^ calls a.swift:Home.make
          static func make() -> Home {}
          lazy var cat = { adopt() }()
          // ^ calls a.swift:Home.adopt
          var dog: Dog! { didSet { oldValue.feed(); adopt() } }
          // ^ calls Pets.swift:Dog.feed, a.swift:Home.adopt
          var handler: ((Dog) -> Void)?
          var size: Int { size(of: 1) }
          // ^ calls a.swift:Home.size(of:Int)
          func size(of: Int) -> Int {}
          func adopt() -> Cat {}
          func use() {
            Home.shared.cat.feed()
            // ^ calls Pets.swift:Cat.feed
            handler = { [weak self] dog in dog.feed(); self?.adopt() }
            // ^ calls Pets.swift:Dog.feed, a.swift:Home.adopt
            type(of: self).make()
            // ^ calls a.swift:Home.make
          }
        }
    """
    )


def test_imports_settle_rival_names():
    check("""
        #- Sources/Net/a.swift
        public struct Config { public func load() {} }
        public func log() {}
        #- Sources/Disk/a.swift
        public struct Config { public func load() {} }
        public func log() {}
        #- Sources/Disk/b.swift
        import Net
        func own() {
          Config().load(); Net.log()
          // ^ calls Sources/Disk/a.swift:Config, Sources/Disk/a.swift:load, Sources/Net/a.swift:log
        }
        #- Sources/App/main.swift
        import Net
        Config(); log()
        // ^ calls Sources/Net/a.swift:Config, Sources/Net/a.swift:log
    """)


def test_what_the_grammar_stumbles_on():
    check(
        PETS
        + """
        #- a.swift
        class Home {
          func use(@Builder @_capture pet: Cat?, kind: Int) {
            if let cat = try? pet?.owner {
            }
            let dog = Dog()
            Self.queue.async { dog.feed() }
            // ^ calls Pets.swift:Dog.feed
            switch kind {
            #if os(iOS)
            case 1: pet.feed()
            // ^ calls Pets.swift:Cat.feed
            #endif
            }
            listen(#selector(tap(_:)))
            // ^ calls nothing; references a.swift:Home.tap
          }
          func tap(_ sender: Any) {}
          // ^ defines method Home.tap
        }
    """
    )


def test_associated_types_and_labelled_tuples():
    check(
        PETS
        + """
        #- a.swift
        struct Pack: Sequence { typealias Element = Dog }
        func pair() -> (cat: Cat, dog: Dog) {}
        func use(pack: Pack) {
          pack.forEach { $0.feed() }
          // ^ calls Pets.swift:Dog.feed
          let both = pair()
          both.cat.feed()
          // ^ calls Pets.swift:Cat.feed
          let (_, dog) = both
          dog.feed()
          // ^ calls Pets.swift:Dog.feed
        }
    """
    )


def test_bare_names_reach_outer_statics_and_additions_to_unseen_ancestors():
    check("""
        #- a.swift
        extension NSView { func pin(to edge: Int) {} }
        enum Text {
          static func plural() {}
          class Label: NSTextField {
            func draw() { plural(); pin(to: 1) }
            // ^ calls a.swift:Text.plural; may call a.swift:NSView.pin
          }
        }
        struct Plain { func draw() { pin(to: 1) } }
        // ^ calls nothing
    """)


def test_what_follows_from_a_guessed_addition_is_only_possible():
    check("""
        #- a.swift
        struct Badge { func show() {} }
        struct Decoy { func show() {} }
        extension View { func badge() -> Badge { Badge() } }
        func draw(known: View) {
          let made = Text("a").padding().badge()
          made.show()
          // ^ may call a.swift:Badge.show; calls nothing
          known.badge().show()
          // ^ calls a.swift:View.badge, a.swift:Badge.show
        }
    """)


def test_classes_and_nested_types():
    check(
        PETS
        + """
        #- a.swift
        protocol Named { func name() }
        class Base { func run() {}; class func make() -> Self {} }
        typealias Pet = Named & Base
        class Lion: Pet {
        // ^ inherits a.swift:Base; implements a.swift:Named
          override func run() { super.run() }
          // ^ calls a.swift:Base.run; overrides a.swift:Base.run
          lazy var later: () -> Void = { [weak self] in self?.run() }
          // ^ calls a.swift:Lion.run
          struct Cub { func callAsFunction() -> Cat {}; subscript(i: Int) -> Dog { Dog() } }
        }
        extension Lion.Cub { func nap() {} }
        struct Cub { func nap() {} }
        func use() {
          Lion.make().run()
          // ^ calls a.swift:Base.make, a.swift:Lion.run
          let cub = Lion.Cub()
          // ^ calls a.swift:Lion.Cub
          cub.nap(); cub[1].feed()
          // ^ calls a.swift:Lion.Cub.nap, a.swift:Lion.Cub.subscript, Pets.swift:Dog.feed
          cub().feed()
          // ^ calls a.swift:Cub.callAsFunction, Pets.swift:Cat.feed
        }
    """
    )


def test_values_that_flow():
    check(
        PETS
        + """
        #- a.swift
        struct Box<T> { let item: T; init(_ item: T) {} }
        enum Size: Int { case small = 1, large; func show() {} }
        func load<T>(_ kind: T.Type) async throws -> T {}
        func use(flag: Bool, maybe: Cat?, stream: AsyncStream<Dog>) async {
          async let cat = load(Cat.self)
          try await cat.feed()
          // ^ calls Pets.swift:Cat.feed
          Box(Dog()).item.feed()
          // ^ calls a.swift:Box.init, Pets.swift:Dog, Pets.swift:Dog.feed
          Box<Cat>(other).item.feed()
          // ^ calls a.swift:Box.init, Pets.swift:Cat.feed
          (flag ? maybe : nil)?.feed()
          // ^ calls Pets.swift:Cat.feed
          (other ?? maybe).feed()
          // ^ calls Pets.swift:Cat.feed
          for await dog in stream where flag { dog.feed() }
          // ^ calls Pets.swift:Dog.feed
          let picked = if flag { Dog() } else { Dog() }
          picked.feed()
          // ^ calls Pets.swift:Dog.feed
          do {} catch let error as Cat { error.feed() }
          // ^ calls Pets.swift:Cat.feed
          Size.small.show()
          // ^ calls a.swift:Size.show
          Size(rawValue: 2)?.show()
          // ^ calls a.swift:Size, a.swift:Size.show
          guard let (maybe, _) = other else { return }
          maybe.feed()
          // ^ calls nothing
          let pets = ["rex": Dog()]
          pets["rex"]?.feed()
          // ^ calls Pets.swift:Dog.feed
          func local() -> Cat {}
          let make = { (dog: Dog) in dog }
          local().feed(); make(other).feed()
          // ^ calls a.swift:use.local, Pets.swift:Cat.feed, Pets.swift:Dog.feed
        }
    """
    )


def test_a_method_held_in_a_constant_is_called_without_labels():
    check("""
        #- a.swift
        class Store { func save(item: Int, twice: Bool) {} }
        class Decoy { func save(_ item: Int, _ twice: Bool) {} }
        func run(store: Store?) {
          guard let save = store?.save else { return }
          save(1, true)
          // ^ calls a.swift:Store.save
          store?.save(1, true)
          // ^ calls nothing
        }
    """)


def test_known_gap_a_librarys_types_are_opaque():
    """Only the library says that Button is a Widget, or that `subviews` is an array."""
    check("""
        #- a.swift
        struct Box { func show() {} }
        extension Widget {
          var box: Box { Box() }
          func shake() {
            let boxes = subviews.map { _ in Box() }
            boxes.forEach { $0.show() }
            // ^ calls nothing; unresolved show
          }
        }
        func run(button: Button, view: Widget) {
          button.box.show()
          // ^ calls nothing
          view.box.show()
          // ^ calls a.swift:Widget.box, a.swift:Box.show
        }
    """)
