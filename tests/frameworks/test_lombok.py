from resolver import check

ENGINE = """
        #- Engine.java
        public class Engine { public void start() {} }
        #- Pump.java
        public class Pump { public void start() {} }
"""


def test_an_accessor_uses_its_field_and_has_its_type():
    check(f"""{ENGINE}
        #- Ship.java
        import lombok.Data;
        @Data
        public class Ship {{
            private Engine engine;
            private boolean afloat;
            private boolean isMoored;
            private Boolean insured;
            private static int count;
            void sail() {{
                getEngine().start();
              // ^ reads Ship.java:Ship.engine; calls Engine.java:Engine.start
            }}
        }}
        #- Port.java
        class Port {{
            void depart(Ship ship, Engine engine) {{
                ship.setEngine(engine);
              // ^ writes Ship.java:Ship.engine; framework Ship.java:Ship.engine; calls nothing
                ship.setMoored(ship.isAfloat());
              // ^ writes Ship.java:Ship.isMoored; reads Ship.java:Ship.afloat
                use(ship.isMoored(), ship.getInsured());
              // ^ reads Ship.java:Ship.isMoored, Ship.java:Ship.insured
                use(ship.getAfloat(), ship.isInsured(), Ship.getCount());
              // ^ reads nothing
            }}
        }}
    """)


def test_annotations_on_fields_values_and_enums():
    check("""
        #- Ship.java
        import lombok.*;
        @Getter
        class Ship {
            @Setter private String name;
            @Getter(AccessLevel.NONE) private int secret;
            @Getter private static int count;
            private int size;
        }
        @Value @With class Berth { int number; }
        @Getter enum Flag { RED; private int rank; }
        class Raft { @Getter private int logs; private int ropes; }
        class Port {
            void f(Ship ship, Berth berth, Raft raft) {
                ship.setName("a"); ship.setSize(1); berth.setNumber(1);
              // ^ writes Ship.java:Ship.name
                use(ship.getSecret(), Ship.getCount(), Flag.RED.getRank());
              // ^ reads Ship.java:Ship.count, Ship.java:Flag.RED, Ship.java:Flag.rank
                berth.withNumber(2).getNumber();
              // ^ writes Ship.java:Berth.number; reads Ship.java:Berth.number
                use(raft.getLogs(), raft.getRopes());
              // ^ reads Ship.java:Raft.logs
            }
        }
    """)


def test_a_look_alike_annotation_makes_nothing():
    check("""
        #- Real.java
        @lombok.Data class Real { private int size; }
        #- Ship.java
        import other.Data;
        @Data class Ship { private int size; }
        class Port {
            int f(Ship ship, Real real) {
                return ship.getSize() + real.getSize();
              // ^ reads Real.java:Real.size
            }
        }
    """)


def test_a_written_method_comes_first():
    check("""
        #- Ship.java
        import lombok.Data;
        interface Named { String getName(); int getSize(); }
        @Data class Ship implements Named {
            private String name;
          // ^ overrides Ship.java:Named.getName
            private int size;
          // ^ overrides nothing
            public int getSize() { return 1; }
            public void setName(String first, String last) {}
        }
        class Tug extends Ship {
            public String getName() {
                return super.getName();
              // ^ reads Ship.java:Ship.name
            }
        }
        class Port {
            void f(Ship ship, Tug tug) {
                ship.getSize();
              // ^ calls Ship.java:Ship.getSize; reads nothing
                ship.setName("a");
              // ^ calls nothing; writes Ship.java:Ship.name
                tug.setName("a", "b");
              // ^ calls Ship.java:Ship.setName; writes nothing
                tug.getName();
              // ^ calls Ship.java:Tug.getName; reads nothing
            }
        }
    """)


def test_generics_method_references_and_val():
    check(f"""{ENGINE}
        #- Port.java
        import java.util.*;
        import lombok.Data;
        import lombok.val;
        @Data class Box<T> {{ private T item; }}
        class Crate extends Box<Engine> {{}}
        @Data class Ship {{ private Engine engine; private List<Pump> pumps; }}
        class Port {{
            void f(Crate crate, List<Ship> ships, Ship ship, Optional<Engine> spare) {{
                crate.getItem().start();
              // ^ calls Engine.java:Engine.start; reads Port.java:Box.item
                ships.stream().map(Ship::getEngine).forEach(each -> each.start());
              // ^ calls Engine.java:Engine.start; reads Port.java:Ship.engine
                spare.ifPresent(ship::setEngine);
              // ^ writes Port.java:Ship.engine
                val engine = ship.getEngine();
                engine.start();
              // ^ calls Engine.java:Engine.start
                for (val pump : ship.getPumps()) pump.start();
              // ^ calls Pump.java:Pump.start
            }}
        }}
    """)


