from resolver import check

MODEL = """
        #- Ship.java
        import java.util.List;
        class Base { long id; }
        class Owner { String name; }
        class Ship extends Base {
            String name; int size; boolean inPort; Owner owner; List<Owner> crew; int orderCount;
            void sail() {}
        }
        class Raft { String name; void sail() {} }
"""


def test_a_repository_gives_its_entities():
    check(f"""{MODEL}
        #- Port.java
        import org.springframework.data.domain.*;
        import org.springframework.data.jpa.repository.JpaRepository;
        import org.springframework.data.repository.reactive.ReactiveCrudRepository;
        interface Stored<T> extends JpaRepository<T, Long> {{}}
        interface Ships extends Stored<Ship> {{ Page<Ship> findBig(Pageable page); }}
        interface Rafts extends ReactiveCrudRepository<Raft, Long> {{}}
        class Port {{
            void f(Ships ships, Rafts rafts, Pageable page, Ship ship) {{
                ships.findById(1L).orElseThrow().sail();
              // ^ calls Ship.java:Ship.sail
                for (var each : ships.findAll()) each.sail();
              // ^ calls Ship.java:Ship.sail
                ships.findAll(page).getContent().get(0).sail();
              // ^ calls Ship.java:Ship.sail
                ships.save(ship).sail();
              // ^ calls Ship.java:Ship.sail
                ships.findBig(page).forEach(each -> each.sail());
              // ^ calls Port.java:Ships.findBig, Ship.java:Ship.sail
                rafts.findById(1L).doOnNext(each -> each.sail());
              // ^ calls Ship.java:Raft.sail
            }}
        }}
    """)


def test_a_derived_query_reads_the_fields_that_it_names():
    check(f"""{MODEL}
        #- Ships.java
        import org.springframework.data.jpa.repository.*;
        interface Ships extends JpaRepository<Ship, Long> {{
            Ship findByNameIgnoreCaseAndSizeLessThan(String name, int size);
          // ^ reads Ship.java:Ship.name, Ship.java:Ship.size
            Ship findFirstByOwnerNameOrderByIdDesc(String name);
          // ^ reads Ship.java:Ship.owner, Ship.java:Owner.name, Ship.java:Base.id
            long countByCrew_NameOrInPortTrue(String name);
          // ^ reads Ship.java:Ship.crew, Ship.java:Owner.name, Ship.java:Ship.inPort
            void deleteByOrderCount(int count);
          // ^ reads Ship.java:Ship.orderCount
            @Query("select 1") Ship findBySize(int size);
          // ^ reads nothing
        }}
        interface Plain<T> {{}}
        interface Decoy extends Plain<Ship> {{
            Ship findByName(String name);
          // ^ reads nothing
        }}
    """)


def test_kotlin():
    check("""
        #- port.kt
        import org.springframework.data.repository.CrudRepository
        import org.springframework.data.repository.findByIdOrNull

        class Ship(val name: String) {
            fun sail() {}
        }
        interface Ships : CrudRepository<Ship, Long> {
            fun findByName(name: String): Ship?
          // ^ reads port.kt:Ship.name
        }
        fun f(ships: Ships, page: org.springframework.data.domain.Page<Ship>) {
            ships.findByIdOrNull(1)?.sail()
          // ^ calls port.kt:Ship.sail
            ships.findAll().filter { true }.forEach { it.sail() }
          // ^ calls port.kt:Ship.sail
            page.content.first().sail()
          // ^ calls port.kt:Ship.sail
            ships.findById(1).orElseThrow().sail()
          // ^ calls port.kt:Ship.sail
        }
    """)
