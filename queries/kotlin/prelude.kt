// Enough of the standard library to carry receivers and element types.
// Only a final type is a class here: an unlisted library type may derive from any interface.

class Any {
    fun equals(other: Any): Boolean {}
    fun hashCode(): Int {}
    fun toString(): String {}
}
class Unit
class Boolean
class Char
interface Number
class Byte : Number
class Short : Number
class Int : Number, Comparable<Int>
class Long : Number, Comparable<Long>
class Float : Number, Comparable<Float>
class Double : Number, Comparable<Double>
interface Comparable<T>
interface CharSequence {
    val length: Int
}
class String : CharSequence, Comparable<String>
class StringBuilder : CharSequence {
    fun append(x: Any): StringBuilder {}
}
class KClass<T> {
    val java: Class<T>
}
class Class<T> {
    fun cast(x: Any): T {}
    fun newInstance(): T {}
}
interface `$Data` {
    fun copy(vararg changes: Any): `$Self` {}
}
interface Enum {
    val name: String
    val ordinal: Int
    val entries: List<`$Self`>
    fun values(): Array<`$Self`> {}
    fun valueOf(name: String): `$Self` {}
}
fun <T> enumValues(): Array<T> {}
fun <T> enumValueOf(name: String): T {}
fun Any.toInt(): Int {}
fun Any.toLong(): Long {}
fun Any.toFloat(): Float {}
fun Any.toDouble(): Double {}
fun String.trim(vararg x: Any): String {}
fun String.lowercase(vararg x: Any): String {}
fun String.uppercase(vararg x: Any): String {}
fun String.substring(vararg x: Any): String {}
fun String.replace(vararg x: Any): String {}
fun String.format(vararg x: Any): String {}
fun String.split(vararg x: Any): List<String> {}

// Scope functions

fun <T, R> T.let(block: (T) -> R): R {}
fun <T, R> T.run(block: T.() -> R): R {}
fun <T, R> T.use(block: (T) -> R): R {}
fun <T> T.also(block: (T) -> Unit): T {}
fun <T> T.apply(block: T.() -> Unit): T {}
fun <T> T.takeIf(test: (T) -> Boolean): T {}
fun <T> T.takeUnless(test: (T) -> Boolean): T {}
fun <R> run(block: () -> R): R {}
fun <T, R> with(receiver: T, block: T.() -> R): R {}
fun <R> synchronized(lock: Any, block: () -> R): R {}
fun <R> Any.withLock(block: () -> R): R {}
fun <T> requireNotNull(value: T, message: () -> Any = x): T {}
fun <T> checkNotNull(value: T, message: () -> Any = x): T {}
fun repeat(times: Int, block: (Int) -> Unit) {}
fun buildString(block: StringBuilder.() -> Unit): String {}

// Holders of one value

