from resolver import check, resolve

STORES = """
        #- stores.ts
        export class Store { save() {} }
        export class Cache { save() {} }  // decoy: the same method
"""


def with_stores(text, path="app.ts"):
    check(f"{STORES}        #- {path}\n        import {{ Cache, Store }} from './stores'{text}")


def test_barrels_aliases_and_defaults():
    check("""
        #- lib/text.ts
        export function slug() {}
        function hidden() {}
        export default function () {}
        #- lib/math.ts
        const add = () => {}
        export { add as plus }
        #- lib/index.ts
        export * from './text.js'
        export * as math from './math'
        export { default as render } from './text'
        #- app.ts
        import { slug as toSlug, hidden, math, render } from './lib'
        // ^ imports lib/index.ts
        toSlug(); hidden(); math.plus(); render()
        // ^ calls lib/text.ts:slug, lib/math.ts:add, lib/text.ts:default
    """)


def test_commonjs_in_its_forms():
    check("""
        #- one.js
        module.exports = class Parser { feed() {} }
        #- many.js
        function open() {}
        module.exports = { open, close() {}, ...require('./each') }
        #- each.js
        exports.first = function () { exports.second() }
        // ^ calls each.js:second
        module.exports.second = () => {}
        #- app.js
        const Parser = require('./one')
        // ^ imports one.js
        const { open: start, first } = require('./many')
        new Parser().feed(); start(); first(); require('./many').close()
        // ^ calls one.js:Parser, one.js:feed, many.js:open, each.js:first, many.js:close
    """)


def test_tsconfig_paths_extends_and_base_url():
    check("""
        #- config/tsconfig.base.json
        { /* shared */ "compilerOptions": { "baseUrl": "..", "paths": { "@ui/*": ["ui/*"], } } }
        #- web/tsconfig.json
        { "extends": "../config/tsconfig.base" }
        #- ui/button.ts
        export function press() {}
        #- web/ui/button.ts
        export function press() {}  // decoy: relative to the wrong folder
        #- web/app.ts
        import { press } from '@ui/button'
        import * as same from 'ui/button'
        press(); same.press()
        // ^ calls ui/button.ts:press
    """)


def test_workspaces_exports_and_imports():
    check("""
        #- packages/core/package.json
        {"name": "@shop/core", "exports": {".": {"import": "./dist/index.js"}, "./*": "./src/*.ts"}}
        #- packages/core/src/index.ts
        export function start() {}
        #- packages/core/src/tax.ts
        export function rate() {}
        #- packages/web/package.json
        {"name": "web", "imports": {"#util/*": "./util/*.js"}}
        #- packages/web/util/log.js
        export function log() {}
        #- packages/web/app.js
        import { start } from '@shop/core'
        // ^ imports packages/core/src/index.ts
        import { rate } from '@shop/core/tax'
        // ^ imports packages/core/src/tax.ts
        import { log } from '#util/log'
        // ^ imports packages/web/util/log.js
        import { start as other } from 'core'
        other()
        // ^ calls nothing
    """)


def test_blocks_hoisting_and_shadowing():
    check("""
        #- app.js
        function load() {}
        function run(flag) {
          const early = () => late()
          // ^ calls app.js:run.late
          const late = () => {}
          if (flag) { const load = flag; load() }
          // ^ calls nothing
          load()
          // ^ calls app.js:load
        }
    """)


def test_this_super_and_statics():
    check("""
        #- app.js
        class Base {
          constructor() {}
          static open() {}
          open() {}
        }
        class Door extends Base {
        // ^ inherits app.js:Base
          constructor() { super() }
          // ^ calls app.js:Base.constructor
          #lock = () => {}
          open() {
          // ^ overrides app.js:Base.open#2
            super.open()
            // ^ calls app.js:Base.open#2
            setTimeout(() => this.#lock())
            // ^ calls app.js:Door.#lock
            setTimeout(function () { this.open() })
            // ^ calls nothing
          }
        }
        Door.open()
        // ^ calls app.js:Base.open
    """)


def test_prototypes():
    check("""
        #- app.js
        function Queue() { this.sink = new Sink() }
        Queue.prototype.push = function () { this.sink.write() }
        // ^ defines method Queue.push; calls app.js:Sink.write
        function Sink() {}
        Sink.prototype = { write() {} }
        function Timed() { Queue.call(this) }
        // ^ calls app.js:Queue
        Timed.prototype = Object.create(Queue.prototype)
        // ^ inherits app.js:Queue
        new Timed().push()
        // ^ calls app.js:Timed, app.js:Queue.push
    """)


