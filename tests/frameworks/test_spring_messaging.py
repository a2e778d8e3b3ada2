from resolver import check


def test_a_message_reaches_the_listeners_of_its_queue():
    check("""
        #- Desk.java
        import org.springframework.amqp.rabbit.annotation.*;
        class Desk {
            static final String ORDERS = "orders";
            @RabbitListener(queues = ORDERS) void order(String text) {}
          // ^ entry listener
            @RabbitListener(queuesToDeclare = @Queue("mail")) void mail(String text) {}
            @RabbitListener(bindings = @QueueBinding(
                value = @Queue("q"), exchange = @Exchange(name = "shop"), key = "paid"))
            void paid(String text) {}
        }
        #- Shop.java
        import org.springframework.amqp.rabbit.core.RabbitTemplate;
        class Fake { void convertAndSend(String queue, Object message) {} }
        class Shop {
            void f(RabbitTemplate rabbit, Fake fake, String name) {
                rabbit.convertAndSend("orders", "a");
              // ^ calls Desk.java:order; may call nothing
                rabbit.convertAndSend("mail", name, message -> message);
              // ^ calls Desk.java:mail; may call nothing
                rabbit.convertAndSend("shop", "paid", name);
              // ^ calls Desk.java:paid
                rabbit.convertAndSend(Desk.ORDERS + name, "a");
              // ^ calls nothing; may call Desk.java:order, Desk.java:mail, Desk.java:paid
                fake.convertAndSend("orders", "a");
              // ^ framework nothing
            }
        }
    """)


def test_bindings_route_a_message():
    check("""
        #- Config.java
        import org.springframework.amqp.core.*;
        import org.springframework.amqp.rabbit.annotation.RabbitListener;
        import org.springframework.context.annotation.Bean;
        class Config {
            static final String ROUTING_KEY = "refund.made";
            @Bean Queue orders() { return new Queue("orders"); }
            @Bean Queue refunds() { return QueueBuilder.durable("refunds").build(); }
            @Bean TopicExchange shop() { return new TopicExchange("shop"); }
            @Bean FanoutExchange all() { return new FanoutExchange("all"); }
            @Bean Binding a() { return BindingBuilder.bind(orders()).to(shop()).with("order.*"); }
            @Bean Binding b(Queue refunds, TopicExchange exchange) {
                return BindingBuilder.bind(refunds).to(exchange).with(ROUTING_KEY);
            }
            @Bean Binding c() { return BindingBuilder.bind(refunds()).to(all()); }
            @RabbitListener(queues = "orders") void order(String text) {}
            @RabbitListener(queues = "refunds") void refund(String text) {}
        }
        #- Shop.java
        import org.springframework.amqp.core.AmqpTemplate;
        class Shop {
            void f(AmqpTemplate amqp) {
                amqp.convertAndSend("shop", "order.made", 1);
              // ^ calls Config.java:Config.order; may call nothing
                amqp.convertAndSend("shop", Config.ROUTING_KEY, 1);
              // ^ calls Config.java:Config.refund
                amqp.convertAndSend("all", "", 1);
              // ^ calls Config.java:Config.refund
                amqp.convertAndSend("shop", "orders", 1);
              // ^ calls nothing
            }
        }
    """)


def test_kafka_and_jms_keep_apart():
    check("""
        #- Desk.java
        import org.springframework.jms.annotation.JmsListener;
        import org.springframework.kafka.annotation.*;
        import org.springframework.messaging.handler.annotation.SendTo;
        class Sold {} class Lost {}
        @KafkaListener(topics = {"stock", "audit"}) class Stock {
            @KafkaHandler void sold(Sold event) {}
          // ^ entry listener
            @KafkaHandler void lost(Lost event) {}
        }
        class Desk {
            @KafkaListener(topics = "orders") void order(String text) {}
            @KafkaListener(topics = "${topic}") void configured(String text) {}
            @JmsListener(destination = "orders") @SendTo("done") String queued() { return ""; }
          // ^ calls Desk.java:done
            @JmsListener(destination = "done") void done(String text) {}
        }
        #- Shop.java
        import org.springframework.jms.core.JmsTemplate;
        import org.springframework.kafka.core.KafkaTemplate;
        class Shop {
            void f(KafkaTemplate<String, Object> kafka, JmsTemplate jms, Sold sold) {
                kafka.send("orders", "key", "a");
              // ^ calls Desk.java:order; may call Desk.java:configured
                kafka.send(new ProducerRecord<>("stock", sold));
              // ^ calls Desk.java:Stock.sold
                jms.convertAndSend("orders", "a");
              // ^ calls Desk.java:queued; may call nothing
            }
        }
    """)


def test_a_computed_constant_matches_itself_and_may_match_any_text():
    check("""
        #- Shop.java
        import org.springframework.jms.annotation.JmsListener;
        import org.springframework.jms.core.JmsTemplate;
        class Shop {
            static final String PREFIX = "shop.";
            static final String ORDERS = PREFIX + "orders";
            @JmsListener(destination = ORDERS) void order(String text) {}
            @JmsListener(destination = "shop.orders") void copy(String text) {}
            void f(JmsTemplate jms) {
                jms.convertAndSend(ORDERS, "a");
              // ^ calls Shop.java:order; may call Shop.java:copy
                jms.convertAndSend("shop.orders", "a");
              // ^ calls Shop.java:copy; may call Shop.java:order
            }
        }
    """)


def test_kotlin():
    check("""
        #- shop.kt
        import org.springframework.kafka.annotation.KafkaListener
        import org.springframework.kafka.core.KafkaTemplate

        const val ORDERS = "orders"
        class Shop(val kafka: KafkaTemplate<String, String>) {
            @KafkaListener(topics = [ORDERS])
            fun order(text: String) {}
            @KafkaListener(topics = ["mail"])
            fun mail(text: String) {}
            fun f(region: String) {
                kafka.send("orders", "a")
              // ^ calls shop.kt:Shop.order; may call nothing
                kafka.send(ORDERS + region, "a")
              // ^ calls nothing
            }
        }
    """)
