#- celery celery.app celery.app.base celery.app.task celery.canvas celery.decorators
from celery.signals import Signal

def shared_task(function=None, **options): ...
def signature(name, **options): ...

task = periodic_task = shared_task
Signature = subtask = signature

class Celery:
    on_after_configure: Signal
    on_after_finalize: Signal
    def task(self, function=None, **options): ...
    def register_task[T](self, task: T) -> T: ...
    def send_task(self, name, **options): ...
    def signature(self, name, **options): ...

current_app: Celery

class Task:
    def run(self): ...
    def before_start(self): ...
    def after_return(self): ...
    def on_failure(self): ...
    def on_retry(self): ...
    def on_success(self): ...

#- celery.signals
class Signal:
    def connect(self, receiver=None, **options): ...

after_setup_logger: Signal
after_setup_task_logger: Signal
after_task_publish: Signal
beat_embedded_init: Signal
beat_init: Signal
before_task_publish: Signal
celeryd_after_setup: Signal
celeryd_init: Signal
heartbeat_sent: Signal
setup_logging: Signal
task_failure: Signal
task_internal_error: Signal
task_postrun: Signal
task_prerun: Signal
task_received: Signal
task_rejected: Signal
task_retry: Signal
task_revoked: Signal
task_success: Signal
task_unknown: Signal
worker_init: Signal
worker_process_init: Signal
worker_process_shutdown: Signal
worker_ready: Signal
worker_shutdown: Signal
worker_shutting_down: Signal
