from resolver import check


def test_the_container_gives_typed_beans():
    check("""
        #- Shop.java
        import org.springframework.beans.factory.ObjectProvider;
        import org.springframework.boot.SpringApplication;
        import org.springframework.context.ApplicationContext;
        class Oven { void heat() {} }
        class Kiln { void heat() {} }
        class Shop {
            void f(ApplicationContext context, ObjectProvider<Kiln> kilns) {
                context.getBean(Oven.class).heat();
              // ^ calls Shop.java:Oven.heat
                context.getBean("kiln", Kiln.class).heat();
              // ^ calls Shop.java:Kiln.heat
                context.getBeansOfType(Oven.class).values().forEach(each -> each.heat());
              // ^ calls Shop.java:Oven.heat
                kilns.ifAvailable(each -> each.heat());
              // ^ calls Shop.java:Kiln.heat
                SpringApplication.run(Shop.class).getBean(Oven.class).heat();
              // ^ calls Shop.java:Oven.heat
            }
        }
    """)


def test_an_injection_point_refers_to_the_method_that_makes_its_bean():
    check("""
        #- Config.java
        import org.springframework.context.annotation.*;
        interface Oven {} class Gas implements Oven {} class Dial {}
        @Configuration class Config {
            @Bean Gas gas(Dial dial) { return new Gas(); }
          // ^ framework Config.java:Config.dial; entry lifecycle method
            @Bean Dial dial() { return new Dial(); }
            @Bean("clock") Clock time() { return null; }
            Dial spare() { return new Dial(); }
        }
        #- Shop.java
        import org.springframework.beans.factory.annotation.*;
        import org.springframework.stereotype.Service;
        @Service class Shop {
            @Autowired Oven oven;
          // ^ framework Config.java:Config.gas
            Dial plain;
          // ^ framework nothing
            Shop(@Qualifier("clock") Clock clock) {}
          // ^ framework Config.java:Config.time
        }
        @Service @lombok.RequiredArgsConstructor class Stall {
            private final Dial dial;
          // ^ framework Config.java:Config.dial
        }
        class Plain {
            Plain(Dial dial) {}
          // ^ framework nothing
        }
    """)


def test_a_qualifier_settles_the_implementation():
    check("""
        #- Ovens.java
        import org.springframework.context.annotation.Bean;
        import org.springframework.stereotype.Component;
        interface Oven { void heat(); }
        @Component("gas") class Gas implements Oven { public void heat() {} }
        @Component class WoodOven implements Oven { public void heat() {} }
        class Solar implements Oven { public void heat() {} }
        class Config { @Bean Oven sun() { return new Solar(); } }
        #- Shop.java
        import jakarta.annotation.Resource;
        import org.springframework.beans.factory.annotation.*;
        class Shop {
            @Autowired @Qualifier("gas") Oven first;
            @Resource Oven woodOven;
            @Autowired Oven any;
            final Oven given;
            Shop(@Qualifier("sun") Oven given) { this.given = given; }
            void bake() {
                first.heat();
              // ^ calls Ovens.java:Oven.heat, Ovens.java:Gas.heat
                this.woodOven.heat();
              // ^ framework Ovens.java:WoodOven.heat
                given.heat();
              // ^ framework Ovens.java:Solar.heat
                any.heat();
              // ^ calls Ovens.java:Oven.heat; framework nothing
            }
        }
    """)


def test_an_event_reaches_the_listeners_of_its_types():
    check("""
        #- Events.java
        interface Event {} class Sold implements Event {} class Lost implements Event {}
        class Resold extends Sold {} record Audited() {}
        #- Listeners.java
        import org.springframework.context.ApplicationListener;
        import org.springframework.context.event.EventListener;
        import org.springframework.transaction.event.TransactionalEventListener;
        class Listeners {
            @EventListener void any(Event event) {}
          // ^ entry listener
            @TransactionalEventListener void sold(Sold event) {}
          // ^ entry listener
            @EventListener(classes = {Lost.class, Resold.class}) void listed(Event event) {}
            @EventListener(Lost.class) Audited audit() { return new Audited(); }
          // ^ calls Listeners.java:Audit.onApplicationEvent, Events.java:Audited
            @other.EventListener void decoy(Sold event) {}
          // ^ entry nothing
        }
        class Audit implements ApplicationListener<Audited> {
            public void onApplicationEvent(Audited event) {}
          // ^ entry listener
        }
        #- Shop.java
        import org.springframework.context.*;
        class Bus { void publishEvent(Object event) {} }
        class Shop {
            Bus bus;
            void f(ApplicationEventPublisher events, ApplicationContext context, Sold sold) {
                events.publishEvent(new Sold());
              // ^ framework Listeners.java:any, Listeners.java:sold; may call nothing
                context.publishEvent(new Resold());
              // ^ framework Listeners.java:any, Listeners.java:sold, Listeners.java:listed
                events.publishEvent(sold);
              // ^ calls Listeners.java:any, Listeners.java:sold; may call Listeners.java:listed
                bus.publishEvent(sold);
              // ^ framework nothing
            }
        }
    """)


