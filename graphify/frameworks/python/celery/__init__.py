"""Celery."""

from graphify.model.framework import Framework

FRAMEWORK = Framework(
    name="Celery",
    signs=(b"celery",),
    entry_points={
        "job": ("celery.shared_task", "celery.Celery.task", "celery.Task.run"),
        "lifecycle method": ("celery.Task",),
        "listener": ("celery.signals.Signal.connect",),
    },
    understands="`delay`, `apply_async` and signatures call their task; `send_task` and"
    " `signature` and schedules by a task's name; task classes, and the `self` of a bound task;"
    " signals' listeners",
    limits="a signature counts as a call where it is made; names in `task_routes`",
)
