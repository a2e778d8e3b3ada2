//- rxjs rxjs/operators
export interface OperatorFunction<T, R> {}
export interface MonoTypeOperatorFunction<T> {}
type Inner<T> = Observable<T> | Promise<T>
type Listener<T> = ((value: T) => any) | { next: (value: T) => any }

export declare class Observable<T> {
  subscribe(listener?: Listener<T>, ...others): unknown
  forEach(visit: (value: T) => any): unknown
  toPromise(): Promise<T>
  pipe(...operators): Observable<unknown>
}
export declare class Subject<T> extends Observable<T> {
  next(value: T): void
  asObservable(): Observable<T>
}
export declare class ReplaySubject<T> extends Subject<T> {}
export declare class BehaviorSubject<T> extends Subject<T> {
  constructor(value: T)
  value: T
  getValue(): T
}

export declare function of<T>(...values: T[]): Observable<T>
export declare function from<T>(values: Inner<T> | T[]): Observable<T>
export declare function firstValueFrom<T>(source: Observable<T>, options?): Promise<T>
export declare function lastValueFrom<T>(source: Observable<T>, options?): Promise<T>

// A rule gives an operator's function its parameter, which depends on the operators before it.
export declare function map<R>(change: (value) => R): OperatorFunction<unknown, R>
export declare function concatMap<R>(change: (value) => Inner<R>, ...options): OperatorFunction<unknown, R>
export declare function exhaustMap<R>(change: (value) => Inner<R>, ...options): OperatorFunction<unknown, R>
export declare function mergeMap<R>(change: (value) => Inner<R>, ...options): OperatorFunction<unknown, R>
export declare function switchMap<R>(change: (value) => Inner<R>, ...options): OperatorFunction<unknown, R>
export declare function catchError(...options): MonoTypeOperatorFunction<unknown>
export declare function debounceTime(...options): MonoTypeOperatorFunction<unknown>
export declare function delay(...options): MonoTypeOperatorFunction<unknown>
export declare function distinctUntilChanged(...options): MonoTypeOperatorFunction<unknown>
export declare function filter(...options): MonoTypeOperatorFunction<unknown>
export declare function finalize(...options): MonoTypeOperatorFunction<unknown>
export declare function first(...options): MonoTypeOperatorFunction<unknown>
export declare function retry(...options): MonoTypeOperatorFunction<unknown>
export declare function share(...options): MonoTypeOperatorFunction<unknown>
export declare function shareReplay(...options): MonoTypeOperatorFunction<unknown>
export declare function skip(...options): MonoTypeOperatorFunction<unknown>
export declare function skipWhile(...options): MonoTypeOperatorFunction<unknown>
export declare function startWith(...options): MonoTypeOperatorFunction<unknown>
export declare function take(...options): MonoTypeOperatorFunction<unknown>
export declare function takeUntil(...options): MonoTypeOperatorFunction<unknown>
export declare function takeWhile(...options): MonoTypeOperatorFunction<unknown>
export declare function tap(...options): MonoTypeOperatorFunction<unknown>
export declare function throttleTime(...options): MonoTypeOperatorFunction<unknown>