def test_a_generic_event_and_a_composed_annotation():
    check("""
        #- Shop.java
        import org.springframework.context.ApplicationEventPublisher;
        import org.springframework.context.event.EventListener;
        @EventListener @interface Reacts {}
          // ^ entry nothing
        class Ship {} class Raft {} class Made<T> {} class ShipMade extends Made<Ship> {}
        class Shop {
            @Reacts void ship(Made<Ship> event) {}
          // ^ entry listener
            @Reacts void raft(Made<Raft> event) {}
            @Reacts void either(Made<?> event) {}
            void f(ApplicationEventPublisher events) {
                events.publishEvent(new ShipMade());
              // ^ framework Shop.java:ship, Shop.java:either
            }
        }
    """)


def test_the_projects_own_publisher_counts():
    check("""
        #- Events.java
        import org.springframework.context.*;
        import org.springframework.context.annotation.Bean;
        import org.springframework.context.event.EventListener;
        abstract class Event extends ApplicationEvent {}
        class Sold extends Event {} class Lost extends Event {}
        interface Events { void publish(String why, Event event); }
        class Forwarder implements Events {
            ApplicationEventPublisher publisher;
            public void publish(String why, Event event) { publisher.publishEvent(event); }
          // ^ calls nothing; may call Events.java:sold, Events.java:lost
            void all(java.util.List<Event> events) { events.forEach(publisher::publishEvent); }
          // ^ may call Events.java:sold, Events.java:lost
            void other(Event event) { publisher.publishEvent(new Lost()); }
        }
        class Listeners {
            @EventListener void sold(Sold event) {}
            @Bean ApplicationListener<Lost> lost() { return event -> {}; }
        }
        #- Shop.java
        class Log { void publish(String why, Event event) {} }
        class Shop {
            void f(Events events, Forwarder forwarder, Log log) {
                events.publish("a", new Sold());
              // ^ framework Events.java:Listeners.sold
                forwarder.publish("b", new Lost());
              // ^ framework Events.java:Listeners.lost
                log.publish("c", new Sold()); forwarder.other(new Sold());
              // ^ framework nothing
            }
        }
    """)


def test_entry_points():
    check("""
        #- Shop.java
        import javax.annotation.PostConstruct;
        import org.aspectj.lang.annotation.Around;
        import org.springframework.boot.CommandLineRunner;
        import org.springframework.scheduling.annotation.Scheduled;
        import org.springframework.web.bind.annotation.*;
        interface Api {
            @GetMapping("/stock") int stock();
          // ^ entry nothing
        }
        @RestController @RequestMapping("/shop")
        class Shop implements Api, CommandLineRunner {
          // ^ entry nothing
            public int stock() { return 1; }
          // ^ entry handler
            @PostMapping void buy() {}
          // ^ entry handler
            @Scheduled(fixedRate = 5) void sweep() {}
          // ^ entry job
            @PostConstruct void open() {}
          // ^ entry lifecycle method
            @Around("all()") void time() {}
          // ^ entry lifecycle method
            public void run(String... arguments) {}
          // ^ entry command
            void help() {}
          // ^ entry nothing
        }
    """)


def test_kotlin():
    check("""
        #- shop.kt
        import org.springframework.beans.factory.annotation.Qualifier
        import org.springframework.beans.factory.getBean
        import org.springframework.context.*
        import org.springframework.context.event.EventListener
        import org.springframework.stereotype.Service

        interface Oven {
            fun heat()
        }
        @Suppress
        @Service("gas")
        class Gas : Oven {
            override fun heat() {}
        }
        data class Sold(val id: Int)
        class Lost
        @EventListener
        annotation class Reacts
        class Audit : ApplicationListener<Lost> {
            override fun onApplicationEvent(event: Lost) {}
            @Reacts
            fun sold(event: Sold) {}
          // ^ entry listener
            @EventListener(classes = [Lost::class])
            fun lost() {}
        }
        @Service
        class Shop(@Qualifier("gas") val oven: Oven, val events: ApplicationEventPublisher) {
            fun f(context: ApplicationContext) {
                events.publishEvent(Sold(1))
              // ^ framework shop.kt:Audit.sold
                events.publishEvent(Lost())
              // ^ framework shop.kt:Audit.lost, shop.kt:Audit.onApplicationEvent
                oven.heat()
              // ^ framework shop.kt:Gas.heat
                context.getBean(Gas::class.java).heat()
              // ^ calls shop.kt:Gas.heat
                org.springframework.boot.runApplication<Shop>().getBean<Gas>().heat()
              // ^ calls shop.kt:Gas.heat
            }
        }
    """)
