"""Swift: properties, constants and enum cases, and the calls that are not written."""

from resolver import check

HEAT = """
        #- Heat.swift
        enum Heat { case low, high, exact(Int) }
        enum Tide { case low, high, exact(Int) }
        enum Step { case bake(Heat), pair(first: Tide, second: Heat) }
"""


def test_data_and_properties_are_symbols():
    check("""
        #- a.swift
        let most = 3
        // ^ defines constant most
        var count = 0, other = 1
        // ^ defines variable count, variable other
        enum Heat { case low, exact(Int), high }
        // ^ defines enum Heat, variant Heat.low, variant Heat.exact, variant Heat.high
        protocol Hot {
          var size: Int { get set }
          // ^ defines field Hot.size
        }
        class Oven: Hot {
          var size = 1 { didSet { count = oldValue } }
          // ^ defines field Oven.size; writes a.swift:count; overrides a.swift:Hot.size
          public static let least = most
          // ^ defines constant Oven.least; reads a.swift:most
          var half: Int { get { 1 } set { size = newValue } }
          // ^ defines property Oven.half
          func heat() { let local = 1 }
          // ^ defines method Oven.heat
        }
    """)


def test_reads_and_writes():
    check("""
        #- a.swift
        class Kiln { var size = 0; var doors = 0 }
        class Door { var open = false }
        class Oven {
          var size = 0
          var door: Door? = nil
          var half: Int { get { 1 } set {} }
          var onHot: () -> Void
          func heat(size: Int) {
            self.size += size
            // ^ writes a.swift:Oven.size; reads nothing
            door?.open = true
            // ^ writes a.swift:Door.open; reads a.swift:Oven.door
            (half, self.size) = (1, 2)
            // ^ writes a.swift:Oven.half, a.swift:Oven.size; implicit a.swift:Oven.half
            onHot()
            // ^ reads a.swift:Oven.onHot
            make().doors = 1
            // ^ writes nothing; loses doors
          }
        }
    """)


def test_labels_locals_and_methods_read_no_property():
    check(r"""
        #- a.swift
        struct Oven {
          var size = 0, type = 0, error = 0, padding = 0
          var door: Int?
          var half: Int { get { 1 } set(size) { print(size) } }
          // ^ reads nothing
          func size(of: Int) {}
          func heat(run: (_ size: Int) -> Void) {
          // ^ reads nothing
            size(of: 1); print((size: 1, b: 2)); print(type(of: self)); self.padding(8)
            // ^ reads nothing
            do {} catch { print(error) }
            // ^ reads nothing
            size: while true { break size }
            // ^ reads nothing
            if case .size(size: let a) = any {}
            // ^ reads nothing
            if let door {
            // ^ reads a.swift:Oven.door
              print(door)
              // ^ reads nothing
            }
            guard let door, let other = door else { return }
            print(door)
            // ^ reads nothing
          }
        }
    """)


def test_a_private_property_is_only_its_files():
    check("""
        #- a.swift
        struct Oven {}
        extension Oven { private var size: Int { 1 } }
        #- b.swift
        extension Oven {
          private var size: Int { 2 }
          func heat() { print(size) }
          // ^ reads b.swift:Oven.size
        }
    """)


