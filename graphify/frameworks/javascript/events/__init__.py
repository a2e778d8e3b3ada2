"""Node's EventEmitter, and eventemitter3."""

from graphify.model.framework import Framework

FRAMEWORK = Framework(
    name="Node's EventEmitter",
    signs=(
        b"node:events",
        b"eventemitter3",
        b"require('events')",
        b'require("events")',
        b"from 'events'",
        b'from "events"',
    ),
    understands="`emit` calls the listeners of that event on that emitter: one in a variable or"
    " field, one that a function makes, or a subclass's `this`; also eventemitter3",
    limits="an emitter that is passed in gives possible calls, and none without a type; a listener"
    " that is written in place counts as the symbol around it, unless it only makes one call;"
    " computed names; a listener still counts after `off`",
)
