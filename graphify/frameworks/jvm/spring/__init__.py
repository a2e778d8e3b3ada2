"""Spring's container, events and web handlers, with Spring Boot."""

from graphify.model.framework import Framework


def _spring(names: str) -> tuple[str, ...]:
    return tuple(f"org.springframework.{each}" for each in names.split())


FRAMEWORK = Framework(
    name="Spring",
    signs=(b"org.springframework.", b"org.aspectj."),
    entry_points={
        "command": _spring("boot.ApplicationRunner boot.CommandLineRunner"),
        "job": _spring("scheduling.annotation.Scheduled"),
        "listener": _spring("context.ApplicationListener context.event.EventListener"),
        "handler": _spring(
            "messaging.handler.annotation.MessageMapping web.bind.annotation.ExceptionHandler"
            " web.filter.OncePerRequestFilter web.servlet.HandlerInterceptor"
        ),
        "lifecycle method": (
            *_spring(
                "beans.factory.DisposableBean beans.factory.FactoryBean"
                " beans.factory.InitializingBean beans.factory.config.BeanPostProcessor"
                " context.ApplicationContextAware context.ApplicationEventPublisherAware"
                " context.Lifecycle context.annotation.Bean"
                " web.bind.annotation.InitBinder web.bind.annotation.ModelAttribute"
                " web.servlet.config.annotation.WebMvcConfigurer"
            ),
            *(
                f"org.aspectj.lang.annotation.{advice}"
                for advice in "After AfterReturning AfterThrowing Around Before".split()
            ),
        ),
    },
    indexed_calls=("publishEvent",),
    understands="`getBean` and `ObjectProvider`; an injection point refers to the `@Bean` method of"
    " its name or of the project's type; calls through a `@Qualifier`, `@Named` or `@Resource`"
    " field reach that bean; publishing an event, also through a method of the project's, calls the"
    " listeners of its type and supertypes;"
    " mappings, schedules, runners, advice and lifecycle methods are entry points",
    limits="`@Primary`, profiles and conditions; qualifiers of the project's own; beans in XML;"
    " which methods an aspect advises; an event of no known type may reach any listener;"
    " a method that publishes a variable of its parameter's type is taken to pass that on",
)
