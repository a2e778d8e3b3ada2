"""A review checks fields, constants and imports, and lists what still spells a removed name."""

import json

import pytest
from review_support import check, reviewed
from support import commit_all, run_cli

from graphify import api

RENAMES = {
    "python": """
        #- oven.py
        import enum
        from dataclasses import dataclass
        «LIMIT|MOST» = 3
        @dataclass
        class Oven:
            «size|width»: int = 0
            def grow(self):
                self.size += 1                      <- renamed
                return LIMIT                        <- renamed
        class Heat(enum.Enum):
            «LOW = 1|»
            HIGH = 2
        class Kiln:
            size = 0
        #- use.py
        from oven import Heat, Kiln, Oven
        from oven import LIMIT as limit             <- renamed
        def use(oven: Oven, kiln: Kiln):
            print(oven.size)                        <- renamed
            print(kiln.size)
            Oven(
                size=1,                             <- renamed
            )
            print(Heat.LOW)                         <- removed
            return limit                            <- renamed
        """,
    "typescript": """
        #- oven.ts
        export const «LIMIT|MOST» = 3;
        export interface Oven { «size|width»?: number }
        export interface Kiln { size: number }
        export enum Heat { «Low|Cool», High }
        #- index.ts
        export { LIMIT } from "./oven";             <- renamed
        #- use.ts
        import { LIMIT } from "./index";            <- renamed
        import { Heat, Kiln, Oven } from "./oven";
        const oven: Oven = { size: 1 };             <- renamed
        const kiln: Kiln = { size: 1 };
        const { size } = oven;                      <- renamed
        export function use() { return Heat.Low; }  <- renamed
        """,
    "java": """
        #- Oven.java
        class Oven implements java.io.Serializable {
          int «size|width»;
          static final int «LIMIT|MOST» = 3;
          int size() {
            return size;                            <- renamed
          }
          int local(int size) { return size + size(); }
        }
        #- Use.java
        class Use {
          void use(Oven oven) {
            oven.size = 1;                          <- renamed
            oven.size();
            int n = Oven.LIMIT;                     <- renamed
          }
        }
        """,
    "go": """
        #- oven.go
        package p
        const «Limit|Most» = 3
        type Oven struct { «Size|Width» int }
        type Kiln struct { Size int }
        #- use.go
        package p
        func use(k Kiln) int {
            o := Oven{
                Size: 1,                            <- renamed
            }
            k.Size = 2
            _ = map[int]bool{Limit: true}           <- renamed
            return o.Size                           <- renamed
        }
        """,
    "rust": """
        #- src/lib.rs
        pub struct Oven { pub «size|width»: u8 }
        fn get(oven: Oven) -> u8 {
            let Oven { size } = oven;               <- renamed
            oven.size                               <- renamed
        }
        """,
    "csharp": """
        #- Oven.cs
        class Oven { public int «Size|Width» { get; set; } }
        #- Use.cs
        class Use {
          int F(Oven oven) => oven.Size;            <- renamed
          Oven G() => new Oven { Size = 1 };        <- renamed
        }
        """,
    "a C++ method's body, whose prototype stays": """
        #- oven.cc
        struct Oven { void heat(); void run(); };
        «void Oven::heat() {}|»
        void Oven::run() { heat(); }                <- removed
        """,
    "a function that a variable holds": """
        #- oven.py
        «def heat(): pass|»
        def cool(): pass
        #- names.py
        import oven
        warm = oven.heat                            <- removed
        #- use.py
        from names import warm
        warm()                                      <- removed
        """,
    "a base in a library": """
        #- post.py
        from orm import models
        class Post(models.Model):
            «title|headline» = models.CharField(max_length=9)
            «objects = models.Manager()|»
        def show(post: Post):
            print(post.title)                       <- renamed
            print(Post.objects)                     <? removed
        """,
    "only where it is first set": """
        #- oven.py
        class Oven:
            def __init__(self):
                self.«size|width» = 0
            def reset(self):
                self.size = 0                       <? renamed
            def get(self):
                return self.size                    <? renamed
        """,
    "set again through `global`": """
        #- cache.py
        «held|kept» = None
        def get():
            global held
            held = held or 1                        <? renamed
        #- use.py
        import cache
        print(cache.held)                           <? renamed
        """,
    "set again by a subclass": """
        #- oven.py
        class Oven:
            «size|width» = 0
        #- stove.py
        from oven import Oven
        class Stove(Oven):
            def reset(self):
                self.size = 1                       <? renamed
        """,
}

HARMLESS = {
    "a complete rename": """
        #- oven.py
        class Oven:
            «size|width» = 0
        print(Oven().«size|width»)
        """,
    "to a base": """
        #- Oven.java
        class Box { «|int size;» }
        class Oven extends Box { «int size;|» int get() { return size; } }
        #- box.py
        class Box:
            def __init__(self):
                «pass|self.size = 0»
        #- oven.py
        from box import Box
        class Oven(Box):
            def reset(self):
                self.size = 0
        print(Oven().size)
        """,
    "a field becomes a property": """
        #- oven.py
        class Oven:
            «size = 0|@property
            def size(self): return 0»
        print(Oven().size)
        #- oven.ts
        class Oven { «size = 0;|get size() { return 0; }» }
        new Oven().size;
        """,
    "a dataclass gets its own constructor": """
        #- oven.py
        «@dataclass|»
        class Oven:
            «size: int|def __init__(self, size): self.size = size»
        Oven(size=1)
        """,
    "a constant now comes from a library": """
        #- limits.py
        «TAU = 6.28|from math import tau as TAU»
        #- use.py
        from limits import TAU
        print(TAU)
        """,
    "order, values and new members": """
        #- oven.go
        package p
        const Limit = «3|4»
        type Oven struct { «a int; b int|b int; c int; a int» }
        func use(o Oven) int { return o.a + o.b + Limit }
        """,
}


