from resolver import check


def test_the_entity_manager_and_providers_give_their_types():
    check("""
        #- Port.java
        import jakarta.persistence.*;
        import javax.inject.Provider;
        class Ship {
            @PrePersist void stamp() {}
          // ^ entry lifecycle method
            void sail() {}
        }
        class Raft { void sail() {} }
        class Port {
            void f(EntityManager store, Provider<Raft> rafts) {
                store.find(Ship.class, 1).sail();
              // ^ calls Port.java:Ship.sail
                store.createQuery("q", Ship.class).setMaxResults(1).getSingleResult().sail();
              // ^ calls Port.java:Ship.sail
                rafts.get().sail();
              // ^ calls Port.java:Raft.sail
            }
        }
    """)