def test_jsdoc_types():
    with_stores(
        """
        /** @typedef {import('./stores').Cache} Kept */
        /**
         * @param {Array<Store>} stores
         * @param {?Kept} [kept]
         * @returns {Promise<Cache>}
         */
        async function run(stores, kept, other) {
          stores[0].save()
          // ^ calls stores.ts:Store.save
          kept.save()
          // ^ calls stores.ts:Cache.save
          /** @type {Store} */
          const typed = other
          typed.save()
          // ^ calls stores.ts:Store.save
          ;(await run()).save()
          // ^ calls app.js:run, stores.ts:Cache.save
        }
        """,
        "app.js",
    )


def test_containers_callbacks_and_promises():
    with_stores("""
        type Pair<T> = [Cache, T]
        function run(all: Store[], named: Map<Cache, Store>, later: Promise<Pair<Store>>) {
          for (const each of all.slice()) each.save()
          // ^ calls stores.ts:Store.save
          for (const [key] of named) key.save()
          // ^ calls stores.ts:Cache.save
          all.map((each) => ({ inner: each })).forEach(({ inner }) => inner.save())
          // ^ calls stores.ts:Store.save
          later.then(([, second]) => second.save())
          // ^ calls stores.ts:Store.save
        }
    """)


def test_context_types_an_object_literal_and_this():
    with_stores("""
        interface Observer<T> { next(value: T): void }
        declare function watch<T>(source: T, observer: Observer<T>): void
        declare function plan(work: (this: Cache) => void): void
        watch(new Store(), {
          next(value) { value.save() },
          // ^ calls stores.ts:Store.save; overrides app.ts:Observer.next
        })
        plan(function () { this.save() })
        // ^ calls app.ts:plan, stores.ts:Cache.save
    """)


def test_overloads_narrowing_and_casts():
    with_stores("""
        function find(key: number): Cache
        function find(key: string, fresh: boolean): Store
        function find(key: any, fresh?: boolean): any {}
        function run(value: Store | Cache, other: unknown) {
          find('a', true).save()
          // ^ calls app.ts:find, stores.ts:Store.save
          ;(other as Cache).save()
          // ^ calls stores.ts:Cache.save
          if (!(value instanceof Store)) throw value
          value.save()
          // ^ calls stores.ts:Store.save
        }
    """)


def test_a_type_and_a_value_of_one_name_stay_apart():
    check("""
        #- errors.ts
        export interface Failure { retry(): void }
        export interface Maker { new (): Failure }
        export const Failure: Maker = make()
        export namespace Codes { export function parse() {} }
        #- app.ts
        import { Codes, Failure } from './errors'
        function run(failure: Failure) {
        // ^ references errors.ts:Failure
          new Failure().retry(); Codes.parse()
          // ^ calls errors.ts:Failure.retry, errors.ts:Codes.parse
        }
    """)


def test_a_tag_calls_its_component():
    check("""
        #- parts.jsx
        export const Button = memo(forwardRef(() => <button />))
        export function button() {}  // decoy: a native tag
        #- app.tsx
        import { Button, button } from './parts'
        const click = () => {}
        export const App = () => <button><Button onClick={click} /></button>
        // ^ calls parts.jsx:Button; references app.tsx:click
    """)


def test_a_computed_member_is_found_by_its_key():
    check("""
        #- app.js
        const kClose = Symbol()
        class Pool {
          [kClose]() {}
          close() { this[kClose]() }
          // ^ calls app.js:Pool.[kClose]
          [$drain]() {}
          drain() { this[$drain]() }
          // ^ calls app.js:Pool.[$drain]
        }
    """)


def test_an_import_that_only_types_use_does_not_run():
    files = {
        "typed.ts": "export class Typed {}",
        "made.ts": "export class Made {}",
        "base.ts": "export class Base<T> {}",
        "app.ts": "import { Typed } from './typed'\nimport { Made } from './made'\n"
        "import { Base } from './base'\nclass App extends Base<Typed> { made: Made = new Made() }",
    }
    imports = [edge for edge in resolve(files)["app.ts"].edges if edge.relation == "imports"]
    assert [edge.target for edge in imports if not edge.deferred] == ["made.ts", "base.ts"]


