// Enough of the standard library to carry element types and to tell overloads apart.
// Only a final type is a class here: an unlisted library type may derive from any interface.
// Only a functional interface's abstract method has no body.

class Object {
    boolean equals(Object other) {}
    int hashCode() {}
    String toString() {}
    Class<$Self> getClass() {}
    Object clone() {}
    void notify() {}
    void notifyAll() {}
    void wait(long... timeout) {}
}
class boolean {} class byte {} class short {} class char {} class int {} class long {}
class float {} class double {}
interface Number { int intValue() {} long longValue() {} double doubleValue() {} }
class Boolean implements Comparable<Boolean> { Boolean valueOf(Object x) {} boolean parseBoolean(String s) {} }
class Character implements Comparable<Character> { char toLowerCase(char c) {} char toUpperCase(char c) {} }
class Byte implements Number {} class Short implements Number {}
class Integer implements Number, Comparable<Integer> { Integer valueOf(Object x) {} int parseInt(Object... x) {} int MAX_VALUE, MIN_VALUE; }
class Long implements Number, Comparable<Long> { Long valueOf(Object x) {} long parseLong(Object... x) {} long MAX_VALUE, MIN_VALUE; }
class Float implements Number, Comparable<Float> {}
class Double implements Number, Comparable<Double> { Double valueOf(Object x) {} double parseDouble(String s) {} }
class Math { <T> T min(T a, T b) {} <T> T max(T a, T b) {} <T> T abs(T a) {} }
class $Array<E> { int length; E $element; $Array<E> clone() {} }

interface CharSequence { int length() {} char charAt(int i) {} CharSequence subSequence(int a, int b) {} }
class String implements CharSequence, Comparable<String> {
    String substring(int... range) {} String trim() {} String strip() {} String intern() {}
    String toLowerCase(Object... locale) {} String toUpperCase(Object... locale) {}
    String replace(Object a, Object b) {} String replaceAll(String a, String b) {}
    String replaceFirst(String a, String b) {} String concat(String other) {} String repeat(int n) {}
    String format(Object... x) {} String formatted(Object... x) {} String valueOf(Object... x) {}
    String join(Object... x) {} String[] split(Object... x) {} Stream<String> lines() {}
    char[] toCharArray() {} byte[] getBytes(Object... charset) {}
    int indexOf(Object... x) {} int lastIndexOf(Object... x) {} boolean isEmpty() {}
    boolean startsWith(Object... x) {} boolean endsWith(String s) {} boolean contains(Object s) {}
    boolean equalsIgnoreCase(String s) {}
}
interface Appendable {}
class StringBuilder implements CharSequence, Appendable { StringBuilder append(Object... x) {} }
interface AnnotatedElement {
    <A> A getAnnotation(Class<A> type) {} <A> A getDeclaredAnnotation(Class<A> type) {}
    <A> A[] getAnnotationsByType(Class<A> type) {}
}
interface AccessibleObject extends AnnotatedElement {} interface Executable extends AccessibleObject {}
class Method implements Executable {} class Field implements AccessibleObject {}
class Parameter implements AnnotatedElement {}
class Class<T> implements AnnotatedElement {
    T cast(Object x) {} T newInstance() {} T[] getEnumConstants() {} String getName() {}
    String getSimpleName() {} Constructor<T> getConstructor(Object... types) {}
    Constructor<T> getDeclaredConstructor(Object... types) {}
}
class Constructor<T> implements Executable { T newInstance(Object... x) {} }
interface Enum extends Comparable<$Self> {
    $Self[] values() {} $Self valueOf(String name) {} String name() {} int ordinal() {}
}
interface Throwable { String getMessage() {} Throwable getCause() {} }
class Objects {
    <T> T requireNonNull(T value, Object... message) {} <T> T requireNonNullElse(T a, T b) {}
    <T> T requireNonNullElseGet(T a, Supplier<T> b) {} String toString(Object... x) {}
}
// From Guava, which is widely used.
class Preconditions { <T> T checkNotNull(T value, Object... message) {} }

