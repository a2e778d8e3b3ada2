<?php
// Just enough of the standard library to carry types through arrays and iterators.
// Keys are left out: every container has one type variable, for its values.

// Declared so that they are not taken for a library's classes, which `parent` would mean.
interface Countable {}
interface JsonSerializable {}
interface Stringable {}

interface BackedEnum {
    static function from($value): static;
    static function tryFrom($value): static;
    /** @return static[] */
    static function cases();
}

/** @template T */
interface Traversable {
    /** @return T */
    function __element();
}
/**
 * @template T
 * @extends Traversable<T>
 */
interface Iterator {
    /** @return T */
    function current();
}
/**
 * @template T
 * @extends Traversable<T>
 */
interface IteratorAggregate {}
/** @template T */
interface ArrayAccess {
    /** @return T */
    function offsetGet($key);
}
/**
 * @template T
 * @extends Iterator<T>
 */
interface Generator {}
/**
 * @template T
 * @extends Traversable<T>
 */
interface iterable {}
/**
 * @template T
 * @extends Iterator<T>
 * @extends ArrayAccess<T>
 */
class array {}
/**
 * @template T
 * @extends array<T>
 */
class ArrayIterator {
    /** @param T[] $items */
    function __construct($items = []) {}
}
/**
 * @template T
 * @extends array<T>
 */
class SplStack {
    /** @return T */
    function pop() {}
    /** @return T */
    function top() {}
}
/**
 * @template T
 * @extends array<T>
 */
class SplQueue {
    /** @return T */
    function dequeue() {}
}
/**
 * @template T
 * @extends array<T>
 */
class ArrayObject {}
/**
 * @template T
 * @extends array<T>
 */
class SplDoublyLinkedList {}
/**
 * @template T
 * @extends array<T>
 */
class SplFixedArray {}
/**
 * @template T
 * @extends Iterator<T>
 */
class SplObjectStorage {}
/**
 * As Doctrine and Laravel have it.
 * @template K
 * @template T
 * @extends array<T>
 */
class Collection {
    /** @return T */
    function first() {}
    /** @return T */
    function last() {}
}

/**
 * @template T
 * @param T[] $items
 * @return T
 */
function array_pop($items) {}
/**
 * @template T
 * @param T[] $items
 * @return T
 */
function array_shift($items) {}
/**
 * @template T
 * @param T[] $items
 * @return T
 */
function current($items) {}
/**
 * @template T
 * @param T[] $items
 * @return T
 */
function end($items) {}
/**
 * @template T
 * @param T[] $items
 * @return T
 */
function next($items) {}
/**
 * @template T
 * @param T[] $items
 * @return T
 */
function reset($items) {}
/**
 * @template T
 * @param iterable<T> $items
 * @return T[]
 */
function array_diff_key($items, ...$more) {}
/**
 * @template T
 * @param iterable<T> $items
 * @return T[]
 */
function array_intersect_key($items, ...$more) {}
/**
 * @template T
 * @param iterable<T> $items
 * @return T[]
 */
function array_merge($items, ...$more) {}
/**
 * @template T
 * @param iterable<T> $items
 * @return T[]
 */
function array_replace($items, ...$more) {}
/**
 * @template T
 * @param iterable<T> $items
 * @return T[]
 */
function array_reverse($items, ...$more) {}
/**
 * @template T
 * @param iterable<T> $items
 * @return T[]
 */
function array_slice($items, ...$more) {}
/**
 * @template T
 * @param iterable<T> $items
 * @return T[]
 */
function array_unique($items, ...$more) {}
/**
 * @template T
 * @param iterable<T> $items
 * @return T[]
 */
function array_values($items, ...$more) {}
/**
 * @template T
 * @param iterable<T> $items
 * @return T[]
 */
function iterator_to_array($items, ...$more) {}
/**
 * @template T
 * @param T[] $items
 * @param callable(T): mixed $function
 * @return T[]
 */
function array_filter($items, $function = null) {}
/**
 * @template T
 * @param T[] $items
 * @param callable(T, T): mixed $function
 */
function uasort($items, $function) {}
/**
 * @template T
 * @param T[] $items
 * @param callable(T, T): mixed $function
 */
function usort($items, $function) {}
/**
 * @template T
 * @template R
 * @param callable(T): R $function
 * @param T[] $items
 * @return R[]
 */
function array_map($function, $items, ...$more) {}