@pytest.mark.parametrize("name", RENAMES)
def test_the_uses_of_a_renamed_member(tmp_path, name):
    check(tmp_path, RENAMES[name])


@pytest.mark.parametrize("name", HARMLESS)
def test_a_harmless_edit_raises_nothing(tmp_path, name):
    check(tmp_path, HARMLESS[name], mentions=True)


MENTIONED = """
    #- oven.py
    class Oven:
        «size|width» = 0
    class Kiln:
        size = 0
    #- use.py
    import os
    from oven import Kiln
    # Takes the size.                               <? comment
    def use(thing, kiln: Kiln):
        print(kiln.size, os.size)
        print(os.size)
        print(thing.size)                           <? unresolved
        return getattr(thing, "size")               <? string
    #- README.md
    An oven has a size.                             <? documentation
    #- page.html
    <p>{{ oven.size }}</p>                          <? template
    """


def test_mentions_are_listed_with_comments_last_and_fail_no_check(tmp_path):
    answer = check(tmp_path, MENTIONED, mentions=True)
    kinds = [each.mention for each in answer.possibly_dangling]
    assert kinds == ["unresolved", "template", "string", "comment", "documentation"]
    assert [each.source.name for each in answer.possibly_dangling[:3]] == [
        "use",
        "page.html",
        "use",
    ]
    done = run_cli("review", "--check", cwd=tmp_path)
    assert done.returncode == 0
    assert done.stdout.split("\n")[3] == (
        "Still to be checked by hand: 1 use that may be broken, 2 mentions of a removed name,"
        " 2 mentions in comments or documents."
    )
    listed = json.loads(run_cli("review", "--json", cwd=tmp_path).stdout)["possibly_dangling"]
    assert [each["mention"] for each in listed] == kinds


def test_the_mentions_in_a_range_are_those_of_its_last_commit(tmp_path):
    answer, _ = reviewed(tmp_path, MENTIONED)
    commit_all(tmp_path)
    (tmp_path / "page.html").write_text("")
    graph = api.build(tmp_path, jobs=1)
    assert graph.review("HEAD~1..HEAD").possibly_dangling == answer.possibly_dangling


def test_the_common_names_of_a_removed_type_are_not_searched(tmp_path):
    drawing = """
        #- oven.py
        «class Oven:
            name = 1
            rare = 2|»
        class Kiln:
            name = 3
        #- notes.yaml
        kind: Oven                                  <? configuration
        name: 1
        rare: 2                                     <? configuration
        """
    check(tmp_path, drawing, mentions=True)


def test_the_accessors_that_an_annotation_made_for_a_field_are_searched(tmp_path):
    drawing = """
        #- Oven.java
        @other.Data class Oven { private int «size|width»; }
        class Kiln { int getSize() { return 1; } }
        class Use {
          int f(Oven oven) { return oven.getSize(); }  <? unresolved
          int g(Kiln kiln) { return kiln.getSize(); }
          void h(Oven oven) { oven.setSize(1); }    <? code
        }
        """
    check(tmp_path, drawing, mentions=True)


def test_a_changed_constant_reaches_its_readers_and_their_tests(tmp_path):
    drawing = """
        #- limits.py
        MOST = «3|4»
        TWICE = MOST * 2
        OTHER = 1
        def most(): return TWICE
        def other(): return OTHER
        #- tests/test_most.py
        from limits import most
        def test_most(): most()
        #- tests/test_other.py
        from limits import other
        def test_other(): other()
        """
    answer = check(tmp_path, drawing)
    assert [(each.kinds, each.symbol.name) for each in answer.changes] == [(["changed"], "MOST")]
    assert [each.reason for each in answer.reading] == ["reads MOST, whose value changed"]
    assert answer.tests == ["tests/test_most.py"]


def test_an_initialiser_runs_for_every_test_that_loads_its_file(tmp_path):
    drawing = """
        #- make.py
        def make(): return «1|2»
        #- shop.py
        from make import make
        OVEN = make()
        def bake(): return OVEN
        def sweep(): pass
        #- tests/test_sweep.py
        from shop import sweep
        def test_sweep(): sweep()
        """
    assert check(tmp_path, drawing).tests == ["tests/test_sweep.py"]


def test_a_field_that_becomes_a_property_is_one_change(tmp_path):
    answer, _ = reviewed(tmp_path, HARMLESS["a field becomes a property"])
    sizes = [each for each in answer.changes if each.symbol.name == "size"]
    assert [(each.before.kind, each.after.kind) for each in sizes] == [("field", "property")] * 2
