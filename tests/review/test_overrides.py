"""A review checks overrides and implementations against their bases."""

import pytest
from review_support import check

BROKEN = {
    "java": """
        #- Oven.java
        class Oven {
          void «heat|warm»() { System.out.println(1); }
          «void cool() {}|»
          void set(«int|long» n) {}
        }
        interface Door { void open(); «|void lock();» default void knock() {} }
        #- Stove.java
        class Stove extends Oven {
          @Override void heat() {}                  <- override
          @Override void cool() {}                  <- override
          @Override void set(int n) {}              <- override
        }
        class Grill extends Oven { void heat() {} } <? override
        abstract class Half implements Door { «public void open() {}|» }
        class Hatch extends Half { «|public void lock() {}» }  <- unimplemented
        class Flap implements Door { public void open() {} }  <- unimplemented
        class Gate implements Door {
          public void open() {} «public void knock() {}|public void lock() {}»
        }
        """,
    "an override is misspelled": """
        #- Oven.java
        class Oven { void heat(int t) {} }
        class Stove extends Oven {
          @Override void «heat|heet»(int t) { log(t, "on", 2); }  <- override
        }
        """,
    "an anonymous class": """
        #- Door.java
        interface Door { void «open|unlock»(); }
        #- Use.java
        class Use {
          Door f() {
            return new Door() {                     <- unimplemented
              @Override public void open() {}       <- override
            };
          }
        }
        """,
    "python": """
        #- oven.py
        import abc
        class Oven(abc.ABC):
            @abc.abstractmethod
            def heat(self«|, t»): pass
            @abc.abstractmethod
            def cool(self): pass
            def «clean|wipe»(self): print(1)
        #- stove.py
        from typing import override
        from oven import Oven
        class Stove(Oven):                          <- unimplemented
            def heat(self): pass                    <- override
            «def cool(self): pass|»
            @override
            def clean(self): pass                   <- override
        class Grill(Oven):                          <? unimplemented
            def heat(self, *args): pass
            «def cool(self): pass|»
            def clean(self): pass                   <? override
        Stove()
        """,
    "typescript": """
        #- oven.ts
        export interface Door {
          open(«|wide: boolean»): void; close(«fast: boolean|»): void; «|lock?(): void»
        }
        export interface Sized { «size|width»: number }
        export class Oven { «heat|warm»() { log(1); } }
        #- stove.ts
        import { Door, Oven, Sized } from "./oven";
        class Stove extends Oven implements Door {
          override heat() {}                        <- override
          open() {}
          close(fast: boolean) {}                   <- override
        }
        class Box implements Sized {                <- unimplemented
          size = 1;                                 <? override
        }
        class Bag implements Partial<Sized> {}
        """,
    "csharp": """
        #- Oven.cs
        abstract class Oven {
          public virtual void «Heat|Warm»() { Log(1); }
          public abstract void Cool();
        }
        interface IDoor { void Open(); «|void Lock();» }
        #- Stove.cs
        class Stove : Oven {                        <- unimplemented
          public override void Heat() {}            <- override
          «public override void Cool() {}|»
        }
        class Hatch : IDoor { void IDoor.Open() {} «|void IDoor.Lock() {}» }
        """,
    "kotlin": """
        #- Door.kt
        interface Door {
            fun «open|unlock»()
            val size: Int
        }
        #- Hatch.kt
        class Hatch(override val size: Int) : Door {  <- unimplemented
            override fun open() {}                  <- override
        }
        class Wrapper(door: Door) : Door by door
        """,
    "scala": """
        #- Door.scala
        trait Door { def open(«|wide: Boolean»): Unit; def size: Int }
        #- Hatch.scala
        class Hatch(val size: Int) extends Door {   <- unimplemented
          override def open(): Unit = ()            <- override
        }
        """,
    "swift": """
        #- Oven.swift
        class Oven { func «heat|warm»() { print(1) } }
        protocol Door {
            func open()
            func knock()
        }
        extension Door { func knock() {} }
        #- Stove.swift
        class Stove: Oven { override func heat() {} }  <- override
        struct Hatch: Door { «func open() {}|» }    <- unimplemented
        struct Gate: Door { func open() {}«; func knock() {}|» }
        """,
    "rust": """
        #- src/lib.rs
        trait Door { fn «open|unlock»(&self); fn close(&self«|, fast: bool») {} }
        struct Hatch;
        impl Door for Hatch {                       <- unimplemented
            fn open(&self) {}                       <- override
            fn close(&self) {}                      <- override
        }
        """,
    "go": """
        #- door.go
        package p
        type Door interface { Open(); Close() }
        func use(d Door) {}
        #- hatch.go
        package p
        type Hatch struct{}                         <- unimplemented
        func (Hatch) Open() {}
        «func (Hatch) Close() {}|»
        type Book struct{}                          <? unimplemented
        func (Book) Open() {}
        «func (Book) Close() {}|»
        func run() { use(Hatch{}) }
        """,
    "a Go interface": """
        #- door.go
        package p
        type Door interface { «Open|Unlock»() }
        #- hatch.go
        package p
        type Hatch struct{}                         <- unimplemented
        func (Hatch) Open() {}                      <? override
        var _ Door = Hatch{}
        """,
    "cpp": """
        #- oven.hpp
        struct Oven { virtual void «heat|warm»() { log(1); } virtual void cool() = 0; };
        #- stove.hpp
        #include "oven.hpp"
        struct Stove : Oven {                       <- unimplemented
          void heat() override;                     <- override
          «void cool() override {}|»
        };
        #- stove.cc
        #include "stove.hpp"
        void Stove::heat() {}                       <? override
        Oven* make() { return new Stove(); }
        """,
    "php": """
        #- door.php
        <?php
        interface Door { function open(«|$wide»); function close(); }
        class Hatch implements Door {               <- unimplemented
          function open() {}                        <- override
          «function close() {}|»
        }
        """,
    "dart": """
        #- door.dart
        abstract class Door { void «open|unlock»(); }
        class Hatch extends Door {                  <- unimplemented
          @override
          void open() {}                            <- override
        }
        """,
    "elixir": """
        #- door.ex
        defmodule Door do
          «@callback open(term) :: :ok|»
          @callback close(term) :: :ok
        end
        defmodule Hatch do
          @behaviour Door                           <? unimplemented
          @impl true
          def open(a), do: a                        <- override
          «def close(a), do: a|»
        end
        """,
}

