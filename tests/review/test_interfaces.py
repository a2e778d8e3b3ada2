"""A review checks what a symbol offers: its export, its visibility, and how it is called."""

import pytest
from review_support import check

EXPORTS = {
    "a barrel's glob": """
        #- lib/a.ts
        export function f() {}
        export const N = 1;
        #- lib/b.ts
        export function g() {}
        #- lib/index.ts
        «export * from "./a";|»
        export * from "./b";
        #- index.ts
        export * from "./lib";
        #- use.ts
        import { g } from "./index";
        import { f } from "./index";                <- unexported
        import * as lib from "./lib";
        import { N } from "./lib/a";
        f();                                        <- unexported
        g(lib.N);                                   <- unexported
        g(N);
        """,
    "a barrel's glob is replaced": """
        #- a.ts
        export function f() {}
        #- b.ts
        export function g() {}
        #- index.ts
        export * from "./«a|b»";
        #- use.ts
        import { f } from "./index";                <- unexported
        """,
    "a barrel's alias": """
        #- a.ts
        export default function f() {}
        #- index.ts
        «export { default as heat } from "./a";|export {};»
        #- use.ts
        import { heat } from "./index";             <- unexported
        """,
    "named to default": """
        #- a.ts
        export «|default »function f() {}
        #- use.ts
        import { f } from "./a";                    <- unexported
        f();                                        <- unexported
        """,
    "default to named": """
        #- a.ts
        export «default |»function f() {}
        #- use.ts
        import heat from "./a";                     <- unexported
        heat();                                     <- unexported
        """,
    "a constant and a type are no longer exported": """
        #- a.ts
        «export |»const N = 1;
        «export |»type T = number;
        export const M: T = N;
        #- use.ts
        import { N } from "./a";                    <- unexported
        import type { T } from "./a";               <- unexported
        """,
    "CommonJS": """
        #- a.js
        function f() {}
        function g() {}
        module.exports = { «f, |»g };
        #- use.js
        const a = require("./a");
        a.f();                                      <- unexported
        a.g();
        """,
    "a package's file": """
        #- shop/__init__.py
        «from .oven import LIMIT
        from .door import *
        from os import getcwd|# The shop.»
        #- shop/oven.py
        LIMIT = 1
        #- shop/door.py
        def close(): pass
        #- use.py
        from shop import LIMIT                      <- unexported
        from shop import close                      <- unexported
        from shop import getcwd                     <- unexported
        from shop import oven
        """,
    "a package's file is removed": """
        #- shop/__init__.py
        «from .oven import heat|»
        #- shop/oven.py
        def heat(): pass
        #- use.py
        from shop import heat                       <- unexported
        """,
    "__all__": """
        #- shop.py
        __all__ = [«"f", |»"g"]
        def f(): pass
        def g(): pass
        #- use.py
        from shop import *
        f()                                         <- unexported
        g()
        """,
    "pub use": """
        #- Cargo.toml
        [package]
        name = "shop"
        edition = "2021"
        #- src/lib.rs
        mod kitchen;
        use crate::kitchen::heat;                   <- unexported
        fn run() {
            kitchen::cool();                        <- unexported
            kitchen::close();                       <- unexported
            kitchen::oven::heat();                  <- unexported
        }
        #- src/kitchen/mod.rs
        «pub |»mod oven;
        mod door;
        «pub use oven::heat;|»
        «pub |»use oven::cool;
        «pub |»use door::*;
        fn own() { cool(); oven::heat(); }
        #- src/kitchen/oven.rs
        pub fn heat() {}
        pub fn cool() { super::close(); }
        #- src/kitchen/door.rs
        pub fn close() {}
        """,
    "Dart's export": """
        #- oven.dart
        void heat() {}
        #- shop.dart
        «export 'oven.dart';|import 'oven.dart';»
        #- use.dart
        import 'shop.dart';
        void run() { heat(); }                      <- unexported
        """,
    "a name that another file now gives": """
        #- a.ts
        export function f() {}
        #- index.ts
        «export * from "./a";|export { f } from "./a";»
        #- use.ts
        import { f } from "./index";
        #- a.py
        def getcwd(): pass
        #- front.py
        from «a|os» import getcwd
        #- use.py
        from front import getcwd
        getcwd()
        """,
}

