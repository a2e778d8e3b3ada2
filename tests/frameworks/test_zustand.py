from resolver import check


def test_an_untyped_store():
    check("""
        #- store.js
        import { create } from "zustand"
        export const useGarden = create((set, get) => ({
          litres: 0,
          water: () => set({ litres: 1 }),
          // ^ defines method water
          prune() { get().water() },
          // ^ calls store.js:water
          actions: { mow() {} },
        }))
        #- hose.js
        import { create } from "other"
        export const useHose = create(() => ({ water() {} }))
        #- garden.jsx
        import { useStore } from "zustand"
        import { useShallow } from "zustand/react/shallow"
        import { useGarden } from "./store"
        import { useHose } from "./hose"
        const selectPrune = state => state.prune
        export function Garden() {
          const water = useGarden(state => state.water)
          water()
          // ^ calls store.js:water
          const { prune } = useGarden()
          prune()
          // ^ calls store.js:prune
          useGarden.getState().water()
          // ^ calls store.js:water
          const cut = useGarden(state => state.prune)
          cut()
          // ^ calls store.js:prune
          const picked = useGarden(useShallow(state => ({ water: state.water })))
          picked.water()
          // ^ calls store.js:water
          const [pour, snip] = useGarden(useShallow(state => [state.water, state.prune]))
          snip()
          // ^ calls store.js:prune
          useStore(useGarden, state => state.actions).mow()
          // ^ calls store.js:mow
          const trim = useGarden(selectPrune)
          trim()
          // ^ calls store.js:prune
          useHose.getState().water()
          // ^ calls nothing
        }
    """)


def test_a_typed_store_keeps_its_fields_and_runs_its_literal():
    check("""
        #- store.ts
        import { create } from "zustand"
        import { devtools, persist } from "zustand/middleware"
        import { immer } from "zustand/middleware/immer"
        export class Bed { dig() {} }
        interface Garden {
          beds: Bed[]; add: (bed: Bed) => void; clear(): void; tools: { oil: () => void }
        }
        export const useGarden = create<Garden>()(devtools(persist(immer((set, get) => ({
          beds: [],
          // ^ writes store.ts:Garden.beds
          add: bed => set(state => { state.beds[0].dig(); bed.dig() }),
          // ^ calls store.ts:Bed.dig
          clear() { get().add(new Bed()) },
          // ^ calls store.ts:add, store.ts:Bed
          tools: { oil: () => {} },
        })), { name: "garden" })))
        #- plain.ts
        import create from "zustand"
        type Shed = { lock: () => void }
        export default create<Shed>((set): Shed => ({ lock: () => {} }))
        #- garden.ts
        import { useGarden, Bed } from "./store"
        import useShed from "./plain"
        export function tend(bed: Bed) {
          useGarden(state => state.beds)[0].dig()
          // ^ calls store.ts:Bed.dig; reads store.ts:Garden.beds, store.ts:useGarden
          const { add, clear } = useGarden()
          add(bed)
          // ^ calls store.ts:add
          clear()
          // ^ calls store.ts:clear
          useGarden.getState().tools.oil()
          // ^ calls store.ts:oil
          useShed.getState().lock()
          // ^ calls plain.ts:lock
        }
    """)


def test_slices():
    check("""
        #- beds.ts
        import { StateCreator } from "zustand"
        export interface Beds { dig: () => void }
        export interface Pond { fill: () => void }
        export const createBeds: StateCreator<Beds & Pond, [], [], Beds> = (set, get) => ({
          dig: () => get().fill(),
          // ^ calls pond.js:fill
        })
        #- pond.js
        export const createPond = (set, get) => ({
          fill() { get().dig() },
          // ^ calls beds.ts:createBeds.dig
        })
        export const unrelated = (set, get) => ({
          drain() { get().dig() },
          // ^ calls nothing
        })
        #- store.ts
        import { create } from "zustand"
        import { createBeds, Beds, Pond } from "./beds"
        import { createPond } from "./pond"
        const useGarden = create<Beds & Pond>()((...all) => ({
          ...createBeds(...all), ...createPond(...all),
        }))
        function tend() {
          useGarden.getState().dig()
          // ^ calls beds.ts:createBeds.dig
          const fill = useGarden((state: Pond) => state.fill)
          fill()
          // ^ calls pond.js:createPond.fill
        }
    """)


def test_a_vanilla_store_a_named_creator_and_combine():
    check("""
        #- store.ts
        import { useStore } from "zustand"
        import { createStore } from "zustand/vanilla"
        import { combine } from "zustand/middleware"
        class Bed { dig() {} }
        const make = () => createStore(combine({ bed: new Bed() }, (set, get) => ({
          rake() {},
          tend() { get().rake() },
          // ^ calls store.ts:rake
        })))
        const creator = (set, get) => ({ lock() {}, leave() { get().lock() } })
        // ^ calls store.ts:lock
        const shed = createStore(creator)
        function run() {
          make().getState().bed.dig()
          // ^ calls store.ts:make, store.ts:Bed.dig
          useStore(shed).leave()
          // ^ calls store.ts:leave
          shed.subscribe(state => state.lock())
          // ^ calls store.ts:lock
        }
    """)
