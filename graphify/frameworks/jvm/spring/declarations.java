//-
package org.springframework.beans.factory;
interface BeanFactory {
    // These two stand for Kotlin's `getBean<Oven>()` too.
    <T> T getBean() {} <T> T getBean(String name, Object... arguments) {}
    <T> T getBean(Class<T> type, Object... arguments) {}
    <T> T getBean(String name, Class<T> type) {}
    <T> ObjectProvider<T> getBeanProvider(Class<T> type) {}
}
interface ListableBeanFactory extends BeanFactory {
    <T> Map<String, T> getBeansOfType(Class<T> type, boolean... flags) {}
}
interface ObjectFactory<T> { T getObject(Object... arguments) {} }
interface ObjectProvider<T> extends ObjectFactory<T>, Iterable<T> {
    T getIfAvailable(Object... otherwise) {} T getIfUnique(Object... otherwise) {}
    void ifAvailable(Consumer<T> action) {} void ifUnique(Consumer<T> action) {}
    Stream<T> stream() {} Stream<T> orderedStream() {}
}
interface FactoryBean<T> { T getObject() {} Class<T> getObjectType() {} boolean isSingleton() {} }
interface InitializingBean { void afterPropertiesSet(); }
interface DisposableBean { void destroy(); }

//-
package org.springframework.beans.factory.annotation;
@interface Autowired {} @interface Qualifier {}

//-
package org.springframework.beans.factory.config;
interface BeanPostProcessor {
    Object postProcessBeforeInitialization(Object bean, String name) {}
    Object postProcessAfterInitialization(Object bean, String name) {}
}

//-
package org.springframework.stereotype;
@interface Component {}
@Component @interface Controller {} @Component @interface Repository {} @Component @interface Service {}

//-
package org.springframework.context;
import org.springframework.beans.factory.ListableBeanFactory;
interface ApplicationEvent {}
interface ApplicationEventPublisher { void publishEvent(Object event); }
interface ApplicationListener<E> { void onApplicationEvent(E event); }
interface ApplicationContext extends ListableBeanFactory, ApplicationEventPublisher {}
interface ConfigurableApplicationContext extends ApplicationContext {}
interface ApplicationContextAware { void setApplicationContext(ApplicationContext context); }
interface ApplicationEventPublisherAware { void setApplicationEventPublisher(Object publisher); }
interface Lifecycle { void start() {} void stop() {} boolean isRunning() {} }
interface SmartLifecycle extends Lifecycle {}

//-
package org.springframework.context.annotation;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.stereotype.Component;
@interface Bean {} @Component @interface Configuration {}
interface AnnotationConfigApplicationContext extends ConfigurableApplicationContext {}

//-
package org.springframework.context.support;
import org.springframework.context.ConfigurableApplicationContext;
interface ClassPathXmlApplicationContext extends ConfigurableApplicationContext {}
interface GenericApplicationContext extends ConfigurableApplicationContext {}

//-
package org.springframework.context.event;
@interface EventListener {}
interface ApplicationEventMulticaster { void multicastEvent(Object event, Object... type) {} }

//-
package org.springframework.transaction.event;
@org.springframework.context.event.EventListener @interface TransactionalEventListener {}

//-
package org.springframework.modulith.events;
@org.springframework.context.event.EventListener @interface ApplicationModuleListener {}

//-
package org.springframework.scheduling.annotation;
@interface Scheduled {}

//-
package org.springframework.boot;
import org.springframework.context.ConfigurableApplicationContext;
interface ApplicationRunner { void run(ApplicationArguments arguments); }
interface CommandLineRunner { void run(String... arguments); }
interface SpringApplication { ConfigurableApplicationContext run(Object... x) {} }

// Kotlin's `runApplication<Shop>()`
<T> ConfigurableApplicationContext runApplication(Object... x) {}

//-
package org.springframework.boot.autoconfigure;
@org.springframework.stereotype.Component @interface SpringBootApplication {}

//-
package org.springframework.web.bind.annotation;
import org.springframework.stereotype.Component;
import org.springframework.stereotype.Controller;
@Controller @interface RestController {}
@Component @interface ControllerAdvice {} @Component @interface RestControllerAdvice {}
@interface RequestMapping {}
@RequestMapping @interface GetMapping {} @RequestMapping @interface PostMapping {}
@RequestMapping @interface PutMapping {} @RequestMapping @interface PatchMapping {}
@RequestMapping @interface DeleteMapping {}
@interface ExceptionHandler {} @interface InitBinder {} @interface ModelAttribute {}

//-
package org.springframework.web.context;
interface WebApplicationContext extends org.springframework.context.ApplicationContext {}

//-
package org.springframework.web.filter;
interface OncePerRequestFilter { void doFilterInternal(Object... x) {} boolean shouldNotFilter(Object x) {} }

//-
package org.springframework.web.servlet;
interface HandlerInterceptor {
    boolean preHandle(Object... x) {} void postHandle(Object... x) {} void afterCompletion(Object... x) {}
}

//-
package org.springframework.web.servlet.config.annotation;
interface WebMvcConfigurer {
    void addArgumentResolvers(Object x) {} void addCorsMappings(Object x) {}
    void addFormatters(Object x) {} void addInterceptors(Object x) {}
    void addResourceHandlers(Object x) {} void addViewControllers(Object x) {}
    void configureMessageConverters(Object x) {} void extendMessageConverters(Object x) {}
}

//-
package org.springframework.messaging.handler.annotation;
@interface MessageMapping {} @interface SendTo {}

//-
package org.aspectj.lang.annotation;
@interface After {} @interface AfterReturning {} @interface AfterThrowing {}
@interface Around {} @interface Before {}
