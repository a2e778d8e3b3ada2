from resolver import check


def test_namespaces_enums_and_import_forms():
    check("""
        #- shapes.ts
        export namespace Geo {
          export namespace Flat { export function area() {} }
          export function area() {}
        }
        export class Box { static of() { return new Box() } open() {} }
        export namespace Box { export function empty() { return new Box() } }
        export enum Side { Left }
        export namespace Side { export function flip() {} }
        #- legacy.ts
        class Logger { log() {} }
        export = Logger
        #- index.ts
        export * as shapes from './shapes.js'
        #- app.ts
        import { shapes } from './index'
        import { Box, Geo, Side } from './shapes'
        import Logger = require('./legacy')
        import Flat = Geo.Flat
        Flat.area()
        // ^ calls shapes.ts:Flat.area
        shapes.Box.empty().open()
        // ^ calls shapes.ts:empty, shapes.ts:Box.open
        Side.flip(); Box.of()
        // ^ calls shapes.ts:flip, shapes.ts:Box.of
        new Logger().log()
        // ^ calls legacy.ts:Logger, legacy.ts:Logger.log
        async function late(box: import('./shapes').Box) {
          const { Box } = await import('./shapes')
          Box.of(); box.open()
          // ^ calls shapes.ts:Box.of, shapes.ts:Box.open
        }
    """)


def test_classes_interfaces_and_generics():
    check("""
        #- model.ts
        export class User { save() {} }
        export class Post { save() {} }
        export interface Reader<T> { read(): Promise<T | undefined> }
        export interface Store<T> extends Reader<T> { all: Record<string, T> }
        // ^ inherits model.ts:Reader
        export abstract class Base<T = Post> {
          constructor(protected readonly store: Store<T>) {}
          get first(): T { return this.store.all.a }
          abstract run(): void
          chain(): this { return this }
        }
        export function logged() { return (...args: any[]) => {} }
        #- app.ts
        import { Base, logged, type Post, type Reader, User } from './model'
        class Users extends Base<User> implements Reader<User> {
          // ^ inherits model.ts:Base; implements model.ts:Reader
          #pair!: [User, Post]
          handle = () => this.run()
          // ^ calls app.ts:Users.run
          @logged()
          // ^ calls model.ts:logged
          async read() { return new User() }
          override async run() {
            (await this.store.read())?.save()
            // ^ calls model.ts:Reader.read, model.ts:User.save
            this.first.save()
            // ^ calls model.ts:Base.first, model.ts:User.save
            this.chain().handle()
            // ^ calls model.ts:Base.chain, app.ts:Users.handle
            const [, post] = this.#pair
            post!.save()
            // ^ calls model.ts:Post.save
            Object.values(this.store.all).forEach((each) => each.save())
            // ^ calls model.ts:User.save
          }
        }
        function keep<T extends Post>(item: T, both: User & { id: 1 }, loose: any) {
          item.save(); loose.save()
          // ^ calls model.ts:Post.save
          both.save()
          // ^ calls model.ts:User.save
        }
        function make<T>(type: new () => T): T { return new type() }
        make(User).save()
        // ^ calls app.ts:make, model.ts:User.save
        interface Failure { code: number }
        const Failure: any = createClass()
        function Timeout() {}
        Timeout.prototype = Object.create(Failure.prototype)
        // ^ inherits nothing
    """)


def test_awaited():
    check("""
        #- a.ts
        class Store { save() {} }
        class Decoy { save() {} }
        async function open(): Promise<Store> { return new Store(); }
        function run(a: Awaited<ReturnType<typeof open>>, b: Awaited<Decoy>) {
          a.save();
          // ^ calls a.ts:Store.save
          b.save();
          // ^ calls a.ts:Decoy.save
        }
    """)