interface Runnable { void run(); }
interface Callable<V> { V call(); }
interface Supplier<T> { T get(); }
interface Consumer<T> { void accept(T t); }
interface BiConsumer<T, U> { void accept(T t, U u); }
interface ObjIntConsumer<T> { void accept(T t, int i); }
interface Predicate<T> {
    boolean test(T t); Predicate<T> and(Predicate<T> p) {} Predicate<T> or(Predicate<T> p) {}
    Predicate<T> negate() {} <U> Predicate<U> not(Predicate<U> p) {}
}
interface BiPredicate<T, U> { boolean test(T t, U u); }
interface Function<T, R> { R apply(T t); <V> Function<T, V> andThen(Function<R, V> f) {} <V> Function<V, V> identity() {} }
interface BiFunction<T, U, R> { R apply(T t, U u); }
interface UnaryOperator<T> extends Function<T, T> {}
interface BinaryOperator<T> extends BiFunction<T, T, T> {}
interface IntFunction<R> { R apply(int i); }
interface ToIntFunction<T> { int applyAsInt(T t); }
interface ToIntBiFunction<T, U> { int applyAsInt(T t, U u); }
interface ToLongFunction<T> { long applyAsLong(T t); }
interface ToDoubleFunction<T> { double applyAsDouble(T t); }
interface Comparable<T> { int compareTo(T other) {} }
interface Comparator<T> {
    int compare(T a, T b);
    <A, K> Comparator<A> comparing(Function<A, K> key, Object... order) {}
    <A> Comparator<A> comparingInt(ToIntFunction<A> key) {}
    <A> Comparator<A> comparingLong(ToLongFunction<A> key) {}
    <A> Comparator<A> comparingDouble(ToDoubleFunction<A> key) {}
    <K> Comparator<T> thenComparing(Function<T, K> key) {} Comparator<T> reversed() {}
    Comparator<T> thenComparingInt(ToIntFunction<T> key) {}
}

interface Iterator<E> { E next() {} boolean hasNext() {} void remove() {} void forEachRemaining(Consumer<E> action) {} }
interface ListIterator<E> extends Iterator<E> { E previous() {} }
interface Enumeration<E> { E nextElement() {} }
interface Spliterator<E> {}
interface Iterable<E> { Iterator<E> iterator() {} Spliterator<E> spliterator() {} void forEach(Consumer<E> action) {} }
interface Collection<E> extends Iterable<E> {
    int size() {} boolean isEmpty() {} boolean contains(Object x) {} void clear() {}
    boolean add(E e) {} boolean addAll(Collection<E> all) {} boolean remove(Object x) {}
    boolean removeIf(Predicate<E> test) {} E[] toArray(Object... into) {}
    Stream<E> stream() {} Stream<E> parallelStream() {}
    E getFirst() {} E getLast() {} E removeFirst() {} E removeLast() {}
}
interface List<E> extends Collection<E> {
    E get(int i) {} E set(int i, E e) {} E remove(int i) {} void add(int i, E e) {}
    int indexOf(Object x) {} List<E> subList(int a, int b) {} List<E> reversed() {}
    ListIterator<E> listIterator(int... from) {} void sort(Comparator<E> order) {}
    void replaceAll(UnaryOperator<E> f) {}
    <T> List<T> of(T... items) {} <T> List<T> copyOf(Iterable<T> items) {}
}
interface Set<E> extends Collection<E> { <T> Set<T> of(T... items) {} <T> Set<T> copyOf(Iterable<T> items) {} }
interface SortedSet<E> extends Set<E> { E first() {} E last() {} SortedSet<E> headSet(Object... x) {} SortedSet<E> tailSet(Object... x) {} }
interface NavigableSet<E> extends SortedSet<E> {
    E floor(E e) {} E ceiling(E e) {} E lower(E e) {} E higher(E e) {} E pollFirst() {} E pollLast() {}
}
interface Queue<E> extends Collection<E> { E peek() {} E poll(Object... timeout) {} E remove() {} E element() {} }
interface BlockingQueue<E> extends Queue<E> { E take() {} }
interface Deque<E> extends Queue<E> {
    E pop() {} E peekFirst() {} E peekLast() {} E pollFirst() {} E pollLast() {}
    Iterator<E> descendingIterator() {}
}
interface AbstractCollection<E> extends Collection<E> {}
interface AbstractList<E> extends List<E> {}
interface AbstractSet<E> extends Set<E> {}
interface AbstractQueue<E> extends Queue<E> {}
abstract class ArrayList<E> implements AbstractList<E> { ArrayList(Collection<E> from) {} }
abstract class LinkedList<E> implements AbstractList<E>, Deque<E> { LinkedList(Collection<E> from) {} }
interface CopyOnWriteArrayList<E> extends List<E> {}
interface Vector<E> extends AbstractList<E> {
    E elementAt(int i) {} E firstElement() {} E lastElement() {} Enumeration<E> elements() {}
}
interface Stack<E> extends Vector<E> { E pop() {} E peek() {} E push(E e) {} }
abstract class HashSet<E> implements AbstractSet<E> { HashSet(Collection<E> from) {} }
abstract class LinkedHashSet<E> implements HashSet<E> { LinkedHashSet(Collection<E> from) {} }
abstract class TreeSet<E> implements NavigableSet<E> { TreeSet(Collection<E> from) {} TreeSet(Comparator<E> order) {} }
interface ConcurrentSkipListSet<E> extends NavigableSet<E> {}
interface CopyOnWriteArraySet<E> extends Set<E> {}
interface EnumSet<E> extends Set<E> { <T> EnumSet<T> allOf(Class<T> type) {} <T> EnumSet<T> noneOf(Class<T> type) {} }
abstract class ArrayDeque<E> implements Deque<E> { ArrayDeque(Collection<E> from) {} }
abstract class PriorityQueue<E> implements Queue<E> { PriorityQueue(Comparator<E> order) {} }
interface ConcurrentLinkedQueue<E> extends Queue<E> {}
interface ConcurrentLinkedDeque<E> extends Deque<E> {}
interface ArrayBlockingQueue<E> extends BlockingQueue<E> {}
interface LinkedBlockingQueue<E> extends BlockingQueue<E> {}
interface ImmutableList<E> extends List<E> {}
interface ImmutableSet<E> extends Set<E> {}

