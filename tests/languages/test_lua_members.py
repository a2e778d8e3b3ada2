"""Lua's fields, top-level locals and globals, and the metamethods that its operators run."""

from resolver import check, reader_of, split_files

from graphify.resolve import Resolver


def test_the_keys_of_a_module_are_fields():
    check("""
        #- config.lua
        return { retries = 3, log = { level = 1 } }
        -- ^ defines field retries, field log, field log.level
        #- oven.lua
        local function measure() end
        local M = { retries = 1 }
        M.limits = { most = measure() }
        -- ^ defines field M.limits, field M.limits.most
        function M.heat(other)
          M.last = M.limits.most
          -- ^ defines field M.last; writes oven.lua:M.last
          -- ^ reads oven.lua:M.limits, oven.lua:M.limits.most
          local t = { last = 1 }
          t.last = t.retries
          -- ^ defines nothing; writes nothing; reads nothing
          other.last = 1
          -- ^ writes nothing; loses last
        end
        return M
        #- app.lua
        local config, oven = require("config"), require("oven")
        -- ^ defines nothing
        local function run()
          oven.retries = config["retries"] + config.log.level
          -- ^ writes oven.lua:M.retries; defines nothing
          -- ^ reads config.lua:retries, config.lua:log, config.lua:log.level
        end
    """)


def test_exports_and_imports_are_no_symbols_of_their_own():
    check("""
        #- oven.lua
        local MOST = 1
        local heat
        -- ^ defines nothing
        function heat() end
        return { MOST = MOST, heat = heat }
        -- ^ defines nothing
        #- app.lua
        local oven = require("oven")
        local MOST = oven.MOST
        -- ^ defines nothing; reads oven.lua:MOST
        local function run()
          oven.heat(MOST)
          -- ^ calls oven.lua:heat; reads oven.lua:MOST
        end
    """)


def test_a_top_level_local_is_its_files_and_a_global_is_everyones():
    check("""
        #- a.lua
        local count = 0
        score = 0
        function start()
          lives = 3
          -- ^ defines variable lives; writes a.lua:lives
          count = count + 1
          -- ^ writes a.lua:count; reads a.lua:count
          for count = 1, 2 do print(count) goto score end
          -- ^ reads nothing
          ::score::
          -- ^ reads nothing
        end
        #- b.lua
        function hit()
          score, _G.lives = count, lives
          -- ^ defines nothing; writes a.lua:score, a.lua:lives; reads a.lua:lives
        end
    """)


def test_the_fields_of_a_class():
    check("""
        #- a.lua
        local Oven = {}
        Oven.__index = Oven
        -- ^ defines nothing
        function Oven.new(size) return setmetatable({ size = size }, Oven) end
        -- ^ defines method Oven.new, field Oven.size; writes a.lua:Oven.size
        function Oven:heat()
          self.on_hot = self.size
          -- ^ writes a.lua:Oven.on_hot; reads a.lua:Oven.size
        end
        local Kiln = setmetatable({}, { __index = Oven })
        function Kiln:grow()
          self.size = self.on_hot()
          -- ^ defines nothing; writes a.lua:Oven.size; reads a.lua:Oven.on_hot
        end
        local Tray = {}
        function Tray:new()
          local tray = { size = 1 }
          -- ^ defines field Tray.size
          return setmetatable(tray, self)
        end
        local trays = {}
        function trays.new()
          local self = { depth = 1 }
          -- ^ defines field Tray.depth; writes a.lua:Tray.depth
          return setmetatable(self, Tray)
        end
        function Tray:fits() return self.size < Oven.new().size end
        -- ^ reads a.lua:Tray.size, a.lua:Oven.size
    """)


def test_operators_run_metamethods():
    check("""
        #- a.lua
        local Vec = {}
        Vec.__index = Vec
        function Vec.new() return setmetatable({}, Vec) end
        function Vec.__add(a, b) return Vec.new() end
        function Vec.__eq(a, b) end
        function Vec.__lt(a, b) end
        function Vec:__len() end
        function Vec:__tostring() end
        local function move(other)
          local a = Vec.new()
          print(#(a + a), tostring(a))
          -- ^ implicit a.lua:Vec.__add, a.lua:Vec.__len, a.lua:Vec.__tostring
          print(a ~= other, a > other)
          -- ^ implicit a.lua:Vec.__eq, a.lua:Vec.__lt
          print(a == nil, other + 1)
          -- ^ implicit nothing
        end
    """)


def test_a_local_is_private_unless_the_module_returns_it():
    files = split_files("""
        #- a.lua
        ---@class Options

        local token = "secret"
        local M = { url = "secret" }
        M.key = "secret"
        return M
    """)
    symbols = Resolver(reader_of(files)).resolve("a.lua").symbols
    assert {each.name: (each.signature, each.public) for each in symbols[1:]} == {
        "token": ("local token", False),
        "M": ("local M", True),
        "url": ("url", True),
        "key": ("M.key", True),
    }
