from resolver import check

DEPENDENCIES = """
        #- deps.py
        from typing import Annotated
        from fastapi import Depends
        class Store:
            def save(self): ...
        class Pager:
            def __init__(self, size=1): ...
        class Role:
            def __call__(self): ...
        def get_store():
            yield Store()
        def signed_in(): ...
        Stored = Annotated[Store, Depends(get_store)]
        Paged = Annotated[Pager, Depends()]
        type User = Annotated[str, Depends(signed_in)]
        STORE = Depends(get_store)
"""


def test_a_dependency_is_called_and_gives_its_type():
    check(f"""{DEPENDENCIES}
        #- routes.py
        from typing import Annotated
        import deps, other
        from fastapi import Depends, FastAPI, Security
        from deps import Paged, Pager, Role, Store, Stored, User, get_store, signed_in
        app = FastAPI()
        @app.get("/")
        async def read(
          # ^ entry handler
            store=Depends(get_store),
          # ^ calls deps.py:get_store
            user: Annotated[str, Security(signed_in)] = None,
          # ^ calls deps.py:signed_in
            role=Depends(Role()),
          # ^ framework deps.py:Role.__call__
            fake=other.Depends(get_store),
          # ^ calls nothing
        ):
            store.save()
          # ^ calls deps.py:Store.save
        def by_alias(store: Stored, pager: Paged, user: User): ...
          # ^ calls deps.py:get_store, deps.py:Pager.__init__, deps.py:signed_in
        def by_constant(store=deps.STORE): ...
          # ^ calls deps.py:get_store
        def by_default(body: Store, pager: Pager = Depends()): ...
          # ^ calls deps.py:Pager.__init__
        def by_annotation(body: Store, pager: Annotated[Pager, Depends()]): ...
          # ^ calls deps.py:Pager.__init__
        def plain(store: Store): ...
          # ^ calls nothing; entry nothing
    """)


def test_the_dependencies_of_a_route_and_of_its_router():
    check(f"""{DEPENDENCIES}
        #- routes.py
        from fastapi import APIRouter, Depends
        from deps import get_store, signed_in
        class Router(APIRouter): ...
        public = APIRouter()
        guarded = Router(dependencies=[Depends(signed_in)])
        @guarded.post("/", dependencies=[Depends(get_store)])
          # ^ framework deps.py:get_store, deps.py:signed_in
        def write(): ...
          # ^ entry handler
        SHARED = [Depends(get_store)]
        @public.put("/", dependencies=SHARED)
          # ^ framework deps.py:get_store
        def replace(): ...
        @public.get("/")
          # ^ framework nothing
        def read(): ...
    """)


def test_tasks_events_and_handlers():
    check("""
        #- app.py
        from contextlib import asynccontextmanager
        from fastapi import BackgroundTasks, FastAPI
        @asynccontextmanager
        async def lifespan(app): yield
          # ^ entry lifecycle method
        app = FastAPI(lifespan=lifespan)
        @app.on_event("startup")
        def start(): ...
          # ^ entry lifecycle method
        @app.exception_handler(KeyError)
        def missing(request, error): ...
          # ^ entry handler
        def mail(to): ...
          # ^ entry nothing
        def order(tasks: BackgroundTasks, queue):
          # ^ entry handler
            tasks.add_task(mail, "a")
          # ^ calls app.py:mail
            queue.add_task(mail)
          # ^ calls nothing
        app.add_api_route("/", order)
    """)
