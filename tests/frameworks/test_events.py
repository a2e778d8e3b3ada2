import pytest
from resolver import check


@pytest.mark.parametrize(
    ("made", "imported"),
    [
        (
            'const { EventEmitter } = require("node:events"); exports.bus = new EventEmitter()',
            'const { bus } = require("./bus")',
        ),
        (
            'const Emitter = require("events"); module.exports = new Emitter()',
            'const bus = require("./bus")',
        ),
        (
            'const events = require("events"); module.exports = { bus: new events.EventEmitter() }',
            'const bus = require("./bus").bus',
        ),
        (
            'import Emitter from "eventemitter3"; export default new Emitter()',
            'import bus from "./bus"',
        ),
        (
            'import { EventEmitter } from "events"; const a = new EventEmitter(); export default a',
            'import bus from "./bus"',
        ),
        (
            'import E from "events"; class Bus extends E {}; export const bus = new Bus()',
            'import { bus } from "./bus"',
        ),
    ],
)
def test_a_shared_emitter(made, imported):
    check(f"""
        #- bus.js
        {made}
        #- board.js
        {imported}
        function show() {{}}
        function bill() {{}}
        bus.once("bid", show).prependListener("sold", bill)
        #- rehearsal.js
        const Emitter = require("events")
        const bus = new Emitter()
        function practise() {{}}
        bus.on("bid", practise)
        #- lots.js
        {imported}
        function run() {{
          bus.emit("bid")
          // ^ calls board.js:show; framework board.js:show; may call nothing
          bus.emit("sold")
          // ^ calls board.js:bill
        }}
    """)


def test_constants_name_events():
    check("""
        #- a.ts
        import { EventEmitter } from "events"
        enum Lot { Bid = "bid", Passed }
        const NAMES = { SOLD: "sold" } as const
        const CLOSED = Symbol()
        const bus = new EventEmitter()
        function bid() {}
        function passed() {}
        function sold() {}
        function closed() {}
        bus.on(Lot.Bid, bid).on(Lot.Passed, passed).on("sold", sold).addListener(CLOSED, closed)
        function run(name: string) {
          bus.emit(Lot.Bid)
          // ^ calls a.ts:bid
          bus.emit(Lot.Passed)
          // ^ calls a.ts:passed
          bus.emit(NAMES.SOLD)
          // ^ calls a.ts:sold
          bus.emit(CLOSED)
          // ^ calls a.ts:closed
          bus.emit(name)
          // ^ calls nothing
        }
    """)


def test_a_subclass_emits_to_the_listeners_of_its_instances():
    check("""
        #- a.js
        const EventEmitter = require("events")
        class Heater extends EventEmitter {}
        class Oven extends Heater {
          constructor() { super(); this.on("hot", this.beep.bind(this)) }
          beep() {}
          heat() { this.emit("hot") }
          // ^ calls a.js:Oven.beep, a.js:bake, a.js:roast
        }
        class Kiln extends Heater {
          heat() { this.emit("hot") }
          // ^ calls a.js:fire
        }
        function bake() {}
        function roast() {}
        function fire() {}
        const upper = new Oven(), lower = new Oven()
        upper.on("hot", bake)
        lower.on("hot", roast)
        function start() { const kiln = new Kiln(); kiln.on("hot", fire) }
        function test() { upper.emit("hot") }
        // ^ calls a.js:Oven.beep, a.js:bake
    """)


def test_a_field_a_local_and_what_a_function_makes():
    check("""
        #- a.js
        import { EventEmitter } from "node:events"
        function bake() {}
        function fire() {}
        class Oven {
          constructor() { this.events = new EventEmitter() }
          heat() { this.events.emit("hot") }
          // ^ calls a.js:bake
        }
        function watch() {
          const made = new EventEmitter()
          made.emit("hot")
          // ^ calls a.js:fire
          return made
        }
        const shared = new EventEmitter()
        function getShared() { return shared }
        function run() {
          new Oven().events.on("hot", bake)
          const watcher = watch()
          watcher.on("hot", fire)
          const one = new EventEmitter(), other = new EventEmitter()
          one.on("hot", bake)
          other.on("hot", fire)
          one.emit("hot")
          // ^ calls a.js:bake
          getShared().on("hot", fire)
          shared.emit("hot")
          // ^ calls a.js:fire
        }
    """)


def test_a_listener_that_is_written_in_place():
    check("""
        #- a.js
        import { EventEmitter } from "events"
        const bus = new EventEmitter()
        function show() {}
        function listen() {
          bus.on("bid", lot => show(lot))
          bus.on("sold", lot => { show(lot); console.log(lot) })
        }
        function run() {
          bus.emit("bid")
          // ^ calls a.js:show
          bus.emit("sold")
          // ^ calls a.js:listen
        }
    """)


def test_an_emitter_that_is_passed_in_is_a_guess_and_a_look_alike_is_nothing():
    check("""
        #- a.ts
        import { EventEmitter } from "events"
        import { EventEmitter as Other } from "other"
        const bus = new EventEmitter(), other = new Other()
        function show() {}
        bus.on("bid", show)
        other.on("bid", show)
        function run(given: EventEmitter) {
          given.emit("bid")
          // ^ calls nothing; may call a.ts:show
          other.emit("bid")
          // ^ calls nothing; may call nothing
        }
    """)


def test_typed_fields_singletons_and_old_inheritance():
    check("""
        #- a.ts
        import { EventEmitter } from "events"
        export class Oven {
          private events: EventEmitter
          constructor() { this.events = new EventEmitter(); this.events.on("hot", this.beep) }
          beep = () => {}
          heat() { this.events.emit("hot") }
          // ^ calls a.ts:Oven.beep; may call nothing
        }
        class Bus extends EventEmitter<{ hot: [] }> {
          private static only: Bus
          static get() { return Bus.only ??= new Bus() }
        }
        class Kitchen {
          constructor(private bus: Bus) { bus.on("hot", () => this.air()) }
          air() {}
        }
        function run() { Bus.get().emit("hot") }
        // ^ calls a.ts:Bus.get, a.ts:Kitchen.air
        #- b.js
        const util = require("util"), EventEmitter = require("events").EventEmitter
        function Kiln() {}
        util.inherits(Kiln, EventEmitter)
        Kiln.prototype.heat = function () { this.emit("hot") }
        // ^ calls b.js:fire
        new Kiln().on("hot", function fire() {})
    """)


def test_a_local_emitter_is_not_taken_for_another_of_its_class():
    check("""
        #- a.ts
        import { EventEmitter } from "events"
        class Oven extends EventEmitter {}
        function bake() {}
        function roast() {}
        function watch(oven: Oven) { oven.on("hot", roast) }
        it("bakes", () => { const oven = new Oven(); oven.on("hot", bake) })
        it("heats", () => { const oven = new Oven(); oven.emit("hot") })
        // ^ calls a.ts:Oven; may call a.ts:roast
    """)
