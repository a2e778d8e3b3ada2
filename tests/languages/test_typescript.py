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
            // ^ calls model.ts:User.save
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