interface Lazy<T> {
    val value: T
    fun getValue(): T {}
}
fun <T> lazy(mode: Any = x, block: () -> T): Lazy<T> {}
interface Reference<T> {
    fun get(): T {}
}
class WeakReference<T>(value: T) : Reference<T>
class SoftReference<T>(value: T) : Reference<T>
class AtomicReference<T>(value: T = x) : Reference<T>
interface ThreadLocal<T> : Reference<T> {
    fun <S> withInitial(block: () -> S): ThreadLocal<S> {}
}
class Optional<T> : Reference<T> {
    fun <U> of(value: U): Optional<U> {}
    fun <U> ofNullable(value: U): Optional<U> {}
    fun <R> map(block: (T) -> R): Optional<R> {}
    fun filter(test: (T) -> Boolean): Optional<T> {}
    fun ifPresent(block: (T) -> Unit) {}
    fun orElse(other: T): T {}
    fun orElseThrow(vararg x: Any): T {}
}
interface Provider<T> : Reference<T>
interface Supplier<T> : Reference<T>
interface Callable<T> {
    fun call(): T {}
}
interface Future<T> : Reference<T>
interface CompletableFuture<T> : Future<T> {
    fun join(): T {}
    fun <R> thenApply(block: (T) -> R): CompletableFuture<R> {}
    fun thenAccept(block: (T) -> Unit) {}
}
class ServiceLoader<T> : Iterable<T> {
    fun <S> load(type: Class<S>, vararg x: Any): ServiceLoader<S> {}
}
interface ReadOnlyProperty<O, T> {
    fun getValue(): T {}
}
interface ReadWriteProperty<O, T> : ReadOnlyProperty<O, T>
object Delegates {
    fun <T> observable(first: T, block: (Any, T, T) -> Unit): Lazy<T> {}
    fun <T> vetoable(first: T, block: (Any, T, T) -> Boolean): Lazy<T> {}
    fun <T> notNull(): Lazy<T> {}
}
interface LiveData<T> : Lazy<T> {
    fun observe(owner: Any, block: (T) -> Unit) {}
}
class MutableLiveData<T>(value: T = x) : LiveData<T>
class SparseArray<T> {
    fun get(key: Int): T {}
    fun valueAt(index: Int): T {}
}
// Common libraries' functions that yield the type that they are given.
fun <T> viewModels(vararg x: Any): Lazy<T> {}
fun <T> inject(vararg x: Any): Lazy<T> {}
fun <T> viewModel(vararg x: Any): T {}
fun <T> koinViewModel(vararg x: Any): T {}
fun <T> activityViewModels(vararg x: Any): Lazy<T> {}
fun <T> hiltViewModel(vararg x: Any): T {}
fun <T> mock(vararg x: Any): T {}
fun <T> mockk(vararg x: Any): T {}
class Result<T> {
    fun getOrNull(): T {}
    fun getOrThrow(): T {}
    fun getOrDefault(other: T): T {}
    fun getOrElse(block: (Throwable) -> T): T {}
    fun onSuccess(block: (T) -> Unit): Result<T> {}
    fun onFailure(block: (Throwable) -> Unit): Result<T> {}
    fun <R> map(block: (T) -> R): Result<R> {}
    fun <R> mapCatching(block: (T) -> R): Result<R> {}
    fun recover(block: (Throwable) -> T): Result<T> {}
    fun <R> fold(onSuccess: (T) -> R, onFailure: (Throwable) -> R): R {}
}
fun <R> runCatching(block: () -> R): Result<R> {}
fun <T, R> T.runCatching(block: T.() -> R): Result<R> {}
class Pair<A, B>(val first: A, val second: B)
class Triple<A, B, C>(val first: A, val second: B, val third: C)
class IndexedValue<T>(val index: Int, val value: T)
fun <A, B> A.to(other: B): Pair<A, B> {}

// Coroutines and flows

interface Deferred<T> {
    fun await(): T {}
}
fun <T> Any.async(context: Any = x, block: CoroutineScope.() -> T): Deferred<T> {}
fun Any.launch(context: Any = x, block: CoroutineScope.() -> Unit): Job {}
fun <T> withContext(context: Any, block: CoroutineScope.() -> T): T {}
fun <T> runBlocking(context: Any = x, block: CoroutineScope.() -> T): T {}
fun <T> coroutineScope(block: CoroutineScope.() -> T): T {}
fun <T> remember(vararg keys: Any, block: () -> T): T {}
fun <T> withTimeout(limit: Any, block: CoroutineScope.() -> T): T {}
fun <T> withTimeoutOrNull(limit: Any, block: CoroutineScope.() -> T): T {}
fun <T> supervisorScope(block: CoroutineScope.() -> T): T {}
fun <T> Iterable<Deferred<T>>.awaitAll(): List<T> {}
interface CompletableDeferred<T> : Deferred<T>
interface ReceiveChannel<T> : Iterable<T> {
    fun receive(): T {}
}
interface Channel<T> : ReceiveChannel<T>
interface Flow<T> : Iterable<T> {
    fun collect(block: (T) -> Unit) {}
    fun collectLatest(block: (T) -> Unit) {}
}
interface SharedFlow<T> : Flow<T>
interface MutableSharedFlow<T> : SharedFlow<T>
interface StateFlow<T> : SharedFlow<T>, Lazy<T>
class MutableStateFlow<T>(value: T) : StateFlow<T> {
    fun update(block: (T) -> T) {}
    fun asStateFlow(): StateFlow<T> {}
}
fun <T> Flow<T>.stateIn(scope: Any, started: Any = x, initialValue: Any = x): StateFlow<T> {}
fun <T> Flow<T>.shareIn(scope: Any, started: Any = x, replay: Int = x): SharedFlow<T> {}
fun <T> Iterable<T>.distinctUntilChanged(): Flow<T> {}
fun <T> Iterable<T>.flowOn(context: Any): Flow<T> {}
fun <T> Iterable<T>.debounce(timeout: Any): Flow<T> {}
fun <T, R> Iterable<T>.mapLatest(block: (T) -> R): Flow<R> {}
fun <T, R> Iterable<T>.flatMapLatest(block: (T) -> Iterable<R>): Flow<R> {}
fun <A, B, R> combine(a: Iterable<A>, b: Iterable<B>, block: (A, B) -> R): Flow<R> {}
fun <A, B, C, R> combine(a: Iterable<A>, b: Iterable<B>, c: Iterable<C>, block: (A, B, C) -> R): Flow<R> {}
fun <A, B, R> Iterable<A>.combine(flow: Iterable<B>, block: (A, B) -> R): Flow<R> {}

