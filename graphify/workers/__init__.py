"""Run a function over many items, in processes that can be killed."""

from graphify.workers.pool import beside, default_jobs, run_tasks
from graphify.workers.protocol import Failure

__all__ = ["Failure", "beside", "default_jobs", "run_tasks"]
