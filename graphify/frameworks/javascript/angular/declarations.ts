//- @angular/core
import { Subject } from "rxjs"

export declare function Component(options?): unknown
export declare function Directive(options?): unknown
export declare function Pipe(options?): unknown
export declare function NgModule(options?): unknown
export declare function Injectable(options?): unknown
export declare function Input(options?): unknown
export declare function Output(alias?): unknown
export declare function HostListener(event, values?): unknown
export declare function HostBinding(property?): unknown

export interface Type<T> { new (...values): T }
export declare class InjectionToken<T> { constructor(description, options?) }
export declare function inject(token, options?): unknown
export declare class Injector {
  static create(options): Injector
  get(token, ...options): unknown
}
export declare class EnvironmentInjector extends Injector {}
export declare function runInInjectionContext<T>(injector, run: () => T): T

export interface Signal<T> { (): T }
export interface WritableSignal<T> extends Signal<T> {
  set(value: T): void
  update(change: (value: T) => T): void
  asReadonly(): Signal<T>
}
export type InputSignal<T> = Signal<T>
export type ModelSignal<T> = WritableSignal<T>
export declare function signal<T>(value: T, options?): WritableSignal<T>
export declare function linkedSignal<T>(get: () => T, options?): WritableSignal<T>
export declare function computed<T>(get: () => T, options?): Signal<T>
export declare function untracked<T>(get: () => T): T
export interface ResourceRef<T> { value: WritableSignal<T> }
export declare function resource<T>(options: { loader: (request) => Promise<T> }): ResourceRef<T>

export declare function input<T>(value?: T, options?): Signal<T>
input.required = function <T>(options?): Signal<T> {}
export declare function model<T>(value?: T, options?): WritableSignal<T>
model.required = function <T>(options?): WritableSignal<T> {}
export declare function viewChild<T>(locator, options?): Signal<T>
viewChild.required = function <T>(locator, options?): Signal<T> {}
export declare function contentChild<T>(locator, options?): Signal<T>
contentChild.required = function <T>(locator, options?): Signal<T> {}
export declare function viewChildren<T>(locator, options?): Signal<T[]>
export declare function contentChildren<T>(locator, options?): Signal<T[]>

export declare class EventEmitter<T> extends Subject<T> { emit(value?: T): void }
export type OutputEmitterRef<T> = EventEmitter<T>
export declare function output<T>(options?): EventEmitter<T>

export declare class QueryList<T> extends Array<T> {
  first: T
  last: T
  get(index): T
  toArray(): T[]
}
export declare class ElementRef<T> { nativeElement: T }
export interface ComponentRef<T> { instance: T; injector: Injector }
export declare class ViewContainerRef { createComponent(component, options?): ComponentRef<unknown> }
export declare function createComponent(component, options?): ComponentRef<unknown>
export interface DebugElement { injector: Injector }

export interface OnChanges { ngOnChanges(changes) }
export interface OnInit { ngOnInit() }
export interface DoCheck { ngDoCheck() }
export interface AfterContentInit { ngAfterContentInit() }
export interface AfterContentChecked { ngAfterContentChecked() }
export interface AfterViewInit { ngAfterViewInit() }
export interface AfterViewChecked { ngAfterViewChecked() }
export interface OnDestroy { ngOnDestroy() }
export declare class ErrorHandler { handleError(error) }

//- @angular/core/rxjs-interop
import { EventEmitter, Signal } from "@angular/core"
import { MonoTypeOperatorFunction, Observable } from "rxjs"

export declare function toSignal<T>(source: Observable<T>, options?): Signal<T>
export declare function toObservable<T>(source: Signal<T>, options?): Observable<T>
export declare function outputFromObservable<T>(source: Observable<T>, options?): EventEmitter<T>
export declare function takeUntilDestroyed<T>(owner?): MonoTypeOperatorFunction<T>

//- @angular/core/testing
import { DebugElement, ComponentRef } from "@angular/core"

export declare class ComponentFixture<T> {
  componentInstance: T
  componentRef: ComponentRef<T>
  debugElement: DebugElement
}
export declare class TestBed {
  static configureTestingModule(options): typeof TestBed
  static inject(token, ...options): unknown
  static get(token, ...options): unknown
  static createComponent(component): ComponentFixture<unknown>
  static runInInjectionContext<T>(run: () => T): T
}

//- @angular/common
import { Observable } from "rxjs"

export declare class AsyncPipe { transform<T>(source: Observable<T> | Promise<T>): T }
export declare class SlicePipe { transform<T>(items: T, ...bounds): T }
export declare class KeyValuePipe {
  transform<K, V>(pairs: Map<K, V> | Record<K, V>, order?): { key: K; value: V }[]
}

//- @angular/common/http
import { ResourceRef } from "@angular/core"
import { Observable } from "rxjs"

export declare class HttpClient {
  get<T>(...request): Observable<T>
  post<T>(...request): Observable<T>
  put<T>(...request): Observable<T>
  patch<T>(...request): Observable<T>
  delete<T>(...request): Observable<T>
}
export declare function httpResource<T>(...request): ResourceRef<T>
export interface HttpInterceptorFn { (request, next): unknown }
export interface HttpInterceptor { intercept(request, next) }

//- @angular/router
export interface CanActivate { canActivate(route, state) }
export interface CanActivateChild { canActivateChild(route, state) }
export interface CanDeactivate<T> { canDeactivate(component: T, route, state, next) }
export interface CanLoad { canLoad(route, segments) }
export interface CanMatch { canMatch(route, segments) }
export interface Resolve<T> { resolve(route, state) }
export interface CanActivateFn { (route, state): unknown }
export type CanActivateChildFn = CanActivateFn
export type CanMatchFn = CanActivateFn
export interface CanDeactivateFn<T> { (component: T, route, state, next): unknown }
export interface ResolveFn<T> { (route, state): T }
export declare class TitleStrategy { updateTitle(state) }

//- @angular/forms
export interface ControlValueAccessor {
  writeValue(value)
  registerOnChange(listener)
  registerOnTouched(listener)
  setDisabledState(isDisabled)
}
export interface Validator { validate(control); registerOnValidatorChange(listener) }
export interface AsyncValidator extends Validator {}
