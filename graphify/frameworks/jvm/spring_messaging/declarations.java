//-
package org.springframework.amqp.core;
interface AmqpTemplate {
    void send(Object... x) {} void convertAndSend(Object... x) {}
    Message sendAndReceive(Object... x) {} Object convertSendAndReceive(Object... x) {}
}
interface MessagePostProcessor { Message postProcessMessage(Message message); }
interface BindingBuilder { $Source bind(Object queue) {} }
interface $Source { $Route to(Object exchange) {} }
interface $Route { Binding with(Object key) {} }

//-
package org.springframework.amqp.rabbit.core;
import org.springframework.amqp.core.AmqpTemplate;
interface RabbitOperations extends AmqpTemplate {}
interface RabbitTemplate extends RabbitOperations {}
interface RabbitMessagingTemplate extends AmqpTemplate {}

//-
package org.springframework.amqp.rabbit.annotation;
@interface RabbitListener {} @interface RabbitHandler {}

//-
package org.springframework.kafka.core;
interface KafkaOperations<K, V> { Object send(Object... x) {} Object sendDefault(Object... x) {} }
interface KafkaTemplate<K, V> extends KafkaOperations<K, V> {}

//-
package org.springframework.kafka.annotation;
@interface KafkaListener {} @interface KafkaHandler {}

//-
package org.springframework.jms.core;
interface JmsOperations {
    void send(Object... x) {} void convertAndSend(Object... x) {} Object sendAndReceive(Object... x) {}
}
interface JmsTemplate extends JmsOperations {}
interface JmsMessagingTemplate extends JmsOperations {}

//-
package org.springframework.jms.annotation;
@interface JmsListener {}
