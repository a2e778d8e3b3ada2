"""Members that an annotation processor, or another language's compiler, makes."""

import pytest
from review_support import check

CHANGES = {
    "a renamed field takes its accessors along": """
        #- Oven.java
        @lombok.Data @lombok.Builder class Oven { private int «size|width»; private int heat; }
        #- Use.java
        class Kiln { int getSize() { return 1; } }
        class Use {
          int f(Oven oven) { return oven.getSize(); }   <- renamed
          int g(Kiln kiln) { return kiln.getSize(); }
          void h(Oven oven) { oven.setSize(1); }        <- renamed
          void i(Oven oven) { oven.setHeat(1); }
          void j() { use(Oven::getSize); }              <- renamed
          void k() { Oven.builder().size(1).build(); }  <- renamed
        }
        """,
    "its uses are renamed too": """
        #- Oven.java
        @lombok.Data class Oven { private int «size|width»; }
        #- Use.java
        class Use { int f(Oven oven) { return oven.«getSize|getWidth»(); } }
        """,
    "a removed field": """
        #- Oven.java
        @lombok.Data class Oven { «private int size;|» }
        #- Use.java
        class Use { int f(Oven oven) { return oven.getSize(); } }  <- removed
        """,
    "a query that is derived from a field's name": """
        #- Oven.java
        class Oven { int «size|width»; int heat; }
        #- Ovens.java
        interface Ovens extends org.springframework.data.repository.Repository<Oven, Long> {
          Oven findBySize(int a);                       <? renamed
          Oven findByHeat(int a);
          Oven «findBySizeIn|findByWidthIn»(int[] a);
        }
        """,
    "a removed annotation": """
        #- Oven.java
        @lombok.Getter «@lombok.Setter|» class Oven { private int size; }
        class Kiln { «@lombok.Getter|» private int size; }
        #- Use.java
        class Use {
          int f(Oven oven) { return oven.getSize(); }
          void g(Oven oven) { oven.setSize(1); }        <- hidden
          int h(Kiln kiln) { return kiln.getSize(); }   <- hidden
        }
        """,
    "written members become generated": """
        #- Oven.java
        interface Sized { int getSize(); }
        «|@lombok.Getter @lombok.AllArgsConstructor »class Oven implements Sized {
          private int size;
          Oven() {}
          «Oven(int size) { this.size = size; }|»
          «public int getSize() { return size; }|»
        }
        #- Use.java
        class Use {
          int f(Oven oven) { return oven.getSize(); }
          void g() { use(Oven::getSize, new Oven(1)); }
        }
        """,
    "generated members become written": """
        #- Oven.java
        «@lombok.Data |»class Oven { private int size; «|int getSize() { return size; }» }
        #- Use.java
        class Use { int f(Oven oven) { return oven.getSize(); } }
        """,
    "a renamed field keeps a written getter": """
        #- Oven.java
        @lombok.Data class Oven { int «size|width»; «|int getSize() { return width; }» }
        #- Use.java
        class Use { int f(Oven oven) { return oven.getSize(); } }
        """,
}


@pytest.mark.parametrize("name", CHANGES)
def test_generated_members(tmp_path, name):
    check(tmp_path, CHANGES[name])