// Compose's state and lists.

interface MutableState<T> : Lazy<T>
interface CompositionLocal<T> {
    val current: T
}
fun <T> mutableStateOf(value: T): Lazy<T> {}
fun <T> derivedStateOf(block: () -> T): Lazy<T> {}
fun <T> rememberUpdatedState(value: T): Lazy<T> {}
fun <T> rememberSaveable(vararg keys: Any, block: () -> T): T {}
fun <T> compositionLocalOf(block: () -> T): CompositionLocal<T> {}
fun <T> staticCompositionLocalOf(block: () -> T): CompositionLocal<T> {}
fun <T> Iterable<T>.collectAsState(initial: Any = x): Lazy<T> {}
fun <T> Iterable<T>.collectAsStateWithLifecycle(initialValue: Any = x): Lazy<T> {}
fun <T> items(items: List<T>, key: (T) -> Any = x, contentType: (T) -> Any = x, block: (T) -> Unit) {}
fun <T> itemsIndexed(items: List<T>, key: (Int, T) -> Any = x, contentType: (Int, T) -> Any = x, block: (Int, T) -> Unit) {}

// Collections. Sequences and arrays count as iterables, which have the same functions.

interface Iterator<T> {
    fun next(): T {}
}
interface MutableIterator<T> : Iterator<T>
interface ListIterator<T> : Iterator<T>
interface Comparator<T> {
    fun compare(a: T, b: T): Int
    fun thenBy(block: (T) -> Any): Comparator<T> {}
    fun thenByDescending(block: (T) -> Any): Comparator<T> {}
}
fun <T> compareBy(vararg blocks: (T) -> Any): Comparator<T> {}
fun <T> compareByDescending(block: (T) -> Any): Comparator<T> {}
interface Iterable<T> {
    fun iterator(): Iterator<T> {}
}
interface Sequence<T> : Iterable<T>
interface Collection<T> : Iterable<T> {
    val size: Int
}
interface MutableCollection<T> : Collection<T>
interface List<T> : Collection<T> {
    fun get(index: Int): T {}
    fun removeAt(index: Int): T {}
    fun listIterator(vararg from: Int): ListIterator<T> {}
    fun subList(from: Int, to: Int): List<T> {}
}
interface MutableList<T> : List<T>, MutableCollection<T>
interface Set<T> : Collection<T>
interface MutableSet<T> : Set<T>, MutableCollection<T>
interface Queue<T> : MutableCollection<T> {
    fun peek(): T {}
    fun poll(): T {}
    fun pop(): T {}
    fun push(item: T) {}
}
interface Deque<T> : Queue<T> {
    val first: T
    val last: T
    fun peekFirst(): T {}
    fun peekLast(): T {}
    fun pollFirst(): T {}
    fun pollLast(): T {}
}
interface PriorityQueue<T> : Queue<T>
interface BlockingQueue<T> : Queue<T>
interface LinkedBlockingQueue<T> : Queue<T>
interface ConcurrentLinkedQueue<T> : Queue<T>
interface Stack<T> : MutableList<T>, Queue<T>
interface SortedSet<T> : MutableSet<T>
interface TreeSet<T> : MutableSet<T>
interface EnumSet<T> : MutableSet<T>
class Array<T>(size: Int, block: (Int) -> T) : List<T>
class IntRange : Iterable<Int>
class ArrayList<T>(from: Iterable<T> = x) : MutableList<T>
class CopyOnWriteArrayList<T> : MutableList<T>
class LinkedList<T> : MutableList<T>, Deque<T>
class ArrayDeque<T> : MutableList<T>, Deque<T>
class HashSet<T>(from: Iterable<T> = x) : MutableSet<T>
class LinkedHashSet<T>(from: Iterable<T> = x) : MutableSet<T>
class CopyOnWriteArraySet<T> : MutableSet<T>
class Entry<K, V>(val key: K, val value: V)
interface Map<K, V> : Iterable<Entry<K, V>> {
    val keys: Set<K>
    val values: Collection<V>
    val entries: Set<Entry<K, V>>
    fun get(key: K): V {}
    fun put(key: K, value: V): V {}
    fun remove(key: K): V {}
    fun getValue(key: K): V {}
    fun getOrDefault(key: K, other: V): V {}
    fun getOrElse(key: K, block: () -> V): V {}
    fun getOrPut(key: K, block: () -> V): V {}
    fun computeIfAbsent(key: K, block: (K) -> V): V {}
    fun toMap(): Map<K, V> {}
    fun toSortedMap(vararg x: Any): Map<K, V> {}
    fun toList(): List<Pair<K, V>> {}
    fun forEach(block: (Entry<K, V>) -> Any) {}
    fun forEach(block: (K, V) -> Any) {}
    fun <R, M> mapValuesTo(into: M, block: (Entry<K, V>) -> R): M {}
    fun toMutableMap(): Map<K, V> {}
    fun filter(test: (Entry<K, V>) -> Boolean): Map<K, V> {}
    fun filterKeys(test: (K) -> Boolean): Map<K, V> {}
    fun filterValues(test: (V) -> Boolean): Map<K, V> {}
    fun <R> mapKeys(block: (Entry<K, V>) -> R): Map<R, V> {}
    fun <R> mapValues(block: (Entry<K, V>) -> R): Map<K, R> {}
}
interface MutableMap<K, V> : Map<K, V>
class HashMap<K, V> : MutableMap<K, V>
class LinkedHashMap<K, V> : MutableMap<K, V>
class ConcurrentHashMap<K, V> : MutableMap<K, V>
class WeakHashMap<K, V> : MutableMap<K, V>
class TreeMap<K, V> : MutableMap<K, V>
interface IdentityHashMap<K, V> : MutableMap<K, V>
interface EnumMap<K, V> : MutableMap<K, V>
interface SortedMap<K, V> : MutableMap<K, V>
interface ConcurrentMap<K, V> : MutableMap<K, V>

