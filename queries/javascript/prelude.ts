// Just enough of the standard library to carry types through containers and promises.
// "[]" is indexing, "[name]" any other member, and "[awaited]" what `await` gives.

interface Iterable<T> { [Symbol.iterator](): Iterator<T> }
interface Iterator<T> extends Iterable<T> {
  next(): { value: T }
  toArray(): T[]
}
interface AsyncIterable<T> { [Symbol.asyncIterator](): Iterator<T> }
type IterableIterator<T> = Iterator<T>
type Generator<T> = Iterator<T>
type AsyncGenerator<T> = AsyncIterable<T>
type AsyncIterableIterator<T> = AsyncIterable<T>

interface Record<K, V> { [key: string]: V }

declare class Array<T> implements Iterable<T> {
  [index: number]: T
  static from<U>(items: Iterable<U>): U[]
  static from<U, R>(items: Iterable<U>, map: (item: U) => R): R[]
  at(index): T
  pop(): T
  shift(): T
  push(...items: T[]): number
  find<S extends T>(test: (item: T) => item is S): S
  findLast(test: (item: T) => any): T
  findIndex(test: (item: T) => any): number
  findLastIndex(test: (item: T) => any): number
  some(test: (item: T) => any): boolean
  every(test: (item: T) => any): boolean
  forEach(visit: (item: T) => any): void
  filter<S extends T>(test: (item: T) => item is S): S[]
  map<R>(change: (item: T) => R): R[]
  flatMap<R>(change: (item: T) => R[]): R[]
  reduce<R>(join: (sum: R, item: T) => R, first?: R): R
  reduceRight<R>(join: (sum: R, item: T) => R, first?: R): R
  sort(compare?: (a: T, b: T) => any): T[]
  toSorted(compare?: (a: T, b: T) => any): T[]
  slice(...bounds): T[]
  splice(...bounds): T[]
  concat(...items): T[]
  reverse(): T[]
  toReversed(): T[]
  values(): Iterator<T>
  entries(): Iterator<[number, T]>
  join(separator?): string
}
type ReadonlyArray<T> = T[]
type ArrayLike<T> = T[]

declare class Set<T> implements Iterable<T> {
  constructor(items?: Iterable<T>)
  add(item: T): this
  forEach(visit: (item: T) => any): void
  keys(): Iterator<T>
  values(): Iterator<T>
}
type ReadonlySet<T> = Set<T>

declare class Map<K, V> implements Iterable<[K, V]> {
  constructor(entries?: Iterable<[K, V]>)
  get(key): V
  set(key, value: V): this
  forEach(visit: (value: V, key: K) => any): void
  keys(): Iterator<K>
  values(): Iterator<V>
  entries(): Iterator<[K, V]>
}
type ReadonlyMap<K, V> = Map<K, V>
declare class WeakMap<K, V> { get(key): V }
declare class WeakRef<T> {
  constructor(target: T)
  deref(): T
}

declare class Promise<T> {
  "[awaited]": T
  static resolve<U>(value: U | Promise<U>): Promise<U>
  static all<U>(values: Iterable<U | Promise<U>>): Promise<U[]>
  static listed_all<A, B, C, D, E, F>(
    values: [A | Promise<A>, B | Promise<B>, C | Promise<C>, D | Promise<D>, E | Promise<E>, F | Promise<F>]
  ): Promise<[A, B, C, D, E, F]>
  static race<U>(values: Iterable<U | Promise<U>>): Promise<U>
  then<R>(next: (value: T) => R | Promise<R>, failed?): Promise<R>
  catch(failed): Promise<T>
  finally(done): Promise<T>
}
type PromiseLike<T> = Promise<T>

interface ReadableStreamDefaultController<T> { enqueue(chunk: T): void }
interface ReadableStreamDefaultReader<T> { read(): Promise<{ value: T }> }
declare class ReadableStream<T> implements AsyncIterable<T> {
  constructor(source?: {
    start: (controller: ReadableStreamDefaultController<T>) => any
    pull: (controller: ReadableStreamDefaultController<T>) => any
  }, strategy?)
  getReader(): ReadableStreamDefaultReader<T>
}
type TransformStreamDefaultController<T> = ReadableStreamDefaultController<T>
declare class TransformStream<I, O> {
  constructor(transformer?: {
    transform: (chunk: I, controller: TransformStreamDefaultController<O>) => any
    flush: (controller: TransformStreamDefaultController<O>) => any
  }, ...strategies)
  readable: ReadableStream<O>
}

declare class Object {
  static assign<T, U>(target: T, source?: U, ...others): T & U
  static freeze<T>(value: T): T
  static seal<T>(value: T): T
  static create<T>(prototype: T, properties?): T
  static keys(value): string[]
  static values<V>(value: Record<string, V>): V[]
  static entries<V>(value: Record<string, V>): [string, V][]
}

declare function structuredClone<T>(value: T, options?): T

declare class String {
  split(...options): string[]
  slice(...bounds): string
  substring(...bounds): string
  replace(...options): string
  trim(): string
  toLowerCase(): string
  toUpperCase(): string
}
declare const string: typeof String

// Vue's and Svelte's wrappers. "[unwrapped]" is what markup sees in place of one, and
// "[current]" what `$store` reads.
interface Ref<T> { value: T; "[unwrapped]": T }
type ComputedRef<T> = Ref<T>
type ShallowRef<T> = Ref<T>
declare function ref<T>(value?: T): Ref<T>
declare function shallowRef<T>(value?: T): Ref<T>
declare function computed<T>(get: () => T): Ref<T>
declare function reactive<T>(value: T): T
declare function defineComponent<T>(options: T): T
declare function defineAsyncComponent<T>(load: () => Promise<T>): T
declare function defineProps<T>(options?: T): T
type PropType<T> = T
declare function withDefaults<T>(properties: T, defaults: T): T
declare function defineStore<T>(id, setup: () => T): () => T
declare function defineStore<T>(id, options: T): () => T
interface SvelteStore<T> { "[current]": T }
declare function readable<T>(value?: T, start?): SvelteStore<T>
declare function writable<T>(value?: T, start?): SvelteStore<T>
declare const $state: { <T>(value?: T): T; raw<T>(value?: T): T }
declare const $derived: { <T>(value: T): T; by<T>(get: () => T): T }

// React's hooks and wrappers.
type FC<P> = (properties: P) => unknown
type FunctionComponent<P> = FC<P>
declare class Component<P, S> {
  constructor(properties: P)
  props: P
  state: S
  setState(state: S | ((state: S, properties: P) => S)): void
}
declare class PureComponent<P, S> extends Component<P, S> {}
type PropsWithChildren<P> = P
declare function memo<T>(component: T, compare?): T
declare function useMemo<T>(get: () => T, dependencies?): T
declare function useRef<T>(value?: T): { current: T }
declare function useState<T>(value?: T | (() => T)): [T, unknown]
interface Context<T> { "[provided]": T }
declare function createContext<T>(value?: T): Context<T>
declare function useContext<T>(context: Context<T>): T
