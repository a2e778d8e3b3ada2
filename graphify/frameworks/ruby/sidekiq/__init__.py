"""Sidekiq."""

from graphify.model.framework import Framework

FRAMEWORK = Framework(
    name="Sidekiq",
    signs=(b"Sidekiq::",),
    entry_points={
        "job": (
            "Sidekiq.Job.perform",
            "Sidekiq.IterableJob.build_enumerator",
            "Sidekiq.IterableJob.each_iteration",
        )
    },
    understands="`perform_async`, `perform_in` and the like, also after `set`, call a job's"
    " `perform`; `Sidekiq::Client.push`",
    limits="jobs that a schedule in YAML names",
)