fun <T> listOf(vararg items: T): MutableList<T> {}
fun <T> listOfNotNull(vararg items: T): MutableList<T> {}
fun <T> emptyList(vararg items: T): MutableList<T> {}
fun <T> mutableListOf(vararg items: T): MutableList<T> {}
fun <T> arrayListOf(vararg items: T): MutableList<T> {}
fun <T> setOf(vararg items: T): MutableSet<T> {}
fun <T> emptySet(vararg items: T): MutableSet<T> {}
fun <T> mutableSetOf(vararg items: T): MutableSet<T> {}
fun <T> hashSetOf(vararg items: T): MutableSet<T> {}
fun <T> linkedSetOf(vararg items: T): MutableSet<T> {}
fun <T> setOfNotNull(vararg items: T): MutableSet<T> {}
fun <T> List(size: Int, block: (Int) -> T): List<T> {}
fun <T> MutableList(size: Int, block: (Int) -> T): MutableList<T> {}
fun <T> arrayOf(vararg items: T): Array<T> {}
fun <T> emptyArray(vararg items: T): Array<T> {}
fun <T> arrayOfNulls(vararg items: T): Array<T> {}
fun <T> sequenceOf(vararg items: T): Sequence<T> {}
fun <T> flowOf(vararg items: T): Sequence<T> {}
fun <K, V> mapOf(vararg items: Pair<K, V>): MutableMap<K, V> {}
fun <K, V> emptyMap(vararg items: Pair<K, V>): MutableMap<K, V> {}
fun <K, V> mutableMapOf(vararg items: Pair<K, V>): MutableMap<K, V> {}
fun <K, V> hashMapOf(vararg items: Pair<K, V>): MutableMap<K, V> {}
fun <K, V> linkedMapOf(vararg items: Pair<K, V>): MutableMap<K, V> {}

