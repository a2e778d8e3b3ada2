// Enough of the standard library to carry element types.
// Only a final type is a class here: an unlisted library type may derive from any trait.

class Any {
  def equals(other: Any): Boolean = ???
  def hashCode: Int = ???
  def toString: String = ???
  def synchronized[A](body: => A): A = ???
}
type AnyRef = Any
type Object = Any
trait $Case {
  def copy(changes: Any*): this.type = ???
}
class Unit
class Boolean {
  def &&(other: Boolean): Boolean = ???
  def ||(other: Boolean): Boolean = ???
}
class Char
class Int {
  def +(other: Int): Int = ???
  def -(other: Int): Int = ???
  def *(other: Int): Int = ???
  def /(other: Int): Int = ???
  def %(other: Int): Int = ???
  def &(other: Int): Int = ???
  def |(other: Int): Int = ???
  def ^(other: Int): Int = ???
  def <<(other: Int): Int = ???
  def >>(other: Int): Int = ???
  def <(other: Int): Boolean = ???
  def >(other: Int): Boolean = ???
  def <=(other: Int): Boolean = ???
  def >=(other: Int): Boolean = ???
  def to(last: Int): Seq[Int] = ???
  def until(end: Int): Seq[Int] = ???
}
class Long
class Double
class String extends Seq[Char] with CharSequence {
  def +(other: Any): String = ???
  def trim: String = ???
  def format(values: Any*): String = ???
  def stripMargin: String = ???
  def stripPrefix(prefix: String): String = ???
  def stripSuffix(suffix: String): String = ???
  def substring(range: Int*): String = ???
  def replace(old: Any, by: Any): String = ???
  def replaceAll(old: String, by: String): String = ???
  def toLowerCase: String = ???
  def toUpperCase: String = ???
  def split(at: Any*): Array[String] = ???
}
def implicitly[A]: A = ???
def summon[A]: A = ???
def identity[A](value: A): A = ???
def locally[A](body: A): A = ???

trait PartialFunction[A, B] {
  def apply(value: A): B
}

// Collections.

trait IterableOnce[A] {
  def size: Int = ???
  def length: Int = ???
  def isEmpty: Boolean = ???
  def nonEmpty: Boolean = ???
  def mkString(around: String*): String = ???
  def contains(value: Any): Boolean = ???
  def foreach(f: A => Any): Unit = ???
  def exists(p: A => Boolean): Boolean = ???
  def forall(p: A => Boolean): Boolean = ???
  def count(p: A => Boolean): Int = ???
  def indexWhere(p: A => Boolean): Int = ???
  def lastIndexWhere(p: A => Boolean): Int = ???
  def max: A = ???
  def min: A = ???
  def reduceRight(f: (A, A) => A): A = ???
  def reduceOption(f: (A, A) => A): Option[A] = ???
  def maxByOption(f: A => Any): Option[A] = ???
  def minByOption(f: A => Any): Option[A] = ???
  def findLast(p: A => Boolean): Option[A] = ???
  def /:[B](first: B)(f: (B, A) => B): B = ???
  def scanLeft[B](first: B)(f: (B, A) => B): Seq[B] = ???
  def sliding(size: Int*): Seq[Seq[A]] = ???
  def groupMap[K, B](key: A => K)(f: A => B): Map[K, Seq[B]] = ???
  def tapEach(f: A => Any): this.type = ???
  def slice(from: Int, until: Int): this.type = ???
  def diff(other: Any): this.type = ???
  def intersect(other: Any): this.type = ???
  def union(other: Any): this.type = ???
  def --(other: Any): this.type = ???
  def par: this.type = ???
  def toIterator: Iterator[A] = ???
  def toIterable: Iterable[A] = ???
  def toStream: Stream[A] = ???
  def toIndexedSeq: IndexedSeq[A] = ???
  def toBuffer: Buffer[A] = ???
  def head: A = ???
  def last: A = ???
  def next(): A = ???
  def maxBy(f: A => Any): A = ???
  def minBy(f: A => Any): A = ???
  def reduce(f: (A, A) => A): A = ???
  def reduceLeft(f: (A, A) => A): A = ???
  def headOption: Option[A] = ???
  def lastOption: Option[A] = ???
  def find(p: A => Boolean): Option[A] = ???
  def collectFirst[B](f: A => B): Option[B] = ???
  def map[B](f: A => B): Seq[B] = ???
  def collect[B](f: A => B): Seq[B] = ???
  def flatMap[B](f: A => IterableOnce[B]): Seq[B] = ???
  def fold[B](first: B)(f: (B, A) => B): B = ???
  def foldLeft[B](first: B)(f: (B, A) => B): B = ???
  def foldRight[B](first: B)(f: (A, B) => B): B = ???
  def groupBy[K](f: A => K): Map[K, Seq[A]] = ???
  def zip[B](other: IterableOnce[B]): Seq[(A, B)] = ???
  def zipWithIndex: Seq[(A, Int)] = ???
  def grouped(size: Int): Seq[Seq[A]] = ???
  def partition(p: A => Boolean): (this.type, this.type) = ???
  def span(p: A => Boolean): (this.type, this.type) = ???
  def splitAt(index: Int): (this.type, this.type) = ???
  def filter(p: A => Boolean): this.type = ???
  def filterNot(p: A => Boolean): this.type = ???
  def withFilter(p: A => Boolean): this.type = ???
  def takeWhile(p: A => Boolean): this.type = ???
  def dropWhile(p: A => Boolean): this.type = ???
  def sortBy(f: A => Any): this.type = ???
  def distinctBy(f: A => Any): this.type = ???
  def sortWith(f: (A, A) => Boolean): this.type = ???
  def take(count: Int): this.type = ???
  def drop(count: Int): this.type = ???
  def takeRight(count: Int): this.type = ???
  def dropRight(count: Int): this.type = ???
  def tail: this.type = ???
  def init: this.type = ???
  def reverse: this.type = ???
  def sorted: this.type = ???
  def distinct: this.type = ???
  def view: this.type = ???
  def asScala: this.type = ???
  def ++(other: Any): this.type = ???
  def :::(other: Any): this.type = ???
  def :+(other: Any): this.type = ???
  def +:(other: Any): this.type = ???
  def ::(other: Any): this.type = ???
  def iterator: Iterator[A] = ???
  def reverseIterator: Iterator[A] = ???
  def toList: List[A] = ???
  def toSeq: Seq[A] = ???
  def toVector: Vector[A] = ???
  def toArray: Array[A] = ???
  def toSet: Set[A] = ???
}
extension [A](nested: IterableOnce[IterableOnce[A]]) def flatten: Seq[A] = ???
extension [K, V](pairs: IterableOnce[(K, V)]) def toMap: Map[K, V] = ???
extension [A, B](pairs: IterableOnce[(A, B)]) def unzip: (Seq[A], Seq[B]) = ???