def test_fluent_chained_and_prefixed_accessors():
    check(f"""{ENGINE}
        #- Port.java
        import lombok.Data;
        import lombok.experimental.Accessors;
        @Data @Accessors(fluent = true) class Ship {{ private Engine engine; }}
        @Data @Accessors(chain = true, fluent = false, prefix = "m")
        class Tug {{ private Pump mPump; private int mass; }}
        class Port {{
            void f(Ship ship, Tug tug, Engine engine) {{
                ship.engine(engine)
              // ^ writes Port.java:Ship.engine; reads nothing
                    .engine().start();
              // ^ reads Port.java:Ship.engine; writes nothing; calls Engine.java:Engine.start
                tug.setPump(null).getPump().start();
              // ^ writes Port.java:Tug.mPump; calls Pump.java:Pump.start
                use(ship.getEngine(), tug.getMass());
              // ^ reads nothing
            }}
        }}
    """)


def test_a_builder_writes_fields_and_makes_its_class():
    check("""
        #- Ship.java
        import java.util.List;
        import lombok.Builder;
        import lombok.Singular;
        @Builder(toBuilder = true)
        class Ship {
            private int size;
            @Singular private List<String> ferries;
            @Singular("hand") private List<String> crew;
            void christen() {}
        }
        #- Port.java
        class Port {
            void f(Ship ship, Ship.ShipBuilder given) {
                Ship.builder().size(1).ferry("a").hand("b")
              // ^ writes Ship.java:Ship.size, Ship.java:Ship.ferries, Ship.java:Ship.crew
                    .build().christen();
              // ^ calls Ship.java:Ship, Ship.java:Ship.christen
                ship.toBuilder().clearCrew().build().christen();
              // ^ writes Ship.java:Ship.crew; calls Ship.java:Ship, Ship.java:Ship.christen
                given.size(2);
              // ^ writes Ship.java:Ship.size
            }
        }
    """)


def test_builders_of_constructors_methods_and_subclasses():
    check("""
        #- Port.java
        import lombok.Builder;
        import lombok.experimental.SuperBuilder;
        @SuperBuilder class Vessel { int size; }
        @SuperBuilder(setterPrefix = "with") class Tug extends Vessel { void pull() {} }
        class Raft {
            @Builder Raft(int logs) {}
            @Builder(builderMethodName = "tug", buildMethodName = "make")
            static Tug convert(int power) { return null; }
        }
        @Builder class Ship {
            int size;
            static class ShipBuilder { ShipBuilder huge() { return this; } }
        }
        class Port {
            void f() {
                Tug.builder().withSize(1).build().pull();
              // ^ writes Port.java:Vessel.size; calls Port.java:Tug, Port.java:Tug.pull
                Raft.builder().logs(1).build();
              // ^ calls Port.java:Raft.Raft
                Raft.tug().power(1).make().pull();
              // ^ calls Port.java:Raft.convert, Port.java:Tug.pull
                Ship.builder().size(1).huge().build();
              // ^ writes Port.java:Ship.size; calls Port.java:ShipBuilder.huge, Port.java:Ship
            }
        }
    """)


def test_generated_constructors():
    check("""
        #- Port.java
        import lombok.*;
        @AllArgsConstructor class Ship { int size; int crew; Ship(String name) {} }
        @RequiredArgsConstructor(staticName = "of") class Tug { final int size; void pull() {} }
        class Port {
            void f() {
                new Ship(1, 2);
              // ^ calls Port.java:Ship
                new Ship("a");
              // ^ calls Port.java:Ship.Ship
                Tug.of(1).pull();
              // ^ calls Port.java:Tug, Port.java:Tug.pull
            }
        }
    """)


def test_delegates_and_utility_classes():
    check(f"""{ENGINE}
        #- sea/Knots.java
        package sea;
        @lombok.experimental.UtilityClass
        public class Knots {{ public int tie(int turns) {{ return turns; }} }}
        #- Port.java
        import static sea.Knots.tie;
        import lombok.experimental.Delegate;
        class Ship {{ @Delegate private Engine engine; private Pump pump; }}
        class Port {{
            void f(Ship ship) {{
                ship.start();
              // ^ calls Engine.java:Engine.start
                sea.Knots.tie(tie(1));
              // ^ calls sea/Knots.java:Knots.tie
            }}
        }}
    """)


def test_kotlin_sees_generated_members():
    check(f"""{ENGINE}
        #- Ship.java
        @lombok.Data @lombok.Builder public class Ship {{ private Engine engine; }}
        #- port.kt
        fun depart(ship: Ship) {{
            ship.engine.start()
          // ^ reads Ship.java:Ship.engine; calls Engine.java:Engine.start
            Ship.builder().build().getEngine().start()
          // ^ reads Ship.java:Ship.engine; calls Ship.java:Ship, Engine.java:Engine.start
        }}
    """)
