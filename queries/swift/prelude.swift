// Enough of the standard library to follow elements and closures, and of Apple's frameworks to
// see which types an extension reaches. `_element` is what iterating yields.

// An optional is treated as what it wraps, so every value has its methods.
class Any {
  func map<R>(_ transform: (Self) -> R) -> R {}
  func flatMap<R>(_ transform: (Self) -> R) -> R {}
}

typealias Optional<Wrapped> = Wrapped

struct _Numbered<Element> {
  let offset: Int
  let element: Element
  let _first: Int
  let _second: Element
}

struct _Entry<Key, Value> {
  let key: Key
  let value: Value
  let _first: Key
  let _second: Value
}

protocol Sequence {
  associatedtype Element
  var _element: Element { get }
  var lazy: Self { get }
  func forEach(_ body: (Element) -> Void)
  func map<R>(_ transform: (Element) -> R) -> [R]
  func compactMap<R>(_ transform: (Element) -> R) -> [R]
  func flatMap<R>(_ transform: (Element) -> [R]) -> [R]
  func filter(_ test: (Element) -> Bool) -> [Element]
  func first(where test: (Element) -> Bool) -> Element
  func last(where test: (Element) -> Bool) -> Element
  func firstIndex(where test: (Element) -> Bool) -> Int
  func contains(where test: (Element) -> Bool) -> Bool
  func allSatisfy(_ test: (Element) -> Bool) -> Bool
  func reduce<R>(_ initial: R, _ next: (R, Element) -> R) -> R
  func reduce<R>(into initial: R, _ next: (R, Element) -> Void) -> R
  func sorted(by order: (Element, Element) -> Bool = order) -> [Element]
  func min(by order: (Element, Element) -> Bool = order) -> Element
  func max(by order: (Element, Element) -> Bool = order) -> Element
  func reversed() -> [Element]
  func shuffled() -> [Element]
  func prefix(_ count: Int) -> [Element]
  func suffix(_ count: Int) -> [Element]
  func dropFirst(_ count: Int = 1) -> [Element]
  func dropLast(_ count: Int = 1) -> [Element]
  func enumerated() -> [_Numbered<Element>]
  func joined(separator: String = "") -> String
}

protocol Collection: Sequence<Element> {
  associatedtype Element
  var first: Element { get }
  var last: Element { get }
  var count: Int { get }
  subscript(index: Int) -> Element { get }
  func randomElement() -> Element
  func removeFirst() -> Element
  func removeLast() -> Element
  func popLast() -> Element
  func remove(at index: Int) -> Element
  func removeAll(where test: (Element) -> Bool)
  func sort(by order: (Element, Element) -> Bool)
  func append(_ element: Element)
  func append(contentsOf elements: [Element])
  func insert(_ element: Element, at index: Int = 0)
}

protocol BidirectionalCollection: Collection<Element> { associatedtype Element }
protocol RandomAccessCollection: BidirectionalCollection<Element> { associatedtype Element }
protocol MutableCollection: Collection<Element> { associatedtype Element }
protocol RangeReplaceableCollection: Collection<Element> { associatedtype Element }

struct Array<Element>: RandomAccessCollection<Element>, MutableCollection<Element>,
  RangeReplaceableCollection<Element>
{
  init(_ elements: Sequence<Element>) {}
}

struct Set<Element>: Collection<Element> {
  init(_ elements: Sequence<Element>) {}
}

struct ArraySlice<Element>: RandomAccessCollection<Element> {}
struct Range<Bound>: RandomAccessCollection<Bound>, Collection<Bound> {}

struct Dictionary<Key, Value>: Collection<_Entry<Key, Value>> {
  var keys: [Key] { [] }
  var values: [Value] { [] }
  subscript(key: Key) -> Value { value }
  func removeValue(forKey key: Key) -> Value {}
  func mapValues<R>(_ transform: (Value) -> R) -> [Key: R] {}
  func compactMapValues<R>(_ transform: (Value) -> R) -> [Key: R] {}
}

enum Result<Success, Failure> {
  case success(Success)
  case failure(Failure)
  func get() -> Success {}
  func map<R>(_ transform: (Success) -> R) -> Result<R, Failure> {}
}

struct Task<Success, Failure> {
  init(priority: Any = nil, operation: () -> Success) {}
  var value: Success { value }
}

struct AsyncStream<Element>: Sequence<Element> {}
struct AsyncThrowingStream<Element, Failure>: Sequence<Element> {}
struct UnsafePointer<Pointee> { var pointee: Pointee }
struct UnsafeMutablePointer<Pointee> { var pointee: Pointee }

func zip<A, B>(_ first: Sequence<A>, _ second: Sequence<B>) -> [(A, B)] {}
func min<T>(_ first: T, _ second: T) -> T {}
func max<T>(_ first: T, _ second: T) -> T {}
func XCTUnwrap<T>(_ value: T) -> T {}

protocol CaseIterable { static var allCases: [Self] { get } }
protocol StringProtocol: BidirectionalCollection<Character> {}
protocol BinaryInteger: Comparable, Numeric {}
protocol FixedWidthInteger: BinaryInteger {}
protocol BinaryFloatingPoint: FloatingPoint, Comparable, Numeric {}

struct Bool {}
struct Int: FixedWidthInteger {}
struct Double: BinaryFloatingPoint {}

struct String: StringProtocol, Comparable {
  func lowercased() -> String {}
  func uppercased() -> String {}
  func trimmingCharacters(in set: Any) -> String {}
  func replacingOccurrences(of old: String, with new: String) -> String {}
  func components(separatedBy separator: Any) -> [String] {}
}

class DispatchQueue {
  static var main: DispatchQueue
  func sync<R>(flags: Any = nil, execute work: () -> R) -> R {}
}

class NSObject {}
class UIResponder: NSObject {}
class UIView: UIResponder { var superview: UIView }
class UIControl: UIView {}
class UIButton: UIControl {}
class UITextField: UIControl {}
class UILabel: UIView {}
class UIImageView: UIView {}
class UIStackView: UIView {}
class UIWindow: UIView {}
class UIScrollView: UIView {}
class UITextView: UIScrollView {}
class UITableView: UIScrollView {}
class UITableViewCell: UIView {}
class UICollectionView: UIScrollView {}
class UICollectionViewCell: UIView {}
class UIViewController: UIResponder { var view: UIView }
class UINavigationController: UIViewController {}
class UITabBarController: UIViewController {}
class UITableViewController: UIViewController { var tableView: UITableView }
class UICollectionViewController: UIViewController { var collectionView: UICollectionView }
