from resolver import check


def test_require_gives_the_returned_table():
    check("""
        #- src/app/text.lua
        local M = {}
        local function trim(s) end
        -- ^ defines function trim
        function M.pad(s) end
        M.wrap = function(s) end
        M["cut"] = function(s) end
        M.strip = trim
        M.case = {}
        function M.case.upper(s) end
        return M
        #- src/app/other.lua
        local M = {}
        function M.pad(s) end
        function M.trim(s) end
        return M
        #- src/app/main.lua
        local text = require("app.text")
        -- ^ imports src/app/text.lua
        local a, b, wrap, cut = 1, 2, text.wrap, require "app.text".cut
        local function run()
          text.pad("a")
          -- ^ calls src/app/text.lua:M.pad
          wrap(cut "a")
          -- ^ calls src/app/text.lua:M.wrap, src/app/text.lua:M.cut
          text.strip("a")
          -- ^ calls src/app/text.lua:trim
          text.case.upper("a")
          -- ^ calls src/app/text.lua:M.case.upper
          text.trim("a"); trim("a"); ("a"):pad()
          -- ^ calls nothing
        end
    """)


def test_a_module_may_be_a_literal_or_a_function():
    check("""
        #- literal.lua
        local function open() end
        return { start = open, stop = function() end }
        #- callable.lua
        local M = {}
        return setmetatable(M, { __call = function() end })
        #- single.lua
        local function single() end
        return single
        #- legacy.lua
        module(..., package.seeall)
        function old() end
        #- main.lua
        local ok, literal = pcall(require, "literal")
        -- ^ imports literal.lua
        literal.start(); literal.stop()
        -- ^ calls literal.lua:open, literal.lua:stop
        require("callable")()
        -- ^ calls callable.lua:M.__call
        require("single")()
        -- ^ calls single.lua:single
        require("legacy").old()
        -- ^ calls legacy.lua:old
    """)


def test_where_modules_are_found():
    check("""
        #- demo-1.0-1.rockspec
        build = { modules = { ["demo.core"] = "source/heart.lua" } }
        #- source/heart.lua
        #- plugin/lua/theme/init.lua
        local colours = require(... .. ".colours")
        -- ^ imports plugin/lua/theme/colours.lua
        #- plugin/lua/theme/colours.lua
        #- plugin/lua/theme/json.lua
        #- plugin/lua/theme/deep/string.lua
        #- scripts/setup.lua
        #- main.lua
        require "demo.core"
        -- ^ imports source/heart.lua
        require "theme"
        -- ^ imports plugin/lua/theme/init.lua
        dofile("scripts/setup.lua")
        -- ^ imports scripts/setup.lua
        require "json"; require "string"
        -- ^ imports nothing
    """)


def test_locals_shadow_from_where_they_are_declared():
    check("""
        #- globals.lua
        function log() end
        Game = {}
        local function secret() end
        #- more.lua
        function Game.start() end
        _G.quit = function() end
        #- main.lua
        local function early() log() end
        -- ^ calls globals.lua:log
        local function log() end
        local later
        local function run(early)
          log(); later(); early()
          -- ^ calls main.lua:log, main.lua:later
          Game.start(); quit(); secret()
          -- ^ calls more.lua:Game.start, more.lua:quit
          for _, log in ipairs(all) do log() end
          -- ^ calls nothing
        end
        function later() end
        #- decoy.lua
        later()
        -- ^ calls nothing
    """)


def test_metatable_classes():
    check("""
        #- main.lua
        local Gun = {}
        Gun.__index = Gun
        function Gun.new() return setmetatable({}, Gun) end
        function Gun:fire() end

        local Actor = {}
        Actor.__index = Actor
        function Actor.new()
          local self = setmetatable({}, Actor)
          self.gun = Gun.new()
          return self
        end
        function Actor:move() end
        function Actor.fire(self) self.gun:fire() end
        -- ^ calls main.lua:Gun.fire

        local Enemy = setmetatable({}, { __index = Actor })
        -- ^ inherits main.lua:Actor
        Enemy.__index = Enemy
        function Enemy.new()
          local made = Actor.new()
          setmetatable(made, Enemy)
          made.spare = Gun.new()
          return made
        end
        function Enemy:move() self.spare:fire() end
        -- ^ calls main.lua:Gun.fire; overrides main.lua:Actor.move

        local foe = Enemy.new()
        foe:move(); foe:fire()
        -- ^ calls main.lua:Enemy.move, main.lua:Actor.fire
    """)