fun <T> Iterable<T>.first(test: (T) -> Any = x): T {}
fun <T> Iterable<T>.firstOrNull(test: (T) -> Any = x): T {}
fun <T> Iterable<T>.last(test: (T) -> Any = x): T {}
fun <T> Iterable<T>.lastOrNull(test: (T) -> Any = x): T {}
fun <T> Iterable<T>.single(test: (T) -> Any = x): T {}
fun <T> Iterable<T>.singleOrNull(test: (T) -> Any = x): T {}
fun <T> Iterable<T>.find(test: (T) -> Any = x): T {}
fun <T> Iterable<T>.findLast(test: (T) -> Any = x): T {}
fun <T> Iterable<T>.maxBy(test: (T) -> Any = x): T {}
fun <T> Iterable<T>.minBy(test: (T) -> Any = x): T {}
fun <T> Iterable<T>.maxByOrNull(test: (T) -> Any = x): T {}
fun <T> Iterable<T>.minByOrNull(test: (T) -> Any = x): T {}
fun <T> Iterable<T>.getOrNull(vararg x: Any): T {}
fun <T> Iterable<T>.getOrElse(vararg x: Any): T {}
fun <T> Iterable<T>.elementAt(vararg x: Any): T {}
fun <T> Iterable<T>.random(vararg x: Any): T {}
fun <T> Iterable<T>.removeFirst(vararg x: Any): T {}
fun <T> Iterable<T>.removeLast(vararg x: Any): T {}
fun <T> Iterable<T>.removeFirstOrNull(vararg x: Any): T {}
fun <T> Iterable<T>.removeLastOrNull(vararg x: Any): T {}
fun <T> Iterable<T>.any(test: (T) -> Any = x): Boolean {}
fun <T> Iterable<T>.all(test: (T) -> Any = x): Boolean {}
fun <T> Iterable<T>.none(test: (T) -> Any = x): Boolean {}
fun <T> Iterable<T>.removeIf(test: (T) -> Any = x): Boolean {}
fun <T> Iterable<T>.removeAll(test: (T) -> Any = x): Boolean {}
fun <T> Iterable<T>.count(test: (T) -> Any = x): Int {}
fun <T> Iterable<T>.sumOf(test: (T) -> Any = x): Int {}
fun <T> Iterable<T>.maxOf(test: (T) -> Any = x): Int {}
fun <T> Iterable<T>.minOf(test: (T) -> Any = x): Int {}
fun <T> Iterable<T>.indexOfFirst(test: (T) -> Any = x): Int {}
fun <T> Iterable<T>.indexOfLast(test: (T) -> Any = x): Int {}
fun <T> Iterable<T>.sumBy(block: (T) -> Any): Int {}
fun <T> Iterable<T>.sumByDouble(block: (T) -> Any): Int {}
fun <T> Iterable<T>.retainAll(test: (T) -> Any = x): Boolean {}
fun <T, R> Iterable<T>.maxOfOrNull(block: (T) -> R): R {}
fun <T, R> Iterable<T>.minOfOrNull(block: (T) -> R): R {}
fun <T> Iterable<T>.maxWith(order: Comparator<T>): T {}
fun <T> Iterable<T>.minWith(order: Comparator<T>): T {}
fun <T> Iterable<T>.maxWithOrNull(order: Comparator<T>): T {}
fun <T> Iterable<T>.minWithOrNull(order: Comparator<T>): T {}
fun <T> Iterable<T>.maxOrNull(vararg x: Any): T {}
fun <T> Iterable<T>.minOrNull(vararg x: Any): T {}
fun <T> Iterable<T>.elementAtOrNull(vararg x: Any): T {}
fun <T> Iterable<T>.sortedWith(order: Comparator<T>): List<T> {}
fun <T> Iterable<T>.sortWith(order: Comparator<T>): List<T> {}
fun <T> Iterable<T>.takeLastWhile(block: (T) -> Any): List<T> {}
fun <T> Iterable<T>.dropLastWhile(block: (T) -> Any): List<T> {}
fun <T> Iterable<T>.sortByDescending(block: (T) -> Any): List<T> {}
fun <T> Iterable<T>.forEach(block: (T) -> Any): List<T> {}
fun <T> Iterable<T>.onEach(block: (T) -> Any): List<T> {}
fun <T> Iterable<T>.filter(block: (T) -> Any): List<T> {}
fun <T> Iterable<T>.filterNot(block: (T) -> Any): List<T> {}
fun <T> Iterable<T>.takeWhile(block: (T) -> Any): List<T> {}
fun <T> Iterable<T>.dropWhile(block: (T) -> Any): List<T> {}
fun <T> Iterable<T>.sortBy(block: (T) -> Any): List<T> {}
fun <T> Iterable<T>.sortedBy(block: (T) -> Any): List<T> {}
fun <T> Iterable<T>.sortedByDescending(block: (T) -> Any): List<T> {}
fun <T> Iterable<T>.distinctBy(block: (T) -> Any): List<T> {}
fun <T> Iterable<T>.forEachIndexed(block: (Int, T) -> Any): List<T> {}
fun <T> Iterable<T>.filterIndexed(block: (Int, T) -> Any): List<T> {}
fun <T> Iterable<T>.toList(vararg x: Any): MutableList<T> {}
fun <T> Iterable<T>.toMutableList(vararg x: Any): MutableList<T> {}
fun <T> Iterable<T>.asList(vararg x: Any): MutableList<T> {}
fun <T> Iterable<T>.asSequence(vararg x: Any): MutableList<T> {}
fun <T> Iterable<T>.asIterable(vararg x: Any): MutableList<T> {}
fun <T> Iterable<T>.filterNotNull(vararg x: Any): MutableList<T> {}
fun <T> Iterable<T>.reversed(vararg x: Any): MutableList<T> {}
fun <T> Iterable<T>.asReversed(vararg x: Any): MutableList<T> {}
fun <T> Iterable<T>.sorted(vararg x: Any): MutableList<T> {}
fun <T> Iterable<T>.union(vararg x: Any): MutableList<T> {}
fun <T> Iterable<T>.intersect(vararg x: Any): MutableList<T> {}
fun <T> Iterable<T>.subtract(vararg x: Any): MutableList<T> {}
fun <T> Iterable<T>.slice(vararg x: Any): MutableList<T> {}
fun <T> Iterable<T>.ifEmpty(vararg x: Any): MutableList<T> {}
fun <T> Iterable<T>.stream(vararg x: Any): MutableList<T> {}
fun <T> Iterable<T>.toSortedSet(vararg x: Any): MutableList<T> {}
fun <T> Iterable<T>.toHashSet(vararg x: Any): MutableList<T> {}
fun <T> Array<T>.copyOf(vararg x: Any): Array<T> {}
fun <T> Array<T>.copyOfRange(vararg x: Any): Array<T> {}
fun <T> Iterable<T>.distinct(vararg x: Any): MutableList<T> {}
fun <T> Iterable<T>.shuffled(vararg x: Any): MutableList<T> {}
fun <T> Iterable<T>.take(vararg x: Any): MutableList<T> {}
fun <T> Iterable<T>.drop(vararg x: Any): MutableList<T> {}
fun <T> Iterable<T>.takeLast(vararg x: Any): MutableList<T> {}
fun <T> Iterable<T>.dropLast(vararg x: Any): MutableList<T> {}
fun <T> Iterable<T>.plus(vararg x: Any): MutableList<T> {}
fun <T> Iterable<T>.minus(vararg x: Any): MutableList<T> {}
fun <T> Iterable<T>.orEmpty(vararg x: Any): MutableList<T> {}
fun <T> Iterable<T>.toSet(): MutableSet<T> {}
fun <T> Iterable<T>.toMutableSet(): MutableSet<T> {}
fun <T, R> Iterable<T>.map(block: (T) -> R): List<R> {}
fun <T, R> Iterable<T>.mapNotNull(block: (T) -> R): List<R> {}
fun <T, R> Iterable<T>.firstNotNullOf(block: (T) -> R): R {}
fun <T, R> Iterable<T>.firstNotNullOfOrNull(block: (T) -> R): R {}
fun <T> Iterable<T>.toTypedArray(): Array<T> {}
fun <T> Iterable<T>.withIndex(): List<IndexedValue<T>> {}
fun <T> Iterable<T>.partition(test: (T) -> Boolean): Pair<List<T>, List<T>> {}
fun <T> Iterable<T>.reduce(block: (T, T) -> T): T {}
fun <T> Iterable<T>.chunked(size: Int): List<List<T>> {}
fun <T> Iterable<T>.joinToString(vararg x: String, transform: (T) -> Any = x): String {}
fun <T> Iterable<Iterable<T>>.flatten(): List<T> {}
fun <R> Iterable<Any>.filterIsInstance(): List<R> {}
fun <T, R> Iterable<T>.mapIndexed(block: (Int, T) -> R): List<R> {}
fun <T, C> Iterable<T>.mapTo(into: C, block: (T) -> Any): C {}
fun <T, C> Iterable<T>.mapNotNullTo(into: C, block: (T) -> Any): C {}
fun <T, C> Iterable<T>.flatMapTo(into: C, block: (T) -> Any): C {}
fun <T, C> Iterable<T>.filterTo(into: C, block: (T) -> Any): C {}
fun <T, C> Iterable<T>.filterNotTo(into: C, block: (T) -> Any): C {}
fun <T, C> Iterable<T>.associateTo(into: C, block: (T) -> Any): C {}
fun <T, C> Iterable<T>.associateByTo(into: C, block: (T) -> Any): C {}
fun <T, C> Iterable<T>.associateWithTo(into: C, block: (T) -> Any): C {}
fun <T, C> Iterable<T>.groupByTo(into: C, block: (T) -> Any): C {}
fun <T, C> Iterable<T>.mapIndexedTo(into: C, block: (Int, T) -> Any): C {}
fun <T, C> Iterable<T>.toCollection(into: C): C {}
fun <T, C> Iterable<T>.joinTo(into: C, vararg x: String, transform: (T) -> Any = x): C {}
fun <R> Iterable<Any>.filterIsInstance(type: Class<R>): List<R> {}
fun <T, R> Iterable<T>.mapIndexedNotNull(block: (Int, T) -> R): List<R> {}
fun <T, R> Iterable<T>.flatMapIndexed(block: (Int, T) -> Iterable<R>): List<R> {}
fun <T, R> Iterable<T>.foldRight(first: R, block: (T, R) -> R): R {}
fun <T, R> Iterable<T>.foldIndexed(first: R, block: (Int, R, T) -> R): R {}
fun <T, U, R> Iterable<T>.zip(other: Iterable<U>, block: (T, U) -> R): List<R> {}
fun <T> Iterable<T>.zipWithNext(): List<Pair<T, T>> {}
fun <T> Iterable<T>.windowed(vararg x: Int): List<List<T>> {}
fun <A, B> Iterable<Pair<A, B>>.unzip(): Pair<List<A>, List<B>> {}
fun <T, K> Iterable<T>.groupingBy(key: (T) -> K) {}
fun <T, K, V> Iterable<T>.groupBy(key: (T) -> K, value: (T) -> V): Map<K, List<V>> {}
fun <T, K, V> Iterable<T>.associateBy(key: (T) -> K, value: (T) -> V): Map<K, V> {}
fun <T, R> Iterable<T>.flatMap(block: (T) -> Iterable<R>): List<R> {}
fun <T, R> Iterable<T>.fold(first: R, block: (R, T) -> R): R {}
fun <T, R> Iterable<T>.zip(other: Iterable<R>): List<Pair<T, R>> {}
fun <T, K> Iterable<T>.groupBy(block: (T) -> K): Map<K, List<T>> {}
fun <T, K> Iterable<T>.associateBy(block: (T) -> K): Map<K, T> {}
fun <T, V> Iterable<T>.associateWith(block: (T) -> V): Map<T, V> {}
fun <T, K, V> Iterable<T>.associate(block: (T) -> Pair<K, V>): Map<K, V> {}
fun <K, V> Iterable<Pair<K, V>>.toMap(): Map<K, V> {}
fun <T> Iterator<T>.forEach(block: (T) -> Any) {}
fun <T> Iterator<T>.asSequence(): Sequence<T> {}
fun <T> buildList(block: MutableList<T>.() -> Unit): List<T> {}
fun <T> generateSequence(first: T, block: (T) -> T): Sequence<T> {}
fun <T> generateSequence(block: () -> T): Sequence<T> {}
fun <T> buildSet(block: MutableSet<T>.() -> Unit): Set<T> {}
fun <K, V> buildMap(block: MutableMap<K, V>.() -> Unit): Map<K, V> {}
fun <T> sequence(block: SequenceScope<T>.() -> Unit): Sequence<T> {}