HARMLESS = {
    "a complete rename, and a new parameter everywhere": """
        #- Door.java
        interface Door<T> { void «open|unlock»(); void close(«|T key»); }
        class Hatch implements Door<String> {
          @Override public void «open|unlock»() {}
          @Override public void close(«|String key») {}
        }
        """,
    "up the hierarchy": """
        #- Oven.java
        interface Hot { void heat(); «|void cool();» }
        abstract class Oven implements Hot { «abstract void cool();|public void heat() {}» }
        class Stove extends Oven { «public void heat() {}|» @Override public void cool() {} }
        """,
    "every class has it": """
        #- Oven.java
        class Oven { «public String toString() { return null; }|» }
        class Stove extends Oven { @Override public String toString() { return null; } }
        """,
}


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_override(tmp_path, name):
    check(tmp_path, BROKEN[name])


@pytest.mark.parametrize("name", HARMLESS)
def test_a_hierarchy_that_still_holds(tmp_path, name):
    check(tmp_path, HARMLESS[name])


def test_a_base_in_a_library_may_make_up_for_it(tmp_path):
    drawing = """
        #- Oven.java
        class Oven extends lib.Device { «void start() {}|» }
        class Stove extends Oven { @Override void start() {} }  <? override
        """
    check(tmp_path, drawing)