VISIBILITY = {
    "Razor: markup is inside its class": """
        #- Card.razor.cs
        public partial class Card { «public|private» int Size; }
        #- Card.razor
        <p>@Size</p>
        #- Home.cs
        class Home { int F(Card card) => card.Size; }     <- hidden
        """,
    "ruby accessor": """
        #- a.rb
        class Oven
          «attr_accessor|attr_reader» :size
        end
        #- b.rb
        class Kiln < Oven
          def grow = @size = size + 1
        end
        def heat
          Oven.new.size = 1                         <- hidden
          Oven.new.size
        end
    """,
    "java": """
        #- lib/Oven.java
        package lib;
        public class Oven {
          «public|private» int size;
          «public|protected» void heat() {}
          «public |»void cool() {}
          «public|protected» Oven() {}
          class Door { int get() { return size; } }
        }
        #- lib/Near.java
        package lib;
        class Near {
          void f(Oven oven) { oven.heat(); oven.cool(); }
          int g(Oven oven) { return oven.size; }    <- hidden
        }
        #- app/Far.java
        package app;
        import lib.Oven;
        class Far {
          void f(Oven oven) { oven.heat(); }        <- hidden
          void g(Oven oven) { oven.cool(); }        <- hidden
          Oven h() { return new Oven() {}; }
        }
        class Stove extends Oven { void f() { heat(); } }
        """,
    "a Java class": """
        #- lib/Oven.java
        package lib;
        «public |»class Oven {}
        #- app/Far.java
        package app;
        import lib.Oven;                            <- hidden
        class Far { Oven oven; }                    <- hidden
        """,
    "typescript": """
        #- oven.ts
        export class Oven {
          «|private »size = 1;
          «|protected »heat() { return this.size; }
        }
        #- use.ts
        import { Oven } from "./oven";
        class Stove extends Oven { f() { this.heat(); } }
        new Oven().size;                            <- hidden
        new Oven().heat();                          <- hidden
        """,
    "csharp": """
        #- Lib/Lib.csproj
        <Project Sdk="Microsoft.NET.Sdk"></Project>
        #- Lib/Oven.cs
        public class Oven {
          «public|internal» void Heat() {}
          «public |»void Cool() {}
          public int Size { get; «|private »set; }
        }
        class Near { void F(Oven oven) { oven.Heat(); } }
        #- App/App.csproj
        <Project Sdk="Microsoft.NET.Sdk"><ItemGroup>
        <ProjectReference Include="../Lib/Lib.csproj" /></ItemGroup></Project>
        #- App/Far.cs
        class Far {
          void F(Oven oven) { oven.Heat(); }        <- hidden
          void G(Oven oven) { oven.Cool(); }        <- hidden
          void H(Oven oven) { oven.Size = 1; }      <- hidden
          int I(Oven oven) { return oven.Size; }
        }
        """,
    "kotlin": """
        #- Oven.kt
        class Oven(«|private »val size: Int) {
            companion object {
                fun of(oven: Oven) = oven.size
            }
        }
        «|private »fun heat() {}
        class Kiln«| private constructor»(size: Int) {
            fun twin() = Kiln(1)
        }
        #- Use.kt
        fun f(oven: Oven) = oven.size               <- hidden
        fun g() = heat()                            <- hidden
        fun h(kiln: Kiln) = kiln.twin()
        fun i() = Kiln(1)                           <- hidden
        """,
    "scala": """
        #- Oven.scala
        class Oven { «|private »def heat(): Int = 1 }
        object Oven { def of(oven: Oven) = oven.heat() }
        class Kiln «|private »(size: Int)
        object Make { def f() = new Kiln(1) }       <- hidden
        object Use { def f(oven: Oven) = oven.heat() }  <- hidden
        """,
    "swift": """
        #- Sources/Lib/Oven.swift
        public class Oven {
            «public|private» func heat() {}
            «public |»func cool() {}
        }
        extension Oven { func both() { heat(); cool() } }
        #- Sources/App/Use.swift
        import Lib
        func f(oven: Oven) { oven.heat() }          <- hidden
        func g(oven: Oven) { oven.cool() }          <- hidden
        """,
    "rust": """
        #- Cargo.toml
        [package]
        name = "shop"
        edition = "2021"
        #- src/lib.rs
        pub mod oven;
        fn f(oven: oven::Oven) -> u8 {
            oven::heat();                           <- hidden
            oven::cool();
            oven.size                               <- hidden
        }
        #- src/oven.rs
        pub struct Oven { «pub |»size: u8 }
        «pub |»fn heat() {}
        pub«|(crate)» fn cool() {}
        mod tests { fn f() { super::heat(); } }
        #- tests/all.rs
        fn f() { shop::oven::cool(); }              <- hidden
        """,
    "go": """
        #- go.mod
        module shop
        #- oven/oven.go
        package oven
        type Oven struct { «Size|size» int }
        func «Heat|heat»(o Oven) int { return o.«Size|size» * 2 }
        #- main.go
        package main
        import "shop/oven"
        func run(o oven.Oven) int {
            oven.«Heat|heat»(o)                     <- hidden
            return o.«Size|size»                    <- hidden
        }
        """,
    "cpp": """
        #- oven.hpp
        class Oven {
         «public|private»:
          void heat();
          int size;
        };
        class Kiln { friend void g(Kiln kiln); «public|private»: int size; };
        #- oven.cc
        #include "oven.hpp"
        void Oven::heat() { size = 1; }
        void f(Oven oven) { oven.heat(); }          <- hidden
        int h(Oven oven) { return oven.size; }      <- hidden
        void g(Kiln kiln) { kiln.size = 1; }        <? hidden
        """,
    "c": """
        #- oven.c
        «|static »int heat(void) { return 1; }
        #- use.c
        int heat(void);
        int f(void) { return heat(); }              <- hidden
        """,
    "php": """
        #- oven.php
        <?php
        class Oven { «public|protected» function heat() {} }
        class Stove extends Oven { function f() { $this->heat(); } }
        function g(Oven $oven) { $oven->heat(); }   <- hidden
        """,
    "ruby": """
        #- oven.rb
        class Oven
          def run; heat; end
          «|private»
          def initialize; end
          def heat; end
        end
        oven = Oven.new
        oven.send(:heat)
        oven.heat                                   <- hidden
        """,
    "elixir": """
        #- oven.ex
        defmodule Oven do
          «def|defp» heat(t), do: t
          def run, do: heat(1)
        end
        defmodule Use do
          def f, do: Oven.heat(1)                   <- hidden
        end
        """,
    "dart": """
        #- oven.dart
        class Oven { void «heat|_heat»() { print(1); } void run() { «heat|_heat»(); } }
        #- use.dart
        import 'oven.dart';
        void f(Oven oven) { oven.«heat|_heat»(); }  <- hidden
        """,
    "zig": """
        #- oven.zig
        «pub |»fn heat() void {}
        fn run() void { heat(); }
        #- use.zig
        const oven = @import("oven.zig");
        fn f() void { oven.heat(); }                <- hidden
        """,
    "lua": """
        #- oven.lua
        «|local »function heat() end
        heat()
        #- use.lua
        heat()                                      <- hidden
        """,
    "systemverilog": """
        #- oven.sv
        class Oven;
          «|local »function void heat(); endfunction
        endclass
        class Use;
          function void f(Oven oven); oven.heat(); endfunction  <- hidden
        endclass
        """,
}

