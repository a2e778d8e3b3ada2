from resolver import check


def test_sending_a_task_calls_its_function():
    check("""
        #- tasks.py
        from celery import Celery, shared_task
        app = Celery()
        slow = app.task(queue="slow")
        @shared_task
        def resize(key): ...
          # ^ entry job
        @app.task(bind=True)
        def purge(self): ...
          # ^ entry job
        @slow
        def crawl(): ...
        #- views.py
        import tasks
        from tasks import resize
        def upload():
            resize.delay(1)
          # ^ calls tasks.py:resize; framework tasks.py:resize; confidence INFERRED
            tasks.purge.apply_async(countdown=5)
          # ^ calls tasks.py:purge
            tasks.crawl.s().delay()
          # ^ calls tasks.py:crawl
            resize(1)
          # ^ calls tasks.py:resize; framework nothing
    """)


def test_a_look_alike_decorator_makes_no_task():
    check("""
        #- tasks.py
        import celery
        from other import shared_task
        @shared_task
        def resize(key): ...
          # ^ entry nothing
        def upload():
            resize.delay(1)
          # ^ calls nothing
    """)


def test_a_task_is_sent_by_its_name():
    check("""
        #- src/shop/tasks.py
        from celery import shared_task
        @shared_task
        def resize(key): ...
        @shared_task(name="mail.send")
        def send(): ...
        #- src/shop/views.py
        from celery import current_app
        MAIL = "mail.send"
        def upload():
            current_app.send_task("shop.tasks.resize")
          # ^ calls src/shop/tasks.py:resize
            current_app.send_task(MAIL)
          # ^ calls src/shop/tasks.py:send
            current_app.send_task("shop.tasks.send")
          # ^ calls nothing
    """)


def test_a_task_class_runs_its_run():
    check("""
        #- tasks.py
        import celery
        class Import(celery.Task):
            def run(self): ...
              # ^ entry job
            def on_failure(self): ...
              # ^ entry lifecycle method
            def parse(self): ...
              # ^ entry nothing
        def start(task: Import):
            task.delay()
          # ^ calls tasks.py:Import.run
    """)


def test_bound_tasks_schedules_and_connected_listeners():
    check("""
        #- shop/tasks.py
        from functools import partial
        from celery import Celery, Task, signals
        app = Celery()
        class Audited(Task):
            def audit(self): ...
        class Import(Task):
            name = "imports.run"
            def run(self): ...
        imports = app.register_task(Import())
        @app.task(bind=True, base=Audited)
        def purge(self):
            self.audit()
          # ^ calls shop/tasks.py:Audited.audit
            imports.delay()
          # ^ calls shop/tasks.py:Import.run
        def later():
            return partial(purge.delay, 1)
          # ^ references shop/tasks.py:purge
        def report(): ...
          # ^ entry listener
        signals.task_failure.connect(report)
        app.conf.beat_schedule = {
            "nightly": {
                "task": "shop.tasks.purge",
              # ^ calls shop/tasks.py:purge
                "schedule": 60,
            },
            "hourly": {"task": "imports.run", "schedule": 60},
          # ^ calls shop/tasks.py:Import.run
        }
        LOG = {"task": "tasks.purge", "level": 1}
          # ^ calls nothing
    """)
