"""The parts of Jakarta EE that applications use beside Spring, under both of their names."""

from graphify.model.framework import Framework

_CALLBACKS = (
    "annotation.PostConstruct annotation.PreDestroy persistence.PostLoad persistence.PostPersist"
    " persistence.PostRemove persistence.PostUpdate persistence.PrePersist persistence.PreRemove"
    " persistence.PreUpdate"
).split()

FRAMEWORK = Framework(
    name="Jakarta EE",
    signs=(
        *(b"@PostConstruct", b"@PreDestroy", b"@Resource"),
        *(b"jakarta.annotation.P", b"jakarta.inject.", b"jakarta.persistence."),
        *(b"javax.annotation.PostC", b"javax.inject.", b"javax.persistence."),
    ),
    entry_points={
        "lifecycle method": tuple(
            f"{root}.{x}" for root in ("jakarta", "javax") for x in _CALLBACKS
        )
    },
    understands="the types that `EntityManager`, `TypedQuery` and `Provider` give;"
    " `@PostConstruct`, `@PreDestroy` and entities' callbacks; the same under `javax`",
    limits="JPQL and criteria queries; CDI's events; servlets; JAX-RS",
)
