"""TanStack Query, for React."""

from graphify.model.framework import Framework

FRAMEWORK = Framework(
    name="TanStack Query",
    signs=(b"react-query",),
    understands="a query's `data` is what its `queryFn` or `select` gives; `mutate` and"
    " `mutateAsync` call the `mutationFn`",
    limits="infinite queries and `useQueries`; the adapters for other libraries than React",
)