def test_an_exported_dotted_namespace():
    check("""
        #- a.ts
        export namespace A.B { export function run() {} }
        export namespace A.C { export function run() {} }
        namespace Hidden.B { export function run() {} }
        export namespace Outer { export namespace B { export function run() {} } }
        #- b.ts
        import { A, B, Hidden } from "./a";
        A.B.run();
        // ^ calls a.ts:A.B.run
        A.C.run();
        // ^ calls a.ts:A.C.run
        B.run(); Hidden.B.run();
        // ^ calls nothing
    """)


STORES = """
        #- a.ts
        class Store { save() {} }
        class Decoy { save() {} }"""


def test_an_assigned_function_has_the_parameters_of_its_place():
    check(f"""{STORES}
        const handlers: {{ [event: string]: (s: Store) => void }} = {{}};
        handlers.click = s => s.save();
        // ^ calls a.ts:Store.save
        class View {{
          on?: (d: Decoy) => void;
          constructor() {{ this.on = d => d.save(); }}
          // ^ calls a.ts:Decoy.save
        }}
        function run(then: (s: Store) => void = s => s.save(), loose) {{
        // ^ calls a.ts:Store.save
          loose.on = s => s.save();
          // ^ calls nothing
        }}
        const table = {{ go: d => d.save() }} satisfies {{ go: (d: Decoy) => void }};
        // ^ calls a.ts:Decoy.save
    """)


def test_any_name_reads_an_index_signature_of_strings():
    check(f"""{STORES}
        interface Mixed {{ [key: string]: Store | Decoy; known: Decoy }}
        function run(a: Record<string, Store>, b: Mixed, c: Store[], d: {{ [K in "x"]: Store }}) {{
          a.main.save();
          // ^ calls a.ts:Store.save
          b.known.save();
          // ^ calls a.ts:Decoy.save
          c.other.save();
          // ^ calls nothing
          d.x.save();
          // ^ calls a.ts:Store.save
        }}
    """)


def test_assertions_and_filters_narrow():
    check(f"""{STORES}
        function assertStore(x: unknown): asserts x is Store {{}}
        function assertSound(x: unknown): Decoy {{}}
        function isStore(x: unknown): x is Store {{ return true; }}
        function run(a, b, c, all: unknown[], decoys: Decoy[]) {{
          a.save();
          // ^ calls nothing
          assertStore(a); assertSound(b); invariant(c instanceof Decoy);
          a.save(); b.save();
          // ^ calls a.ts:Store.save
          c.save();
          // ^ calls a.ts:Decoy.save
          all.filter(isStore).forEach(each => each.save());
          // ^ calls a.ts:Store.save
          decoys.filter(each => new Store())[0].save();
          // ^ calls a.ts:Decoy.save, a.ts:Store
        }}
    """)


def test_a_project_may_have_its_own_memo():
    check(f"""{STORES}
        function memo(make: () => Decoy): Store {{}}
        const kept = memo(() => new Decoy());
        // ^ calls a.ts:memo, a.ts:Decoy
        kept.save();
        // ^ calls a.ts:Store.save
    """)


def test_a_component_has_the_properties_of_its_type():
    check(f"""{STORES}
        const Row: React.FC<{{ item: Store; other: Decoy }}> = ({{ item }}) => item.save();
        // ^ calls a.ts:Store.save
        function rest([first, ...others]: Store[], one: Decoy[][number]) {{
          others[0].save();
          // ^ calls a.ts:Store.save
          one.save();
          // ^ calls a.ts:Decoy.save
        }}
    """)


def test_documented_call_signatures_without_semicolons():
    check("""
        #- a.ts
        export interface Produce<
          // the state
          in out State extends object,
        > {
          /** First. */
          <R extends Recipe>(recipe: R): Curried<R, false>

          /**
           * Second.
           */
          <S>(
            recipe: S
          ): (state: S) => S
        }
        export type After = { a: 1 }
        // ^ defines type After, field After.a
        export function run(produce: Produce<{}>) {}
        // ^ references a.ts:Produce
    """)


