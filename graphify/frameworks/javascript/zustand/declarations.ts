//- zustand zustand/vanilla zustand/react zustand/traditional
// A store's state: its declared type, and the literal that holds the actions. Rules give its members.
interface State<Declared, Literal> {}

type SetState<T> = (change: T | ((state: T) => T), replace?, action?) => void
export type StateCreator<T, Given = any, Added = any, Slice = T> =
  (set: SetState<T>, get: () => T, store: StoreApi<T>) => Slice

export interface StoreApi<T> {
  getState(): T
  getInitialState(): T
  setState: SetState<T>
  subscribe(listener: (state: T, previous: T) => any): unknown
}
export interface Selector<T, U> { (state: T): U }
interface Hook<T> extends StoreApi<T> {
  (): T
  <U>(selector: Selector<T, U>, equals?): U
}
interface Curried<T> { (creator: StateCreator<T>, equals?): Hook<T> }

export declare function create<T>(): Curried<T>
export declare function create<T>(creator: StateCreator<T>, equals?): Hook<T>
export declare function useStore<T>(store: StoreApi<T>): T
export declare function useStore<T, U>(store: StoreApi<T>, selector: Selector<T, U>, equals?): U
export { create as createStore, create as createWithEqualityFn, create as default }
export { useStore as useStoreWithEqualityFn }

//- zustand/middleware zustand/middleware/immer
import { StateCreator } from "zustand"

export declare function devtools<T>(creator: StateCreator<T>, options?): StateCreator<T>
export declare function combine<T>(initial, creator: StateCreator<T>): StateCreator<T>
export { devtools as immer, devtools as persist, devtools as subscribeWithSelector }

//- zustand/shallow zustand/react/shallow
import { Selector } from "zustand"

export declare function useShallow<S, R>(selector: (state: S) => R): Selector<S, R>