trait Iterator[A] extends IterableOnce[A]
trait Iterable[A] extends IterableOnce[A]
type Traversable[A] = Iterable[A]
trait Seq[A] extends Iterable[A] {
  def apply(index: Int): A = ???
  def lift(index: Int): Option[A] = ???
  def get(index: Int): A = ???
  def remove(index: Int): A = ???
  def updated(index: Int, item: A): this.type = ???
  def result(): this.type = ???
}
trait Set[A] extends Iterable[A] {
  def +(item: Any): this.type = ???
  def -(item: Any): this.type = ???
}
trait Map[K, V] extends Iterable[(K, V)] {
  def apply(key: K): V = ???
  def get(key: K): Option[V] = ???
  def remove(key: K): Option[V] = ???
  def getOrElse(key: K, other: => V): V = ???
  def getOrElseUpdate(key: K, other: => V): V = ???
  def +(entry: Any): this.type = ???
  def -(key: Any): this.type = ???
  def updated(key: K, value: V): this.type = ???
  def filterKeys(p: K => Boolean): this.type = ???
  def withDefault(f: K => V): this.type = ???
  def withDefaultValue(value: V): this.type = ???
  def keys: Seq[K] = ???
  def keysIterator: Iterator[K] = ???
  def keySet: Set[K] = ???
  def values: Seq[V] = ???
  def valuesIterator: Iterator[V] = ???
  def mapValues[B](f: V => B): Map[K, B] = ???
}
class HashMap[K, V] extends Map[K, V]
class LinkedHashMap[K, V] extends Map[K, V]
class HashSet[A] extends Set[A]
class LinkedHashSet[A] extends Set[A]
trait SortedSet[A] extends Set[A]
trait SortedMap[K, V] extends Map[K, V]
class TreeMap[K, V] extends Map[K, V]
class ListMap[K, V] extends Map[K, V]
class WeakHashMap[K, V] extends Map[K, V]
class TrieMap[K, V] extends Map[K, V]
class ConcurrentHashMap[K, V] {
  def get(key: K): V = ???
  def remove(key: K): V = ???
  def computeIfAbsent(key: K, f: K => V): V = ???
  def values: Seq[V] = ???
  def asScala: Map[K, V] = ???
}
trait Buffer[A] extends Seq[A]
class Stream[A] extends Seq[A]
class LazyList[A] extends Seq[A]
class Queue[A] extends Seq[A] {
  def dequeue(): A = ???
}
class Stack[A] extends Seq[A] {
  def pop(): A = ???
  def top: A = ???
}
class List[A] extends Seq[A] {
  def ::[B](head: B): List[A | B] = ???
  def ++[B](other: IterableOnce[B]): List[A | B] = ???
}
val Nil: List = ???
class ::[A](head: A, rest: List[A]) extends List[A]
class Vector[A] extends Seq[A]
class IndexedSeq[A] extends Seq[A]
class Array[A] extends Seq[A]
class ListBuffer[A] extends Seq[A]
class ArrayBuffer[A] extends Seq[A]

