"""TypeScript's fields, constants and variants, and what reads and writes them."""

from resolver import check, resolve


def test_what_is_a_symbol():
    check("""
        #- a.ts
        export const MOST = 3, { left } = pair()
        // ^ defines constant MOST, constant left
        let count = 0
        // ^ defines variable count
        for (var i = 0; i < 3; i++) { const local = i }
        // ^ defines nothing
        export enum Mode { Off, Heat = 2 }
        // ^ defines enum Mode, variant Mode.Off, variant Mode.Heat
        namespace Units { export const SCALE = 1 }
        // ^ defines constant Units.SCALE
        export const Stove = class { size = 1 }
        // ^ defines class Stove, field Stove.size
        class Oven extends Error {
          static readonly LIMIT = 1; static made = 0; #heat = 0; [kSize] = 1
          // ^ defines constant Oven.LIMIT, field Oven.made, field Oven.#heat
          constructor(readonly door: Door, plain: number) { this.name = "Oven" }
          // ^ defines constructor Oven.constructor, field Oven.door
          get size() { return 1 } set size(value) {}
          // ^ defines property Oven.size
        }
        interface Door { [key: string]: unknown; hinge: { side: string } }
        // ^ defines interface Door, field Door.hinge, field Door.hinge.side
        type Step = { kind: "heat"; to: number } | { kind: "cool" }
        // ^ defines type Step, field Step.kind, field Step.to
        type SizeOf<T> = T extends { size: infer S } ? S : never
        // ^ defines type SizeOf
        function bake(options: { minutes: number }) { const plan = { minutes: 1 } }
        // ^ defines function bake, field bake.minutes
    """)


def test_which_members_are_public():
    source = """
        export const SHOWN = 1
        const HIDDEN = 2
        export class Oven {
          size = 1; private heat = 2; protected fan = 3; #lamp = 4
          constructor(public door: Door, private key: Key) {}
        }
    """
    symbols = resolve({"a.ts": source})["a.ts"].symbols
    data = [each for each in symbols if each.kind in ("constant", "field")]
    assert {each.name for each in data if each.public} == {"SHOWN", "size", "door"}
    assert len(data) == 8


def test_the_keys_of_a_modules_literal_are_symbols():
    check("""
        #- roles.ts
        export const ROLES = { admin: rank(), user: { level: 1 }, "sk-secret": 2, rank } as const
        // ^ defines constant ROLES, field ROLES.admin, field ROLES.user, field ROLES.user.level
        export const PLANS = Object.freeze({ admin: 1 })
        // ^ defines constant PLANS, field PLANS.admin
        export const api = { base: "/", get() {} }
        // ^ defines object api, field api.base, method api.get
        export const LABELS: Record<string, Label> = { admin: "Admin" }
        // ^ defines constant LABELS
        export default { admin: "Admin" }
        // ^ defines nothing
        function rank() {}
        #- app.ts
        import { ROLES, api } from "./roles"
        // ^ names roles.ts:ROLES, roles.ts:api
        ROLES.admin + ROLES.user.level
        // ^ reads roles.ts:ROLES, roles.ts:ROLES.admin, roles.ts:ROLES.user, roles.ts:user.level
        api.base
        // ^ reads roles.ts:api.base; references roles.ts:api
    """)


def test_a_keys_initialiser_belongs_to_the_constant():
    found = resolve({"a.ts": "function rank() {}\nconst ROLES = { admin: rank() }\n"})["a.ts"]
    assert [(each.source, each.target) for each in found.edges] == [("a.ts:ROLES", "a.ts:rank")]
    assert found.symbols[-1].parent == "a.ts:ROLES"


def test_a_table_of_translations_has_no_symbols_for_its_keys():
    sections = ", ".join(f"page{n}: {{ title: 1, body: 2 }}" for n in range(200))
    found = resolve({"en.ts": f"export const en = {{ {sections} }}"})["en.ts"]
    assert [each.name for each in found.symbols] == ["en.ts", "en"]