def test_a_prototype_keeps_the_type_of_its_receiver():
    check("""
        #- main.lua
        Account = { balance = 0 }
        function Account:new(o)
          o = o or {}
          setmetatable(o, self)
          self.__index = self
          return o
        end
        function Account:deposit() end
        function Account:withdraw() end

        Special = Account:new()
        function Special:withdraw() end

        local mine = Special:new{ limit = 1 }
        mine:deposit(); mine:withdraw()
        -- ^ calls main.lua:Account.deposit, main.lua:Special.withdraw
        Account:new():withdraw()
        -- ^ calls main.lua:Account.new, main.lua:Account.withdraw
    """)


def test_classes_made_by_a_library():
    check("""
        #- shape.lua
        local Shape = require("classic"):extend()
        function Shape:area() end
        function Shape:draw() self:area() end
        -- ^ calls shape.lua:Shape.area
        return Shape
        #- circle.lua
        local Shape = require("shape")
        local Circle = Shape:extend()
        -- ^ inherits shape.lua:Shape
        function Circle:area() self:draw() end
        -- ^ calls shape.lua:Shape.draw
        local Square = class("Square", Shape)
        function Square:side() self:draw() end
        -- ^ calls shape.lua:Shape.draw
        Circle():area()
        -- ^ calls circle.lua:Circle.area
    """)


def test_annotations():
    check("""
        #- client.lua
        ---@class net.Client
        ---@field peers net.Client[]
        local M = {}
        function M:close() end
        return M
        #- file.lua
        ---@class Client
        local M = {}
        function M:close() end
        #- types.lua
        ---@class Options
        ---@field client? net.Client The connection.

        ---@class More: Options
        #- main.lua
        ---@param client net.Client|nil the client
        ---@param options More
        ---@return table<string, net.Client>
        local function all(client, options)
          client:close()
          -- ^ calls client.lua:M.close
          for _, peer in ipairs(client.peers) do peer:close() end
          -- ^ calls client.lua:M.close
          options.client:close()
          -- ^ calls client.lua:M.close
        end
        all()[key]:close()
        -- ^ calls main.lua:all, client.lua:M.close
        ---@type Client
        local file = open()
        file:close()
        -- ^ calls file.lua:M.close
    """)


def test_objects_that_close_over_self():
    check("""
        #- main.lua
        local Pen = {}
        function Pen:draw() end
        function Pen.new()
          local self = {}
          function self.lift() end
          setmetatable(self, { __index = Pen })
          return self
        end
        setmetatable(Pen, { __call = function(class) return class.new() end })
        -- ^ calls main.lua:Pen.new
        local pen = Pen()
        pen.lift(); pen:draw()
        -- ^ calls main.lua:self.lift, main.lua:Pen.draw
    """)


def test_globals_that_several_files_define():
    check("""
        #- one/a.lua
        Game = Game or {}
        function Game.start() end
        function setup() end
        #- two/b.lua
        Game = Game or {}
        function setup() Game.start() end
        -- ^ calls one/a.lua:Game.start
        #- main.lua
        require "two.b"
        setup()
        -- ^ calls two/b.lua:setup
        #- lost.lua
        setup()
        -- ^ calls nothing; may call one/a.lua:setup, two/b.lua:setup
    """)


def test_the_standard_library_may_be_added_to():
    check("""
        #- extras.lua
        string.trim = function(text) end
        local function quietly()
          io.write = function() end
          -- ^ defines function write
        end
        #- main.lua
        io.write(string.trim(" a"))
        -- ^ calls extras.lua:string.trim
    """)


def test_a_package_is_the_last_root_to_try():
    check("""
        #- lib/box/init.lua
        return { draw = function() end }
        #- lib/ui/init.lua
        return {}
        #- lib/ui/box.lua
        return { draw = function() end }
        #- lib/ui/menu.lua
        require("box").draw()
        -- ^ calls lib/box/init.lua:draw
    """)


def test_annotated_callbacks_and_receivers():
    check("""
        #- a.lua
        ---@class Tree
        local Tree = {}
        function Tree:root() end
        ---@class Weed
        local Weed = {}
        function Weed:root() end
        ---@param visit fun(seen: table<string, any>, tree: Tree): boolean
        local function each(visit) end
        each(function(_, tree)
          tree:root()
          -- ^ calls a.lua:Tree.root
        end)
        ---@param self Weed
        local function pull(self) self:root() end
        -- ^ calls a.lua:Weed.root
    """)


def test_types_pass_through_pcall_and_a_new_self():
    check("""
        #- a.lua
        local Base, Card = {}, {}
        function Base:pay() end
        function Base.new() return setmetatable({}, { __index = Base }) end
        function Card:pay() end
        function Card:new()
          self = Base.new(self)
          self:pay()
          -- ^ calls a.lua:Card.pay
          return self
        end
        local ok, card = pcall(Card.new, Card)
        -- ^ calls nothing
        card:pay()
        -- ^ calls a.lua:Card.pay
    """)
