"""zustand."""

from graphify.model.framework import Framework

FRAMEWORK = Framework(
    name="zustand",
    signs=(b"zustand",),
    understands="a store's actions and state, through its hook, selectors, `useShallow`,"
    " `useStore`, `getState` and `get`; middleware and slices",
    limits="through a store that is known only by its type, as in a React context, a call reaches"
    " that type's member; middleware of other packages",
)