def test_reads_and_writes():
    check("""
        #- a.ts
        export let count = 0
        export enum Mode { Off, count = 2, Idle = count }
        // ^ reads a.ts:Mode.count
        export class Fan { size = 1; #heat = 0 }
        export class Oven {
          size = 1; #heat = 0; static made = 0; door?: { open: boolean }
          get hot() { return #heat in this }
          // ^ reads a.ts:Oven.#heat
          set hot(value) { Oven.made += 1; count++ }
          // ^ writes a.ts:Oven.made, a.ts:count; reads nothing
        }
        export class Stove extends Oven {
          light() { this.size = 2; this.size }
          // ^ writes a.ts:Oven.size; reads a.ts:Oven.size
        }
        export class Range extends Oven { size = 3 }
        // ^ overrides a.ts:Oven.size
        #- b.ts
        import { Mode, Oven, count as total } from "./a"
        export { count as all } from "./a"
        // ^ names a.ts:count
        function use(oven: Oven, other, count: number) {
          const { size, door: { open } } = oven
          // ^ reads a.ts:Oven.size, a.ts:Oven.door, a.ts:Oven.door.open
          ;({ a: oven.size } = other); delete oven.door.open
          // ^ writes a.ts:Oven.size, a.ts:Oven.door.open; reads a.ts:Oven.door
          ;(oven.size as any) = oven["hot"]
          // ^ writes a.ts:Oven.size; reads a.ts:Oven.hot; implicit a.ts:Oven.hot
          total + count + Mode.Off
          // ^ reads a.ts:count, a.ts:Mode.Off; references a.ts:Mode
          other.size
          // ^ reads nothing; loses size
          return { total }.total
          // ^ reads a.ts:count
        }
    """)


def test_a_type_reads_no_constant_of_its_name():
    check("""
        #- a.ts
        export const User = schema(), size = 1, Item = 2
        export type User = { name: string }
        export enum Kind { Admin }
        #- b.ts
        import { Item, Kind, User, size } from "./a"
        import * as a from "./a"
        let one: User, other: a.User, key: keyof User
        // ^ reads nothing; references a.ts:User
        let schema: typeof User, kind: Kind.Admin, name: User["name"]
        // ^ reads a.ts:User#constant, a.ts:Kind.Admin, a.ts:User.name
        type Test = (size: number) => size is 1
        // ^ reads nothing
        type Labels<T> = [size: number] | { [size: string]: 1 } | (T extends infer Item ? Item : 1)
        // ^ reads nothing
    """)


def test_a_literal_writes_the_fields_of_its_expected_type():
    check("""
        #- a.ts
        interface Fan { size: number }
        interface Door { side: string }
        interface Oven { size: number; doors?: Door[]; onHot?: () => Door }
        declare function heat(oven: Oven): void
        declare function keep<T>(value: T): T
        const all: Oven[] = [{ size: 1, doors: [{ side: "left" }] }]
        // ^ writes a.ts:Oven.size, a.ts:Oven.doors, a.ts:Door.side
        heat({ onHot() { return { side: "left" } } })
        // ^ writes a.ts:Oven.onHot, a.ts:Door.side
        keep({ size: 1 } satisfies Oven)
        // ^ writes a.ts:Oven.size
        async function load(size): Promise<Oven> { return { size } }
        // ^ writes a.ts:Oven.size
        function* each(): Iterable<Fan> { yield { size: 1 } }
        // ^ writes a.ts:Fan.size
        function fans(sizes: number[]): Fan[] { return sizes.map((size) => ({ size })) }
        // ^ writes a.ts:Fan.size
        function held() { const own = { size: 1 }; heat(own) }
        // ^ writes nothing
    """)


def test_jsx_attributes_write_props():
    check("""
        #- a.tsx
        interface Door { side: string }
        interface Other { size: number }
        interface Props { size: number; door?: Door; onOpen?: (door: Door) => void }
        const div = 1, Styled = styled()
        function Plain({ size }: Props) { return <div size={size}></div> }
        // ^ reads a.tsx:Props.size; writes nothing
        const Typed: React.FC<Props> = (props) => props.size
        const Passed = forwardRef<Other, Props>((props, ref) => props.size)
        // ^ reads a.tsx:Props.size
        class Old extends React.Component<Props> { render() { return this.props.size } }
        // ^ reads a.tsx:Props.size
        function App() {
          return <>
            <Plain door={{ side: "left" }} />
            // ^ writes a.tsx:Props.door, a.tsx:Door.side
            <Typed onOpen={(door) => door.side} />
            // ^ writes a.tsx:Props.onOpen; reads a.tsx:Door.side
            <Passed size={1} />
            // ^ writes a.tsx:Props.size
            <Old size={1} />
            // ^ writes a.tsx:Props.size; calls a.tsx:Old
            <Styled size={1}>
            // ^ reads a.tsx:Styled; writes nothing
            </Styled>
            // ^ reads nothing
          </>
        }
    """)


