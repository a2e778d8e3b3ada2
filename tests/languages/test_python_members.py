"""Python's fields, constants, variables and properties, and its implicit calls."""

from resolver import check


def test_what_is_a_symbol():
    check("""
        #- a.py
        from enum import Enum
        from typing import Final, TypeVar
        import os
        # ^ defines nothing
        LIMIT = 3
        # ^ defines constant LIMIT; writes nothing
        retries: Final = 2
        # ^ defines constant retries
        left, right = 1, 2
        # ^ defines variable left, variable right
        T = TypeVar("T")
        # ^ defines constant T
        class Shelf(Enum):
            TOP = 1
            # ^ defines variant Shelf.TOP
        class Jar:
            lid: str
            # ^ defines field Jar.lid
            def __init__(self, grams):
                local = self.grams = grams
                # ^ defines field Jar.grams; writes a.py:Jar.grams
                self.lid = ""
                # ^ defines nothing; writes a.py:Jar.lid
                self.wide, self.high = 1, 2
                # ^ defines field Jar.wide, field Jar.high
                self.shake = print
                # ^ defines nothing
            def shake(self): ...
            @property
            def empty(self): ...
            # ^ defines property Jar.empty
            @empty.setter
            def empty(self, value): ...
            # ^ defines nothing
    """)


def test_reads_and_writes_follow_the_receivers_type():
    check("""
        #- jars.py
        FULL = 500
        class Jar:
            SIZES = ()
            def __init__(self):
                self.grams, self.labels, self.on_empty = 0, [], None
        class Sack:
            grams = 1
        #- app.py
        import jars
        from jars import (
            FULL as MOST,
            # ^ names jars.py:FULL
            Jar,
            # ^ names jars.py:Jar
        )
        __all__ = ["MOST"]
        # ^ names jars.py:FULL
        def fill(jar: Jar, thing, FULL):
            jar.grams = MOST
            # ^ writes jars.py:Jar.grams; reads jars.py:FULL
            jar.grams += jars.FULL
            # ^ writes jars.py:Jar.grams; reads jars.py:FULL
            jar.labels[0] = FULL
            # ^ writes nothing; reads jars.py:Jar.labels
            del jar.labels[:], jar.grams
            # ^ writes jars.py:Jar.grams; reads jars.py:Jar.labels
            held = jar.grams
            print(held, f"{Jar.SIZES}")
            # ^ reads jars.py:Jar.SIZES; references jars.py:Jar
            jar.on_empty()
            # ^ reads jars.py:Jar.on_empty
            thing.grams = thing.colour
            # ^ writes nothing; loses grams
            match jar:
                case Jar(grams=0): ...
                # ^ reads jars.py:Jar.grams
    """)


def test_module_variables():
    check("""
        #- a.py
        def load(): ...
        cache = load()
        # ^ calls a.py:load
        print(cache)
        # ^ reads a.py:cache
        cache = None
        # ^ writes a.py:cache; reads nothing; defines nothing
        Table = dict[str, int]
        def reset(table: "Table"):
            # ^ reads a.py:Table
            global cache
            # ^ reads nothing
            cache = {}
            # ^ writes a.py:cache
        def hide():
            cache = 1
            # ^ writes nothing
            return [cache for Table in cache if Table]
            # ^ reads nothing
    """)


def test_an_assignment_in_a_subclass_sets_the_bases_member():
    check("""
        #- base.py
        class Base:
            model = None
            def __init__(self):
                self.count = 0
            @property
            def size(self): ...
            @size.setter
            def size(self, value): ...
            @classmethod
            def make(cls): ...
        #- child.py
        from base import Base
        class Child(Base):
            model = 1
            # ^ defines field Child.model; overrides base.py:Base.model
            def reset(self):
                self.count = self.model
                # ^ defines nothing; writes base.py:Base.count; reads child.py:Child.model
                self.size = 2
                # ^ defines nothing; writes base.py:Base.size; implicit base.py:Base.size
            @classmethod
            def make(cls): ...
            # ^ overrides base.py:Base.make
        class Other(Base):
            @property
            def size(self): ...
            # ^ overrides base.py:Base.size
    """)


def test_keyword_arguments_that_set_a_field():
    check("""
        #- a.py
        from dataclasses import dataclass
        from orm import Model
        @dataclass
        class Point:
            x: int
        class Row(Model):
            x = 0
        class Written:
            def __init__(self, x): self.x = x
        class Loose:
            x = 0
            def __init__(self, **fields): ...
        def move(x): ...
        Point(
            x=1,
            # ^ writes a.py:Point.x
        )
        Row(x=1)
        # ^ writes a.py:Row.x
        Written(x=1), move(x=1)
        # ^ writes nothing; may write nothing
        Loose(x=1)
        # ^ writes nothing; may write a.py:Loose.x
    """)