def test_a_closure_from_a_factory_is_found_by_flow():
    check("""
        #- app.js
        function logged(text) { return function wrapper() { log(text) } }
        function open() {}
        const save = logged('saved'), start = open
        save(); start()
        // ^ calls app.js:logged.wrapper, app.js:open; flow app.js:logged.wrapper
    """)


def test_type_guards_and_types_made_from_others():
    with_stores("""
        declare function isStore(value: unknown): value is Store
        declare function isReady(value: unknown): boolean
        interface Kinds { kept: Cache }
        const make = () => new Store()
        function run(any, kept: Kinds['kept'], made: ReturnType<typeof make>) {
          if (isStore(any) && isReady(any)) any.save()
          // ^ calls app.ts:isStore, app.ts:isReady, stores.ts:Store.save
          kept.save()
          // ^ calls stores.ts:Cache.save
          made.save()
          // ^ calls stores.ts:Store.save
        }
    """)


def test_syntax_that_the_grammar_rejects():
    check("""
        #- types.ts
        export interface Maker<in T> {
          (name: string): Maker<T>
          // Generic.
          <U extends Function>(name: string, value: U): U
          build(): void
        }
        #- index.ts
        export type * from './types'
        #- app.ts
        import { Maker } from '.'
        const run = (maker: Maker<1>) => maker('a').build()
        // ^ calls types.ts:Maker.build
    """)


def test_only_object_create_is_seen_through_in_a_prototype():
    check("""
        #- a.js
        function Base() {}
        Base.prototype.run = function () {};
        function wrap(x) { return {}; }
        function A() {}
        A.prototype = wrap(Base.prototype);
        // ^ calls a.js:wrap; inherits nothing
        function B() {}
        B.prototype = Object.create(Base.prototype);
        // ^ inherits a.js:Base
    """)


def test_jsdoc_imports_templates_and_destructured_parameters():
    check("""
        #- stores.js
        /** @typedef {Object} Store~Options */
        export class Store { save() {} }
        export default class Decoy { save() {} }
        #- a.js
        /**
         * @import Other, {
         *   Store as Main,
         * } from "./stores.js"
         * @import * as all from "./stores.js"
         */

        /**
         * @template T
         * @param {T} value
         * @returns {T}
         */
        function same(value) {}

        /**
         * @param {Object} options
         * @param {Main} options.store
         * @param {Other} other
         * @param {all.Store} third
         */

        function run({ store, loose }, other, third) {
          store.save(); loose.save();
          // ^ calls stores.js:Store.save
          same(other).save();
          // ^ calls stores.js:Decoy.save, a.js:same
          third.save();
          // ^ calls stores.js:Store.save
        }
    """)


def test_jsdoc_records_callbacks_and_inline_types():
    check("""
        #- a.js
        class Store { save() {} }
        class Decoy { save() {} }
        /**
         * @typedef {Object} Context
         * @property {string} name
         * @property {Decoy} decoy
         * @property {Store} [store]
         * @property {Context} parent
         * @callback Visit
         * @param {Decoy} each
         */
        /**
         * @param {Context} context
         * @param {{
         *   all: Object<string, Store>, other?: Decoy
         * }} options
         * @param {Visit} visit
         * @param {function(Store): void} done
         */
        function run(context, { all }, visit, done) {
          context.store.save(); context.missing.save();
          // ^ calls a.js:Store.save
          all.main.save();
          // ^ calls a.js:Store.save
        }
        run(a, b, each => each.save(), c);
        // ^ calls a.js:run, a.js:Decoy.save
        run(a, b, c, each => each.save());
        // ^ calls a.js:run, a.js:Store.save
        function inline(/** @type {Store} */ store, loose) {
          store.save();
          // ^ calls a.js:Store.save
          loose.save();
          // ^ calls nothing
        }
    """)


def test_a_function_that_is_given_this_keeps_it():
    check("""
        #- a.js
        class Store {
          save() {}
          run(items) {
            later(function () { this.save(); }.bind(this));
            // ^ calls a.js:Store.save
            items.forEach(function () { this.save(); }, this);
            // ^ calls a.js:Store.save
            items.forEach(function () { this.save(); });
            // ^ calls nothing
            later(function () { this.save(); }.bind(items));
            // ^ calls nothing
          }
        }
    """)
