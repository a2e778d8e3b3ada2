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
class ThreadLocal<T> : Reference<T>
class Optional<T> : Reference<T>
interface Provider<T> : Reference<T>
interface Supplier<T> : Reference<T>
interface Callable<T> {
    fun call(): T {}
}
interface Future<T> : Reference<T>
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
    fun <R> fold(onSuccess: (T) -> R, onFailure: (Throwable) -> R): R {}
}
fun <R> runCatching(block: () -> R): Result<R> {}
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
interface Flow<T> : Iterable<T> {
    fun collect(block: (T) -> Unit) {}
    fun collectLatest(block: (T) -> Unit) {}
}
interface StateFlow<T> : Flow<T>, Lazy<T>
class MutableStateFlow<T>(value: T) : StateFlow<T>
fun <T> mutableStateOf(value: T): Lazy<T> {}

// Collections. Sequences and arrays count as iterables, which have the same functions.

interface Iterator<T> {
    fun next(): T {}
}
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
    fun subList(from: Int, to: Int): List<T> {}
}
interface MutableList<T> : List<T>, MutableCollection<T>
interface Set<T> : Collection<T>
interface MutableSet<T> : Set<T>, MutableCollection<T>
interface Queue<T> : MutableCollection<T> {
    fun peek(): T {}
    fun poll(): T {}
    fun pop(): T {}
}
interface Deque<T> : Queue<T>
class Array<T>(size: Int, block: (Int) -> T) : List<T>
class IntRange : Iterable<Int>
class ArrayList<T> : MutableList<T>
class CopyOnWriteArrayList<T> : MutableList<T>
class LinkedList<T> : MutableList<T>, Deque<T>
class ArrayDeque<T> : MutableList<T>, Deque<T>
class HashSet<T> : MutableSet<T>
class LinkedHashSet<T> : MutableSet<T>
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

fun <T> listOf(vararg items: T): MutableList<T> {}
fun <T> listOfNotNull(vararg items: T): MutableList<T> {}
fun <T> emptyList(vararg items: T): MutableList<T> {}
fun <T> mutableListOf(vararg items: T): MutableList<T> {}
fun <T> arrayListOf(vararg items: T): MutableList<T> {}
fun <T> setOf(vararg items: T): MutableSet<T> {}
fun <T> emptySet(vararg items: T): MutableSet<T> {}
fun <T> mutableSetOf(vararg items: T): MutableSet<T> {}
fun <T> hashSetOf(vararg items: T): MutableSet<T> {}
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
fun <T> Iterable<T>.sortedWith(vararg x: Any): MutableList<T> {}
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