def test_implicit_calls():
    check("""
        #- a.py
        class Rows:
            def __next__(self): ...
        class Box:
            def __add__(self, other): ...
            def __isub__(self, other): ...
            def __sub__(self, other): ...
            def __neg__(self): ...
            def __eq__(self, other): ...
            def __contains__(self, item): ...
            def __getitem__(self, key): ...
            def __setitem__(self, key, value): ...
            def __len__(self): ...
            def __call__(self): ...
            def __iter__(self) -> Rows: ...
            def __enter__(self): ...
            def __exit__(self, *error): ...
            async def __aenter__(self): ...
        async def run(box: Box, thing, n: int):
            box + 1, -box
            # ^ implicit a.py:Box.__add__, a.py:Box.__neg__
            box += 1
            # ^ implicit a.py:Box.__add__
            box -= 1
            # ^ implicit a.py:Box.__isub__
            box != n, n in box, len(box)
            # ^ implicit a.py:Box.__eq__, a.py:Box.__contains__, a.py:Box.__len__
            box()
            # ^ implicit a.py:Box.__call__
            box[1]
            # ^ implicit a.py:Box.__getitem__
            box[1] = 2
            # ^ implicit a.py:Box.__setitem__
            for row in box: ...
            # ^ implicit a.py:Box.__iter__, a.py:Rows.__next__
            with box as held: ...
            # ^ implicit a.py:Box.__enter__, a.py:Box.__exit__
            async with box: ...
            # ^ implicit a.py:Box.__aenter__
            n + 1, thing + box, Box[int], Box == thing
            # ^ calls nothing; unresolved nothing
            box.__add__(box + 1)
            # ^ calls a.py:Box.__add__; implicit nothing
    """)


def test_a_value_from_a_library_may_be_the_projects():
    check("""
        #- a.py
        import os
        import requests
        from pathlib import Path
        from orm import ForeignKey, Mapped, Model, current_user, settings
        DEBUG = False
        class User(Model):
            def join(self): ...
        class Post(Model):
            author = ForeignKey(User)
            editor: Mapped[User]
            path: Path
        def run(post: Post, session: requests.Session):
            post.author.join()
            # ^ unresolved join; calls nothing
            post.editor.join()
            # ^ unresolved join
            Post.objects.join()
            # ^ unresolved join
            current_user.join()
            # ^ unresolved join
            session.owner.join()
            # ^ unresolved join
            settings.DEBUG
            # ^ loses DEBUG
            session.join(), post.path.join(), Path("a").join(), Path.join(), "".join([])
            # ^ unresolved nothing
            requests.join(), os.path.join("a"), session.DEBUG
            # ^ unresolved nothing; loses nothing
    """)


def test_a_name_that_is_imported_back_from_its_package():
    check("""
        #- models/__init__.py
        from .recipe import *
        from .tag import *
        #- models/recipe.py
        class Recipe:
            slug = ""
        #- models/tag.py
        from . import Recipe
        def slug_of(recipe: Recipe):
            return recipe.slug
            # ^ reads models/recipe.py:Recipe.slug
        #- app.py
        from models import Recipe
        def show():
            return Recipe.slug
            # ^ reads models/recipe.py:Recipe.slug
    """)


def test_djangos_settings_are_those_of_the_nearest_site():
    check("""
        #- shop/manage.py
        import os
        os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.dev")
        # ^ imports nothing
        #- shop/config/__init__.py
        #- shop/config/base.py
        PAGE_SIZE = 20
        #- shop/config/dev.py
        from .base import *
        helper = 1
        #- shop/views.py
        from django.conf import settings
        from django.test import TestCase, override_settings
        def page():
            return settings.PAGE_SIZE, settings.helper
            # ^ reads shop/config/base.py:PAGE_SIZE
        class Paging(TestCase):
            @override_settings(PAGE_SIZE=1)
            # ^ writes shop/config/base.py:PAGE_SIZE
            def test(self):
                with self.settings(PAGE_SIZE=2): ...
                # ^ writes shop/config/base.py:PAGE_SIZE
                dict(PAGE_SIZE=3)
                # ^ writes nothing
        #- shop/other.py
        from dynaconf import settings
        print(settings.PAGE_SIZE)
        # ^ reads nothing; loses PAGE_SIZE
        #- blog/manage.py
        import os
        os.environ["DJANGO_SETTINGS_MODULE"] = "blog_settings"
        #- blog/blog_settings.py
        PAGE_SIZE = 5
        #- blog/views.py
        from django.conf import settings
        print(settings.PAGE_SIZE)
        # ^ reads blog/blog_settings.py:PAGE_SIZE
    """)


def test_brackets_around_one_target_do_not_unpack():
    check("""
        #- bag.py
        from typing import Iterator
        class Item:
            def drop(self): ...
        class Bag:
            def drop(self): ...
            def __iter__(self) -> Iterator[Item]: ...
        class Porter:
            def __init__(self):
                self.left = (self.right) = Bag()
            def rest(self):
                self.right.drop()
                # ^ calls bag.py:Bag.drop
                first = (whole) = Bag()
                whole.drop()
                # ^ calls bag.py:Bag.drop
                (only,) = Bag()
                only.drop()
                # ^ calls bag.py:Item.drop
    """)
