"""JavaScript's fields, which assignments make, and the variables of CommonJS modules."""

from resolver import check


def test_assignments_make_fields():
    check("""
        #- a.js
        class Base { constructor() { this.size = 1 } close() {} }
        // ^ defines class Base, constructor Base.constructor, method Base.close, field Base.size
        class Oven extends Base {
          light() { this.size = 2; this.lamp = true; this.close = stub(); this[kHeat] = 1 }
          // ^ defines method Oven.light, field Oven.lamp; writes a.js:Base.size, a.js:Oven.lamp
          [kHeat]() {}
          // ^ reads a.js:kHeat
        }
        const kHeat = Symbol()
        function Fan() { this.size = 1 }
        Fan.prototype.speed = 2
        Fan.made = 0
        function use() { new Fan().size + new Fan().speed + Fan.made }
        // ^ reads a.js:Fan.size, a.js:Fan.speed, a.js:Fan.made
    """)


def test_commonjs_exports():
    check("""
        #- each.js
        exports.SIZE = exports.MODES = void 0
        // ^ defines nothing; writes nothing
        const MOST = 1, MODES = require("./whole")
        exports.SIZE = 2
        // ^ defines variable SIZE; writes nothing
        exports.MOST = MOST
        // ^ defines nothing; names each.js:MOST; reads nothing; writes nothing
        module.exports.MODES = { off: 0 }
        // ^ defines variable MODES, field MODES.off; writes nothing
        function grow() { exports.SIZE += MODES }
        // ^ writes each.js:SIZE; reads whole.js:SIZE
        #- together.js
        const LEAST = 1
        module.exports = { LEAST, min: LEAST, SIZE: 3, run() {} }
        // ^ defines constant SIZE, method run; names together.js:LEAST; reads nothing
        #- whole.js
        const SIZE = 5
        module.exports = SIZE
        // ^ names whole.js:SIZE; reads nothing
        #- typed.ts
        const SIZE = 6
        export = SIZE
        // ^ names typed.ts:SIZE; reads nothing
        #- app.js
        const { SIZE, MOST: top } = require("./each")
        // ^ defines nothing; names each.js:SIZE, each.js:MOST; reads nothing
        const together = require("./together"), least = require("./together").LEAST
        // ^ defines nothing; names together.js:LEAST; reads nothing
        const whole = require("./whole")
        // ^ names whole.js:SIZE
        async function use() {
          SIZE + top + require("./each").MODES.off
          // ^ reads each.js:SIZE, each.js:MOST, each.js:MODES, each.js:MODES.off
          together.min + together.SIZE + whole
          // ^ reads together.js:LEAST, together.js:SIZE, whole.js:SIZE
          const { SIZE: later } = await import("./together")
          // ^ names together.js:SIZE; reads nothing
          return later
          // ^ reads together.js:SIZE
        }
    """)