interface $Entry<K, V> { K getKey() {} V getValue() {} V setValue(V v) {} }
interface Entry<K, V> extends $Entry<K, V> {}
interface Map<K, V> {
    interface Entry<K, V> extends $Entry<K, V> {}
    V get(Object key) {} V put(K key, V value) {} V remove(Object key) {} V putIfAbsent(K key, V value) {}
    V getOrDefault(Object key, V other) {} V replace(K key, V value) {} int size() {}
    V computeIfAbsent(K key, Function<K, V> f) {} V computeIfPresent(K key, BiFunction<K, V, V> f) {}
    V compute(K key, BiFunction<K, V, V> f) {} V merge(K key, V value, BiFunction<V, V, V> f) {}
    Set<K> keySet() {} Collection<V> values() {} Set<Entry<K, V>> entrySet() {}
    void forEach(BiConsumer<K, V> action) {} void replaceAll(BiFunction<K, V, V> f) {}
    <A, B> Entry<A, B> entry(A key, B value) {}
    <A, B> Map<A, B> of(A key, B value, Object... more) {} <A, B> Map<A, B> copyOf(Map<A, B> from) {}
}
interface SortedMap<K, V> extends Map<K, V> {
    K firstKey() {} K lastKey() {} SortedMap<K, V> headMap(Object... x) {}
    SortedMap<K, V> tailMap(Object... x) {} SortedMap<K, V> subMap(Object... x) {}
}
interface NavigableMap<K, V> extends SortedMap<K, V> {
    Entry<K, V> firstEntry() {} Entry<K, V> lastEntry() {} Entry<K, V> floorEntry(K k) {}
    Entry<K, V> ceilingEntry(K k) {} Entry<K, V> pollFirstEntry() {} NavigableMap<K, V> descendingMap() {}
}
interface AbstractMap<K, V> extends Map<K, V> {}
abstract class HashMap<K, V> implements AbstractMap<K, V> { HashMap(Map<K, V> from) {} }
abstract class LinkedHashMap<K, V> implements HashMap<K, V> { LinkedHashMap(Map<K, V> from) {} }
abstract class TreeMap<K, V> implements NavigableMap<K, V> { TreeMap(Map<K, V> from) {} }
interface Hashtable<K, V> extends Map<K, V> { Enumeration<K> keys() {} Enumeration<V> elements() {} }
interface IdentityHashMap<K, V> extends Map<K, V> {}
interface WeakHashMap<K, V> extends Map<K, V> {}
interface EnumMap<K, V> extends Map<K, V> {}
interface ConcurrentMap<K, V> extends Map<K, V> {}
interface ConcurrentHashMap<K, V> extends ConcurrentMap<K, V> {}
interface ConcurrentSkipListMap<K, V> extends ConcurrentMap<K, V>, NavigableMap<K, V> {}
interface ImmutableMap<K, V> extends Map<K, V> {}

