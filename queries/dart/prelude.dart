// Enough of the standard library to follow elements, futures and callbacks.
// `$element` is what iterating yields, and `$value` what awaiting does.

class Object {
  String toString();
}

class String {
  String trim();
  String toLowerCase();
  String toUpperCase();
  String substring(int start, [int end]);
  String replaceAll(Object from, String to);
  List<String> split(Object pattern);
}

class num {
  int toInt();
  int round();
  double toDouble();
}

class int extends num {}

class double extends num {}

class bool {}

class Iterator<E> {
  E get current;
}

class Iterable<E> {
  E get $element;
  E get first;
  E get last;
  E get single;
  E get firstOrNull;
  E get lastOrNull;
  E get singleOrNull;
  int get length;
  Iterator<E> get iterator;
  Iterable<E> get nonNulls;
  Iterable<(int, E)> get indexed;
  E elementAt(int index);
  E firstWhere(bool Function(E) test, {E Function() orElse});
  E lastWhere(bool Function(E) test, {E Function() orElse});
  E singleWhere(bool Function(E) test, {E Function() orElse});
  E firstWhereOrNull(bool Function(E) test);
  E reduce(E Function(E, E) combine);
  R fold<R>(R initial, R Function(R, E) combine);
  bool any(bool Function(E) test);
  bool every(bool Function(E) test);
  void forEach(void Function(E) action);
  Iterable<R> map<R>(R Function(E) convert);
  Iterable<R> expand<R>(Iterable<R> Function(E) convert);
  Iterable<R> whereType<R>();
  Iterable<R> cast<R>();
  Iterable<E> where(bool Function(E) test);
  Iterable<E> takeWhile(bool Function(E) test);
  Iterable<E> skipWhile(bool Function(E) test);
  Iterable<E> take(int count);
  Iterable<E> skip(int count);
  Iterable<E> followedBy(Iterable<E> other);
  List<E> toList({bool growable});
  Set<E> toSet();
  String join([String separator]);
}

class List<E> extends Iterable<E> {
  List.of(Iterable<E> elements);
  List.from(Iterable<E> elements);
  List.unmodifiable(Iterable<E> elements);
  List.filled(int length, E fill);
  List.generate(int length, E Function(int) make);
  List.empty();
  E operator [](int index);
  Iterable<E> get reversed;
  void add(E element);
  E removeAt(int index);
  E removeLast();
  List<E> sublist(int start, [int end]);
  Map<int, E> asMap();
  int indexWhere(bool Function(E) test);
  void removeWhere(bool Function(E) test);
  void retainWhere(bool Function(E) test);
  void sort([int Function(E, E) compare]);
}

class Set<E> extends Iterable<E> {
  Set.of(Iterable<E> elements);
  Set.from(Iterable<E> elements);
  Set<E> union(Set<E> other);
  Set<E> difference(Set<E> other);
  Set<E> intersection(Set<E> other);
  void removeWhere(bool Function(E) test);
}

class Queue<E> extends Iterable<E> {
  E removeFirst();
  E removeLast();
}

class ListQueue<E> extends Queue<E> {}

class DoubleLinkedQueue<E> extends Queue<E> {}

class LinkedList<E> extends Iterable<E> {}

class SplayTreeSet<E> extends Set<E> {}

class ListBase<E> extends List<E> {}

class ListMixin<E> extends List<E> {}

class UnmodifiableListView<E> extends List<E> {}

class HashSet<E> extends Set<E> {}

class LinkedHashSet<E> extends Set<E> {}

class MapEntry<K, V> {
  MapEntry(K key, V value);
  K get key;
  V get value;
}

class Map<K, V> {
  Map.of(Map<K, V> other);
  Map.from(Map<K, V> other);
  V operator [](Object key);
  Iterable<K> get keys;
  Iterable<V> get values;
  Iterable<MapEntry<K, V>> get entries;
  V remove(Object key);
  V putIfAbsent(K key, V Function() make);
  V update(K key, V Function(V) change, {V Function() ifAbsent});
  Map<A, B> map<A, B>(MapEntry<A, B> Function(K, V) convert);
  void forEach(void Function(K, V) action);
  void removeWhere(bool Function(K, V) test);
}

class HashMap<K, V> extends Map<K, V> {}

class LinkedHashMap<K, V> extends Map<K, V> {}

class SplayTreeMap<K, V> extends Map<K, V> {}

class UnmodifiableMapView<K, V> extends Map<K, V> {}

class Expando<T> {
  T operator [](Object key);
}

class WeakReference<T> {
  T get target;
}

class Future<T> {
  Future(T Function() compute);
  Future.value([T value]);
  T get $value;
  static Future<List<R>> wait<R>(Iterable<Future<R>> futures);
  Future<R> then<R>(R Function(T) onValue);
  Future<T> catchError(Object onError);
  Future<T> whenComplete(Object action);
  Future<T> timeout(Object limit);
}

class Completer<T> {
  Future<T> get future;
}

class Stream<T> {
  T get $element;
  Future<T> get first;
  Future<T> get last;
  Future<List<T>> toList();
  Stream<R> map<R>(R Function(T) convert);
  Stream<T> where(bool Function(T) test);
  Stream<T> distinct();
  Stream<T> asBroadcastStream();
  Stream<T> take(int count);
  Stream<T> skip(int count);
  Stream<R> cast<R>();
  Future<T> firstWhere(bool Function(T) test);
  void listen(void Function(T) onData);
  void forEach(void Function(T) action);
}

class StreamController<T> {
  StreamController.broadcast();
  Stream<T> get stream;
}

// Flutter, and the usual ways to fetch an object by its type.

typedef ValueChanged<T> = void Function(T);

class State<T> {
  T get widget;
  BuildContext get context;
}

class ConsumerState<T> extends State<T> {}

class GlobalKey<T> {
  T get currentState;
}

class ValueNotifier<T> {
  ValueNotifier(T value);
  T get value;
}

class AsyncSnapshot<T> {
  T get data;
  T get requireData;
}

class FutureBuilder<T> {
  FutureBuilder({Future<T> future, Object Function(BuildContext, AsyncSnapshot<T>) builder});
}

class StreamBuilder<T> {
  StreamBuilder({Stream<T> stream, Object Function(BuildContext, AsyncSnapshot<T>) builder});
}

class ValueListenableBuilder<T> {
  ValueListenableBuilder(
      {ValueNotifier<T> valueListenable, Object Function(BuildContext, T, Object) builder});
}

class BuildContext {
  T read<T>();
  T watch<T>();
  T dependOnInheritedWidgetOfExactType<T>();
  T findAncestorWidgetOfExactType<T>();
  T findAncestorStateOfType<T>();
}

class Provider {
  static T of<T>(BuildContext context);
}

class BlocProvider {
  static T of<T>(BuildContext context);
}

class GetIt {
  static GetIt get instance;
  static GetIt get I;
  T call<T>();
  T get<T>();
}