def test_an_interface_adds_to_the_class_of_its_name():
    check(f"""{STORES}
        interface Emitter<T> {{ last(): T }}
        class Emitter<T> {{ constructor() {{}} emit() {{}} }}
        namespace Other {{ interface Emitter {{ emit(): void }} }}
        class Pool extends Emitter<Store> {{
        // ^ inherits a.ts:Emitter
          constructor() {{ super(); this.emit(); this.last().save(); }}
          // ^ calls a.ts:Emitter.constructor, a.ts:Emitter.emit, a.ts:Emitter.last, a.ts:Store.save
        }}
    """)


def test_a_method_may_test_the_type_of_its_receiver():
    check("""
        #- a.ts
        class Item { isBox(): this is Box {} isEmpty(): boolean {} open() {} }
        class Box extends Item { open() {} }
        function run(item: Item) {
          if (item.isBox())
            item.open();
            // ^ calls a.ts:Box.open
          if (item.isEmpty())
            item.open();
            // ^ calls a.ts:Item.open
        }
    """)


def test_type_arguments_after_a_prefix_operator():
    check(f"""{STORES}
        async function open<T>(): Promise<T> {{}}
        function test<T>() {{}}
        async function run(a) {{
          const store = await open<Store>();
          // ^ calls a.ts:open
          store.save();
          // ^ calls a.ts:Store.save
          !test<Decoy>();
          // ^ calls a.ts:test
          a + test<Decoy>();
          // ^ calls a.ts:test
        }}
    """)


def test_each_of_several_promises_keeps_its_type():
    check(f"""{STORES}
        async function run(s: Promise<Store>, d: Promise<Decoy>, all: Promise<Store>[], loose) {{
          const [store, other, decoy] = await Promise.all([s, loose, d]);
          store.save(); other.save();
          // ^ calls a.ts:Store.save
          decoy.save();
          // ^ calls a.ts:Decoy.save
          Promise.all([d, s]).then(([, second]) => second.save());
          // ^ calls a.ts:Store.save
          (await Promise.all([...all]))[7].save();
          // ^ calls a.ts:Store.save
        }}
    """)


def test_part_of_a_type_lends_members_but_is_no_base():
    check(f"""{STORES}
        interface Some extends Omit<Store, "close"> {{}}
        // ^ inherits nothing; references a.ts:Store
        interface All extends Decoy {{}}
        // ^ inherits a.ts:Decoy
        function run(some: Some) {{ some.save(); }}
        // ^ calls a.ts:Store.save
    """)


def test_a_promise_of_a_plain_value():
    check("""
        #- a.ts
        class Store { save() {} }
        async function run(ready: Promise<number>) {
          const one = await Promise.resolve(new Store());
          one.save();
          // ^ calls a.ts:Store.save
          const two = await ready.then(() => new Store());
          two.save();
          // ^ calls a.ts:Store.save
        }
    """)


def test_javascript_and_typescript_have_the_same_standard_types_whichever_is_resolved_first():
    check("""
        #- config.ts
        interface Config { root?: string }
        export function define(config: Config): Config;
        export function define(config: Promise<Config>): Promise<Config>;
        export function define(config: any) { return config }
        #- one.ts
        import { define } from "./config";
        define({ root: "a", ready() {} });
        // ^ calls config.ts:define; confidence EXTRACTED
        #- two.js
        import { define } from "./config";
        define({ root: "b", ready() {} });
        // ^ calls config.ts:define; confidence EXTRACTED
    """)


def test_an_expected_type_reaches_a_lambda_through_nested_calls():
    check(f"""{STORES}
        type Task<T> = (value: T) => T
        function logged<T>(task: Task<T>): Task<T> {{}}
        function start(task: Task<Store>) {{}}
        start(logged(logged(logged(
          store => store.save()
          // ^ calls a.ts:Store.save
        ))))
    """)