def test_members_of_derived_types():
    check("""
        #- a.ts
        interface Oven { size: number; door: string }
        interface Fan { speed: number }
        interface Door { size: number }
        type Sized = Omit<Oven, "size"> & { size: string }
        interface Both extends Readonly<Oven & Fan> {}
        type Deep<T> = { [K in keyof T]?: Deep<T[K]> }
        type Flat<T> = { [K in keyof T]: T[K] }
        type Flags<T> = { [K in keyof T]: boolean }
        function use(sized: Sized, both: Both, deep: Deep<Oven>, flat: Flat<Fan>, on: Flags<Fan>) {
          sized.size + sized.door
          // ^ reads a.ts:Sized.size, a.ts:Oven.door
          both.size + both.speed
          // ^ reads a.ts:Oven.size, a.ts:Fan.speed
          deep.size + flat.speed
          // ^ reads a.ts:Oven.size, a.ts:Fan.speed
          on.speed
          // ^ reads nothing
          const last = { ...(other as Door), ...both }
          last.size
          // ^ reads a.ts:Oven.size
        }
    """)


def test_implicit_calls():
    check("""
        #- a.ts
        class Steps { next() { return { value: 1 } } }
        class Tray {
          [Symbol.iterator]() { return new Steps() }
          [Symbol.dispose]() {}
        }
        class Belt {
          async *[Symbol.asyncIterator]() {}
          *[Symbol.iterator]() {}
          [Symbol.asyncDispose]() {}
          [Symbol.dispose]() {}
        }
        async function use(tray: Tray, belt: Belt) {
          for (const each of tray) {}
          // ^ implicit a.ts:Tray.[Symbol.iterator], a.ts:Steps.next
          for (const key in tray) { const copy = { ...tray } }
          // ^ calls nothing
          for await (const each of belt) {}
          // ^ implicit a.ts:Belt.[Symbol.asyncIterator]
          const [first] = belt
          // ^ implicit a.ts:Belt.[Symbol.iterator]
          log(...belt)
          // ^ implicit a.ts:Belt.[Symbol.iterator]
          using held = belt
          // ^ implicit a.ts:Belt.[Symbol.dispose]; defines nothing
          await using moving = belt
          // ^ implicit a.ts:Belt.[Symbol.asyncDispose]
          await using still = tray
          // ^ implicit a.ts:Tray.[Symbol.dispose]
        }
    """)


def test_ambient_globals():
    check("""
        #- app/package.json
        {}
        #- app/env.d.ts
        declare const VERSION: string
        interface Shape { sides: number }
        interface Array<T> { last: T }
        #- app/setup.ts
        import "./env"
        declare global { var cache: Shape; interface Window { tracker: string } }
        declare const LOCAL: string
        #- app/script.ts
        const loose = 1
        #- other/package.json
        {}
        #- other/env.d.ts
        declare const VERSION: string, BUILD: string
        #- app/main.ts
        import "./setup"
        function use(shapes: Array<Shape>) {
          VERSION + shapes[0].sides + window.tracker
          // ^ reads app/env.d.ts:VERSION, app/env.d.ts:Shape.sides, app/setup.ts:Window.tracker
          globalThis.cache = null
          // ^ writes app/setup.ts:cache
          LOCAL + loose + BUILD
          // ^ reads nothing
        }
    """)


def test_a_table_of_strings_has_the_keys_of_its_literal():
    check("""
        #- a.ts
        export const labels: Record<string, string> = { save: "label.save" }
        // ^ defines constant labels, field labels.save
        const ovens: Record<string, { size: number }> = { upper: { size: 1 } }
        function show() {
          return [labels.save, ovens.upper]
          // ^ reads a.ts:labels, a.ts:labels.save, a.ts:ovens
        }
    """)
