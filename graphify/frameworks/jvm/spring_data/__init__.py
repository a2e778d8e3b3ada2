"""Spring Data's repositories."""

from graphify.model.framework import Framework

FRAMEWORK = Framework(
    name="Spring Data",
    signs=(b"org.springframework.data.",),
    understands="the types that repositories, pages and Reactor's `Mono` and `Flux` give; a derived"
    " query such as `findByOwnerName` reads the fields that it names",
    limits="the text of `@Query`; fields named in `Sort` and `Criteria`; a repository's inherited"
    " methods are no symbols",
)