CALLS = {
    "keyword-only and positional-only": """
        #- a.py
        def f(a, «|*, »b=1): pass
        def g(a«|, /»): pass
        f(1, b=2)
        f(1, 2)                                     <- arguments
        f(*[1])
        g(1)
        g(a=1)                                      <- arguments
        #- a.rb
        def f(«a|a:»); end
        f(1)                                        <- arguments
        #- a.dart
        void f(«int a|{required int a}») {}
        void g(«{int a = 0}|[int a = 0]») {}
        void run() {
          f(1);                                     <- arguments
          g(a: 1);                                  <- arguments
          g();
        }
        #- a.jl
        f(«a|; a») = a
        g() = f(1)                                  <- arguments
        """,
    "a first constructor in Python": """
        #- oven.py
        class Oven:
            «pass|def __init__(self, size): pass»
        class Stove(Oven): pass
        class Kiln:
            «pass|def __init__(self, size=1): pass»
        #- use.py
        from oven import Kiln, Oven, Stove
        Oven()                                      <- arguments
        Stove()                                     <- arguments
        Kiln()
        isinstance(1, Oven)
        """,
    "an inherited constructor": """
        #- oven.py
        class Oven:
            def __init__(self«|, size»): pass
        #- stove.py
        from oven import Oven
        class Stove(Oven): pass
        #- use.py
        from stove import Stove
        Stove()                                     <- arguments
        """,
    "a first constructor elsewhere": """
        #- Oven.java
        class Oven { «|Oven(int size) {}» }
        class Kiln { «|Kiln() {} Kiln(int size) {}» }
        class Use {
          Oven f() { return new Oven(); }           <- arguments
          Kiln g() { return new Kiln(); }
        }
        class Stove extends Oven {}                 <- arguments
        class Range extends Oven { Range() { «|super(1);» } }
        #- Oven.cs
        class Oven { «|public Oven(int size) {}» }
        struct Point { «|public Point(int x) {}» }
        class Use {
          Oven F() => new Oven();                   <- arguments
          Point G() => new Point();
        }
        #- oven.ts
        class Oven { «|constructor(size: number) {}» }
        new Oven();                                 <- arguments
        #- oven.php
        <?php
        class Oven { «|function __construct($size) {}» }
        new Oven();                                 <- arguments
        #- oven.rb
        class Oven; «|def initialize(size); end;» end
        Oven.new                                    <- arguments
        #- Range.kt
        class Grill«|(val size: Int)»
        fun f() = Grill()                           <- arguments
        #- oven.swift
        class Oven { «|init(size: Int) {}» }
        func f() -> Oven { return Oven() }          <- arguments
        #- oven.dart
        class Oven { «|Oven(int size);» }
        Oven f() => Oven();                         <- arguments
        #- oven.cc
        struct Oven { «|Oven(int size) {}» };
        void f() { Oven oven; }                     <- arguments
        Oven* g() { return new Oven(); }            <- arguments
        """,
    "what makes up for a change": """
        #- Oven.java
        «|@Getter »class Oven { private int size; «int getSize() { return size; }|» }
        class Use { int f(Oven oven) { return oven.getSize(); } }  <? removed
        #- oven.rb
        class Oven
          forward :name«|, :size», to: :shelf
          «def size; shelf.size; end|»
        end
        Oven.new.size                               <? removed
        #- oven.py
        import functools
        def «f(a)|g(k, a)»: return 1
        «|f = functools.partial(g, 1)»
        f(1)
        #- oven.tsx
        function Oven(«|{ size }: { size?: number }») { return <i/>; }
        function Use() { return <Oven/>; }
        """,
}


@pytest.mark.parametrize("name", EXPORTS)
def test_a_withdrawn_export(tmp_path, name):
    check(tmp_path, EXPORTS[name])


@pytest.mark.parametrize("name", VISIBILITY)
def test_narrowed_visibility(tmp_path, name):
    check(tmp_path, VISIBILITY[name])


@pytest.mark.parametrize("name", CALLS)
def test_a_call_that_no_longer_fits(tmp_path, name):
    check(tmp_path, CALLS[name])