class Arrays {
    <T> List<T> asList(T... items) {} <T> Stream<T> stream(T[] items, int... range) {}
    <T> T[] copyOf(T[] items, int n) {} <T> T[] copyOfRange(T[] items, int a, int b) {}
    <T> void sort(T[] items, Comparator<T> order) {} String toString(Object items) {}
}
class Collections {
    <T> List<T> unmodifiableList(List<T> x) {} <T> Set<T> unmodifiableSet(Set<T> x) {}
    <T> Collection<T> unmodifiableCollection(Collection<T> x) {} <K, V> Map<K, V> unmodifiableMap(Map<K, V> x) {}
    <T> List<T> synchronizedList(List<T> x) {} <K, V> Map<K, V> synchronizedMap(Map<K, V> x) {}
    <T> List<T> singletonList(T x) {} <T> Set<T> singleton(T x) {} <T> List<T> list(Enumeration<T> x) {}
    <T> List<T> emptyList() {} <T> Set<T> emptySet() {} <K, V> Map<K, V> emptyMap() {}
    <T> void sort(List<T> items, Comparator<T> order) {}
    <T> T max(Collection<T> items, Comparator<T>... order) {} <T> T min(Collection<T> items, Comparator<T>... order) {}
}

class Optional<T> {
    <U> Optional<U> of(U value) {} <U> Optional<U> ofNullable(U value) {} <U> Optional<U> empty() {}
    T get() {} T orElse(T other) {} T orElseGet(Supplier<T> other) {} T orElseThrow(Object... error) {}
    <U> Optional<U> map(Function<T, U> f) {} <U> Optional<U> flatMap(Function<T, Optional<U>> f) {}
    Optional<T> filter(Predicate<T> test) {} Optional<T> or(Supplier<Optional<T>> other) {}
    void ifPresent(Consumer<T> action) {} void ifPresentOrElse(Consumer<T> action, Runnable other) {}
    Stream<T> stream() {}
}
interface Stream<T> {
    <U> Stream<U> of(U... items) {} <U> Stream<U> ofNullable(U item) {} <U> Stream<U> concat(Stream<U> a, Stream<U> b) {}
    <U> Stream<U> iterate(U seed, UnaryOperator<U>... steps) {} <U> Stream<U> generate(Supplier<U> f) {}
    <R> Stream<R> map(Function<T, R> f) {} <R> Stream<R> flatMap(Function<T, Stream<R>> f) {}
    IntStream mapToInt(ToIntFunction<T> f) {} IntStream mapToLong(ToLongFunction<T> f) {}
    IntStream mapToDouble(ToDoubleFunction<T> f) {}
    Stream<T> filter(Predicate<T> test) {} Stream<T> takeWhile(Predicate<T> test) {}
    Stream<T> dropWhile(Predicate<T> test) {} Stream<T> peek(Consumer<T> action) {}
    Stream<T> sorted(Comparator<T>... order) {} Stream<T> distinct() {} Stream<T> limit(long n) {}
    Stream<T> skip(long n) {} Stream<T> parallel() {} Stream<T> sequential() {}
    void forEach(Consumer<T> action) {} void forEachOrdered(Consumer<T> action) {}
    boolean anyMatch(Predicate<T> test) {} boolean allMatch(Predicate<T> test) {} boolean noneMatch(Predicate<T> test) {}
    Optional<T> findFirst() {} Optional<T> findAny() {} Optional<T> min(Comparator<T> order) {}
    Optional<T> max(Comparator<T> order) {} Optional<T> reduce(BinaryOperator<T> f) {}
    T reduce(T first, BinaryOperator<T> f) {} <U> U reduce(U first, BiFunction<U, T, U> f, BinaryOperator<U> join) {}
    List<T> toList() {} T[] toArray(Object... into) {} Iterator<T> iterator() {} long count() {}
    // For a collector that makes one collection, only the element type matters.
    List<T> collect($ToList collector) {} Set<T> collect($ToSet collector) {}
    <A, R> R collect(Collector<T, A, R> collector) {}
}
class StreamSupport { <T> Stream<T> stream(Spliterator<T> items, boolean parallel) {} }
interface IntStream {
    IntStream range(int a, int b) {} IntStream rangeClosed(int a, int b) {} IntStream filter(Object test) {}
    <R> Stream<R> mapToObj(IntFunction<R> f) {} Stream<Integer> boxed() {}
}
interface Collector<T, A, R> {
    <U, B> Collector<U, B, B> of(Supplier<B> first, BiConsumer<B, U> add, BinaryOperator<B> join) {}
    <U, B, F> Collector<U, B, F> of(Supplier<B> first, BiConsumer<B, U> add, BinaryOperator<B> join, Function<B, F> end, Object... more) {}
}
class $ToList implements Collector {} class $ToSet implements Collector {}
class Collectors {
    $ToList toList() {} $ToList toUnmodifiableList() {} $ToSet toSet() {} $ToSet toUnmodifiableSet() {}
    <T> Collector<T, Object, String> joining(Object... x) {}
    <T, K, V> Collector<T, Object, Map<K, V>> toMap(Function<T, K> key, Function<T, V> value, Object... more) {}
    <T, K> Collector<T, Object, Map<K, List<T>>> groupingBy(Function<T, K> key) {}
    <T, K, A, D> Collector<T, Object, Map<K, D>> groupingBy(Function<T, K> key, Collector<T, A, D> then) {}
    <T> Collector<T, Object, Map<Boolean, List<T>>> partitioningBy(Predicate<T> test) {}
    <T, A, R, F> Collector<T, Object, F> collectingAndThen(Collector<T, A, R> first, Function<R, F> then) {}
    <T, U, A, R> Collector<T, Object, R> mapping(Function<T, U> f, Collector<U, A, R> then) {}
}