trait Factory {
  def apply[A](items: A*): List[A] = ???
  def empty[A]: List[A] = ???
  def fill[A](count: Int)(item: => A): List[A] = ???
  def tabulate[A](count: Int)(f: Int => A): List[A] = ???
  def iterate[A](first: A)(f: A => A): List[A] = ???
  def continually[A](item: => A): List[A] = ???
  def newBuilder[A]: List[A] = ???
  def unapply[A](items: Iterable[A]): Option[(A, A, A, A)] = ???
}
object Seq extends Factory
object List extends Factory
object Vector extends Factory
object Iterator extends Factory
object Stream extends Factory
object LazyList extends Factory
object Buffer extends Factory
object IndexedSeq extends Factory
object ListBuffer extends Factory
object ArrayBuffer extends Factory
object +: {
  def unapply[A](items: Seq[A]): Option[(A, Seq[A])] = ???
}
object :+ {
  def unapply[A](items: Seq[A]): Option[(Seq[A], A)] = ???
}
object Queue {
  def apply[A](items: A*): Queue[A] = ???
  def empty[A]: Queue[A] = ???
}
object Stack {
  def apply[A](items: A*): Stack[A] = ???
  def empty[A]: Stack[A] = ???
}
object Array {
  def empty[A]: Array[A] = ???
  def ofDim[A](count: Int): Array[A] = ???
  def fill[A](count: Int)(item: => A): Array[A] = ???
  def tabulate[A](count: Int)(f: Int => A): Array[A] = ???
  def apply[A](items: A*): Array[A] = ???
}
trait SetFactory {
  def apply[A](items: A*): Set[A] = ???
  def empty[A]: Set[A] = ???
}
object Set extends SetFactory
object HashSet extends SetFactory
object LinkedHashSet extends SetFactory
object SortedSet extends SetFactory
trait MapFactory {
  def apply[K, V](items: (K, V)*): Map[K, V] = ???
  def empty[K, V]: Map[K, V] = ???
}
object Map extends MapFactory
object SortedMap extends MapFactory
object TreeMap extends MapFactory
object WeakHashMap extends MapFactory
object TrieMap extends MapFactory
object ListMap extends MapFactory
object HashMap extends MapFactory
object LinkedHashMap extends MapFactory

// Holders of one value

trait Holder[A] extends IterableOnce[A] {
  def get: A = ???
  def orNull: A = ???
  def getOrElse(other: => A): A = ???
  def orElse(other: => Any): this.type = ???
  def recover(f: Throwable => Any): this.type = ???
  def recoverWith(f: Throwable => Any): this.type = ???
  def toRight[E](left: => E): Either[E, A] = ???
  def toEither: Either[Throwable, A] = ???
  def toOption: Option[A] = ???
}
class Option[A] extends Holder[A] {
  def map[B](f: A => B): Option[B] = ???
  def collect[B](f: A => B): Option[B] = ???
  def flatMap[B](f: A => Option[B]): Option[B] = ???
  def fold[B](empty: => B)(f: A => B): B = ???
}
class Some[A](value: A) extends Option[A]
object Option {
  def apply[A](value: A): Option[A] = ???
  def empty[A]: Option[A] = ???
}
class Try[A] extends Holder[A] {
  def map[B](f: A => B): Try[B] = ???
  def flatMap[B](f: A => Try[B]): Try[B] = ???
}
class Success[A](value: A) extends Try[A]
object Try {
  def apply[A](body: => A): Try[A] = ???
}
class Either[E, A] extends Holder[A] {
  def map[B](f: A => B): Either[E, B] = ???
  def flatMap[B](f: A => Either[E, B]): Either[E, B] = ???
  def right: this.type = ???
  def left: Option[E] = ???
  def fold[B](left: E => B, right: A => B): B = ???
}
class Left[E, A](value: E) extends Either[E, A]
class Right[E, A](value: A) extends Either[E, A]
trait Future[A] extends Holder[A] {
  def map[B](f: A => B): Future[B] = ???
  def flatMap[B](f: A => Future[B]): Future[B] = ???
  def onSuccess(f: A => Any): Unit = ???
  def onComplete(f: Try[A] => Any): Unit = ???
}
object Future {
  def apply[A](body: => A): Future[A] = ???
  def sequence[A](all: IterableOnce[Future[A]]): Future[Seq[A]] = ???
  def successful[A](value: A): Future[A] = ???
}
object Await {
  def result[A](future: Future[A], limit: Any): A = ???
}
trait Promise[A] {
  def future: Future[A] = ???
}
object Promise {
  def apply[A](): Promise[A] = ???
}
trait Reference[A] {
  def get: A = ???
}
class AtomicReference[A](first: A*) extends Reference[A]
trait ThreadLocal[A] extends Reference[A]
class DynamicVariable[A](val value: A)