def test_cases_come_from_the_expected_type():
    check(
        HEAT
        + """
        #- a.swift
        struct Oven { var heat: Heat = .low }
        // ^ reads Heat.swift:Heat.low
        func set(_ tide: Tide, to heat: Heat = .high) {}
        // ^ reads Heat.swift:Heat.high
        func plan(_ all: [Heat], by: [Tide: Heat] = [:], pick: () -> Heat) {}
        func bake(oven: inout Oven, hot: Bool) -> Heat {
          set(.low, to: hot ? .high : .exact(1))
          // ^ reads Heat.swift:Tide.low, Heat.swift:Heat.high, Heat.swift:Heat.exact
          plan([.low], by: [.low: .high]) {
          // ^ reads Heat.swift:Heat.low, Heat.swift:Tide.low, Heat.swift:Heat.high
            .exact(1)
            // ^ reads Heat.swift:Heat.exact
          }
          oven.heat = .high
          // ^ reads Heat.swift:Heat.high; writes a.swift:Oven.heat
          if oven.heat != .low && hot {}
          // ^ reads Heat.swift:Heat.low, a.swift:Oven.heat
          let step: Step = .bake(.low)
          // ^ reads Heat.swift:Step.bake, Heat.swift:Heat.low
          unknown(.low)
          // ^ reads nothing; loses low
          return .high
          // ^ reads Heat.swift:Heat.high
        }
        var usual: Tide { if hot { .low } else { .high } }
        // ^ reads Heat.swift:Tide.low, Heat.swift:Tide.high
        """
    )


def test_cases_in_patterns():
    check(
        HEAT
        + """
        #- a.swift
        func bake(step: Step, heat: Heat, tide: Tide, all: [Heat], any: Any) {
          switch step {
          case .bake(.low): break
          // ^ reads Heat.swift:Step.bake, Heat.swift:Heat.low
          case let .pair(first: .high, second: .exact(n)): break
          // ^ reads Heat.swift:Step.pair, Heat.swift:Tide.high, Heat.swift:Heat.exact
          }
          switch (heat, tide) { case (.low, .high): break }
          // ^ reads Heat.swift:Heat.low, Heat.swift:Tide.high
          if case .low = tide, case Heat.exact(let n) = any {}
          // ^ reads Heat.swift:Tide.low, Heat.swift:Heat.exact
          for case .exact(let n) in all {}
          // ^ reads Heat.swift:Heat.exact
          do {} catch Tide.high {}
          // ^ reads Heat.swift:Tide.high
        }
        """
    )


def test_only_a_memberwise_initialiser_sets_fields():
    check(
        HEAT
        + """
        #- a.swift
        struct Oven { let size: Int; var heat: Heat }
        struct Kiln { let size: Int; init(size: Int) { self.size = size } }
        enum Tray: Int { case flat; var rawValue: Int { 1 } }
        let oven = Oven(
          size: 1,
          // ^ writes a.swift:Oven.size
          heat: .low
          // ^ writes a.swift:Oven.heat; reads Heat.swift:Heat.low
        )
        let other: Oven = .init(size: 1)
        // ^ writes a.swift:Oven.size
        let kiln = Kiln(size: 1), tray = Tray(rawValue: 1)
        // ^ writes nothing
        """
    )


def test_key_paths_and_wrappers():
    check(r"""
        #- a.swift
        struct Kiln { var size = 0 }
        struct Door { var size = 0; func bind() {} }
        struct Oven { var door: Door; var size = 0 }
        func watch<V>(_ path: KeyPath<Oven, V>) {}
        struct Panel {
          @State var oven: Oven
          init(all: [Door]) {
            _oven = State(initialValue: nil)
            // ^ writes a.swift:Panel.oven
            all.map(\.size)
            // ^ reads a.swift:Door.size
            watch(\.door.size)
            // ^ reads a.swift:Oven.door, a.swift:Door.size
            print(\Kiln.size)
            // ^ reads a.swift:Kiln.size
            Slider(value: $oven.size)
            // ^ reads a.swift:Panel.oven, a.swift:Oven.size
            self.$oven.door.bind()
            // ^ reads a.swift:Panel.oven, a.swift:Oven.door; calls nothing
          }
        }
    """)