interface Reference<T> { T get() {} }
interface WeakReference<T> extends Reference<T> {}
interface SoftReference<T> extends Reference<T> {}
interface ThreadLocal<T> { T get() {} <S> ThreadLocal<S> withInitial(Supplier<S> f) {} }
interface InheritableThreadLocal<T> extends ThreadLocal<T> {}
abstract class AtomicReference<V> {
    AtomicReference(V... first) {}
    V get() {} V getAndSet(V v) {} V updateAndGet(UnaryOperator<V> f) {} V getAndUpdate(UnaryOperator<V> f) {}
}
interface AtomicReferenceArray<E> { E get(int i) {} }
class ServiceLoader<S> implements Iterable<S> { <T> ServiceLoader<T> load(Class<T> type, Object... loader) {} Optional<S> findFirst() {} }
interface Future<V> { V get(Object... timeout) {} }
interface FutureTask<V> extends Future<V>, Runnable {}
interface ExecutorService { <T> Future<T> submit(Callable<T> task) {} }
interface CompletionStage<T> {
    <U> CompletableFuture<U> thenApply(Function<T, U> f) {}
    <U> CompletableFuture<U> thenApplyAsync(Function<T, U> f, Object... executor) {}
    <U> CompletableFuture<U> thenCompose(Function<T, CompletionStage<U>> f) {}
    <U, V> CompletableFuture<V> thenCombine(CompletionStage<U> other, BiFunction<T, U, V> f) {}
    <U> CompletableFuture<U> handle(BiFunction<T, Throwable, U> f) {}
    CompletableFuture<Object> thenAccept(Consumer<T> action) {}
    CompletableFuture<Object> thenAcceptAsync(Consumer<T> action, Object... executor) {}
    <U> CompletableFuture<U> thenComposeAsync(Function<T, CompletionStage<U>> f, Object... executor) {}
    <U> CompletableFuture<U> handleAsync(BiFunction<T, Throwable, U> f, Object... executor) {}
    CompletableFuture<T> whenCompleteAsync(BiConsumer<T, Throwable> action, Object... executor) {}
    CompletableFuture<T> whenComplete(BiConsumer<T, Throwable> action) {}
    CompletableFuture<T> exceptionally(Function<Throwable, T> f) {} CompletableFuture<T> toCompletableFuture() {}
}
interface CompletableFuture<T> extends Future<T>, CompletionStage<T> {
    T join() {} <U> CompletableFuture<U> completedFuture(U value) {}
    <U> CompletableFuture<U> supplyAsync(Supplier<U> f, Object... executor) {}
}
