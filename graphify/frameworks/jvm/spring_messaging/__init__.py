"""Spring's templates and listeners for RabbitMQ, Kafka and JMS."""

from graphify.model.framework import Framework

FRAMEWORK = Framework(
    name="Spring's messaging",
    signs=(
        b"org.springframework.amqp.",
        b"org.springframework.kafka.",
        b"org.springframework.jms.",
    ),
    indexed_calls=("to", "with"),
    understands="sending through `RabbitTemplate`, `AmqpTemplate`, `KafkaTemplate` or `JmsTemplate`"
    " calls the listeners of that destination, also through RabbitMQ's bindings; `@SendTo`",
    limits="a destination that is computed or configured, as `${orders.queue}` is, makes the calls"
    " only possible; dead letters; Spring Cloud Stream",
)