def test_operators():
    check("""
        #- a.swift
        struct Mass { static func + (a: Mass, b: Mass) -> Mass { a } }
        struct Size {
          static func + (a: Size, b: Size) -> Size { a }
          static func += (a: inout Size, b: Size) {}
          static func * (a: Int, b: Size) -> Size { b }
          static prefix func - (a: Size) -> Size { a }
          static func == (a: Size, b: Size) -> Bool { true }
          func half() -> Size { self }
        }
        func <> (a: Size, b: Mass) {}
        func bake(a: inout Size, mass: Mass, n: Int, some: Size?) {
          _ = a + a.half()
          // ^ implicit a.swift:Size.+; references nothing
          a += -a
          // ^ implicit a.swift:Size.+=, a.swift:Size.-
          _ = 2 * a
          // ^ implicit a.swift:Size.*
          _ = a != a
          // ^ implicit a.swift:Size.==
          a <> mass
          // ^ implicit a.swift:<>
          _ = n + n; _ = some == nil; unknown <> n
          // ^ calls nothing
        }
    """)


def test_subscripts_loops_and_callable_objects():
    check("""
        #- a.swift
        struct Walk { mutating func next() -> Int? { nil } }
        struct Rack {
          subscript(at: Int) -> Int { 1 }
          subscript(id id: Int) -> Int { 1 }
          func makeIterator() -> Walk { Walk() }
          func callAsFunction() {}
        }
        extension Array { subscript(safe at: Int) -> Element? { nil } }
        func bake(rack: Rack, all: [Int]) {
          _ = rack[0]
          // ^ implicit a.swift:Rack.subscript(at:Int)
          rack[id: 0] = 1
          // ^ implicit a.swift:Rack.subscript(id:Int)
          _ = all[0]
          // ^ calls nothing
          _ = all[safe: 0]
          // ^ implicit a.swift:Array.subscript
          for each in rack {}
          // ^ implicit a.swift:Rack.makeIterator, a.swift:Walk.next
          rack()
          // ^ implicit a.swift:Rack.callAsFunction
        }
    """)


def test_every_binder_hides_a_property():
    check(r"""
        #- a.swift
        struct Oven {
          var size = 0, most = 1
          func heat(any: Any) {
            if case let size? = any { print(size) }
            // ^ reads nothing
            if case let size as Int = any { print(size) }
            // ^ reads nothing
            if case (let size, _) = any { print(size) }
            // ^ reads nothing
            if case let .some(size)? = any { print(size) }
            // ^ reads nothing
            if case Heat.low(let size) = any, size > 1 { print(size) }
            // ^ reads nothing
            if let (size, _) = any { print(size) }
            // ^ reads nothing
            for (_, size) in any where size > 1 { print(size) }
            // ^ reads nothing
            for case let size? in any { print(size) }
            // ^ reads nothing
            run { (size: Int, _ most: Int) in size + most }
            // ^ reads nothing
            run { $size in size }
            // ^ reads nothing
            switch any {
            case let size?: print(size)
            // ^ reads nothing
            case .low(at: let size), .high(let size, _): print(size)
            // ^ reads nothing
            case let .low(size as Int): print(size)
            // ^ reads nothing
            case most: break
            // ^ reads a.swift:Oven.most
            }
          }
        }
    """)


def test_a_leading_dot_binds_tighter_than_an_operator():
    check("""
        #- a.swift
        struct Size { static let gap = Size(), wide = Size() }
        func pad(_ size: Size) {}
        struct Oven {
          let gap: Size, wide: Size
          func heat() { pad(.gap + wide) }
          // ^ reads a.swift:Size.gap, a.swift:Oven.wide
        }
    """)


def test_a_member_of_a_librarys_variable_is_unresolved():
    check("""
        #- a.swift
        struct Oven { var size = 0 }
        class Panel: Store {
          func show() { print(state.size) }
          // ^ loses size
          func hide() { print(Screen.size) }
          // ^ loses nothing
        }
    """)


def test_naming_an_initialiser_or_a_method_reads_nothing():
    check("""
        #- a.swift
        struct Oven {
          let size: Int
          init() { unknown(.init()) }
          // ^ references nothing
          func size(of: Int) { unknown(self.size(of:)) }
          // ^ reads nothing
        }
    """)
